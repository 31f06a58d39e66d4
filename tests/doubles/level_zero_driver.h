// A Level Zero driver for what Intel's own over the mock card cannot show: ticks that wrap, kernels that compute or
// print, metrics, refused calls and misuse. The real loader takes it through ZE_ENABLE_ALT_DRIVERS. It measures
// nothing.
//
// TEST_ZE_LOG    a file that gets a line for each command that runs, each host wait and each misuse
// TEST_ZE_BITS   the valid bits of its timestamps
// TEST_ZE_GPU    whose metric groups it offers, from tests/fixtures/intel-metric-groups.txt
// TEST_ZE_TILES  how many tiles its metrics come from
// TEST_ZE_FAULT  in-use, denied, refused, dropped, no-metrics, no-clock, other-clock, no-sysman, energy-wraps or crash
#pragma once

#include "collector/os/clock.h"

#include <array>
#include <cmath>
#include <cstdlib>
#include <fstream>
#include <level_zero/ze_ddi.h>
#include <level_zero/zet_ddi.h>
#include <string>

namespace queuescope::driver {

constexpr std::uint64_t ticksPerSecond = 19'200'000;
constexpr ze_result_t success = ZE_RESULT_SUCCESS;

inline std::string setting(const char* name, const char* otherwise = "")
{
    const char* value = std::getenv(name);
    return value ? value : otherwise;
}

inline bool hasFault(const char* fault)
{
    return setting("TEST_ZE_FAULT") == fault;
}

inline void log(const std::string& line)
{
    std::ofstream(setting("TEST_ZE_LOG", "/dev/null"), std::ios::app) << line + '\n';
}

inline unsigned validBits()
{
    return static_cast<unsigned>(std::stoul(setting("TEST_ZE_BITS", "32")));
}

inline unsigned tileCount()
{
    return static_cast<unsigned>(std::stoul(setting("TEST_ZE_TILES", "0")));
}

/// Returns the device's ticks at a host time, before any wrapping. The clock has its own zero, and runs 50 ppm fast.
inline std::uint64_t ticksAt(std::uint64_t hostNs)
{
    return 0x12'3456'789A +
           static_cast<std::uint64_t>(static_cast<long double>(hostNs) * 1.00005L * ticksPerSecond / 1e9L);
}

inline std::uint64_t wrapped(std::uint64_t ticks, unsigned bits = validBits())
{
    return bits >= 64 ? ticks : ticks % (std::uint64_t{1} << bits);
}

/// Answers with a count or with the items, as every Level Zero function that lists things does.
template <typename Item>
ze_result_t answerList(std::uint32_t* count, Item* items, std::size_t available, auto fill)
{
    if (*count == 0 || *count > available)
        *count = static_cast<std::uint32_t>(available);
    for (std::uint32_t index = 0; items && index < *count; ++index)
        fill(items[index], index);
    return success;
}

} // namespace queuescope::driver

struct _ze_module_handle_t {
    std::string bytes;
};

struct _ze_kernel_handle_t {
    std::string name;
    int* data = nullptr;            ///< This is argument 0. The kernel adds 1 to it.
    std::uint32_t microseconds = 0; ///< This is argument 1. The kernel runs for this long.
    /// This is argument 3, which only an instrumented kernel takes. The kernel adds 1,000 to the first sum.
    std::uint32_t* sums = nullptr;
    bool isCounted = false;
    bool isTraced = false; ///< Its first work item logs one event, of the first site, in argument 3.
};
