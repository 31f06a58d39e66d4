// The tables of the time budget.
#pragma once

#include "model/diagnosis/time_budget.h"

namespace queuescope {

/// Returns a row for each of the budget's parts, in their order.
[[nodiscard]] Table budgetTable(const TimeBudget& budget, Nanoseconds pausedTime = 0);
[[nodiscard]] Table timeBudgetTable(const Query& query);
[[nodiscard]] Table budgetPlaceTable(const Query& query);
/// Takes a category's name in English, as exact() gives it. Any other name gives Unknown.
[[nodiscard]] Category categoryNamed(const QString& name);

} // namespace queuescope
