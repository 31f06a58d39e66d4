#include "model/reports/device/analysis_table.h"

#include "model/table/names.h"
#include "model/totals/device_lines.h"

namespace queuescope {

namespace {

struct AnalysisRow {
    AnalysedKernel kernel;
    QString name;
    QString globalSize;
    std::int64_t samples = 0;
    Link link;
    Nanoseconds timeWithSize = 0;
    Nanoseconds timeOfBuild = 0;
};

constexpr Label notReplayed = label("Clocks were read in all its launches, so none was replayed.");

Value outputOf(const AnalysisRow& row)
{
    if (row.kernel.launch == 0)
        return Blank{notReplayed};
    constexpr std::array<Label, 5> words{label("same"), label("close"), label("varies"), label("different"),
                                         label("failed")};
    return words.at(static_cast<std::size_t>(row.kernel.output));
}

Value ifTraced(const AnalysedKernel& kernel, std::int64_t count)
{
    return kernel.modelledWidth > 0 ? asCount(count) : Blank{label("It was not traced.")};
}

} // namespace

Table kernelAnalysisTable(const Query& query)
{
    const Catalogue& catalogue = query.catalogue();
    const std::vector<TaskTotals> allTotals = Query{query.result, {}, query.job}.taskTotals();
    std::vector<AnalysisRow> rows;
    for (const AnalysedKernel& kernel : catalogue.analysedKernels) {
        if (!query.filter.tasks.admits(kernel.task))
            continue;
        const Task& task = catalogue.tasks[kernel.task];
        AnalysisRow row{kernel, nameOf(catalogue, kernel.task), task.globalSize};
        row.link = {.filter = {.tasks = {namesakesOf(catalogue, kernel.task)}}, .program = task.program};
        for (const LineSamples& samples : catalogue.lineSamples)
            row.samples +=
                kernel.method != wire::LineMethod::Clocks && samples.kernel == catalogue.analysedKernels.idOf(kernel)
                    ? samples.count
                    : 0;
        for (const TaskTotals& totals : allTotals) {
            if (!analysisAppliesTo(catalogue, kernel, totals))
                continue;
            row.timeOfBuild += totals.sums.total;
            row.timeWithSize += catalogue.tasks[totals.task].globalSize == task.globalSize ? totals.sums.total : 0;
        }
        rows.push_back(std::move(row));
    }
    static constexpr Label seeNote = label("The note says why there is none.");
    const std::vector<ColumnOf<AnalysisRow>> columns{
        {{label("Computing Task")}, &AnalysisRow::name},
        {{label("Work Size:Global")}, &AnalysisRow::globalSize},
        {{label("Time With That Size"), ColumnStyle::Number,
          label("The share of the kernel's time in launches of this work size. The others may take other paths.")},
         [](const AnalysisRow& row) { return asShare(row.timeWithSize, row.timeOfBuild); }},
        {{label("Launch"), ColumnStyle::Number,
          label("The number of the captured launch, among those of its process.")},
         [](const AnalysisRow& row) {
             return row.kernel.launch > 0 ? asIdentifier(row.kernel.launch) : Blank{notReplayed};
         }},
        {{label("Instance Count"), ColumnStyle::Number},
         [](const AnalysisRow& row) { return asCount(row.kernel.launches); }},
        {{label("Launch Time"), ColumnStyle::Number, label("What that launch took in the timed run.")},
         [](const AnalysisRow& row) {
             return orBlank(row.kernel.launchTime, Unit::Duration,
                            row.kernel.launch == 0 ? notReplayed : label("The runtime reported no times."));
         }},
        {{label("Replay Time"), ColumnStyle::Number,
          label("The shorter of two replays, which start with cold caches.")},
         [](const AnalysisRow& row) {
             return orBlank(row.kernel.replayTime, Unit::Duration, row.kernel.launch == 0 ? notReplayed : seeNote);
         }},
        {{label("Output"), ColumnStyle::Text, label("How the replay's buffers compare with the captured ones.")},
         outputOf},
        {{label("Method"), ColumnStyle::Text, label("How its time was shared out among its lines.")},
         [](const AnalysisRow& row) { return Value(nameOf(row.kernel.method)); }},
        {{label("Instrumented Time"), ColumnStyle::Number, label("The replay's time with clocks in the kernel.")},
         [](const AnalysisRow& row) {
             return orBlank(row.kernel.instrumentedTime, Unit::Duration, label("It was not replayed with clocks."));
         }},
        {{label("Samples"), ColumnStyle::Number, label("How often the GPU was sampled during the replays.")},
         [](const AnalysisRow& row) {
             return row.samples > 0 ? asCount(row.samples) : Blank{label("It was not sampled.")};
         }},
        {{label("Note")}, [](const AnalysisRow& row) { return row.kernel.problem; }},
        {{label("Modelled SIMD Width"), ColumnStyle::Number,
          label("Its accesses and branches are modelled for this many lanes.")},
         [](const AnalysisRow& row) { return ifTraced(row.kernel, row.kernel.modelledWidth); }},
        {{label("Traced Work-Groups"), ColumnStyle::Number,
          label("The model rests on this many of the launch's work-groups.")},
         [](const AnalysisRow& row) { return ifTraced(row.kernel, row.kernel.tracedGroups); }},
        {{label("Trace Note")}, [](const AnalysisRow& row) { return row.kernel.traceProblem; }}};
    return {std::move(rows), columns, [](const AnalysisRow& row) { return row.link; }};
}

QString whyNoKernelAnalysis(const Result& result)
{
    const Catalogue& catalogue = result.catalogue();
    if (!catalogue.analysedKernels.empty())
        return {};
    if (catalogue.hasPass(wire::Pass::Captured) || catalogue.knobs().clocksKernels())
        return Text::tr("No kernel was analysed. The program launched none that was wanted, or was stopped first.");
    return Text::tr("No kernel was captured. Collect with the analysis type kernel-analysis.");
}

} // namespace queuescope
