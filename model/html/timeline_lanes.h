// Chooses the lanes of a timeline that has to fit a page, and reduces each to columns of one pixel.
#pragma once

#include "model/html/colour_keys.h"
#include "model/query/query.h"

namespace queuescope::html {

struct PixelColumn {
    ColourKey key;   ///< It is that of the event which fills most of the column.
    QString name;    ///< It is that event's name.
    double fill = 0; ///< This is the share of the column's time that events fill, or a graph's height, from 0 to 1.
};

struct PageLane {
    enum class Look { Heading, Bars, Graph, States };

    Look look;
    QString title;
    std::vector<PixelColumn> columns;
};

struct PageLanes {
    std::vector<PageLane> lanes;
    QStringList notes; ///< They say what was left out.
};

/// Returns each device with its activity and its busiest queues, and then the busiest threads. Only what passes the
/// query's filter is in them. The cost depends on `columnCount`, and not on the number of events.
[[nodiscard]] PageLanes pageLanesOf(const Query& query, const TimeRange& range, int columnCount);

} // namespace queuescope::html
