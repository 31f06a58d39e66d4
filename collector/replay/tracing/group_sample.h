// Chooses the work-groups to trace, and reads their logs.
#pragma once

#include "collector/replay/simd/item_logs.h"

namespace queuescope::replay {

struct LaunchShape {
    std::uint64_t groups = 1;
    std::uint64_t groupsInRow = 1;
    std::uint64_t groupItems = 1;
};

/// Spreads as many groups over the launch as have room for logs of that length. If not even one has, logs are cut
/// short.
[[nodiscard]] wire::TraceHeader sampleOf(const LaunchShape& launch, std::uint64_t eventsOfItem);

[[nodiscard]] std::uint64_t traceWordsOf(const wire::TraceHeader& sample, const LaunchShape& launch);

struct SampleLogs {
    std::vector<GroupLogs> groups;
    std::uint64_t mostEvents = 0; ///< The busiest work item had this many, whether or not they fitted.
};

/// The logs refer to `words`.
[[nodiscard]] SampleLogs logsIn(std::span<const std::uint64_t> words, const wire::TraceHeader& sample,
                                const LaunchShape& launch);

} // namespace queuescope::replay
