// The thread of ours that lives in a process while it is attached. It puts the hooks and timers in, and takes them out
// again when the collection ends or its agent dies. So detaching needs no ptrace.
#pragma once

#include <atomic>
#include <string>

namespace queuescope::inject {

namespace detail {
inline constinit std::atomic<bool> wasInjected{false};
}

/// If so, every hook goes with the detach, and we must change nothing that would need hiding afterwards.
[[nodiscard]] inline bool wasInjected()
{
    return detail::wasInjected.load(std::memory_order_relaxed);
}

/// For a dormant process, from one of its own threads.
void joinAndStartAttendant(const std::string& sessionFolder);

} // namespace queuescope::inject
