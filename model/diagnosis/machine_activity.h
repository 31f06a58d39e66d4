// Says what the rest of the program did while one thread waited: which command ran, and which other thread.
#pragma once

#include "model/graph/trace.h"
#include "model/query/call_sites.h"

namespace queuescope {

/// Returns true for a worker thread of a CPU runtime, which enqueues nothing and runs kernels or the runtime's own
/// code.
[[nodiscard]] bool isWorker(const Catalogue& catalogue, const CallSites& sites, const ThreadTrace& thread);

/// Each list is in time order, and none of its entries overlap. Where two things ran at once, the earlier one counts.
class MachineActivity {
public:
    struct RunningCommand {
        TimeRange span;
        const Command* command;
    };
    struct RunningThread {
        TimeRange span;
        ThreadId thread;
    };

    MachineActivity(const Trace& trace, const CallSites& sites);

    [[nodiscard]] std::span<const RunningCommand> commandsIn(ProcessId process, const TimeRange& span) const;
    /// Leaves out the workers of CPU runtimes, except while they run the program's callbacks.
    [[nodiscard]] std::span<const RunningThread> hostThreadsIn(const TimeRange& span) const;
    [[nodiscard]] std::span<const RunningThread> callbacksIn(const TimeRange& span) const;
    [[nodiscard]] Nanoseconds hostRunningTimeIn(const TimeRange& span) const;
    /// These two count every thread, and a moment counts once however many threads it applies to.
    [[nodiscard]] Nanoseconds runningTimeIn(const TimeRange& span) const;
    [[nodiscard]] Nanoseconds preemptedTimeIn(const TimeRange& span) const;
    /// Returns the span from the first thread's start to the last one's end, or nothing without thread states.
    [[nodiscard]] const std::optional<TimeRange>& lifetime() const { return m_lifetime; }

private:
    std::map<ProcessId, std::vector<RunningCommand>> m_commands;
    std::vector<RunningThread> m_hostThreads;
    std::vector<RunningThread> m_callbacks;
    std::vector<RunningThread> m_running;
    std::vector<RunningThread> m_preempted;
    std::optional<TimeRange> m_lifetime;
};

} // namespace queuescope
