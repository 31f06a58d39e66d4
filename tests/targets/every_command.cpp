// Enqueues one command of each kind, with sizes that tell them apart.
#include "tests/targets/opencl_setup.h"

#include <array>

using namespace queuescope::target;

namespace {

using Triple = std::array<std::size_t, 3>;
constexpr Triple origin{};
std::array<char, 4096> host{};

void useBuffers(const Setup& cl, cl_mem other)
{
    constexpr Triple region{8, 3, 2};
    constexpr cl_int pattern = 3;
    CHECK(clEnqueueWriteBuffer(cl.queue, cl.buffer, CL_FALSE, 0, 100, host.data(), 0, nullptr, nullptr));
    CHECK(clEnqueueCopyBuffer(cl.queue, cl.buffer, other, 0, 0, 200, 0, nullptr, nullptr));
    CHECK(clEnqueueFillBuffer(cl.queue, other, &pattern, sizeof pattern, 0, 300, 0, nullptr, nullptr));
    CHECK(clEnqueueReadBuffer(cl.queue, other, CL_TRUE, 0, 400, host.data(), 0, nullptr, nullptr));
    CHECK(clEnqueueReadBufferRect(cl.queue, other, CL_TRUE, origin.data(), origin.data(), region.data(), 0, 0, 0, 0,
                                  host.data(), 0, nullptr, nullptr));
    void* mapped =
        clEnqueueMapBuffer(cl.queue, other, CL_TRUE, CL_MAP_READ | CL_MAP_WRITE, 0, 500, 0, nullptr, nullptr, nullptr);
    CHECK(clEnqueueUnmapMemObject(cl.queue, other, mapped, 0, nullptr, nullptr));
    CHECK(clEnqueueMigrateMemObjects(cl.queue, 1, &other, 0, 0, nullptr, nullptr));
}

void useImages(const Setup& cl, cl_mem other)
{
    constexpr cl_image_format format{CL_RGBA, CL_UNSIGNED_INT8};
    const cl_image_desc shape{CL_MEM_OBJECT_IMAGE2D, 16, 16};
    cl_mem image = clCreateImage(cl.context, 0, &format, &shape, nullptr, nullptr);
    constexpr Triple region{16, 4, 1};
    CHECK(clEnqueueWriteImage(cl.queue, image, CL_TRUE, origin.data(), region.data(), 0, 0, host.data(), 0, nullptr,
                              nullptr));
    CHECK(clEnqueueCopyImageToBuffer(cl.queue, image, other, origin.data(), region.data(), 0, 0, nullptr, nullptr));
}

void useSharedMemory(const Setup& cl)
{
    auto* shared = static_cast<char*>(clSVMAlloc(cl.context, CL_MEM_READ_WRITE, bufferBytes, 0));
    CHECK(clEnqueueSVMMemcpy(cl.queue, CL_TRUE, shared + 8, host.data(), 600, 0, nullptr, nullptr));
    CHECK(clEnqueueSVMMemcpy(cl.queue, CL_TRUE, host.data(), shared, 700, 0, nullptr, nullptr));
    cl_kernel kernel = cl.makeKernel("nothing");
    CHECK(clSetKernelArgSVMPointer(kernel, 0, shared));
    CHECK(clEnqueueTask(cl.queue, kernel, 0, nullptr, nullptr));
    CHECK(clFinish(cl.queue));
    clSVMFree(cl.context, shared);
}

void useEvents(const Setup& cl)
{
    constexpr std::array<std::size_t, 2> global{128, 1};
    constexpr std::array<std::size_t, 2> local{8, 1};
    cl_command_queue second = cl.makeQueue(CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE);
    std::array<cl_event, 2> events{clCreateUserEvent(cl.context, nullptr)};
    CHECK(clEnqueueMarkerWithWaitList(cl.queue, 0, nullptr, &events[1]));
    cl_event launched = nullptr;
    CHECK(clEnqueueNDRangeKernel(second, cl.makeKernel("twice"), 2, nullptr, global.data(), local.data(), 2,
                                 events.data(), &launched));
    CHECK(clEnqueueBarrierWithWaitList(second, 0, nullptr, nullptr));
    CHECK(clEnqueueBarrier(cl.queue));
    CHECK(clFlush(cl.queue));
    CHECK(clSetUserEventStatus(events[0], CL_COMPLETE));
    CHECK(clWaitForEvents(1, &launched));
    CHECK(clFinish(second));
}

} // namespace

int main()
{
    const Setup cl;
    cl_mem other = cl.makeBuffer();
    useBuffers(cl, other);
    useImages(cl, other);
    useSharedMemory(cl);
    useEvents(cl);
    CHECK(clFinish(cl.queue));
}
