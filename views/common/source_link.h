// Tells whether a link to source would have anything to show.
#pragma once

#include "model/store/catalogue/catalogue.h"
#include "model/table/table.h"

namespace queuescope {

/// Returns false for a link that does not lead to source, or only to a function that was built without lines.
[[nodiscard]] inline bool hasSourceToShow(const Link& link, const Catalogue& catalogue)
{
    const auto hasLine = [&](const Frame& frame) { return frame.symbol == link.symbol && frame.file; };
    return link.program || link.file || (link.symbol && std::ranges::any_of(catalogue.frames, hasLine));
}

} // namespace queuescope
