// Knows the program's SVM and USM allocations while launches are captured, so that pointers can be followed.
#pragma once

#include "collector/format/address_ranges.h"
#include "collector/format/capture.h"

#include <mutex>

namespace queuescope::inject {

[[nodiscard]] bool isCapturing();

struct KnownAllocation : wire::CapturedMemory {
    const void* context = nullptr;
    const char* problem = nullptr; ///< If it is set, it says as a clause why no kernel that reaches it can be captured.
};

/// These three do nothing unless launches are being captured.
void noteAllocation(const void* context, const void* address, std::size_t bytes, wire::CapturedMemoryKind kind,
                    const char* problem = nullptr);
/// Call this before the allocation is freed. It waits while a capture reads memory.
void forgetAllocation(const void* address);
void forgetAllocationsOf(const void* context);

/// No allocation is freed while this exists. So never hold it while waiting for the program's commands.
struct LockedAllocations {
    std::unique_lock<std::recursive_mutex> lock;
    wire::AddressRanges<KnownAllocation>& ranges;
};

[[nodiscard]] LockedAllocations lockAllocations();

} // namespace queuescope::inject
