// Runs one list of copies and a launch three times, and never runs another.
#include "tests/targets/level_zero_setup.h"

using namespace queuescope::target;

int main()
{
    Gpu gpu;
    auto* first = static_cast<char*>(gpu.allocate(4096));
    void* second = gpu.allocate(4096);
    void* pinned = nullptr;
    const ze_host_mem_alloc_desc_t onHost{ZE_STRUCTURE_TYPE_HOST_MEM_ALLOC_DESC};
    CHECK(zeMemAllocHost(gpu.context, &onHost, 1000, 8, &pinned));
    const char plain = 0;
    List list = gpu.makeList();
    CHECK(zeCommandListAppendMemoryCopy(list, first + 4095, &plain, 1, nullptr, 0, nullptr));
    CHECK(zeCommandListAppendMemoryCopy(list, first, pinned, 100, nullptr, 0, nullptr));
    CHECK(zeCommandListAppendMemoryCopy(list, second, first + 8, 10, nullptr, 0, nullptr));
    CHECK(zeCommandListAppendMemoryCopy(list, pinned, second, 1000, nullptr, 0, nullptr));
    gpu.launch(list, "listed", 1);
    CHECK(zeCommandListClose(list));
    gpu.launch(gpu.makeList(), "idle", 1);
    Queue queue = gpu.makeQueue();
    for (int run = 0; run < 3; ++run) {
        execute(queue, {list});
        CHECK(zeCommandQueueSynchronize(queue, forever));
    }
}
