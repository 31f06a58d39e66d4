// Finds what the addresses of single work items and of whole groups say, whatever the SIMD width.
#pragma once

#include "collector/replay/simd/program_order.h"

namespace queuescope::replay {

/// Sets each access's strides in dimension 1 and in its loop, and its numbers of different addresses.
void findAddressPatterns(const ProgramOrder& order, GroupShape shape, std::span<wire::SiteFigures> figures);

} // namespace queuescope::replay
