// Adds commands up by task, queue, device or purpose.
#pragma once

#include "model/analysis/names.h"
#include "model/analysis/query.h"
#include "model/analysis/statistics.h"

#include <map>

namespace queuescope {

enum class CommandGrouping {
    Task,     ///< Name, source, work size and direction, on one device.
    TaskName, ///< Whatever its work size, on one device.
    Queue,
    Device,
    Purpose,
};

struct CommandGroup {
    /// The group's first command stands for what all of them share.
    TaskId task;
    QueueId queue;
    std::set<TaskId> tasks;
    std::int64_t count = 0;
    std::int64_t observedCount = 0;           ///< Those whose times are approximate.
    Timing missingBecause = Timing::Measured; ///< Of a command without times, if there is one.
    DurationStatistics durations;             ///< Of those with times.
    std::optional<std::int64_t> bytes;
    std::int64_t timedBytes = 0;
    Nanoseconds transferTime = 0;
    Nanoseconds computeTime = 0;
    /// Of kernels and transfers, cut to the filter's time. Not for groups of a task.
    Coverage busy;
    std::optional<TimeRange> activeSpan;
    /// Of each sampled series of its device, while it ran. Only for groups of a task.
    std::map<wire::Metric, Reading> metrics;
};

/// Longest total time first.
[[nodiscard]] std::vector<CommandGroup> groupCommands(const Query& query, CommandGrouping grouping);

} // namespace queuescope
