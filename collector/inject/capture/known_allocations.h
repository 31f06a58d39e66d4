// Knows the program's SVM and USM allocations while launches are captured, so that pointers can be followed.
#pragma once

#include "collector/format/address_ranges.h"
#include "collector/format/capture.h"

#include <functional>
#include <memory>
#include <mutex>

namespace queuescope::inject {

[[nodiscard]] bool isCapturing();

/// A capture has this while it reads a piece of an allocation. Its end does the free that was put off meanwhile.
using AllocationHold = std::shared_ptr<struct PostponedFree>;

struct KnownAllocation : wire::CapturedMemory {
    const void* context = nullptr;
    const char* problem = nullptr; ///< If it is set, it says as a clause why no kernel that reaches it can be captured.
    std::weak_ptr<PostponedFree> hold;
    std::uint64_t heldUntilNs = 0;
};

/// These four do nothing unless launches are being captured.
void noteAllocation(const void* context, const void* address, std::size_t bytes, wire::CapturedMemoryKind kind,
                    const char* problem = nullptr);
/// Call this before the allocation is freed. If a capture holds it, this takes over the free and returns true. Waiting
/// could hang, as the caller may be a callback on the thread that has to do the capture's read.
[[nodiscard]] bool postponeFreeIfHeld(const void* address, const std::function<void()>& free);
/// These are for a free that cannot be put off. They wait for a capture's hold, but no longer than its patience.
void forgetAllocation(const void* address);
void forgetAllocationsOf(const void* context);

/// Returns null if the allocation has been freed.
[[nodiscard]] AllocationHold holdAllocation(const void* context, const wire::CapturedMemory& memory,
                                            std::uint64_t patienceNs);

/// Each allocation and each free waits while this exists. So never call a runtime with it.
struct LockedAllocations {
    std::unique_lock<std::mutex> lock;
    wire::AddressRanges<KnownAllocation>& ranges;
};

[[nodiscard]] LockedAllocations lockAllocations();

} // namespace queuescope::inject
