#include "app/cli/comparison_request.h"

#include "model/reports/versions/version_tables.h"
#include "model/shell_words.h"
#include "model/table/names.h"

#include <QMap>

#include <cmath>

namespace queuescope {
namespace {

std::set<Compared> comparedBy(const QString& report)
{
    using enum Compared;
    const QMap<QString, std::set<Compared>> kinds{{"summary", {Kernel, Transfer, Interval, Call, Function}},
                                                  {"gpu-computing-tasks", {Kernel, Transfer, Interval}},
                                                  {"api-calls", {Call}},
                                                  {"hotspots", {Function}},
                                                  {"roofline", {Kernel}}};
    if (!kinds.contains(report))
        throw UsageError(
            Text::tr("The report '%1' cannot compare results. These can: %2.").arg(report, kinds.keys().join(", ")));
    return kinds[report];
}

double allowedPercentIn(const QString& text)
{
    bool isNumber = false;
    const double percent = QString(text).remove('%').toDouble(&isNumber);
    if (!isNumber || !std::isfinite(percent) || percent < 0)
        throw UsageError(Text::tr("-fail-on-regression needs a percentage of 0 or more, not '%1'.").arg(text));
    return percent;
}

std::span<const Query> baselinesAmong(std::span<const Query> queries)
{
    return queries.first(queries.size() - 1);
}

} // namespace

ComparisonRequest::ComparisonRequest(const Arguments& arguments, const ReportType& type, const Grouping& grouping)
    : m_kinds(comparedBy(type.name))
{
    if (type.name == "hotspots" && grouping.keys.contains("source-line"))
        m_subject = Subject::KernelLines;
    else if (&grouping != &type.grouping())
        throw UsageError(Text::tr("A comparison has a row for each name, and takes no other grouping."));
    else if (type.name == "roofline")
        m_subject = Subject::Kernels;
    if (m_subject == Subject::Runs && !arguments.compares())
        throw UsageError(
            Text::tr("With one result, -pair needs -report roofline, or -report hotspots -group-by source-line."));
    if (m_subject != Subject::Runs && arguments.values(Option::Baseline).size() > 1)
        throw UsageError(Text::tr("Versions of a kernel are compared with one baseline."));
    for (const QString& pair : arguments.values(Option::Pair))
        m_pairs.push_back(parseKernelPair(pair));
    if (arguments.has(Option::FailOnRegression))
        m_allowedPercent = allowedPercentIn(arguments.value(Option::FailOnRegression));
}

ComparisonReport ComparisonRequest::report(std::span<const Query> queries) const
{
    if (m_subject == Subject::Runs)
        return reportOnRuns(queries);
    return reportOnVersions(queries.front(), queries.back());
}

QStringList ComparisonRequest::regressionsIn(std::span<const Query> queries) const
{
    return m_allowedPercent ? regressions(baselinesAmong(queries), queries.back(), *m_allowedPercent, m_pairs)
                            : QStringList();
}

ComparisonReport ComparisonRequest::reportOnRuns(std::span<const Query> queries) const
{
    const Table table = comparisonTable(baselinesAmong(queries), queries.back(), m_kinds, m_allowedPercent, m_pairs);
    QStringList warnings = comparisonCaveats(baselinesAmong(queries), queries.back());
    const std::optional<KernelPair> renaming =
        pairKernels({queries.front().result}, {queries.back().result}, m_pairs).likelyRenaming();
    if (renaming && m_kinds.contains(Compared::Kernel))
        warnings << Text::tr("One kernel is only in A, and one only in B. If it was renamed, add -pair %1")
                        .arg(joinShellWords({renaming->a + '=' + renaming->b}));
    return {table, {}, warnings};
}

ComparisonReport ComparisonRequest::reportOnVersions(const Query& a, const Query& b) const
{
    auto [comparisons, warnings] = compareVersions(a, b, m_pairs);
    // What holds for several kernels is said once.
    QMap<QString, QStringList> kernelsOfCaveat;
    for (const VersionComparisonPointer& comparison : comparisons) {
        for (const QString& caveat : comparison->caveats())
            kernelsOfCaveat[caveat] << shortened(comparison->b().name);
    }
    for (const auto& [caveat, kernels] : kernelsOfCaveat.asKeyValueRange())
        warnings << (kernels.size() == std::ssize(comparisons) ? caveat : kernels.join(", ") + ": " + caveat);
    if (m_subject == Subject::Kernels)
        return {kernelVersionTable(comparisons), kernelVersionSections(comparisons), warnings};
    return {lineVersionTable(comparisons), lineVersionSections(comparisons), warnings};
}

} // namespace queuescope
