// Decides which columns a grid shows before the user has chosen any.
#pragma once

#include "views/grids/grid_content.h"

namespace queuescope {

/// Returns the columns that deserve room, the most telling first. `grid` is a report's name and a grouping's title.
[[nodiscard]] std::vector<int> columnsByPriority(const QString& grid, const GridContent& content);

} // namespace queuescope
