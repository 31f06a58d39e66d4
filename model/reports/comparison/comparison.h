// Compares two runs side by side, and sets each difference against the spread of its instances.
#pragma once

#include "model/reports/comparison/kernel_pairs.h"
#include "model/table/table.h"

namespace queuescope {

enum class Compared {
    Kernel,
    Transfer,
    Interval, ///< An interval runs from one launch of a kernel to the next, so that a slower host shows too.
    Call,
    Function,
};

enum class Trend { None, Better, Worse };

/// Returns the comparison, with the greatest differences first. A is the baseline; if there are several, each row uses
/// their median. If `allowedPercent` is given, every row that is a regression is called slower. Each of the `pairs`
/// gets one row for its two kernels.
[[nodiscard]] Table comparisonTable(std::span<const Query> baselines, const Query& b, const std::set<Compared>& kinds,
                                    std::optional<double> allowedPercent = std::nullopt,
                                    const std::vector<KernelPair>& pairs = {});
/// Returns a sentence for each kernel, transfer or interval that is slower in B by more than `percent`, and by more
/// than noise explains. Runs without commands are judged by their CPU functions. A run that failed where the baselines
/// did not is a regression too. Throws if the runs have nothing in common.
[[nodiscard]] QStringList regressions(std::span<const Query> baselines, const Query& b, double percent,
                                      const std::vector<KernelPair>& pairs = {});
/// Returns a sentence if the run's program failed.
[[nodiscard]] QStringList failureCaveats(const Query& run);
/// Returns a sentence for each reason to distrust a comparison of these runs.
[[nodiscard]] QStringList comparisonCaveats(std::span<const Query> baselines, const Query& b);
/// Translates the query's filter to another result. Tasks and devices are matched by name, and all else by number.
[[nodiscard]] Filter sameFilterIn(const Catalogue& other, const Query& query);

} // namespace queuescope
