// Prepares and watches the run in which kernels are counted.
#pragma once

#include "collector/agent/session/collection.h"

#include <chrono>

namespace queuescope::agent {

/// Makes the programs that start from now on build their kernels from source, and hides compilers' messages about our
/// copies. A link may be made in `folder`.
void prepareForSourceBuilds(const std::filesystem::path& folder);

/// Follows the second run of a roofline, to tell when it hangs and how it differed from the first.
class CountedRunWatch {
public:
    using Clock = std::chrono::steady_clock;

    /// Each status is in the format of wait(), and is empty for a program that is still running.
    CountedRunWatch(const CollectionOptions& options, Clock::duration timedLength, std::optional<int> timedStatus);

    /// Takes the bytes that have been recorded so far. Returns true once, when they have stood still for too long.
    [[nodiscard]] bool beginsToHang(std::uint64_t recordedBytes);
    /// Returns an empty text if the run ended as the timed one did.
    [[nodiscard]] std::string warning(std::optional<int> status, bool wasAskedToStop) const;

private:
    std::optional<int> m_timedStatus;
    Clock::duration m_timedLength;
    Clock::duration m_patience;
    Clock::time_point m_start = Clock::now();
    Clock::time_point m_lastProgress = m_start;
    std::uint64_t m_recordedBytes = 0;
    bool m_hangs = false;
};

} // namespace queuescope::agent
