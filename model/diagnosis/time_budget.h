// The time budget gives every moment of a run one category, along the critical path.
#pragma once

#include "model/diagnosis/schedule.h"
#include "model/table/table.h"

namespace queuescope {

/// A place is where some of a category's time went: a kernel, a call at one line, or a host function.
struct Place {
    QString text;
    Nanoseconds time = 0;
    Link evidence; ///< It leads to the longest of its events.
    StackId stack; ///< It is the host's stack with the most time there, if one was recorded.
    TaskId task;
};

struct BudgetPart {
    Category category = Category::Unknown;
    Nanoseconds time = 0;
    std::vector<Place> places; ///< The place with the most time comes first.
};

/// It holds nothing of the trace, so it may outlive that.
struct TimeBudget {
    std::vector<BudgetPart> parts; ///< There is one for each category, with the most time first.
    Nanoseconds whole = 0;         ///< The parts add up to this. It leaves out pauses.

    [[nodiscard]] const BudgetPart& of(Category category) const
    {
        return *std::ranges::find(parts, category, &BudgetPart::category);
    }
};

[[nodiscard]] TimeBudget timeBudgetOf(const Schedule& schedule);

/// Visits the charges of the critical path, in no particular order.
void chargeCriticalPath(const Schedule& schedule, const ChargeSink& sink);

} // namespace queuescope
