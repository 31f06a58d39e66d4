#include "collector/inject/capture/known_allocations.h"

#include "collector/inject/core/process_recorder.h"

namespace queuescope::inject {

namespace {

struct KnownAllocations {
    std::recursive_mutex mutex; ///< A runtime may run the program's callbacks inside our reads.
    wire::AddressRanges<KnownAllocation> ranges;
};

void changeAllocations(auto change)
{
    if (isCapturing())
        describe([&](ThreadRecorder&) { change(lockAllocations().ranges); });
}

} // namespace

bool isCapturing()
{
    const ThreadRecorder* recorder = currentRecorder();
    return recorder && recorder->wantsCaptures();
}

LockedAllocations lockAllocations()
{
    auto& allocations = processWide<KnownAllocations>();
    return {std::unique_lock(allocations.mutex), allocations.ranges};
}

void noteAllocation(const void* context, const void* address, std::size_t bytes, wire::CapturedMemoryKind kind,
                    const char* problem)
{
    changeAllocations([&](auto& ranges) {
        const std::uint64_t start = handleOf(address);
        // What lay here before was freed along with its context.
        if (const auto* earlier = wire::rangeWith(ranges, start);
            earlier && start < earlier->first + earlier->second.bytes)
            ranges.erase(earlier->first);
        ranges.erase(ranges.lower_bound(start), ranges.lower_bound(start + bytes));
        ranges[start] = {{kind, bytes, start}, context, problem};
    });
}

void forgetAllocation(const void* address)
{
    changeAllocations([&](auto& ranges) { ranges.erase(handleOf(address)); });
}

void forgetAllocationsOf(const void* context)
{
    changeAllocations([&](auto& ranges) {
        std::erase_if(ranges, [&](const auto& entry) { return entry.second.context == context; });
    });
}

} // namespace queuescope::inject
