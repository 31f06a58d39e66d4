// Says in one sentence what bounds a run.
#pragma once

#include "model/diagnosis/time_budget.h"
#include "model/table/section.h"

namespace queuescope {

/// Returns the sentence about the budget's largest category, with its time and its place. The budget must not be empty.
[[nodiscard]] Finding boundOf(const DiagnosisContext& context, const TimeBudget& budget);
/// Returns where most of a category's time went, such as "590 ms in blur, from host.cpp:974".
[[nodiscard]] QString detailOf(const BudgetPart& part);

} // namespace queuescope
