// The logs that the work items of a traced launch have left.
#pragma once

#include "collector/format/kernel_trace.h"

#include <span>

namespace queuescope::replay {

struct ItemLog {
    std::span<const std::uint64_t> events;
    bool isCutShort = false;
};

/// Holds the logs of one work-group, in the order of the work items' numbers.
using GroupLogs = std::vector<ItemLog>;

struct GroupShape {
    std::uint64_t sizeX = 1;
    std::uint64_t sizeY = 1;
};

constexpr std::uint32_t siteOf(std::uint64_t event)
{
    return static_cast<std::uint32_t>(event % wire::mostTraceSites);
}

constexpr std::uint64_t addressOf(std::uint64_t event)
{
    return event >> wire::siteBits;
}

} // namespace queuescope::replay
