// Lays out the details of an event or a range, for a panel that is wide and low.
#pragma once

#include "model/reports/summary/range_summary.h"

class QWidget;

namespace queuescope {

class Selection;

/// Spreads the properties over as many columns as suit the width.
[[nodiscard]] QWidget* makeEventPage(const std::vector<Property>& details, int width, Selection& selection);
[[nodiscard]] QWidget* makeRangePage(const RangeSummary& summary, Selection& selection);

} // namespace queuescope
