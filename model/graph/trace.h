// A trace holds the events around a filter's time in memory. The rest of the filter chooses what is reported, not what
// is read, because the cause of a delay may lie on any queue or thread.
#pragma once

#include "collector/format/samples.h"
#include "model/query/query.h"
#include "model/store/catalogue/pauses.h"

#include <deque>
#include <map>
#include <mutex>

namespace queuescope {

struct ThreadTrace {
    std::vector<Call> calls; ///< Calls that are nested in other calls are left out.
    std::vector<Bar> states;
    std::vector<Bar> overhead;
    std::vector<Sample> samples;
    std::vector<Sample> blockedStacks;
};

/// Refers to a command by its ids, so it stays valid after the trace is gone.
struct CommandRef {
    CommandId id;
    TaskId task;
    QueueId queue;

    static CommandRef of(const Command& command) { return {command.id, command.task, command.queue}; }
};

/// Describes a kernel or transfer that ran, but has no times.
struct LostCommand {
    TimeRange call;
    bool isKernel = false;
    bool isBlocking = false;
};

/// A delay longer than this is not counted as ordinary launch latency.
constexpr Nanoseconds longestLatency = 1'000'000;
/// A delay shorter than this is not taken as a sign of anything but launch latency.
constexpr Nanoseconds shortestSignificantDelay = 100'000;

/// Returns true if the delay is long enough to be significant and `event` falls in its last quarter, which suggests
/// that the delay was spent waiting for that event.
inline bool explainsDelay(Nanoseconds event, const TimeRange& delay)
{
    return delay.length() >= shortestSignificantDelay && event <= delay.end && delay.end - event <= delay.length() / 4;
}

/// Returns the events that reach into the span. The events must be in order and must not overlap.
template <typename Event>
std::span<const Event> eventsIn(const std::vector<Event>& events, const TimeRange& span)
{
    const auto first = std::partition_point(events.begin(), events.end(),
                                            [&](const Event& event) { return event.span.end <= span.start; });
    return {first,
            std::partition_point(first, events.end(), [&](const Event& event) { return event.span.start < span.end; })};
}

/// Visits the parts of the span that the events cover, and those between them.
template <typename Event>
void divide(std::span<const Event> events, const TimeRange& span, auto visitCovered, auto visitRest)
{
    Nanoseconds reached = span.start;
    for (const Event& event : events) {
        const TimeRange inside = event.span.clippedTo({reached, span.end});
        if (inside.start > reached)
            visitRest(TimeRange{reached, inside.start});
        if (inside.length() > 0)
            visitCovered(event, inside);
        reached = inside.end;
    }
    if (span.end > reached)
        visitRest(TimeRange{reached, span.end});
}

/// Lets only one thread at a time have traces, so that several views do not add up their memory. Waiting for the lock
/// can be cancelled.
class DiagnosisLock {
protected:
    explicit DiagnosisLock(const Job& job);

private:
    std::unique_lock<std::recursive_timed_mutex> m_lock;
};

struct Trace : private DiagnosisLock {
    /// Reads the events. Throws Unavailable if the filter's time holds too many.
    explicit Trace(const Query& asked);
    Trace(const Trace&) = delete;

    Query query;
    const Catalogue& catalogue;
    TimeRange range;
    Pauses pauses;
    std::vector<Command> commands; ///< The commands are in the order of their enqueues.
    /// Lists, for each device and in time order, when kernels and transfers without times were enqueued.
    std::map<DeviceId, std::vector<Nanoseconds>> untimedEnqueues;
    std::vector<LostCommand> lost; ///< The lost commands are in the order of their enqueues.
    std::map<ThreadId, ThreadTrace> threads;
    std::vector<const Command*> chosen; ///< These are the kernels and transfers that have times and pass the filter.

    [[nodiscard]] const Command* find(CommandId id) const;
    [[nodiscard]] std::size_t indexOf(const Command& command) const { return &command - commands.data(); }

    [[nodiscard]] DeviceId deviceOf(const Command& command) const { return catalogue.queues[command.queue].device; }
    [[nodiscard]] Activity activityOf(const Command& command) const { return catalogue.tasks[command.task].activity; }
    /// Returns true for a kernel that has times.
    [[nodiscard]] bool isKernel(const Command& command) const
    {
        return command.isTimed() && activityOf(command) == Activity::Kernel;
    }
    /// Returns true for a kernel or transfer that has times. All other commands only pass dependencies on.
    [[nodiscard]] bool isWork(const Command& command) const
    {
        return command.isTimed() && activityOf(command) != Activity::Synchronization;
    }
    /// Returns true for the copy that filled a buffer when it was created.
    [[nodiscard]] bool isInitialCopy(const Command& command) const
    {
        return catalogue.queues[command.queue].role == QueueRole::BufferCreation;
    }
    [[nodiscard]] const ApiFunction& functionOf(const Call& call) const { return catalogue.functions[call.function]; }
    [[nodiscard]] FunctionRole roleOf(const Call& call) const { return functionOf(call).role; }
    /// Returns the role of the function that made the command. For one in a list, that is not the call that ran it.
    [[nodiscard]] FunctionRole roleOf(const Command& command) const { return m_rolesOfTasks[command.task.number - 1]; }
    /// Returns true if the call is a wait, or enqueues a blocking command.
    [[nodiscard]] bool waitsIn(const Call& call) const;
    [[nodiscard]] const ThreadTrace& of(ThreadId thread) const;
    /// Returns the span from the first chosen command's enqueue to the end of the last. Filling small buffers as they
    /// are created is part of a program's set-up, and does not extend the span.
    [[nodiscard]] TimeRange activeSpan() const;
    /// Returns the union of the spans, within the filter's time and outside the pauses.
    [[nodiscard]] std::vector<TimeRange> collected(std::vector<TimeRange> spans) const;

private:
    void addCommands(std::deque<Command>& unsorted);

    std::vector<FunctionRole> m_rolesOfTasks;
    std::vector<CommandId> m_ids;
};

} // namespace queuescope
