#include "model/reports/kernels/kernel_tables.h"

#include "model/reports/kernels/duration_histogram.h"
#include "model/totals/kernel_columns.h"
#include "model/totals/run_outcome.h"

#include <QRegularExpression>

namespace queuescope {

namespace {

/// A row holds one item of a kernel, such as an argument.
template <typename Item>
struct KernelRow {
    QString kernel;
    QString device;
    Link link;
    Item item;
};

template <typename Item>
KernelRow<Item> rowOf(const Catalogue& catalogue, const LaunchedKernel& kernel, Item item)
{
    return {nameOf(catalogue, kernel.task), catalogue.devices[kernel.device].name, kernel.link(catalogue),
            std::move(item)};
}

/// Puts the kernel's name before the columns of its items, and its device after them.
template <typename Item>
Table tableOf(const Catalogue& catalogue, std::vector<KernelRow<Item>> rows, const std::vector<ColumnOf<Item>>& own)
{
    using Row = KernelRow<Item>;
    std::vector<ColumnOf<Row>> columns{{{label("Computing Task")}, &Row::kernel}};
    for (const ColumnOf<Item>& column : own)
        columns.push_back({column.column, [value = column.value](const Row& row) { return value(row.item); }});
    columns.push_back({{label("Device"), ColumnStyle::Text, {}, catalogue.devices.size() < 2}, &Row::device});
    return {std::move(rows), columns, &Row::link};
}

struct JudgedKernel {
    TaskTotals launches;
    QString globalSize;
    KernelVerdict verdict;
    QString file;
};

ColumnOf<JudgedKernel> ofFirstLine(const Column& column, Value (*value)(const JudgedKernel&))
{
    return {column, [value](const JudgedKernel& row) {
                return row.verdict.lines.empty() ? Blank{label("None of its lines has figures.")} : value(row);
            }};
}

/// Says on what kinds of figure the verdict rests, such as "measured, modelled".
Value basisOf(const KernelVerdict& verdict)
{
    std::set<Basis> kinds;
    for (const Sign sign : verdict.signs)
        kinds.insert(verdict.evidence.figures.at(sign).basis);
    QStringList names;
    for (const Basis kind : kinds)
        names << labelOf(kind).translated();
    return orBlank(names.join(", "), label("The answer rests on no figure but its time."));
}

QString textOf(const KernelVerdict& verdict)
{
    QStringList sentences = QStringList{verdict.reason, remedyFor(verdict)} + verdict.caveats;
    sentences.removeAll(QString());
    return sentences.join(' ');
}

struct SignRow {
    SignInfo info;
    Value value;
    Figure figure;
    bool isDecisive;
};

struct NumberedArgument : KernelArgument {
    std::int64_t index;
};

Label labelOf(wire::ArgumentKind kind)
{
    constexpr std::array names{label("Value"),   label("Local memory"), label("Buffer"),
                               label("Pointer"), label("Image"),        label("Sampler")};
    return names.at(static_cast<std::size_t>(kind));
}

/// Returns the global and the local range as a SYCL program writes them, if that differs from how they are shown.
QString syclRangeOf(const Catalogue& catalogue, const Task& task)
{
    static const QRegularExpression ofCpp("::|<");
    const bool isSycl = task.program && sourceTextOf(catalogue, task.program).isEmpty() && task.name.contains(ofCpp);
    if (!isSycl || !task.globalSize.contains(" x "))
        return {};
    QStringList ranges;
    for (const QString& size : {task.globalSize, task.localSize}) {
        QStringList sides = size.split(" x ", Qt::SkipEmptyParts);
        std::ranges::reverse(sides);
        if (!sides.isEmpty())
            ranges << '{' + sides.join(", ") + '}';
    }
    return ranges.join(", ");
}

} // namespace

Table kernelLimitTable(const Query& query)
{
    const Catalogue& catalogue = query.catalogue();
    std::vector<KernelRow<JudgedKernel>> rows;
    for (const LaunchedKernel& kernel : launchedKernelsOf(query)) {
        query.job.throwIfCancelled();
        JudgedKernel judged{kernel.all, catalogue.tasks[kernel.task].globalSize, verdictOn(query, kernel)};
        if (!judged.verdict.lines.empty())
            judged.file = catalogue.sourceFiles[judged.verdict.lines.front().place.first].path;
        rows.push_back(rowOf(catalogue, kernel, std::move(judged)));
    }
    using Row = JudgedKernel;
    return tableOf<Row>(
        catalogue, std::move(rows),
        {{{label("Computing Task:Total Time"), ColumnStyle::NumberWithBar},
          [](const Row& row) {
              return row.launches.sums.count > 0 ? asDuration(row.launches.sums.total)
                                                 : Blank{whyNoTimes(row.launches.missingBecause)};
          }},
         {{label("Computing Task:Instance Count"), ColumnStyle::Number, {}, Column::detail},
          [](const Row& row) { return asCount(row.launches.count); }},
         {{label("Limited By"), ColumnStyle::Text, label("What most holds the kernel back.")},
          [](const Row& row) { return labelOf(row.verdict.limit); }},
         ofFirstLine({label("Source File"), ColumnStyle::Text, {}, Column::detail},
                     [](const Row& row) { return Value(row.file); }),
         ofFirstLine(
             {label("Source Line"), ColumnStyle::Number, label("The line that has the most to do with the limit.")},
             [](const Row& row) { return asIdentifier(row.verdict.lines.front().place.second); }),
         ofFirstLine({label("Source"), ColumnStyle::Text, {}, Column::detail},
                     [](const Row& row) { return Value(row.verdict.lines.front().code); }),
         {{label("Work Size:Global"), ColumnStyle::Text, label("The work size by which the kernel is judged."),
           Column::detail},
          &Row::globalSize},
         {{label("Basis"), ColumnStyle::Text,
           label("Whether the evidence is measured, counted, modelled or stated by the compiler.")},
          [](const Row& row) { return basisOf(row.verdict); }},
         {{label("Evidence")}, [](const Row& row) { return textOf(row.verdict); }}});
}

Table kernelEvidenceTable(const Query& query)
{
    std::vector<KernelRow<SignRow>> rows;
    for (const LaunchedKernel& kernel : launchedKernelsOf(query)) {
        query.job.throwIfCancelled();
        const KernelVerdict verdict = verdictOn(query, kernel);
        for (const auto& [sign, figure] : verdict.evidence.figures)
            rows.push_back(
                rowOf(query.catalogue(), kernel,
                      SignRow{infoOf(sign), verdict.evidence.valueOf(sign), figure, verdict.signs.contains(sign)}));
    }
    return tableOf<SignRow>(
        query.catalogue(), std::move(rows),
        {{{label("Figure")}, [](const SignRow& row) { return row.info.name; }},
         {{label("Value"), ColumnStyle::Number, label("The column Note says what it means.")}, &SignRow::value},
         {{label("Basis")}, [](const SignRow& row) { return labelOf(row.figure.basis); }},
         {{label("Decisive"), ColumnStyle::Text, label("Whether the answer rests on it.")},
          [](const SignRow& row) { return yesOrNo(row.isDecisive); }},
         {{label("Detail")}, [](const SignRow& row) { return row.figure.detail; }},
         {{label("Note"), ColumnStyle::Text, {}, Column::detail},
          [](const SignRow& row) { return row.info.explanation; }}});
}

Table kernelArgumentTable(const Query& query)
{
    using Row = NumberedArgument;
    Query sums = query;
    sums.isPreview = true; // No metrics are needed.
    std::vector<KernelRow<Row>> rows;
    for (const LaunchedKernel& kernel : launchedKernelsOf(sums)) {
        std::int64_t index = 0;
        for (const KernelArgument& argument : query.catalogue().kernelArguments) {
            if (argument.kernel == kernel.analysis)
                rows.push_back(rowOf(query.catalogue(), kernel, Row{argument, index++}));
        }
    }
    static constexpr Label unnamed = label("The runtime did not say.");
    return tableOf<Row>(
        query.catalogue(), std::move(rows),
        {{{label("Index"), ColumnStyle::Number, label("Its place among the kernel's arguments, from 0.")},
          [](const Row& row) { return asIdentifier(row.index); }},
         {{label("Argument")}, [](const Row& row) { return orBlank(row.name, unnamed); }},
         {{label("Type")}, [](const Row& row) { return orBlank(row.typeName, unnamed); }},
         {{label("Kind")}, [](const Row& row) { return labelOf(row.kind); }},
         {{label("Size"), ColumnStyle::Number,
           label("Of the value, or of the memory that the kernel can reach through it.")},
          [](const Row& row) { return asBytes(row.bytes); }},
         {{label("Value"), ColumnStyle::Text, label("What it was in the captured launch.")},
          [](const Row& row) { return orBlank(row.value, label("It is no number of a known type.")); }},
         {{label("Changed"), ColumnStyle::Text, label("Whether the captured launch changed the memory behind it.")},
          [](const Row& row) { return yesOrNo(row.wasWritten); }}});
}

Table kernelDurationTable(const Query& query)
{
    Query sums = query.part(0, 0.1);
    sums.isPreview = true; // No metrics are needed.
    const std::vector<LaunchedKernel> kernels = launchedKernelsOf(sums);
    const std::vector<DurationHistogram> histograms = durationHistogramsOf(query.part(0.1, 1), kernels);
    std::vector<KernelRow<DurationBin>> rows;
    for (std::size_t index = 0; index < kernels.size(); ++index) {
        for (const DurationBin& bin : histograms[index]) {
            if (bin.launches > 0)
                rows.push_back(rowOf(query.catalogue(), kernels[index], bin));
        }
    }
    return tableOf<DurationBin>(
        query.catalogue(), std::move(rows),
        {{{label("From"), ColumnStyle::Number, label("The least duration that belongs to this row.")},
          [](const DurationBin& bin) { return asDuration(bin.from); }},
         {{label("To"), ColumnStyle::Number, label("The greatest duration that belongs to this row.")},
          [](const DurationBin& bin) { return asDuration(bin.to); }},
         {{label("Instance Count"), ColumnStyle::NumberWithBar},
          [](const DurationBin& bin) { return asCount(bin.launches); }},
         {{label("Total Time"), ColumnStyle::Number}, [](const DurationBin& bin) { return asDuration(bin.time); }}});
}

std::vector<Property> resourcesOf(const ResultPointer& result, const LaunchedKernel& kernel)
{
    const Task& task = result->catalogue().tasks[kernel.task];
    std::vector<Property> rows{
        {label("Work Size:Global"), orBlank(task.globalSize, label("It was not recorded."))},
        {label("Work Size:Local"), orBlank(task.localSize, label("The program left it to the runtime."))}};
    if (const QString order = syclRangeOf(result->catalogue(), task); !order.isEmpty())
        rows.push_back({label("In SYCL's Order"), order, label("SYCL lists the dimensions of a range in reverse.")});
    for (const auto columnsOf : {registerColumns, resourceColumns, occupancyColumns}) {
        for (const ColumnOf<TaskOnDevice>& column : columnsOf(result))
            rows.push_back({column.column.name, column.value({kernel.task, kernel.device}), column.column.explanation});
    }
    if (!task.buildOptions.isEmpty())
        rows.push_back({label("Build Options"), task.buildOptions});
    return rows;
}

std::optional<Finding> hottestKernelFinding(const Query& query)
{
    if (query.catalogue().analysedKernels.empty())
        return std::nullopt;
    const std::vector<LaunchedKernel> kernels = launchedKernelsOf(query);
    const auto hottest =
        std::ranges::find_if(kernels, [&](const LaunchedKernel& one) { return one.wasReplayed(query.catalogue()); });
    if (hottest == kernels.end())
        return std::nullopt;
    const KernelVerdict verdict = verdictOn(query, *hottest);
    const QString headline = headlineOf(verdict.limit, shortened(nameOf(query.catalogue(), hottest->task)));
    return Finding{false, headline + ' ' + textOf(verdict), hottest->link(query.catalogue())};
}

QString whyNoKernels(const Result& result)
{
    if (const QString reason = whyNoCommands(result); !reason.isEmpty())
        return reason;
    const bool hasKernels = std::ranges::count(result.catalogue().tasks, Activity::Kernel, &Task::activity) > 0;
    return hasKernels ? QString() : Text::tr("The program launched no kernel.");
}

QString whyNoArguments(const Result& result)
{
    if (!result.catalogue().kernelArguments.empty())
        return {};
    return Text::tr("Arguments are known only for a captured launch. Collect with the analysis type kernel-analysis.");
}

} // namespace queuescope
