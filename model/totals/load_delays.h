// A load's delay lands on the line that uses its value. This links the two lines.
#pragma once

#include "model/totals/device_lines.h"

namespace queuescope {

/// Holds a part of a delay, and the line at the other end of the link.
struct LineDelay {
    SourceLine line;
    Nanoseconds time = 0;
};

/// Each list starts with its longest delay. A line that waits for its own load is left out.
struct LoadDelays {
    std::map<SourceLine, std::vector<LineDelay>> waitsFor; ///< It is keyed by the line that waits.
    std::map<SourceLine, std::vector<LineDelay>> causedBy; ///< It is keyed by the line that loads.
};

/// The times follow the rules of deviceLinesOf().
[[nodiscard]] LoadDelays loadDelaysOf(const Query& query);

/// Returns "line 12", or "tables.h:12" for a line of another file.
[[nodiscard]] QString nameOfLine(const Catalogue& catalogue, const SourceLine& line, SourceFileId seenFrom);

/// Returns the name of the other line that this one waits for longest, or a blank.
[[nodiscard]] Value awaitedLineOf(const Catalogue& catalogue, const LoadDelays& delays, const SourceLine& line);

} // namespace queuescope
