// The events around a filter's time, in memory. The rest of the filter chooses what is reported, not what is read,
// because the cause of a delay may lie on any queue or thread.
#pragma once

#include "collector/wire/samples.h"
#include "model/analysis/query.h"
#include "model/store/pauses.h"

#include <deque>
#include <map>
#include <mutex>

namespace queuescope {

enum class CallRole { Other, Build, QueueWait, EventWait, Flush, SetArgument, Allocate, Free };

struct ThreadTrace {
    std::vector<Call> calls; ///< Only the outermost.
    std::vector<Bar> states;
    std::vector<Sample> samples;
};

/// Names a command, and outlives the trace.
struct Mention {
    CommandId id;
    TaskId task;
    QueueId queue;

    static Mention of(const Command& command) { return {command.id, command.task, command.queue}; }
};

/// A kernel or transfer that ran, but has no times.
struct LostCommand {
    TimeRange call;
    bool isKernel = false;
    bool isBlocking = false;
};

/// A longer delay is not taken for the ordinary cost of a launch.
constexpr Nanoseconds longestLatency = 1'000'000;
/// Nor is a shorter one taken as a sign of anything else.
constexpr Nanoseconds shortestTellingDelay = 100'000;

/// Whether what happened at `event` ended most of a delay that is long enough to tell.
inline bool explainsDelay(Nanoseconds event, const TimeRange& delay)
{
    return delay.length() >= shortestTellingDelay && event <= delay.end && delay.end - event <= delay.length() / 4;
}

/// Those of the events, which are in order and do not overlap, that reach into the span.
template <typename Event>
std::span<const Event> eventsIn(const std::vector<Event>& events, const TimeRange& span)
{
    const auto first = std::partition_point(events.begin(), events.end(),
                                            [&](const Event& event) { return event.span.end <= span.start; });
    return {first,
            std::partition_point(first, events.end(), [&](const Event& event) { return event.span.start < span.end; })};
}

/// Held by one trace at a time, so that several views do not add up their memory. Waiting for it can be cancelled.
class DiagnosisTurn {
protected:
    explicit DiagnosisTurn(const Job& job);

private:
    std::unique_lock<std::recursive_timed_mutex> m_lock;
};

struct Trace : private DiagnosisTurn {
    /// Throws if it is too large.
    explicit Trace(const Query& asked);
    Trace(const Trace&) = delete;

    Query query;
    const Catalogue& catalogue;
    TimeRange range;
    Pauses pauses;
    std::vector<Command> commands;                                ///< Those with times, in the order of their enqueues.
    std::map<DeviceId, std::vector<Nanoseconds>> untimedEnqueues; ///< In order, of kernels and transfers.
    std::vector<LostCommand> lost;                                ///< In the order of their enqueues.
    std::map<ThreadId, ThreadTrace> threads;
    std::vector<const Command*> chosen; ///< The kernels and transfers that pass the filter.

    [[nodiscard]] const Command* find(CommandId id) const;
    [[nodiscard]] std::size_t indexOf(const Command& command) const { return &command - commands.data(); }

    [[nodiscard]] DeviceId deviceOf(const Command& command) const { return catalogue.queues[command.queue].device; }
    [[nodiscard]] Activity activityOf(const Command& command) const { return catalogue.tasks[command.task].activity; }
    [[nodiscard]] bool isKernel(const Command& command) const { return activityOf(command) == Activity::Kernel; }
    [[nodiscard]] bool isWork(const Command& command) const { return activityOf(command) != Activity::Synchronization; }
    /// Whether it is the copy that filled a buffer as it was made.
    [[nodiscard]] bool isInitialCopy(const Command& command) const
    {
        return catalogue.queues[command.queue].role == QueueRole::BufferCreation;
    }
    [[nodiscard]] CallRole roleOf(const Call& call) const { return m_roles.at(call.function.number); }
    /// A wait, or a blocking command's call.
    [[nodiscard]] bool waitsIn(const Call& call) const;
    [[nodiscard]] const ThreadTrace& of(ThreadId thread) const;
    /// From the first chosen command's enqueue to the end of the last. Filling small buffers as they are made is
    /// part of a program's set-up, and does not extend it.
    [[nodiscard]] TimeRange activeSpan() const;
    /// The union of the spans, within the filter's time and outside the pauses.
    [[nodiscard]] std::vector<TimeRange> collected(std::vector<TimeRange> spans) const;

private:
    void addCommands(std::deque<Command>& unsorted);

    std::vector<CallRole> m_roles;
    std::vector<CommandId> m_ids;
};

} // namespace queuescope
