// Answers -report when it compares: whole runs by name, or versions of kernels.
#pragma once

#include "app/cli/options.h"
#include "model/reports/comparison/comparison.h"
#include "model/reports/reports.h"
#include "model/table/section.h"

namespace queuescope {

struct ComparisonReport {
    Table table;
    std::vector<Section> sections; ///< If there are any, they are better for reading than the table.
    QStringList warnings;
};

/// In the queries that its functions take, the baselines come first, and the new result last. A single result is
/// compared with itself.
class ComparisonRequest {
public:
    /// Throws a UsageError if the options do not fit the report.
    ComparisonRequest(const Arguments& arguments, const ReportType& type, const Grouping& grouping);

    [[nodiscard]] ComparisonReport report(std::span<const Query> queries) const;
    /// Returns a sentence for each regression, or none without -fail-on-regression.
    [[nodiscard]] QStringList regressionsIn(std::span<const Query> queries) const;

private:
    enum class Subject { Runs, Kernels, KernelLines };

    [[nodiscard]] ComparisonReport reportOnRuns(std::span<const Query> queries) const;
    [[nodiscard]] ComparisonReport reportOnVersions(const Query& a, const Query& b) const;

    Subject m_subject = Subject::Runs;
    std::set<Compared> m_kinds;
    std::vector<KernelPair> m_pairs;
    std::optional<double> m_allowedPercent;
};

} // namespace queuescope
