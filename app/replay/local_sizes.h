// Chooses the work-group sizes that a sweep tries.
#pragma once

#include "collector/format/variant.h"

namespace queuescope {

using WorkSize = std::vector<std::uint64_t>;

/// A sweep tries at most this many sizes.
constexpr std::size_t mostSweptLocalSizes = 18;

/// Returns the usual shapes for that many dimensions, each moved to the nearest one that divides the global size and
/// keeps to the limits. There are none if the kernel requires a size.
[[nodiscard]] std::vector<WorkSize> localSizesToSweep(const WorkSize& globalSize, const wire::WorkGroupLimits& limits);

} // namespace queuescope
