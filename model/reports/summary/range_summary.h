// Sums up a span of time that was selected on the timeline.
#pragma once

#include "model/query/query.h"
#include "model/table/table.h"

namespace queuescope {

/// A task or a function, with its time inside the range.
struct RangeItem {
    QString name;
    Nanoseconds time = 0;
    std::int64_t count = 0; ///< Only a task has a count.
    Link link;
};

struct RangeSummary {
    std::vector<Property> figures;
    Table budget;
    QString whyNoBudget;
    /// Unlike in a filtered report, only the part of a command that lies in the range counts. The longest comes first.
    std::vector<RangeItem> tasks;
    /// A sample's CPU time goes to the innermost function of the program's own code, if its stack has one.
    std::vector<RangeItem> functions;
};

/// The range is the time of the query's filter.
[[nodiscard]] RangeSummary rangeSummaryOf(const Query& query);

} // namespace queuescope
