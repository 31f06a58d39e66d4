// Knows the allocations that the collector must not read: device and shared USM, and SVM. A read of one may crash the
// program, or move its pages to the host.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

namespace queuescope::inject {

void noteDeviceAllocation(const void* address, std::size_t bytes);

/// Counts the allocations so far. Take it before a free, as another thread may get the address before that returns.
[[nodiscard]] std::uint64_t deviceAllocationCount();
/// Call this when a free has succeeded. It forgets the allocation if that is among the first `count`.
void forgetDeviceAllocation(const void* address, std::uint64_t count);

/// Returns the start of an allocation that overlaps the range. It takes no lock in a process that has made none.
[[nodiscard]] std::optional<std::uintptr_t> deviceAllocationIn(const void* address, std::size_t bytes);

} // namespace queuescope::inject
