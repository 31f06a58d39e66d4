#pragma once

#include "views/timeline/graph_plotter.h"

class QPainter;

namespace queuescope {

void paintTimeline(QPainter& painter, const TimelineScene& scene, const Theme& theme, GraphPlotter& graphs);

} // namespace queuescope
