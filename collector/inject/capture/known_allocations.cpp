#include "collector/inject/capture/known_allocations.h"

#include "collector/inject/core/process_recorder.h"

namespace queuescope::inject {

struct PostponedFree {
    PostponedFree() = default;
    PostponedFree(const PostponedFree&) = delete;
    PostponedFree& operator=(const PostponedFree&) = delete;
    ~PostponedFree()
    {
        if (free)
            free();
    }

    std::function<void()> free;
};

namespace {

struct KnownAllocations {
    std::mutex mutex;
    wire::AddressRanges<KnownAllocation> ranges;
};

void changeAllocations(auto change)
{
    if (isCapturing())
        describe([&](ThreadRecorder&) { change(lockAllocations().ranges); });
}

/// `take` moves allocations from the first ranges to the second.
void forgetAndAwait(auto take)
{
    wire::AddressRanges<KnownAllocation> taken;
    changeAllocations([&](auto& ranges) { take(ranges, taken); });
    for (const auto& [address, allocation] : taken) {
        while (!allocation.hold.expired() && os::hostNanoseconds() < allocation.heldUntilNs) {
            const os::ErrnoGuard errnoGuard;
            const os::CancelGuard cancelGuard;
            os::sleepFor(200'000);
        }
    }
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

bool postponeFreeIfHeld(const void* address, const std::function<void()>& free)
{
    AllocationHold hold; // It may be the last, so it has to outlast the lock.
    changeAllocations([&](auto& ranges) {
        if (const auto entry = ranges.extract(handleOf(address)))
            hold = entry.mapped().hold.lock();
        if (hold)
            hold->free = free;
    });
    return hold != nullptr;
}

void forgetAllocation(const void* address)
{
    forgetAndAwait([&](auto& ranges, auto& taken) { taken.insert(ranges.extract(handleOf(address))); });
}

void forgetAllocationsOf(const void* context)
{
    forgetAndAwait([&](auto& ranges, auto& taken) {
        const auto isOwn = [&](const auto& entry) { return entry.second.context == context; };
        std::ranges::copy_if(ranges, std::inserter(taken, taken.end()), isOwn);
        std::erase_if(ranges, isOwn);
    });
}

AllocationHold holdAllocation(const void* context, const wire::CapturedMemory& memory, std::uint64_t patienceNs)
{
    const LockedAllocations allocations = lockAllocations();
    const auto found = allocations.ranges.find(memory.address);
    if (found == allocations.ranges.end() || found->second.bytes != memory.bytes || found->second.context != context)
        return nullptr;
    AllocationHold hold = found->second.hold.lock();
    if (!hold)
        found->second.hold = hold = std::make_shared<PostponedFree>();
    found->second.heldUntilNs = os::hostNanoseconds() + patienceNs;
    return hold;
}

} // namespace queuescope::inject
