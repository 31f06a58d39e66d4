// Gets data to the device in the ways that enqueue no plain transfer.
#include "tests/targets/opencl_setup.h"

using namespace queuescope::target;

namespace {

constexpr std::size_t mebibyte = 1 << 20;

void mapAndUnmap(const Setup& cl, cl_mem buffer, std::size_t bytes)
{
    void* address = clEnqueueMapBuffer(cl.queue, buffer, CL_TRUE, CL_MAP_READ | CL_MAP_WRITE, 0, bytes, 0, nullptr,
                                       nullptr, nullptr);
    CHECK(clEnqueueUnmapMemObject(cl.queue, buffer, address, 0, nullptr, nullptr));
    CHECK(clFinish(cl.queue));
}

/// Maps 64 bytes, and then a gibibyte five times. The memory is never touched.
void mapHostMemory(const Setup& cl)
{
    constexpr std::size_t bytes = 1024 * mebibyte;
    cl_mem buffer = clCreateBuffer(cl.context, CL_MEM_USE_HOST_PTR, bytes, std::aligned_alloc(4096, bytes), nullptr);
    mapAndUnmap(cl, buffer, 64);
    for (int round = 0; round < 5; ++round)
        mapAndUnmap(cl, buffer, bytes);
}

/// Makes ten buffers of 16 MiB with their contents, each with a sub-buffer, and uses each once.
void createWithContents(const Setup& cl)
{
    std::vector<char> data(16 * mebibyte, 1);
    cl_kernel kernel = cl.makeKernel("twice");
    cl_command_queue queue = nullptr;
    for (int round = 0; round < 10; ++round) {
        cl_mem buffer = clCreateBuffer(cl.context, CL_MEM_COPY_HOST_PTR, data.size(), data.data(), nullptr);
        const cl_buffer_region region{0, bufferBytes};
        CHECK(clReleaseMemObject(clCreateSubBuffer(buffer, 0, CL_BUFFER_CREATE_TYPE_REGION, &region, nullptr)));
        queue = queue ? queue : cl.makeQueue();
        CHECK(clSetKernelArg(kernel, 0, sizeof(cl_mem), &buffer));
        launch(queue, kernel);
        CHECK(clFinish(queue));
        CHECK(clReleaseMemObject(buffer));
    }
}

void wrapSvm(const Setup& cl)
{
    constexpr std::size_t bytes = 64 * mebibyte;
    void* address = clSVMAlloc(cl.context, CL_MEM_READ_WRITE, bytes, 0);
    mapAndUnmap(cl, clCreateBuffer(cl.context, CL_MEM_USE_HOST_PTR, bytes, address, nullptr), bytes);
}

} // namespace

int main(int, char** arguments)
{
    const std::string scenario = arguments[1];
    const Setup cl;
    if (scenario == "map")
        mapHostMemory(cl);
    else if (scenario == "create")
        createWithContents(cl);
    else
        wrapSvm(cl);
}
