// Draws the time budgets of two runs as bars on one scale, over a legend that has each part's two times.
#pragma once

#include "model/reports/comparison/run_comparison.h"

class QWidget;

namespace queuescope {

[[nodiscard]] QWidget* makeBudgetPair(const ComparedRun& a, const ComparedRun& b);

} // namespace queuescope
