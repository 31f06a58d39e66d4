// Moves data with Intel's unified shared memory, as SYCL does.
#include "tests/targets/opencl_setup.h"

using namespace queuescope::target;

#define EXTENSION(name) cl.extension<decltype(name)>(#name)

int main()
{
    const Setup cl;
    void* device = EXTENSION(clDeviceMemAllocINTEL)(cl.context, cl.device, nullptr, bufferBytes, 0, nullptr);
    void* pinned = EXTENSION(clHostMemAllocINTEL)(cl.context, nullptr, bufferBytes, 0, nullptr);
    constexpr cl_int pattern = 4;
    std::vector<cl_int> host(items, 1);
    CHECK(
        EXTENSION(clEnqueueMemFillINTEL)(cl.queue, device, &pattern, sizeof pattern, bufferBytes, 0, nullptr, nullptr));
    CHECK(EXTENSION(clEnqueueMemcpyINTEL)(cl.queue, CL_FALSE, device, host.data(), 100, 0, nullptr, nullptr));
    cl_kernel kernel = cl.makeKernel("twice");
    CHECK(EXTENSION(clSetKernelArgMemPointerINTEL)(kernel, 0, device));
    launch(cl.queue, kernel);
    CHECK(EXTENSION(clEnqueueMemcpyINTEL)(cl.queue, CL_TRUE, pinned, device, 200, 0, nullptr, nullptr));
    CHECK(EXTENSION(clMemBlockingFreeINTEL)(cl.context, device));
}
