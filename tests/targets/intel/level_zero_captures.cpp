// level_zero_captures SCENARIO: launches a kernel on Level Zero in a way that matters to its capture. The scenario
// "arguments" needs Intel's driver and the file kernel.spv, and the others need the test driver.
#include "tests/targets/level_zero_setup.h"

#include <array>
#include <fstream>
#include <sstream>

using namespace queuescope::target;

namespace {

constexpr std::size_t counterPlace = 2;
constexpr ze_group_count_t groups{4, 2, 1};

/// The test driver's kernel adds 1 to the number that its first argument points at.
struct Counting : Context {
    Counting()
    {
        CHECK(build("nothing", "-DANSWER=42"));
        kernel = makeKernel("count");
        CHECK(zeKernelSetGroupSize(kernel, 8, 1, 1));
        numbers[counterPlace] = 40;
        const int* counter = numbers + counterPlace;
        const std::uint32_t microseconds = 100;
        CHECK(zeKernelSetArgumentValue(kernel, 0, sizeof counter, static_cast<const void*>(&counter)));
        CHECK(zeKernelSetArgumentValue(kernel, 1, sizeof microseconds, &microseconds));
        CHECK(zeKernelSetArgumentValue(kernel, 2, 512, nullptr));
    }
    Counting(const Counting&) = delete;
    Counting& operator=(const Counting&) = delete;
    ~Counting() { std::printf("%d\n", numbers[counterPlace]); }

    void storePointer(std::size_t bytes) { *reinterpret_cast<void**>(numbers) = allocate(bytes); }
    void launch(List list, Event signal = nullptr, Event after = nullptr) const
    {
        CHECK(zeCommandListAppendLaunchKernel(list, kernel, &groups, signal, after ? 1 : 0, &after));
    }

    void runImmediately(Event gate = nullptr)
    {
        List list = makeImmediate();
        Event done = makeEvent();
        launch(list, done, gate);
        if (gate)
            CHECK(zeEventHostSignal(gate));
        CHECK(zeEventHostSynchronize(done, forever));
    }

    /// The list changes the counter before the launch, and runs three times.
    void runInList(bool hasTimes)
    {
        List list = makeList();
        Queue queue = makeQueue();
        Event done = makeEvent(ZE_EVENT_POOL_FLAG_HOST_VISIBLE | (hasTimes ? ZE_EVENT_POOL_FLAG_KERNEL_TIMESTAMP : 0));
        CHECK(zeCommandListAppendMemoryFill(list, numbers + counterPlace, "F", 1, 1, nullptr, 0, nullptr));
        launch(list, done);
        CHECK(zeCommandListClose(list));
        for (int round = 0; round < 3; ++round) {
            execute(queue, {list});
            CHECK(zeEventHostSynchronize(done, forever));
            CHECK(zeCommandQueueSynchronize(queue, forever));
            CHECK(zeEventHostReset(done));
        }
    }

    int* numbers = static_cast<int*>(allocate(64));
    ze_kernel_handle_t kernel = nullptr;
};

void withImage(Counting& gpu)
{
    const ze_image_desc_t description{.stype = ZE_STRUCTURE_TYPE_IMAGE_DESC, .width = 16};
    ze_image_handle_t image = nullptr;
    CHECK(zeImageCreate(gpu.context, gpu.device, &description, &image));
    CHECK(zeKernelSetArgumentValue(gpu.kernel, 2, sizeof(ze_image_handle_t), static_cast<void*>(&image)));
    gpu.runImmediately();
    CHECK(zeImageDestroy(image));
}

/// The kernel takes a pointer, local memory, a short and a float4.
void launchWithArguments()
{
    Context gpu;
    CHECK(gpu.build((std::ostringstream() << std::ifstream("kernel.spv").rdbuf()).str(), ""));
    using Sizes = std::array<std::uint32_t, 3>;
    using Launch =
        ze_result_t(List, ze_kernel_handle_t, ze_group_count_t, Sizes, void**, void*, Event, std::uint32_t, Event*);
    auto* launch = reinterpret_cast<Launch*>(dlsym(RTLD_DEFAULT, "zeCommandListAppendLaunchKernelWithArguments"));
    char* inside = static_cast<char*>(gpu.allocate(4096)) + 64;
    std::size_t localBytes = 512;
    std::int16_t step = 258;
    std::array<float, 4> weights{1, 2, 3, 4};
    std::array<void*, 4> arguments{static_cast<void*>(&inside), &localBytes, &step, weights.data()};
    List list = gpu.makeImmediate(queuescope::inject::ze::inOrderQueueFlag);
    CHECK(launch(list, gpu.makeKernel("count"), groups, {8, 1, 1}, arguments.data(), nullptr, nullptr, 0, nullptr));
    gpu.finish(list);
}

} // namespace

int main(int, char** argv)
{
    const std::string scenario = argv[1];
    if (scenario == "arguments") {
        launchWithArguments();
        return 0;
    }
    Counting gpu;
    if (scenario.ends_with("-pointer"))
        gpu.storePointer(scenario == "huge-pointer" ? std::size_t{4097} << 20 : 100);
    if (scenario.starts_with("regular"))
        gpu.runInList(scenario == "regular-times");
    else if (scenario == "image")
        withImage(gpu);
    else
        gpu.runImmediately(scenario == "gated" ? gpu.makeEvent() : nullptr);
}
