// The time budget gives every moment of a run one category, along the critical path.
#pragma once

#include "model/diagnosis/schedule.h"
#include "model/table/table.h"

namespace queuescope {

/// A place is where some of a category's time went: a kernel, a call at one line, or a host function.
struct Place {
    QString name;
    QString text; ///< It is the name, with the program's own line if that is known.
    Nanoseconds time = 0;
    double lineShare = 0; ///< This much of the time is at the line that `text` and `stack` give.
    Link evidence;        ///< It leads to the longest of its events.
    StackId stack;        ///< It is the host's stack with the most time there, if one was recorded.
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

    /// Returns the time that is left without compiling, set-up and the profiler. A longer run would repeat only that.
    [[nodiscard]] Nanoseconds workingTime() const
    {
        return whole - of(Category::Compiling).time - of(Category::RuntimeSetUp).time - of(Category::Profiler).time;
    }
    [[nodiscard]] const BudgetPart& of(Category category) const
    {
        return *std::ranges::find(parts, category, &BudgetPart::category);
    }
};

[[nodiscard]] TimeBudget timeBudgetOf(const Schedule& schedule);

/// Returns the budget of a time that is too large to diagnose at once, as the sum of those of its pieces. Returns
/// nothing if that would take too long, or if a piece lacks too many times.
[[nodiscard]] std::optional<TimeBudget> timeBudgetInPieces(const Query& query);

} // namespace queuescope
