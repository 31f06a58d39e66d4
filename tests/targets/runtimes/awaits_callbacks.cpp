// Waits for a callback without making any further call, and prints "called back" once it has come.
#include "tests/targets/opencl_setup.h"

#include <semaphore>
#include <unistd.h>

using namespace queuescope::target;

namespace {

std::binary_semaphore calledBack{0};

void announceEnd(auto /*object*/, void* /*data*/)
{
    calledBack.release();
}

void launchWithCallback(const Setup& cl)
{
    cl_event event = nullptr;
    launch(cl.queue, cl.makeKernel("twice"), &event);
    CHECK(clSetEventCallback(
        event, CL_COMPLETE, [](cl_event, cl_int, void*) { calledBack.release(); }, nullptr));
    CHECK(clFinish(cl.queue));
}

/// Enqueues a command that cannot start before the returned user event is set.
cl_event fillBehindGate(const Setup& cl, cl_event* event = nullptr)
{
    static const std::vector<cl_int> zeros(items);
    cl_event gate = clCreateUserEvent(cl.context, nullptr);
    CHECK(clEnqueueWriteBuffer(cl.queue, cl.buffer, CL_FALSE, 0, bufferBytes, zeros.data(), 1, &gate, event));
    CHECK(clFlush(cl.queue));
    return gate;
}

void openGate(cl_event gate)
{
    CHECK(clSetUserEventStatus(gate, CL_COMPLETE));
    CHECK(clReleaseEvent(gate));
}

void releaseBufferInUse(const Setup& cl)
{
    CHECK(clSetMemObjectDestructorCallback(cl.buffer, announceEnd, nullptr));
    cl_event gate = fillBehindGate(cl);
    CHECK(clReleaseMemObject(cl.buffer));
    openGate(gate);
}

void releaseBufferInCallback(const Setup& cl)
{
    CHECK(clSetMemObjectDestructorCallback(cl.buffer, announceEnd, nullptr));
    cl_event event = nullptr;
    cl_event gate = fillBehindGate(cl, &event);
    const auto release = [](cl_event, cl_int, void* buffer) { clReleaseMemObject(static_cast<cl_mem>(buffer)); };
    CHECK(clSetEventCallback(event, CL_COMPLETE, release, cl.buffer));
    CHECK(clReleaseEvent(event));
    openGate(gate);
}

void releaseContextInUse(const Setup& cl)
{
    CHECK(clSetContextDestructorCallback(cl.context, announceEnd, nullptr));
    cl_event gate = fillBehindGate(cl);
    CHECK(clReleaseMemObject(cl.buffer));
    CHECK(clReleaseProgram(cl.program));
    CHECK(clReleaseCommandQueue(cl.queue));
    CHECK(clReleaseContext(cl.context));
    openGate(gate);
}

} // namespace

int main(int, char** arguments)
{
    alarm(60); // Ends a deadlock.
    const std::string scenario = arguments[1];
    const Setup cl;
    if (scenario == "event")
        launchWithCallback(cl);
    else if (scenario == "buffer")
        releaseBufferInUse(cl);
    else if (scenario == "buffer-in-callback")
        releaseBufferInCallback(cl);
    else
        releaseContextInUse(cl);
    calledBack.acquire();
    std::puts("called back");
}
