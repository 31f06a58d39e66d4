// Launches the kernels of occupancy.spv, built with the options in its argument, with many work-group sizes and amounts
// of local memory. For each launch it prints how many work-groups the driver says that the whole card holds at once.
#include "tests/targets/level_zero_setup.h"

#include <fstream>
#include <sstream>

using namespace queuescope::target;

int main(int, char** arguments)
{
    Context card;
    CHECK(card.build((std::ostringstream() << std::ifstream("occupancy.spv").rdbuf()).str(), arguments[1]));
    void* memory = card.allocate(1 << 20);
    List list = card.makeImmediate();
    for (const std::uint32_t localBytes : {0, 16, 1025, 3000, 9000, 17000, 25000, 40000, 50000, 70000, 100000}) {
        for (const std::uint32_t items : {16, 64, 96, 256, 384, 512}) {
            ze_kernel_handle_t kernel = card.makeKernel(localBytes == 0 ? "keeps" : "exchanges");
            CHECK(zeKernelSetGroupSize(kernel, items, 1, 1));
            CHECK(zeKernelSetArgumentValue(kernel, 0, sizeof memory, &memory));
            if (localBytes != 0)
                CHECK(zeKernelSetArgumentValue(kernel, 1, localBytes, nullptr));
            std::uint32_t resident = 0;
            CHECK(zeKernelSuggestMaxCooperativeGroupCount(kernel, &resident));
            std::printf("%u\n", resident);
            const ze_group_count_t groups{1, 1, 1};
            CHECK(zeCommandListAppendLaunchKernel(list, kernel, &groups, nullptr, 0, nullptr));
            card.finish(list);
        }
    }
}
