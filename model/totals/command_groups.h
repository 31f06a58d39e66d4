// Adds commands up by task, call site, queue, device or purpose.
#pragma once

#include "model/query/query.h"
#include "model/query/statistics.h"
#include "model/table/names.h"

#include <map>

namespace queuescope {

enum class CommandGrouping {
    Task,     ///< Groups by name, source, build options, work size, direction and device.
    TaskName, ///< Groups like Task, but regardless of the work size.
    Queue,
    Device,
    Purpose,
    CallSite, ///< Groups like TaskName, and by the line of the program's own code that enqueued the command.
};

constexpr bool isByTask(CommandGrouping grouping)
{
    return grouping == CommandGrouping::Task || grouping == CommandGrouping::TaskName ||
           grouping == CommandGrouping::CallSite;
}

struct CommandGroup : TaskTotals {
    std::set<TaskId> tasks;       ///< The set is empty when commands are grouped by queue or device.
    DurationStatistics durations; ///< The statistics cover only the commands that have times.
    Nanoseconds transferTime = 0;
    /// This is set only for a call site, and lives as long as the result. It is null for commands without a stack.
    const Frame* site = nullptr;

    /// This is the time in which the group's kernels and transfers ran, clipped to the filter's time. It is not
    /// computed when commands are grouped by task.
    Coverage busy;

    /// Holds the average of each sampled series of the device while the group's commands ran. It is computed only when
    /// commands are grouped by task.
    std::map<wire::Metric, Reading> metrics;
};

/// Returns the groups, with the longest total time first. A preview by task has no medians and no metrics.
[[nodiscard]] std::vector<CommandGroup> groupCommands(const Query& query, CommandGrouping grouping);

} // namespace queuescope
