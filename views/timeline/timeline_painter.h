#pragma once

#include "views/timeline/timeline_scene.h"

class QPainter;

namespace queuescope {

void paintTimeline(QPainter& painter, const TimelineScene& scene, const Theme& theme);

} // namespace queuescope
