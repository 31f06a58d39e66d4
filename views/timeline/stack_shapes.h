#pragma once

#include "views/timeline/draw_list.h"

namespace queuescope {

/// Returns the bars of the lane's chart of stacks, row by row.
[[nodiscard]] std::vector<Shape> stackShapesOf(const TimelineScene& scene, const PlacedLane& place, const Theme& theme);

} // namespace queuescope
