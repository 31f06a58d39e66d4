// Draws the diagnosis into a timeline: the causes of idle gaps, concurrency, and the critical path.
#pragma once

#include "model/diagnosis/concurrency.h"
#include "model/diagnosis/critical_path.h"
#include "model/diagnosis/idle_gaps.h"
#include "views/timeline/draw_list.h"

namespace queuescope {

struct CauseLanes {
    explicit CauseLanes(const Query& query);

    std::map<DeviceId, std::vector<IdleGap>> gaps;
    std::vector<Stretch> concurrency;
    std::vector<PathStep> path;
    QString problem; ///< Why all are empty.
};

/// What the lane shows of them. The cost follows its pixels.
[[nodiscard]] std::vector<Shape> causeShapesOf(const TimelineScene& scene, const PlacedLane& place, const Theme& theme);
/// Empty where the lane shows none of them.
[[nodiscard]] QString causeTextAt(const TimelineScene& scene, const Lane& lane, Nanoseconds time);

} // namespace queuescope
