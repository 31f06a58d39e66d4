// Times for a command on a queue that was made without profiling: when the runtime tells the host of its progress.
#pragma once

#include "collector/inject/opencl/runtime.h"
#include "collector/wire/ticks.h"

#include <atomic>

namespace queuescope::inject {

/// Lives until its owner and each callback have released it.
class HostObservation {
public:
    explicit HostObservation(wire::TickSource source) : m_source(source) {}

    /// Before the enqueue: notes when the queue has finished what it holds, which we did not see go in.
    void awaitBacklog(cl_command_queue queue);
    /// Only CPU runtimes say promptly that a command has begun.
    void follow(cl_event event, bool reportsStart);
    void release();

    /// A time before which it did not start, or 0. `end` serves if the word of that has yet to come.
    [[nodiscard]] wire::Ticks earliestStart(wire::Ticks end) const;
    /// `seen` is a time by which it had ended.
    [[nodiscard]] wire::Ticks latestEnd(wire::Ticks seen) const;

private:
    template <std::atomic<wire::Ticks> HostObservation::*stamp>
    bool stampAt(cl_event event, cl_int status);

    wire::TickSource m_source;
    std::atomic<int> m_holders{1};
    bool m_awaitsBacklog = false;
    std::atomic<wire::Ticks> m_backlogEnded{0};
    std::atomic<wire::Ticks> m_started{0};
    std::atomic<wire::Ticks> m_ended{0};
};

} // namespace queuescope::inject
