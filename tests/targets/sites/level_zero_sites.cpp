// Prints the function and the line of each call that this file makes.
#include "tests/targets/level_zero_setup.h"
#include "tests/targets/sites/says_line.h"

#include <array>

using namespace queuescope::target;

namespace {

void launchAndWait(Gpu& gpu, void* onDevice)
{
    const ze_group_count_t groups{1, 1, 1};
    const std::uint32_t microseconds = 1;
    ze_kernel_handle_t kernel = gpu.makeKernel("nothing");
    CHECK(zeKernelSetGroupSize(kernel, 1, 1, 1));
    CHECK(zeKernelSetArgumentValue(kernel, 0, sizeof onDevice, &onDevice));
    CHECK(zeKernelSetArgumentValue(kernel, 1, sizeof microseconds, &microseconds));
    Event done = gpu.makeEvent();
    CHECK(CALL(zeCommandListAppendLaunchKernel, gpu.makeImmediate(), kernel, &groups, done, 0, nullptr));
    CHECK(CALL(zeEventHostSynchronize, done, forever));
    CHECK(CALL(zeEventQueryStatus, done));
}

/// Uploads 64 bytes three times. A change behind them must not count, and one at their end must.
void writeImage(Gpu& gpu)
{
    static std::array<char, 65> pixels{};
    const ze_image_desc_t shape{.stype = ZE_STRUCTURE_TYPE_IMAGE_DESC,
                                .type = ZE_IMAGE_TYPE_2D,
                                .format = {ZE_IMAGE_FORMAT_LAYOUT_32},
                                .width = 8,
                                .height = 2};
    ze_image_handle_t image = nullptr;
    CHECK(CALL(zeImageCreate, gpu.context, gpu.device, &shape, &image));
    List list = gpu.makeImmediate();
    for (const int changed : {64, 63, 0}) {
        CHECK(CALL(zeCommandListAppendImageCopyFromMemory, list, image, pixels.data(), nullptr, nullptr, 0, nullptr));
        gpu.finish(list);
        pixels[changed] = 1;
    }
    CHECK(CALL(zeImageDestroy, image));
}

void copy(Gpu& gpu, char* onDevice)
{
    static std::array<char, 256> plain{};
    static std::array<char, 256> other{};
    void* pinned = nullptr;
    void* shared = nullptr;
    const ze_host_mem_alloc_desc_t onHost{ZE_STRUCTURE_TYPE_HOST_MEM_ALLOC_DESC};
    const ze_device_mem_alloc_desc_t anywhere{ZE_STRUCTURE_TYPE_DEVICE_MEM_ALLOC_DESC};
    CHECK(CALL(zeMemAllocHost, gpu.context, &onHost, 256, 8, &pinned));
    CHECK(CALL(zeMemAllocShared, gpu.context, &anywhere, &onHost, 256, 8, gpu.device, &shared));
    List list = gpu.makeImmediate();
    const auto append = [&](void* target, const void* source, std::size_t bytes, Event after = nullptr) {
        CHECK(CALL(zeCommandListAppendMemoryCopy, list, target, source, bytes, nullptr, after ? 1 : 0, &after));
    };
    append(onDevice, plain.data(), 10);
    append(onDevice, other.data(), 10);
    append(onDevice + 16, plain.data(), 10);
    gpu.finish(list);
    plain[9] = 1;
    append(onDevice, plain.data(), 10);
    append(onDevice, pinned, 20);
    append(onDevice, shared, 30);
    append(other.data(), onDevice, 40);
    append(onDevice, other.data(), 50);
    gpu.finish(list);
    Event filled = gpu.makeEvent();
    append(onDevice, plain.data(), 60, filled);
    CHECK(zeEventHostSignal(filled));
    gpu.finish(list);

    list = gpu.makeList();
    append(onDevice, plain.data(), 70);
    CHECK(zeCommandListClose(list));
    Queue queue = gpu.makeQueue();
    CHECK(CALL(zeCommandQueueExecuteCommandLists, queue, 1, &list, nullptr));
    CHECK(CALL(zeCommandQueueSynchronize, queue, forever));
    CHECK(CALL(zeMemFree, gpu.context, pinned));
    CHECK(CALL(zeMemFree, gpu.context, shared));
}

} // namespace

int main()
{
    Gpu gpu;
    void* onDevice = gpu.allocate(4096);
    launchAndWait(gpu, onDevice);
    writeImage(gpu);
    copy(gpu, static_cast<char*>(onDevice));
}
