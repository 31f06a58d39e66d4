// Joins and locks are not traced, but the scheduler shows them: one thread goes on just as another is done.
#pragma once

#include "model/graph/dependencies.h"

namespace queuescope {

struct WakeUp {
    ThreadId waker;
    /// This is when the waker ended, enqueued a command, left a wait, or started the woken thread.
    Nanoseconds done = 0;
    ThreadId woken;
    TimeRange asleep;
};

/// Returns the wake-ups among those threads of each process that call an API. Without thread states, there are
/// only those from a process to the one that follows it.
[[nodiscard]] std::vector<WakeUp> wakeUpsOf(const Trace& trace, const Dependencies& dependencies);

} // namespace queuescope
