#include "app/cli/actions.h"
#include "app/cli/comparison_request.h"
#include "app/cli/table_output.h"
#include "app/collection/result_folders.h"
#include "model/advice/advice.h"
#include "model/export/table_formats.h"
#include "model/reports/causes/what_if_table.h"
#include "model/reports/comparison/run_comparison.h"
#include "model/reports/full/full_report.h"
#include "model/reports/reports.h"
#include "model/reports/summary/summary.h"
#include "model/table/conditions.h"
#include "model/table/names.h"
#include "model/totals/line_costs.h"

#include <QFileInfo>

namespace queuescope {
namespace {

struct ReportRequest {
    const ReportType& type;
    const Grouping& grouping;
    TableOutput output;
    std::optional<std::size_t> limit;
    std::optional<TimeRange> time;
    Conditions conditions;
    std::optional<ComparisonRequest> comparison;
    std::vector<Scale> scales;
};

/// Builds the request from the options, and checks all that can be checked without opening the result.
ReportRequest reportRequestFrom(const Arguments& arguments)
{
    const QString object = arguments.value(Option::SourceObject);
    const bool wantsLines = !object.isEmpty() && arguments.value(Option::Report) == "hotspots";
    const QString key =
        wantsLines && !arguments.has(Option::GroupBy) ? "source-line" : arguments.value(Option::GroupBy);
    if (!object.isEmpty() &&
        (!object.startsWith("function=") || (key != "source-line" && arguments.value(Option::Report) != "gprof-cc")))
        throw UsageError(Text::tr("-source-object takes function=NAME, for hotspots by source line or for gprof-cc."));
    const bool isTasksByAnotherName = arguments.value(Option::Report) == "hotspots" && key.startsWith("computing-");
    const ReportType& type = findReport(isTasksByAnotherName ? "gpu-computing-tasks" : arguments.value(Option::Report));
    ReportRequest request{type, type.grouping(key), TableOutput(arguments)};
    if (arguments.has(Option::Limit)) {
        request.limit = arguments.value(Option::Limit).toULongLong();
        if (request.limit == 0U)
            throw UsageError(
                Text::tr("-limit needs a whole number above 0, not '%1'.").arg(arguments.value(Option::Limit)));
    }
    if (arguments.has(Option::TimeFilter))
        request.time = parseTimeRange(arguments.value(Option::TimeFilter));
    for (const QString& condition : arguments.values(Option::Filter))
        request.conditions.add(condition);
    for (const QString& scale : arguments.values(Option::Scale))
        request.scales.push_back(parseScale(scale));
    if (!request.scales.empty() && type.name != "what-if")
        throw UsageError(Text::tr("-scale works only with -report what-if."));
    if (arguments.compares() || arguments.has(Option::Pair))
        request.comparison.emplace(arguments, type, request.grouping);
    return request;
}

Table sorted(Table table, const Arguments& arguments, std::size_t limit)
{
    std::vector<std::pair<std::size_t, Qt::SortOrder>> keys;
    // Sorting is stable, so the key that was given first is applied last.
    for (auto given = arguments.all().rbegin(); given != arguments.all().rend(); ++given) {
        if (given->first != Option::SortAscending && given->first != Option::SortDescending)
            continue;
        const Qt::SortOrder order = given->first == Option::SortAscending ? Qt::AscendingOrder : Qt::DescendingOrder;
        for (QStringList names = given->second.split(','); !names.isEmpty();)
            keys.emplace_back(table.column(names.takeLast()), order);
    }
    for (const auto& key : keys)
        table = table.sorted(key.first, key.second, &key == &keys.back() ? limit : Table::noLimit);
    return table.limited(limit);
}

Table withChosenColumns(const Table& table, const QStringList& names)
{
    std::vector<std::size_t> columns{0};
    for (const QString& name : names) {
        if (const std::size_t column = table.column(name); column != 0)
            columns.push_back(column);
    }
    return table.withColumns(columns);
}

/// Returns the paths of the results to report on. The baselines come first, and the new result last.
QStringList resultPaths(const Arguments& arguments)
{
    QStringList paths = arguments.values(Option::Baseline) + arguments.values(Option::ResultFolder);
    for (QString& path : paths)
        path = inProject(arguments.value(Option::ProjectFolder), path);
    if (!arguments.has(Option::ResultFolder))
        paths << chosenResult(arguments);
    // As one of its own baselines, the new result would widen the range that it is judged by, and so never fail.
    const auto isNew = [&](const QString& path) { return QFileInfo(path) == QFileInfo(paths.last()); };
    if (arguments.values(Option::Baseline).size() > 1 && QFileInfo::exists(paths.last()) &&
        std::any_of(paths.begin(), paths.end() - 1, isNew))
        throw UsageError(Text::tr("'%1' is both a baseline and the new result.").arg(paths.last()));
    return paths;
}

html::PageHeading headingOf(const ReportRequest& request, const std::vector<Query>& queries,
                            const std::optional<ComparisonReport>& compared)
{
    QStringList names;
    for (const Query& query : queries)
        names << query.result->name();
    const QString newest = names.takeLast();
    html::PageHeading heading{
        newest + ": " + request.type.name, request.type.description.translated(), {describeFilter(queries.back())}};
    if (!compared)
        return heading;
    heading.subtitle = Text::tr("A is %1, and B is %2.").arg(names.isEmpty() ? newest : names.join(", "), newest);
    heading.warnings << compared->warnings;
    // The headline is about two whole runs, as the summary is.
    if (request.output.isHtml() && request.type.name == "summary" && queries.size() == 2) {
        const RunComparison runs = compareRuns(queries.front(), queries.back());
        heading.headline = runs.headline;
        heading.explanation = runs.explanation;
    }
    return heading;
}

/// Returns false if the report has no form that is better for reading than its table.
bool writeForReading(QTextStream& out, const ReportRequest& request, const Query& query,
                     const html::PageHeading& heading)
{
    const QString& name = request.type.name;
    if (request.output.isHtml() && (name == "summary" || name == "all"))
        out << html::reportPage(query);
    else if (name == "summary")
        writeText(out, summarySections(query));
    else if (name == "all")
        writeText(out, fullReportSections(query));
    else if (name == "advice")
        request.output.write(out, heading, adviceSections(query));
    else
        return false;
    return true;
}

QString whyNoRows(const Grouping& grouping, const Query& query, const Table& whole)
{
    if (const QString reason = grouping.whyEmpty ? grouping.whyEmpty(*query.result) : QString(); !reason.isEmpty())
        return reason;
    if (query.filter == Filter() && whole.rowCount() == 0)
        return Text::tr("This result has nothing for this report.");
    return Text::tr("No row passes the filter.");
}

void writeReport(QTextStream& out, const ReportRequest& request, const std::vector<Query>& queries,
                 const std::optional<ComparisonReport>& compared, const Arguments& arguments, Console& console)
{
    std::optional<WithSystemThreadNames> systemNames;
    if (!request.output.isHtml())
        systemNames.emplace();
    const Query& query = queries.back();
    html::PageHeading heading = headingOf(request, queries, compared);
    const bool shapesRows = request.limit || request.conditions.choosesRows() || arguments.has(Option::Column) ||
                            arguments.has(Option::SortAscending) || arguments.has(Option::SortDescending);
    const bool isForReading = request.output.isForPeople() && !shapesRows;
    if (isForReading && compared && !compared->sections.empty())
        return request.output.write(out, heading, compared->sections);
    if (isForReading && !compared && writeForReading(out, request, query, heading))
        return;

    std::optional<InEnglish> english;
    if (!request.output.isForPeople())
        english.emplace();
    const Table whole = compared ? compared->table : request.grouping.build(query);
    Table table = sorted(request.conditions.filterRows(whole), arguments, request.limit.value_or(Table::noLimit));
    if (arguments.has(Option::Column))
        table = withChosenColumns(table, arguments.values(Option::Column).join(',').split(','));
    if (table.rowCount() == 0) {
        heading.warnings << whyNoRows(request.grouping, query, whole);
        console.warn(heading.warnings.last());
    } else if (table.rowCount() < whole.rowCount()) {
        heading.warnings << Text::tr("It shows %1 of %2 rows.").arg(table.rowCount()).arg(whole.rowCount());
    }
    if (!compared && !query.function.isEmpty() && request.type.name == "hotspots" && table.rowCount() <= 1 &&
        (table.rowCount() == 0 || !table.link(0).file))
        console.warn(whyNoLines(query.catalogue(), query.function));
    request.output.write(out, heading, table, query.job);
}

} // namespace

int runReport(const Arguments& arguments, Console& console)
{
    const ReportRequest request = reportRequestFrom(arguments);
    std::vector<Query> queries;
    for (const QString& path : resultPaths(arguments)) {
        const auto result = std::make_shared<const Result>(path);
        Query& query = queries.emplace_back(Query{result, request.conditions.eventFilter(result->catalogue())});
        query.filter.time = request.time;
        query.mayUseMuchMemory = true;
        query.scales = request.scales;
        query.function = arguments.value(Option::SourceObject).section('=', 1);
        query.sourceFolders = searchFolders(arguments).sources;
    }

    std::optional<ComparisonReport> compared;
    if (request.comparison)
        compared = request.comparison->report(queries);
    request.output.send(console,
                        [&](QTextStream& out) { writeReport(out, request, queries, compared, arguments, console); });

    if (!compared)
        return EXIT_SUCCESS;
    for (const QString& sentence : compared->warnings)
        console.warn(sentence);

    constexpr int regressed = 3;
    const QStringList slower = request.comparison->regressionsIn(queries);
    for (const QString& sentence : slower)
        console.warn(sentence);
    return slower.isEmpty() ? EXIT_SUCCESS : regressed;
}

} // namespace queuescope
