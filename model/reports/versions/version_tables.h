// Makes the reports that compare versions of kernels.
#pragma once

#include "model/reports/versions/version_comparison.h"
#include "model/table/section.h"

namespace queuescope {

struct ComparedVersions {
    std::vector<VersionComparisonPointer> comparisons;
    QStringList notes; ///< These say which kernels were paired by a guess, and which have no partner.
};

/// Compares each pair of kernels, or only those of `b.function`. If A and B are one result, and pairs are given, it
/// compares only those. Throws a UsageError if a named kernel is unknown.
[[nodiscard]] ComparedVersions compareVersions(const Query& a, const Query& b, const std::vector<KernelPair>& given);

/// Returns a row for each pair of kernels, with both sides and the difference of each figure.
[[nodiscard]] Table kernelVersionTable(const std::vector<VersionComparisonPointer>& comparisons);
/// Returns a row for each line that changed or has figures, in the order of the code.
[[nodiscard]] Table lineVersionTable(const std::vector<VersionComparisonPointer>& comparisons);

/// These have the same for reading: each pair's headline and figures, and in the second also its code.
[[nodiscard]] std::vector<Section> kernelVersionSections(const std::vector<VersionComparisonPointer>& comparisons);
[[nodiscard]] std::vector<Section> lineVersionSections(const std::vector<VersionComparisonPointer>& comparisons);

} // namespace queuescope
