// What one access by the lanes of a SIMD group costs a GPU's memory.
#pragma once

#include "collector/format/kernel_trace.h"

#include <span>

namespace queuescope::replay {

struct LaneAddress {
    std::uint32_t lane = 0;
    std::uint64_t address = 0;
};

/// Adds the access's cost and its least cost to the figures. The active lanes must be in order.
void addAccessCost(const wire::TraceSite& site, std::span<const LaneAddress> lanes, wire::SiteFigures& figures);

} // namespace queuescope::replay
