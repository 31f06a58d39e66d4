// Draws a part of the timeline as SVG. Its size depends on its pixels, and not on the number of events.
#pragma once

#include "model/html/markup.h"
#include "model/reports/full/chapter.h"

namespace queuescope::html {

[[nodiscard]] Markup timelineFigure(const Query& query, const TimelineView& view);

} // namespace queuescope::html
