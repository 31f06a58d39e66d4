// Runs the logged work items again as the lanes of SIMD groups. A group always runs the lanes that are earliest in the
// code, and ends a round of a loop before it starts the next. So lanes that parted meet again as soon as they can.
#pragma once

#include "collector/replay/simd/program_order.h"

namespace queuescope::replay {

/// Sets each position's runs, costs, splits, idle runs and stride in dimension 0.
void runInLockstep(const ProgramOrder& order, GroupShape shape, std::uint32_t width,
                   std::span<wire::SiteFigures> figures);

} // namespace queuescope::replay
