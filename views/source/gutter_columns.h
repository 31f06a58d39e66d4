// What stands beside each line of code: its sampled time, its modelled accesses and branches, and its counts.
#pragma once

#include "model/lines/source_figures.h"

namespace queuescope {

struct GutterCell {
    QString text;
    double heat = 0;                  ///< The heat runs from 0 to 1, relative to the hottest cell of the column.
    std::optional<DeviceTime> stalls; ///< They are drawn as a stacked bar.
    bool isMinor = false;             ///< If so, the bar is thin.
};

/// Where room is short, columns give way in this order.
enum class Importance { CountsOfTracedKernel, Faultless, StallWords, DeviceTime, Stride, BesideAllCounts, Essential };

struct GutterColumn {
    QString title;
    int characters;
    std::map<int, GutterCell> cells; ///< The cells are keyed by row, from 1.
    Qt::Alignment alignment = Qt::AlignRight;
    Importance importance = Importance::Essential;
};

/// Returns false for a time so small that words about it would crowd out the lines that matter.
[[nodiscard]] bool isWorthWords(Nanoseconds time, Nanoseconds total);

struct GutterChoices {
    bool showsAllCounts = false; ///< If not, a few sums replace the many kinds of operation.
    bool showsTotals = false;    ///< A total includes the functions that a line called.
};

/// Returns the columns that are not empty.
[[nodiscard]] std::vector<GutterColumn> gutterColumnsOf(const LineFigures& figures, GutterChoices choices);

/// Returns all figures of a row in words, for its tooltip.
[[nodiscard]] QStringList describeRow(const LineFigures& figures, int row);

} // namespace queuescope
