// Uses each kind of memory. Every buffer and every transfer has a size of its own, so a wrong sum shows.
#include "tests/targets/opencl_setup.h"

#include <array>

using namespace queuescope::target;

namespace {

using Region = std::array<std::size_t, 3>;
constexpr Region start{};
alignas(4096) std::array<char, 16384> host;

void launchWith(const Setup& cl, const char* name, cl_mem buffer, int times)
{
    cl_kernel kernel = cl.makeKernel(name);
    CHECK(clSetKernelArg(kernel, 0, sizeof(cl_mem), &buffer));
    for (int count = 0; count < times; ++count)
        launch(cl.queue, kernel, nullptr, {}, 8 << count);
}

void useBuffers(const Setup& cl)
{
    cl_mem filled = clCreateBuffer(cl.context, CL_MEM_COPY_HOST_PTR, 4000, host.data(), nullptr); // filled
    cl_mem plain = clCreateBuffer(cl.context, 0, 5000, nullptr, nullptr);                         // plain
    const cl_buffer_region range{1024, 2000};
    cl_mem part = clCreateSubBuffer(plain, 0, CL_BUFFER_CREATE_TYPE_REGION, &range, nullptr); // part
    CHECK(clEnqueueWriteBuffer(cl.queue, filled, CL_TRUE, 8, 1, host.data(), 0, nullptr, nullptr));
    CHECK(clEnqueueReadBuffer(cl.queue, part, CL_TRUE, 0, 2, host.data(), 0, nullptr, nullptr));
    CHECK(clEnqueueCopyBuffer(cl.queue, filled, plain, 0, 0, 4, 0, nullptr, nullptr));
    CHECK(clEnqueueCopyBuffer(cl.queue, filled, filled, 0, 100, 8, 0, nullptr, nullptr));
    const Region rows{10, 3, 1};
    CHECK(clEnqueueWriteBufferRect(cl.queue, plain, CL_TRUE, start.data(), start.data(), rows.data(), 100, 0, 50, 0,
                                   host.data(), 0, nullptr, nullptr));
    CHECK(clEnqueueFillBuffer(cl.queue, plain, host.data(), 4, 0, 64, 0, nullptr, nullptr));
    launchWith(cl, "twice", filled, 3);
    launchWith(cl, "nothing", filled, 1);
    launchWith(cl, "twice", part, 2);
    CHECK(clFinish(cl.queue));
    // This buffer outlives its release, because its sub-buffer still refers to it.
    CHECK(clReleaseMemObject(plain));
    CHECK(clRetainMemObject(filled));
    CHECK(clReleaseMemObject(filled));
    CHECK(clReleaseMemObject(filled));
}

void useImage(const Setup& cl)
{
    const cl_image_format format{CL_RGBA, CL_UNSIGNED_INT8};
    const cl_image_desc shape{CL_MEM_OBJECT_IMAGE2D, 16, 16};
    cl_mem image = clCreateImage(cl.context, 0, &format, &shape, nullptr, nullptr); // image
    const Region pixels{5, 2, 1};
    CHECK(clEnqueueWriteImage(cl.queue, image, CL_TRUE, start.data(), pixels.data(), 0, 0, host.data(), 0, nullptr,
                              nullptr));
    CHECK(clReleaseMemObject(image));
}

/// A runtime may have to copy memory that is not aligned, so its maps count as transfers even on a CPU.
void useMaps(const Setup& cl)
{
    cl_mem mapped = clCreateBuffer(cl.context, CL_MEM_USE_HOST_PTR, 3000, &host[4], nullptr); // mapped
    for (const auto& [flags, bytes] :
         {std::pair<cl_map_flags, int>(CL_MAP_READ, 16), {CL_MAP_WRITE, 32}, {CL_MAP_WRITE_INVALIDATE_REGION, 64}}) {
        void* address = clEnqueueMapBuffer(cl.queue, mapped, CL_TRUE, flags, 0, bytes, 0, nullptr, nullptr, nullptr);
        CHECK(clEnqueueUnmapMemObject(cl.queue, mapped, address, 0, nullptr, nullptr));
    }
    CHECK(clFinish(cl.queue));
}

/// Each round is likely to get the handle and the address of the one before.
void reuse(const Setup& cl)
{
    cl_kernel kernel = cl.makeKernel("twice");
    for (std::size_t round = 1; round <= 3; ++round) {
        cl_mem buffer = clCreateBuffer(cl.context, 0, 600, nullptr, nullptr); // again
        CHECK(clEnqueueWriteBuffer(cl.queue, buffer, CL_TRUE, 0, round, host.data(), 0, nullptr, nullptr));
        CHECK(clReleaseMemObject(buffer));
        auto* shared = static_cast<char*>(clSVMAlloc(cl.context, CL_MEM_READ_WRITE, 700, 0)); // shared
        CHECK(clEnqueueSVMMemcpy(cl.queue, CL_TRUE, shared + 128, host.data(), 10 * round, 0, nullptr, nullptr));
        if (round < 3) {
            CHECK(clSetKernelArgSVMPointer(kernel, 0, shared + 256));
            launch(cl.queue, kernel, nullptr, {}, 8);
        }
        CHECK(clEnqueueSVMMemcpy(cl.queue, CL_TRUE, host.data(), shared + 699, 1, 0, nullptr, nullptr));
        clSVMFree(cl.context, shared);
    }
}

} // namespace

int main()
{
    const Setup cl;
    useBuffers(cl);
    useImage(cl);
    useMaps(cl);
    reuse(cl);
}
