#include "model/reports/summary/summary.h"

#include "model/advice/advice.h"
#include "model/reports/causes/budget_table.h"
#include "model/reports/device/metric_tables.h"
#include "model/reports/device/roofline.h"
#include "model/reports/device/task_tables.h"
#include "model/reports/host/call_tables.h"
#include "model/reports/host/cpu_tables.h"
#include "model/reports/kernels/kernel_tables.h"
#include "model/reports/summary/device_summary.h"
#include "model/reports/summary/rank_table.h"
#include "model/reports/summary/verdict.h"
#include "model/shell_words.h"
#include "model/store/catalogue/pauses.h"

#include <QDateTime>
#include <QFileInfo>

namespace queuescope {
namespace {

constexpr Label notRecorded = label("It was not recorded.");

Section properties(Label title, std::vector<Property> rows, const QString& subject = {})
{
    return {title, subject, SectionLayout::Properties, propertyTable(std::move(rows))};
}

void addSentences(std::vector<Section>& sections, Section section, const std::vector<Finding>& findings)
{
    std::vector<Property> rows;
    for (const Finding& finding : findings)
        rows.push_back({finding.isProblem ? label("Problem") : label("Finding"), finding.text, {}, finding.link});
    section.table = propertyTable(std::move(rows));
    if (!findings.empty())
        sections.push_back(std::move(section));
}

/// The first three columns are those of any sentences. The others let a page set each part in its own way.
Table actionTable(std::vector<Recommendation> actions)
{
    using Row = Recommendation;
    const std::vector<ColumnOf<Row>> columns{{{label("Name")}, [](const Row&) { return label("Finding"); }},
                                             {{label("Value")}, [](const Row& row) { return row.text; }},
                                             {{label("Note")}, [](const Row&) { return Label(); }},
                                             {{label("Rule")}, &Row::rule},
                                             {{label("Estimated Saving")}, &Row::saving},
                                             {{label("Advice")}, &Row::change},
                                             {{label("Evidence")}, &Row::evidence}};
    return {std::move(actions), columns, [](const Row& row) { return row.link; }};
}

/// Leaves out the work sizes that were not counted, unless none was.
Table countedRowsOf(const Table& roofline)
{
    const std::size_t flop = roofline.column("FLOP");
    const Table counted =
        roofline.where([&](std::size_t row) { return !std::holds_alternative<Blank>(roofline.at(row, flop)); });
    return counted.rowCount() > 0 ? counted : roofline;
}

/// Returns the sections that open a summary: the verdict, the budget, what to do and where.
std::vector<Section> leadSections(const Query& query, const Diagnosis& diagnosis, const RunTotals& totals)
{
    std::vector<Section> sections;
    const SectionLayout layout = diagnosis.budget ? SectionLayout::Lead : SectionLayout::Sentences;
    std::vector<Finding> verdict = verdictOf(query, totals);
    std::vector<Finding> further = furtherFindingsOf(query, totals);
    if (!diagnosis.budget) {
        verdict.insert(verdict.end(), further.begin(), further.end());
        further.clear();
    }
    addSentences(sections, {label("Verdict"), {}, layout}, verdict);
    if (diagnosis.budget) {
        const Table budget = budgetTable(*diagnosis.budget);
        const auto hasTime = [&](std::size_t row) {
            return diagnosis.budget->parts[row].time > diagnosis.budget->whole / 1000;
        };
        sections.push_back({label("Time Budget"), {}, SectionLayout::Budget, budget.where(hasTime)});
    }
    if (!diagnosis.actions.empty())
        sections.push_back({label("What to Do"), {}, SectionLayout::Sentences, actionTable(diagnosis.actions)});
    if (const std::optional<Finding> kernel = hottestKernelFinding(query.part(0.75, 0.75)))
        addSentences(sections, {label("Hottest Analysed Kernel"), {}, SectionLayout::Sentences}, {*kernel});
    if (const std::optional<HotLine>& line = diagnosis.hottestLine) {
        std::vector<Finding> lines{{false, line->meaning, line->link}};
        if (!line->code.isEmpty())
            lines.insert(lines.begin(), Finding{false, line->code});
        addSentences(sections, {label("Hottest Source Line"), line->place, SectionLayout::Sentences}, lines);
    }
    // Scripts look for problems under this title.
    addSentences(sections, {label("Verdict"), Text::tr("further findings"), SectionLayout::Sentences}, further);
    return sections;
}

Value boundBy(const Diagnosis& diagnosis)
{
    if (diagnosis.budget)
        return labelOf(diagnosis.budget->parts.front().category);
    return Blank{diagnosis.lacksTimes ? label("Too much of the work has no times.")
                                      : label("It needs a trace that Queuescope collected.")};
}

Label whyNoCpuTime(const Catalogue& catalogue)
{
    if (catalogue.wasAttached())
        return label("The program ran before the collection.");
    if (catalogue.numberFact(Fact::LeftRunning))
        return label("The program was left running.");
    return notRecorded;
}

Section timeSection(const Query& query, const Diagnosis& diagnosis, const RunTotals& totals)
{
    const Catalogue& catalogue = query.catalogue();
    std::int64_t calls = 0;
    for (const CallGroup& group : totals.calls)
        calls += group.totals.count;
    std::int64_t commands = 0;
    for (const CommandGroup& group : totals.devices)
        commands += group.count;
    const Value cpuTime = query.filter == Filter()
                              ? orBlank(catalogue.numberFact(Fact::CpuTimeNs), Unit::Duration, whyNoCpuTime(catalogue))
                              : Blank{label("It is known only for the whole run.")};
    const bool wasTraced = catalogue.hasTrace() && catalogue.numberFact(Fact::InjectedPrograms) != 0;
    const auto traced = [&](std::int64_t count, QString (*whyNone)(const Result&)) -> Value {
        if (catalogue.wasImported() && !whyNone(*query.result).isEmpty())
            return Blank{notInTheTrace};
        return wasTraced ? asCount(count) : Blank{label("The APIs were not traced.")};
    };
    const TimeRange range = query.filter.rangeIn(catalogue);
    std::vector<Property> figures{
        {label("Elapsed Time"), asDuration(range.length())},
        {label("CPU Time"), cpuTime, label("User and system time of all the program's processes.")},
        {label("API Calls"), traced(calls, whyNoCalls)},
        {label("Commands"), traced(commands, whyNoCommands)},
        {label("Bound By"), boundBy(diagnosis), label("The largest category of the time budget.")}};
    if (const Pauses pauses(catalogue); !pauses.spans().empty())
        figures.push_back({label("Paused Time"), asDuration(range.length() - pauses.collectedTime(range)),
                           label("Part of the elapsed time and of the CPU time, but of nothing else.")});
    return {label("Elapsed and CPU Time"), {}, SectionLayout::Figures, propertyTable(std::move(figures))};
}

Table withColumns(const Table& table, const QStringList& names)
{
    std::vector<std::size_t> columns;
    for (const QString& name : names) {
        columns.push_back(table.column(name));
        if (const std::optional<std::size_t> timing = table.findColumn("Timing"); timing && columns.size() == 2)
            columns.push_back(*timing);
    }
    if (const std::optional<std::size_t> options = table.findColumn("Build Options");
        options && !table.columns()[*options].isDetail)
        columns.push_back(*options);
    return table.withColumns(columns);
}

void addGrid(std::vector<Section>& sections, Label title, const Table& table, const QStringList& columnNames)
{
    if (table.rowCount() > 0)
        sections.push_back({title, {}, SectionLayout::Grid, withColumns(table, columnNames)});
}

Section collectionSection(const Result& result)
{
    const Catalogue& catalogue = result.catalogue();
    if (catalogue.wasImported())
        return properties(label("Collection and Platform Info"),
                          {{label("Imported From"), catalogue.fact(Fact::ImportedFrom)},
                           {label("Result Size"), asBytes(QFileInfo(result.filePath()).size())}});
    const std::optional<std::int64_t> started = catalogue.numberFact(Fact::StartedAt);
    const QString startText = started ? QDateTime::fromSecsSinceEpoch(*started).toUTC().toString(Qt::ISODate) : "";
    return properties(label("Collection and Platform Info"),
                      {{label("Application Command Line"), joinShellWords(catalogue.allFacts(Fact::Argument))},
                       {label("Working Directory"), orBlank(catalogue.fact(Fact::WorkingFolder), notRecorded)},
                       {label("Exit Status"), exitStatus(catalogue)},
                       {label("Analysis Type"), orBlank(catalogue.fact(Fact::Analysis), notRecorded)},
                       {label("Collection Start Time"), orBlank(startText, notRecorded)},
                       {label("Operating System"), orBlank(catalogue.fact(Fact::OperatingSystem), notRecorded)},
                       {label("Computer Name"), orBlank(catalogue.fact(Fact::ComputerName), notRecorded)},
                       {label("Result Size"), asBytes(QFileInfo(result.filePath()).size())}});
}

void addMetrics(std::vector<Section>& sections, const Query& query)
{
    for (const Device& device : query.catalogue().devices) {
        Query own = query;
        const DeviceId id = query.catalogue().devices.idOf(device);
        own.filter.devices = Choice<DeviceId>::of(id);
        if (const Table table = seriesTable(own); query.filter.devices.admits(id) && table.rowCount() > 0) {
            sections.push_back({label("Metrics"), device.name, SectionLayout::Grid,
                                withColumns(table, {"Metric", "Average", "While Busy", "Maximum", "Source"}),
                                table.rowCount()});
        }
    }
}

struct FlatRow {
    Label section;
    QString subject;
    Value name;
    Value value;
    Value note;
};

void flatten(std::vector<FlatRow>& rows, const Section& section)
{
    const Table table = section.shownRows();
    for (std::size_t row = 0; row < table.rowCount(); ++row) {
        if (!section.isTabular()) {
            rows.push_back({section.title, section.subject, table.at(row, 0), table.at(row, 1), table.at(row, 2)});
            continue;
        }
        const QString subject = (section.subject.isEmpty() ? "" : section.subject + ": ") + exact(table.at(row, 0));
        for (std::size_t column = 1; column < table.columns().size(); ++column)
            rows.push_back({section.title, subject, table.columns()[column].name, table.at(row, column)});
    }
}

} // namespace

std::vector<Section> summarySections(const Query& query)
{
    const Catalogue& catalogue = query.catalogue();
    const Diagnosis diagnosis = diagnosisOf(query.part(0, 0.25));
    const RunTotals totals{
        groupCommands(query.part(0.25, 0.45), CommandGrouping::TaskName),
        groupCommands(query.part(0.45, 0.65), CommandGrouping::Device),
        groupCalls(query.part(0.65, 0.7), CallGrouping::Function),
        functionTable(query.part(0.7, 0.72)),
        rankTable(query.part(0.72, 0.73), catalogue.hasTrace() ? RankMeasure::DeviceTime : RankMeasure::CpuTime),
        rooflineTable(query.part(0.73, 0.75)),
        diagnosis.findings,
        diagnosis.lacksTimes};
    std::vector<Section> sections = leadSections(query, diagnosis, totals);
    sections.push_back(timeSection(query, diagnosis, totals));
    QStringList taskColumns{"Computing Task", "Total Time", "Average Time", "Instance Count", "Transfer Size"};
    QStringList queueColumns{"Queue", "Busy Time", "Busy Share", "Instance Count", "Transfer Size"};
    if (totals.devices.size() > 1) {
        taskColumns << "Device";
        queueColumns << "Device";
    }
    addGrid(sections, label("Hottest Computing Tasks"),
            commandGroupTable(query, CommandGrouping::TaskName, totals.tasks), taskColumns);
    addGrid(sections, label("Roofline"), countedRowsOf(totals.roofline),
            {"Computing Task", "GFLOPS", "Arithmetic Intensity", "Bound", "Headroom"});
    if (diagnosis.concurrency && !query.filter.splitsDevices())
        addGrid(sections, label("Concurrency"), *diagnosis.concurrency, {"State", "Time", "Share"});
    addMetrics(sections, query);
    addGrid(sections, label("Busiest Ranks"), totals.ranks,
            {"Rank", "Total Time", "Imbalance", "Elapsed Time", "Host"});
    addGrid(sections, label("Hottest CPU Functions"), totals.functions,
            {"Function", "CPU Time", "CPU Time:Total", "Module"});
    addGrid(sections, label("Busiest Queues"), commandGroupTable(query.part(0.75, 0.95), CommandGrouping::Queue),
            queueColumns);
    Query calls = query.part(0.95, 1);
    calls.isPreview = true; // The column that takes long is not shown.
    addGrid(sections, label("Longest API Calls"), callGroupTable(calls, CallGrouping::Function),
            {"Function", "Total Time", "Call Count", "Failed Count"});
    sections.push_back(collectionSection(*query.result));
    if (catalogue.wasImported())
        return sections;
    sections.push_back(properties(
        label("CPU"),
        {{label("Name"), orBlank(catalogue.fact(Fact::CpuName), notRecorded)},
         {label("Logical CPU Count"), orBlank(catalogue.numberFact(Fact::LogicalCpus), Unit::Count, notRecorded)}}));
    for (const Device& device : catalogue.devices) {
        sections.push_back(properties(device.kind == wire::DeviceKind::Gpu ? label("GPU") : label("OpenCL Device"),
                                      deviceProperties(catalogue, catalogue.devices.idOf(device)), device.name));
    }
    return sections;
}

Table summaryTable(const Query& query)
{
    return flatTableOf(summarySections(query));
}

Table flatTableOf(std::vector<Section> sections)
{
    std::vector<FlatRow> rows;
    // Scripts take the first row in seconds for the elapsed time, so the budget comes last.
    std::stable_partition(sections.begin(), sections.end(),
                          [](const Section& one) { return one.layout != SectionLayout::Budget; });
    for (const Section& section : sections)
        flatten(rows, section);
    return {std::move(rows),
            std::vector<ColumnOf<FlatRow>>{{{label("Section")}, &FlatRow::section},
                                           {{label("Subject")}, &FlatRow::subject},
                                           {{label("Name")}, &FlatRow::name},
                                           {{label("Value")}, &FlatRow::value},
                                           {{label("Unit")}, [](const FlatRow& row) { return exactUnit(row.value); }},
                                           {{label("Note")}, &FlatRow::note}}};
}

} // namespace queuescope
