// Defines the events, which a result holds by the million. They are stored in chunks and decoded on demand.
#pragma once

#include "collector/format/records.h"
#include "model/store/catalogue/ids.h"
#include "model/time_range.h"

#include <optional>

namespace queuescope {

constexpr std::size_t eventsPerChunk = 4096; ///< No chunk holds more events than this.

struct Call {
    TimeRange span;
    FunctionId function;
    std::int32_t result = 0;
    bool returned = true; ///< If the call never returned, its span ends when the process was found gone.
    QueueId queue;
    TaskId task; ///< This is the task of the command that the call enqueued.
    CommandId enqueued;
    std::vector<CommandId> awaited;
    bool isError = false; ///< The rule of the function's API decides this from the result.
    /// This is the host's stack at the call. It is null for a cheap call such as a query, and if call sites were not
    /// recorded.
    StackId stack;

    [[nodiscard]] bool failed() const { return returned && isError; }
};

/// Says where a command's times come from, or why it has none. The numbers are part of the file format.
enum class Timing {
    Measured,
    Shifted,     ///< The times were shifted to lie between the enqueue and the wait that saw the command finish.
    NotFinished, ///< The command had not finished when the program ended.
    NoEvent,     ///< The API gives no event for this command.
    NoTimes,     ///< The runtime reported no times.
    Failed,
    Implausible, ///< The runtime's times contradict the host's clock.
    Overwritten, ///< The command's event was reused before the times could be read.
    Observed,    ///< The times are approximate: seen from the host, or derived from what little the runtime timed.
    Unobserved,  ///< The host saw it end together with a command that it had to follow.
    Batched,     ///< The runtime timed it only together with commands of other tasks.
};

constexpr bool hasTimes(Timing timing)
{
    return timing == Timing::Measured || timing == Timing::Shifted || timing == Timing::Observed;
}

/// Returns true if the command ran, but its time is missing from every total.
constexpr bool hasLostTimes(Timing timing)
{
    return timing == Timing::NoTimes || timing == Timing::Implausible || timing == Timing::Overwritten ||
           timing == Timing::Batched;
}

struct Command {
    TimeRange span; ///< This is when the command ran. If it has no times, it is the instant of its enqueue.
    CommandId id;
    TaskId task;
    QueueId queue;
    ThreadId thread;
    FunctionId function;
    TimeRange call;
    Timing timing = Timing::NotFinished;
    std::int32_t error = 0;
    bool isBlocking = false;
    std::optional<Nanoseconds> queued;
    std::optional<Nanoseconds> submitted;
    /// The device's own clock measured this, so it differs from the span's length by the clock drift.
    Nanoseconds duration = 0;
    std::optional<std::int64_t> bytes;
    std::vector<CommandId> waitsFor;
    std::vector<UserEventId> waitsForUserEvents;
    std::vector<BufferId> buffers;
    /// This is the host's stack at the enqueue, with the task on top. It is null if call sites were not recorded.
    StackId stack;
    /// An upload has a hash of a sample of its source, of its size and of its offset in the target. Uploads with
    /// different checksums differ. It is empty if the source could not be read safely when the upload was enqueued.
    std::optional<std::uint32_t> checksum;
    /// This is true if the host's side of an upload or download is known to be ordinary memory, which is not pinned.
    bool usesPageableMemory = false;

    [[nodiscard]] bool isTimed() const { return hasTimes(timing); }
};

struct Sample {
    TimeRange span; ///< The span has no length, as a sample is an instant.
    StackId stack;
    Nanoseconds cpuTime = 0;
    TaskId task; ///< If the sample is inside a kernel, `task` and `queue` identify the launch.
    QueueId queue;
};

/// One event or a run of neighbours, as a timeline shows it.
struct Bar {
    TimeRange span;
    std::uint32_t key = 0; ///< Identifies the task or function of the longest event in the bar.
    std::uint32_t count = 1;
    Nanoseconds busy = 0;
    Nanoseconds longest = 0;
    Nanoseconds waitingSince = 0; ///< This is when the bar's first command was queued, or otherwise the bar's start.
    bool hasFailure = false;

    static Bar single(const TimeRange& span, std::uint32_t key = 0)
    {
        return {span, key, 1, span.length(), span.length(), span.start};
    }
    bool operator==(const Bar&) const = default;
};

/// A metric's value over a span, or over a run of neighbouring spans.
struct Reading {
    TimeRange span;
    std::int64_t value = 0; ///< This is the mean over the time that was measured.
    std::int64_t least = 0;
    std::int64_t greatest = 0;
    Nanoseconds measured = 0;
    std::int64_t count = 0;
    /// Keeps what rounding the mean removed from `value` * `measured`, so that means of means stay exact.
    std::int64_t rest = 0;

    static Reading single(const TimeRange& span, std::int64_t value)
    {
        return {span, value, value, value, span.length(), 1};
    }
    bool operator==(const Reading&) const = default;
};

/// Sums up the calls of one function.
struct CallTotals {
    FunctionId function;
    std::int64_t count = 0;
    std::int64_t failed = 0;
    std::int64_t unfinished = 0;
    Nanoseconds time = 0;
    Nanoseconds shortest = 0;
    Nanoseconds longest = 0;

    static CallTotals of(const Call& call)
    {
        const Nanoseconds length = call.span.length();
        return {call.function, 1, call.failed() ? 1 : 0, call.returned ? 0 : 1, length, length, length};
    }
    void add(const CallTotals& other)
    {
        function = other.function;
        shortest = count == 0 ? other.shortest : std::min(shortest, other.shortest);
        longest = std::max(longest, other.longest);
        count += other.count;
        failed += other.failed;
        unfinished += other.unfinished;
        time += other.time;
    }
};

} // namespace queuescope
