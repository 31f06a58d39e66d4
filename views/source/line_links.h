// Links at the ends of lines, which lead from a line that waits to the load that it waits for, and back.
#pragma once

#include "model/source/line_map.h"
#include "model/totals/load_delays.h"

namespace queuescope {

struct LineLink {
    QString text;
    QString toolTip;
    SourceLine target;
};

/// The links are keyed by row, from 1.
using LineLinks = std::map<int, std::vector<LineLink>>;

/// Leaves out the delays that are too small a part of `total` to matter. A link names a line by the number that its
/// row shows.
[[nodiscard]] LineLinks delayLinks(const Catalogue& catalogue, const LoadDelays& delays, SourceFileId file,
                                   const LineMap& map, Nanoseconds total);

} // namespace queuescope
