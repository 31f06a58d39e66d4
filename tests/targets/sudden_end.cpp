// Launches 25 kernels, waits for them in the given way, makes 5 more calls, and then dies in the given way.
#include "tests/targets/opencl_setup.h"

#include <csignal>
#include <sys/resource.h>
#include <unistd.h>

using namespace queuescope::target;

namespace {

void waitFor(const Setup& cl, cl_event last, const std::string& way)
{
    cl_int value = CL_QUEUED;
    if (way == "finish") {
        CHECK(clFinish(cl.queue));
    } else if (way == "event") {
        CHECK(clWaitForEvents(1, &last));
    } else if (way == "read") {
        CHECK(clEnqueueReadBuffer(cl.makeQueue(), cl.buffer, CL_TRUE, 0, sizeof value, &value, 1, &last, nullptr));
    } else {
        while (value != CL_COMPLETE)
            CHECK(clGetEventInfo(last, CL_EVENT_COMMAND_EXECUTION_STATUS, sizeof value, &value, nullptr));
    }
}

} // namespace

int main(int, char** argv)
{
    const rlimit noCore{};
    setrlimit(RLIMIT_CORE, &noCore);
    const Setup cl;
    cl_kernel kernel = cl.makeKernel("twice");
    cl_event last = nullptr;
    for (int count = 1; count <= 25; ++count)
        launch(cl.queue, kernel, count == 25 ? &last : nullptr);
    CHECK(clFlush(cl.queue));
    waitFor(cl, last, argv[1]);
    for (int count = 0; count < 5; ++count)
        clRetainKernel(kernel);

    const std::string death = argv[2];
    if (death == "_exit")
        _exit(3);
    if (death == "in-call") {
        cl_mem doomed = cl.makeBuffer();
        clSetMemObjectDestructorCallback(
            doomed, [](cl_mem, void*) { raise(SIGKILL); }, nullptr);
        clReleaseMemObject(doomed);
        pause();
    }
    std::signal(SIGSEGV, SIG_DFL);
    raise(death == "crash" ? SIGSEGV : SIGKILL);
}
