// Compares two whole runs for a reader: a headline, the two time budgets, and the rows grouped by their kind.
#pragma once

#include "model/diagnosis/time_budget.h"
#include "model/reports/comparison/compared_rows.h"

namespace queuescope {

struct ComparedRun {
    QString name;
    Nanoseconds elapsed = 0;
    std::optional<TimeBudget> budget; ///< A run has none if it was not traced, or lacks too many times.
};

struct ComparedGroup {
    Compared kind;
    std::vector<ComparedRow> rows;

    /// Returns the sum of one side's totals, or nothing if that run did not record some of the rows.
    [[nodiscard]] std::optional<Nanoseconds> total(std::optional<Side> ComparedRow::*side) const;
    /// A group has a trend if its sum changed clearly, and rows with that trend make up most of the change.
    [[nodiscard]] Trend trend() const;
};

struct RunComparison {
    ComparedRun a;
    ComparedRun b;
    std::vector<ComparedGroup> groups; ///< They are in the order of their kinds, and none is empty.
    std::vector<KernelPair> renamings;
    QString headline;
    Trend trend = Trend::None; ///< This is the trend of the elapsed time.
    QString explanation;       ///< It names what changed most.
    QStringList caveats;
};

inline const std::set<Compared> allComparedKinds{Compared::Kernel, Compared::Transfer, Compared::Interval,
                                                 Compared::Call, Compared::Function};

/// A kernel that vanished and one that appeared are taken for one that was renamed.
[[nodiscard]] RunComparison compareRuns(const Query& a, const Query& b);

} // namespace queuescope
