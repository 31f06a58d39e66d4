// Records two launches in a command buffer, and runs it three times. With an argument, it records a copy too.
#include "tests/targets/opencl_setup.h"

using namespace queuescope::target;

int main(int argc, char**)
{
    const Setup cl;
    cl_command_buffer_khr buffer =
        cl.extension<decltype(clCreateCommandBufferKHR)>("clCreateCommandBufferKHR")(1, &cl.queue, nullptr, nullptr);
    if (!buffer)
        return unsupported;
    const auto record = cl.extension<decltype(clCommandNDRangeKernelKHR)>("clCommandNDRangeKernelKHR");
    for (int count = 0; count < 2; ++count)
        CHECK(record(buffer, nullptr, nullptr, cl.makeKernel("twice"), 1, nullptr, &items, nullptr, 0, nullptr, nullptr,
                     nullptr));
    if (argc > 1)
        CHECK(cl.extension<decltype(clCommandCopyBufferKHR)>("clCommandCopyBufferKHR")(
            buffer, nullptr, cl.buffer, cl.buffer, 0, 8, 4, 0, nullptr, nullptr, nullptr));
    CHECK(cl.extension<decltype(clFinalizeCommandBufferKHR)>("clFinalizeCommandBufferKHR")(buffer));
    const auto enqueue = cl.extension<decltype(clEnqueueCommandBufferKHR)>("clEnqueueCommandBufferKHR");
    for (int count = 0; count < 3; ++count) {
        CHECK(enqueue(0, nullptr, buffer, 0, nullptr, nullptr));
        CHECK(clFinish(cl.queue));
    }
    cl_int first = 0;
    CHECK(clEnqueueReadBuffer(cl.queue, cl.buffer, CL_TRUE, 0, sizeof first, &first, 0, nullptr, nullptr));
    std::printf("%d\n", first);
}
