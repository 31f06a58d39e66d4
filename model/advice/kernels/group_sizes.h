// Reads work sizes, and chooses a work-group size for advice to suggest.
#pragma once

#include "model/advice/kernels/kernel_profile.h"

namespace queuescope::advice {

/// Every GPU in use can fill its cores with work-groups of this size.
constexpr std::int64_t goodGroupItems = 256;

/// Returns the length of a size such as "128 x 8" in one dimension, which is 1 if it has no such dimension.
[[nodiscard]] std::int64_t sideOf(const QString& size, qsizetype dimension);
/// Returns a size of about `goodGroupItems` work items, which is at least a SIMD group wide.
[[nodiscard]] QString sizeToTry(const KernelProfile& kernel);
/// Returns sentences that suggest that size, and say how to check it.
[[nodiscard]] QString groupSizeChange(const KernelProfile& kernel);

} // namespace queuescope::advice
