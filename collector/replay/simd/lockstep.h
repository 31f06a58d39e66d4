// Runs the logged work items again as the lanes of SIMD groups. A group always runs the lanes that are earliest in the
// code, and ends a round of a loop before it starts the next. So lanes that parted meet again as soon as they can.
#pragma once

#include "collector/replay/simd/item_logs.h"

namespace queuescope::replay {

struct GroupShape {
    std::uint64_t sizeX = 1;
    std::uint64_t sizeY = 1;
};

/// Sets each site's runs, costs, splits, idle runs and stride in dimension 0. `width` is at most 64.
void runInLockstep(const std::vector<GroupLogs>& groups, GroupShape shape, std::uint32_t width,
                   std::span<const wire::TraceSite> sites, std::span<wire::SiteFigures> figures);

} // namespace queuescope::replay
