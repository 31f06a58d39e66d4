// The clock that stamps every record. The agent picks the source and pairs it with the host clock, so the target
// never converts.
#pragma once

#include <cstdint>
#include <ctime>

namespace queuescope::wire {

using Ticks = std::uint64_t;

enum class TickSource : std::uint32_t { HostClock, TimeStampCounter };

/// Never slewed, and the clock on which CPU runtimes stamp their events.
inline std::uint64_t hostNanoseconds()
{
    timespec now{};
    clock_gettime(CLOCK_MONOTONIC_RAW, &now);
    return static_cast<std::uint64_t>(now.tv_sec) * 1'000'000'000U + static_cast<std::uint64_t>(now.tv_nsec);
}

inline Ticks readTicks([[maybe_unused]] TickSource source)
{
#if defined(__x86_64__)
    if (source == TickSource::TimeStampCounter) [[likely]]
        return __builtin_ia32_rdtsc();
#endif
    return hostNanoseconds();
}

} // namespace queuescope::wire
