// Prints the function and the line of each call that this file makes and that should have a call site.
#define CL_HPP_TARGET_OPENCL_VERSION 300
#include "tests/targets/opencl_setup.h"
#include "tests/targets/sites/says_line.h"

#include <CL/opencl.hpp>
#include <array>
#include <atomic>
#include <csignal>
#include <dlfcn.h>
#include <sys/wait.h>
#include <thread>
#include <ucontext.h>
#include <unistd.h>

using namespace queuescope::target;

namespace {

void makeEverydayCalls(const Setup& cl)
{
    cl_platform_id platform = nullptr;
    CALL(clGetPlatformIDs, 1, &platform, nullptr);
    cl_context context = CALL(clCreateContext, nullptr, 1, &cl.device, nullptr, nullptr, nullptr);
    CALL(clReleaseContext, context);
    CALL(clBuildProgram, cl.program, 1, &cl.device, "", nullptr, nullptr);
    std::vector<cl_int> values(items);
    cl_mem buffer = CALL(clCreateBuffer, cl.context, CL_MEM_COPY_HOST_PTR, bufferBytes, values.data(), nullptr);
    cl_kernel kernel = cl.makeKernel("twice");
    for (int round = 0; round < 3; ++round) {
        cl_event event = nullptr;
        cl_int status = 0;
        CHECK(clSetKernelArg(kernel, 0, sizeof(cl_mem), &buffer));
        CALL(clEnqueueNDRangeKernel, cl.queue, kernel, 1, nullptr, &items, nullptr, 0, nullptr, nullptr);
        CALL(clEnqueueNDRangeKernel, cl.queue, kernel, 1, nullptr, &items, nullptr, 0, nullptr, &event);
        CALL(clFlush, cl.queue);
        CALL(clGetEventInfo, event, CL_EVENT_COMMAND_EXECUTION_STATUS, sizeof status, &status, nullptr);
        CHECK(clGetEventInfo(event, CL_EVENT_COMMAND_TYPE, sizeof status, &status, nullptr));
        CALL(clWaitForEvents, 1, &event);
        CHECK(clReleaseEvent(event));
        CALL(clEnqueueReadBuffer, cl.queue, buffer, CL_TRUE, 0, bufferBytes, values.data(), 0, nullptr, nullptr);
        CALL(clFinish, cl.queue);
    }
    CALL(clReleaseMemObject, buffer);
}

void callThroughBindings(const Setup& cl)
{
    // They are never destroyed, as their releases would be calls of this file too.
    static auto* queue = new cl::CommandQueue(cl.queue);
    static auto* kernel = new cl::Kernel(cl.makeKernel("twice"));
    for (int round = 0; round < 2; ++round) {
        CHECK(AT(clEnqueueNDRangeKernel, queue->enqueueNDRangeKernel(*kernel, cl::NullRange, items)));
        CHECK(AT(clEnqueueNDRangeKernel, queue->enqueueNDRangeKernel(*kernel, cl::NullRange, items, 16)));
        CHECK(AT(clFinish, queue->finish()));
    }
}

cl_command_queue sharedQueue = nullptr;
std::atomic<bool> wasCalledBack = false;

void flushOnCoroutine()
{
    CHECK(CALL(clFlush, sharedQueue));
}

void flushInCallback(cl_event, cl_int, void*)
{
    CHECK(CALL(clFlush, sharedQueue));
    wasCalledBack = true;
}

void callFromOtherStacks(const Setup& cl)
{
    sharedQueue = cl.makeQueue();
    // A later thread takes over an earlier one's ring.
    for (int round = 0; round < 4; ++round)
        std::thread([] { CHECK(CALL(clFlush, sharedQueue)); }).join();
    for (const std::size_t bytes : {64 << 10, 96 << 10}) {
        std::vector<char> stack(bytes);
        ucontext_t caller{};
        ucontext_t coroutine{};
        getcontext(&coroutine);
        coroutine.uc_stack = {stack.data(), 0, bytes};
        coroutine.uc_link = &caller;
        makecontext(&coroutine, flushOnCoroutine, 0);
        swapcontext(&caller, &coroutine);
    }
    cl_event event = nullptr;
    launch(cl.queue, cl.makeKernel("spin"), &event, {}, 4);
    CHECK(clSetEventCallback(event, CL_COMPLETE, flushInCallback, nullptr));
    CHECK(CALL(clFinish, cl.queue));
    while (!wasCalledBack)
        std::this_thread::yield();
}

[[gnu::noinline]] void findPlatform()
{
    cl_platform_id platform = nullptr;
    CHECK(CALL(clGetPlatformIDs, 1, &platform, nullptr));
}

void callAroundFork()
{
    // The child's second call has the stack of the parent's first.
    pid_t child = -1;
    for (std::atomic round = 0; round < 2; ++round) {
        findPlatform();
        if (child < 0)
            child = fork();
    }
    if (child == 0)
        _exit(0);
    waitpid(child, nullptr, 0);
}

void neverReturn(const Setup& cl)
{
    cl_event never = CALL(clCreateUserEvent, cl.context, nullptr);
    alarm(1);
    CALL(clWaitForEvents, 1, &never);
}

/// Prints each plug-in's address.
void callPlugIns(const Setup& cl, char** paths)
{
    for (; *paths; ++paths) {
        void* plugIn = dlopen(*paths, RTLD_NOW);
        void* flush = dlsym(plugIn, "flush");
        std::printf("%p\n", flush);
        CHECK(reinterpret_cast<decltype(&clFlush)>(flush)(cl.queue));
        dlclose(plugIn);
    }
}

/// Flushes once at each leaf of a binary tree of calls, and so from 2 ^ depth stacks.
[[gnu::noinline]] void flushAtLeaves(cl_command_queue queue, int depth)
{
    if (depth == 0)
        return CHECK(CALL(clFlush, queue));
    flushAtLeaves(queue, depth - 1);
    flushAtLeaves(queue, depth - 1);
    asm volatile(""); // The second call must not become a jump.
}

} // namespace

int main(int, char** argv)
{
    const Setup cl;
    const std::string scenario = argv[1];
    if (scenario == "everyday")
        makeEverydayCalls(cl);
    else if (scenario == "bindings")
        callThroughBindings(cl);
    else if (scenario == "other-stacks")
        callFromOtherStacks(cl);
    else if (scenario == "fork")
        callAroundFork();
    else if (scenario == "never-returns")
        neverReturn(cl);
    else if (scenario == "plug-ins")
        callPlugIns(cl, argv + 2);
    else if (scenario == "recursion")
        flushAtLeaves(cl.queue, 17);
}
