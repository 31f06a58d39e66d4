// Runs the rules, and sets their advice out for reports and the summary.
#pragma once

#include "model/advice/hottest_line.h"
#include "model/table/section.h"

namespace queuescope {

/// Returns a row for each piece of advice, with the greatest saving first.
[[nodiscard]] Table adviceTable(const Query& query);
/// Returns the advice as sections for reading, after a verdict on what bounds the run.
[[nodiscard]] std::vector<Section> adviceSections(const Query& query);
[[nodiscard]] QString whyNoAdvice(const Result& result);

/// One thing to do. Its finding says all of it in one text, and the other members hold the parts.
struct Recommendation : Finding {
    Label rule;
    Value saving;
    QString change;
    QString evidence; ///< It names the place too.
};

struct Diagnosis {
    /// The findings say whether the machine was overloaded, and what bounds the run or why that is not known.
    std::vector<Finding> findings;
    std::optional<TimeBudget> budget;
    std::vector<Recommendation> actions; ///< These are the first three things to do.
    std::optional<HotLine> hottestLine;
    std::optional<Table> concurrency;
    bool lacksTimes = false; ///< This is true if too much of the work has no times to say what bounds the run.
};

[[nodiscard]] Diagnosis diagnosisOf(const Query& query);

} // namespace queuescope
