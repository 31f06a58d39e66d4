#include "collector/inject/core/device_allocations.h"

#include "collector/inject/core/process_recorder.h"

#include <map>

namespace queuescope::inject {
namespace {

struct DeviceAllocation {
    std::uintptr_t start;
    std::uint64_t number;
};

/// The key is the allocation's end. No two overlap.
using DeviceAllocations = std::map<std::uintptr_t, DeviceAllocation>;

constinit std::atomic<std::uint64_t> allocationsMade{0};
/// Once an allocation could not be noted, any address may be in it.
constinit std::atomic<bool> lacksAllocations{false};

} // namespace

void noteDeviceAllocation(const void* address, std::size_t bytes)
try {
    const os::ErrnoGuard errnoGuard;
    const std::uintptr_t start = handleOf(address);
    const CollectionState<DeviceAllocations> allocations;
    // What lay here before was freed in a way that we do not follow, such as by a command.
    auto next = allocations->upper_bound(start);
    while (next != allocations->end() && next->second.start < start + bytes)
        next = allocations->erase(next);
    allocations->insert_or_assign(start + bytes, DeviceAllocation{start, ++allocationsMade});
} catch (const std::bad_alloc&) {
    lacksAllocations = true;
}

std::uint64_t deviceAllocationCount()
{
    return allocationsMade.load(std::memory_order_acquire);
}

void forgetDeviceAllocation(const void* address, std::uint64_t count)
{
    if (count == 0)
        return;
    const CollectionState<DeviceAllocations> allocations;
    const auto found = allocations->upper_bound(handleOf(address));
    if (found != allocations->end() && found->second.start == handleOf(address) && found->second.number <= count)
        allocations->erase(found);
}

std::optional<std::uintptr_t> deviceAllocationIn(const void* address, std::size_t bytes)
{
    if (lacksAllocations.load(std::memory_order_relaxed))
        return handleOf(address);
    if (deviceAllocationCount() == 0)
        return std::nullopt;
    const CollectionState<DeviceAllocations> allocations;
    const auto found = allocations->upper_bound(handleOf(address));
    if (found == allocations->end() || found->second.start >= handleOf(address) + bytes)
        return std::nullopt;
    return found->second.start;
}

} // namespace queuescope::inject
