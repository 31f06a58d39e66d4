// What stands beside each line of code: its sampled time, and its counts.
#pragma once

#include "model/totals/counts.h"
#include "model/totals/device_lines.h"

namespace queuescope {

struct GutterCell {
    QString text;

    double heat = 0; ///< The heat runs from 0 to 1, relative to the hottest cell of the column.
};

struct GutterColumn {
    QString title;
    int characters;
    std::map<int, GutterCell> cells; ///< The cells are keyed by line number, from 1.
};

/// Returns the columns of sampled time, with shares relative to `total`. Assembly needs no column of totals, because an
/// instruction calls nothing.
[[nodiscard]] std::vector<GutterColumn> timeColumns(const std::map<int, CpuCost>& costs, Nanoseconds total,
                                                    bool withTotals);

/// Returns the columns of device time, with each line's main stall.
[[nodiscard]] std::vector<GutterColumn> deviceColumns(const std::map<int, DeviceTime>& times);
/// Returns the share of each stall of a line, for its tooltip.
[[nodiscard]] QString describeStalls(const DeviceTime& time);

/// Returns the count columns that are not empty. Without `showsAll`, a few sums replace the many kinds of operation.
[[nodiscard]] std::vector<GutterColumn> countColumns(const std::map<int, Counts>& counts, bool showsAll);

/// Returns every count of a line in full, for its tooltip.
[[nodiscard]] QString describeCounts(const Counts& counts);

} // namespace queuescope
