// Everything that a timeline shows, and where: what the painter draws from and the widget's input acts on.
#pragma once

#include "model/store/catalogue/pauses.h"
#include "model/timeline/stack_chart.h"
#include "model/timeline/time_axis.h"
#include "views/common/colours.h"
#include "views/common/selection.h"
#include "views/timeline/lanes/lane_list.h"

#include <QRectF>
#include <map>

namespace queuescope {

struct CauseLanes;

using BarsByTrack = std::map<TrackId, std::vector<Bar>>;

using ReadingsByTrack = std::map<TrackId, std::vector<Reading>>;

using ChartsByLane = std::map<std::size_t, StackChart>;

struct TimelineScene {
    TimelineScene(const Selection& shared, bool withOverview, bool withCauses = false);

    const Selection& selection;
    const EventColours& colours;
    LaneList lanes;
    TimeAxis axis;
    Pauses pauses;
    std::vector<Nanoseconds> marks;
    BarsByTrack bars;
    std::vector<Bar> deviceOverview;
    std::vector<Bar> hostOverview;
    ReadingsByTrack readings;
    std::shared_ptr<StackCharts> stackCharts;
    ChartsByLane stacks;
    std::shared_ptr<const CauseLanes> causes; ///< The causes are null until the diagnosis has been computed.

    QSize size;
    std::optional<int> namesWidth; ///< It is set once the user has dragged the edge of the names.
    int rowHeight = 0;
    int overviewHeight = 0;
    int rulerHeight = 0;
    int scrollTop = 0; ///< The lanes that scroll begin at this y coordinate.
    /// Holds the lanes in the widget's coordinates, including those out of sight. Pinned lanes come last.
    std::vector<PlacedLane> placed;
    std::optional<double> pointerX;

    /// Places all lanes, and returns the total height of those that scroll.
    int layOut(const QSize& newSize, int textHeight, int scrolled);

    [[nodiscard]] int lanesTop() const { return overviewHeight + rulerHeight; }
    [[nodiscard]] bool isInSight(const PlacedLane& lane) const;
    [[nodiscard]] const PlacedLane* laneAt(double y) const;
    /// Returns the lane that shows the track, or the lane of its fold or group if that is collapsed.
    [[nodiscard]] const PlacedLane* laneOf(TrackId track) const;
    [[nodiscard]] QRectF rowRect(const PlacedLane& lane, std::size_t row) const;
    /// A lane that folds threads away has its one row of stacks where other lanes have their first row.
    [[nodiscard]] QRectF stackRect(const PlacedLane& lane, std::size_t row) const;
    [[nodiscard]] std::optional<std::size_t> stackRowAt(const PlacedLane& lane, double y) const;
    /// Returns null if the lane shows no stacks, or they are still being read.
    [[nodiscard]] const StackChart* chartOf(const PlacedLane& lane) const;
    [[nodiscard]] QRect graphRect(const PlacedLane& lane) const;
    /// Returns the tracks that are drawn at this y coordinate.
    [[nodiscard]] std::vector<TrackId> tracksAt(double y) const;
    [[nodiscard]] QRectF rectOf(const Located& event) const;

private:
    bool m_hasOverview;
};

} // namespace queuescope
