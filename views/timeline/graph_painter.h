// Paints a graph lane: its plot, its scale, its legend, and the values under the pointer.
#pragma once

#include "views/timeline/graph_plotter.h"

class QPainter;

namespace queuescope {

/// A lane with room for it gets a legend under its title, which starts at `indent`.
void paintGraph(QPainter& painter, const TimelineScene& scene, const PlacedLane& lane, const Theme& theme,
                GraphPlotter& plotter, int indent);
void paintReadOut(QPainter& painter, const TimelineScene& scene, const PlacedLane& lane, const Theme& theme);

} // namespace queuescope
