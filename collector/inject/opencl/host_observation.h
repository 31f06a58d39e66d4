// Times for a command on a queue that was made without profiling: when the host learns of its progress.
#pragma once

#include "collector/inject/opencl/runtime.h"
#include "collector/wire/ticks.h"

#include <atomic>

namespace queuescope::inject {

/// Lives until its owner and each callback have released it.
class HostObservation {
public:
    HostObservation(wire::TickSource source, bool usesCallbacks) : m_source(source), m_usesCallbacks(usesCallbacks) {}

    /// Before the enqueue: notes when the queue has finished what it holds, which we did not see go in.
    void awaitBacklog(cl_command_queue queue);
    void follow(cl_event event);
    /// For the owner, each time that it looks at the command.
    void poll();
    void release();

    /// A time before which it did not start, or 0. `end` serves if the word of that has yet to come.
    [[nodiscard]] wire::Ticks earliestStart(wire::Ticks end) const;
    /// `seen` is a time by which it had ended.
    [[nodiscard]] wire::Ticks latestEnd(wire::Ticks seen) const;

private:
    template <std::atomic<wire::Ticks> HostObservation::*stamp>
    bool stampAt(cl_event event, cl_int status);

    wire::TickSource m_source;
    bool m_usesCallbacks;
    cl_event m_marker = nullptr; ///< Follows the backlog, and is polled.
    std::atomic<int> m_holders{1};
    bool m_awaitsBacklog = false;
    std::atomic<wire::Ticks> m_backlogEnded{0};
    std::atomic<wire::Ticks> m_started{0};
    std::atomic<wire::Ticks> m_ended{0};
};

} // namespace queuescope::inject
