// Prints everything by which a program might notice a profiler.
#include "tests/targets/opencl_setup.h"

#include <array>
#include <atomic>
#include <chrono>
#include <csignal>
#include <dlfcn.h>
#include <filesystem>
#include <thread>

using namespace queuescope::target;

namespace {

void observeQueue(const Setup& cl, cl_command_queue queue)
{
    cl_command_queue_properties properties = 0;
    CHECK(clGetCommandQueueInfo(queue, CL_QUEUE_PROPERTIES, sizeof properties, &properties, nullptr));
    std::array<cl_queue_properties, 8> list{};
    std::size_t bytes = 0;
    const cl_int listStatus = clGetCommandQueueInfo(queue, CL_QUEUE_PROPERTIES_ARRAY, sizeof list, list.data(), &bytes);
    cl_event event = nullptr;
    launch(queue, cl.makeKernel("twice"), &event);
    CHECK(clFinish(queue));
    cl_ulong time = 0;
    const cl_int timeStatus = clGetEventProfilingInfo(event, CL_PROFILING_COMMAND_END, sizeof time, &time, nullptr);
    std::printf("queue %lu, list %d %zu %lu %lu, profiling %d\n", properties, listStatus, bytes, list[0], list[1],
                timeStatus);
    CHECK(clReleaseEvent(event));
}

void observeReferences(const Setup& cl)
{
    cl_event gate = clCreateUserEvent(cl.context, nullptr);
    cl_event event = nullptr;
    launch(cl.queue, cl.makeKernel("twice"), &event, {gate});
    cl_uint count = 0;
    CHECK(clGetEventInfo(event, CL_EVENT_REFERENCE_COUNT, sizeof count, &count, nullptr));
    static std::atomic<bool> wasCalledBack{false};
    CHECK(clSetEventCallback(
        event, CL_COMPLETE, [](cl_event, cl_int, void* flag) { *static_cast<std::atomic<bool>*>(flag) = true; },
        &wasCalledBack));
    CHECK(clSetUserEventStatus(gate, CL_COMPLETE));
    CHECK(clFinish(cl.queue));
    while (!wasCalledBack)
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    std::printf("references %u\n", count);
}

void observeErrors(const Setup& cl)
{
    cl_int status = 0;
    clCreateKernel(cl.program, "missing", &status);
    const bool isNull = clCreateKernel(cl.program, "missing too", nullptr) == nullptr;
    auto* const untouched = reinterpret_cast<cl_event>(&status);
    cl_event event = untouched;
    const cl_int readStatus =
        clEnqueueReadBuffer(cl.queue, cl.buffer, CL_TRUE, 0, 2 * bufferBytes, &status, 0, nullptr, &event);
    errno = EDOM;
    clFlush(cl.queue);
    std::printf("errors %d %d %d %d, errno kept %d\n", status, isNull, readStatus, event == untouched, errno == EDOM);
}

void observeProcess()
{
    std::printf("next puts is the C library's: %d\n",
                dlsym(RTLD_NEXT, "puts") == dlsym(dlopen("libc.so.6", RTLD_LAZY), "puts"));
    for (const int signal : {SIGINT, SIGTERM, SIGPIPE, SIGXFSZ, SIGCHLD, SIGQUIT}) {
        struct sigaction action {};
        sigaction(signal, nullptr, &action);
        std::printf("signal %d default %d\n", signal, action.sa_handler == SIG_DFL);
    }
    const std::filesystem::directory_iterator files("/proc/self/fd");
    std::printf("open files %td\n", std::distance(files, {}));
}

} // namespace

int main()
{
    observeProcess();
    const Setup cl;
    constexpr std::array<cl_queue_properties, 3> plain{CL_QUEUE_PROPERTIES, 0, 0};
    observeQueue(cl, cl.queue);
    observeQueue(cl, cl.makeQueue(CL_QUEUE_PROFILING_ENABLE));
    observeQueue(cl, clCreateCommandQueueWithProperties(cl.context, cl.device, nullptr, nullptr));
    observeQueue(cl, clCreateCommandQueueWithProperties(cl.context, cl.device, plain.data(), nullptr));
    observeReferences(cl);
    observeErrors(cl);
    cl_int first = 0;
    CHECK(clEnqueueReadBuffer(cl.queue, cl.buffer, CL_TRUE, 0, sizeof first, &first, 0, nullptr, nullptr));
    std::printf("computed %d\n", first);
    return 7;
}
