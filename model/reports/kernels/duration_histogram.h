// Counts each kernel's launches by their duration, in one pass and in constant memory.
#pragma once

#include "model/limits/launched_kernel.h"

namespace queuescope {

struct DurationBin {
    Nanoseconds from = 0;
    Nanoseconds to = 0; ///< Both ends belong to the bin.
    std::int64_t launches = 0;
    Nanoseconds time = 0;
};

/// The bins cover all launches, without gaps. They grow by a constant factor, so that one slow launch does
/// not squeeze all others into one bin.
using DurationHistogram = std::vector<DurationBin>;

/// Returns a histogram for each of the kernels, which must be those of the query. It is empty if no launch has times.
[[nodiscard]] std::vector<DurationHistogram> durationHistogramsOf(const Query& query,
                                                                  std::span<const LaunchedKernel> kernels);

} // namespace queuescope
