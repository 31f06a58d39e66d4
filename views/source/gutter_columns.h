// What stands beside each line of code: its sampled time, its modelled accesses and branches, and its counts.
#pragma once

#include "views/source/source_figures.h"

namespace queuescope {

struct GutterCell {
    QString text;
    double heat = 0;                  ///< The heat runs from 0 to 1, relative to the hottest cell of the column.
    std::optional<DeviceTime> stalls; ///< They are drawn as a stacked bar.
    bool isMinor = false;             ///< If so, the bar is thin.
};

/// Where room is short, columns give way in this order.
enum class Importance { CountsOfTracedKernel, Faultless, StallWords, DeviceTime, Stride, Essential };

struct GutterColumn {
    QString title;
    int characters;
    std::map<int, GutterCell> cells; ///< The cells are keyed by line number, from 1.
    Qt::Alignment alignment = Qt::AlignRight;
    Importance importance = Importance::Essential;
};

/// Returns false for a time so small that words about it would crowd out the lines that matter.
[[nodiscard]] bool isWorthWords(Nanoseconds time, Nanoseconds total);

/// Returns the columns of sampled time, with shares relative to `total`. Assembly needs no column of totals, because an
/// instruction calls nothing.
[[nodiscard]] std::vector<GutterColumn> timeColumns(const std::map<int, CpuCost>& costs, Nanoseconds total,
                                                    bool withTotals);

/// Returns the columns of device time, with each line's stalls if its method gives them.
[[nodiscard]] std::vector<GutterColumn> deviceColumns(const std::map<int, DeviceTime>& times, Nanoseconds total);
/// Returns a line's time, its method and the share of each stall, for its tooltip.
[[nodiscard]] QString describeStalls(const DeviceTime& time);

/// Returns the modelled columns that are not empty. A cell's heat is the share of the work that is wasted.
[[nodiscard]] std::vector<GutterColumn> modelledColumns(const std::map<int, Patterns>& lines);
/// Returns a line's modelled figures and each of its accesses, for its tooltip.
[[nodiscard]] QString describePatterns(const Patterns& patterns);

/// Returns the count columns that are not empty. Without `showsAll`, a few sums replace the many kinds of operation.
[[nodiscard]] std::vector<GutterColumn> countColumns(const std::map<int, Counts>& counts, bool showsAll);

/// Returns every count of a line in full, for its tooltip.
[[nodiscard]] QString describeCounts(const Counts& counts);

} // namespace queuescope
