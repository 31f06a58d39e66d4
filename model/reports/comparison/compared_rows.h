// The rows of a comparison: one kernel, transfer, call or function in both runs, and whether its change is real.
#pragma once

#include "model/reports/comparison/comparison_sides.h"

namespace queuescope {

enum class RowVerdict {
    Faster,
    Slower,
    WithinSpread,
    TooFew,
    TooScattered,
    OutliersDiffer,
    OnlyInA,
    OnlyInB,
    UnrecordedInA,
    UnrecordedInB,
};

[[nodiscard]] Label labelOf(RowVerdict verdict);

struct ComparedRow {
    Compared kind;
    QString name;
    wire::DeviceKind device;
    std::vector<Side> baselines; ///< Lists the baselines that have this row, fastest first.
    std::optional<Side> a;       ///< Side A is the median of the baselines.
    std::optional<Side> b;
    bool isUnrecorded = false; ///< This is true if one run lacks the row, but may only have failed to record it.
    bool failsGate = false;

    [[nodiscard]] std::optional<Nanoseconds> difference() const;
    /// Returns the change of the typical total as a share of A's, or that of the plain total if outliers rule it.
    [[nodiscard]] Value change() const;
    /// Returns how large a difference chance could cause: three standard errors, or the range of the baselines if that
    /// is more. Returns nothing if there is too little data to tell.
    [[nodiscard]] std::optional<double> spread() const;
    /// Returns true if the outliers that the typical time leaves out make the totals change in the other direction, or
    /// by a very different factor.
    [[nodiscard]] bool isDominatedByOutliers() const;
    [[nodiscard]] RowVerdict verdict() const;
    [[nodiscard]] Trend trend() const;
    [[nodiscard]] Label whyNotInBoth() const;
};

/// Returns the rows of those kinds, with the greatest differences first.
[[nodiscard]] std::vector<ComparedRow> comparedRowsOf(std::span<const Query> baselines, const Query& b,
                                                      const std::set<Compared>& kinds,
                                                      const std::vector<KernelPair>& pairs);

} // namespace queuescope
