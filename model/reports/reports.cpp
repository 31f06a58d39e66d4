#include "model/reports/reports.h"

#include "model/advice/advice.h"
#include "model/diagnosis/concurrency.h"
#include "model/nearest_name.h"
#include "model/reports/causes/budget_table.h"
#include "model/reports/causes/cause_tables.h"
#include "model/reports/causes/what_if_table.h"
#include "model/reports/device/analysis_table.h"
#include "model/reports/device/metric_tables.h"
#include "model/reports/device/program_tables.h"
#include "model/reports/device/roofline.h"
#include "model/reports/device/task_tables.h"
#include "model/reports/full/full_report.h"
#include "model/reports/host/call_tables.h"
#include "model/reports/host/cpu_tables.h"
#include "model/reports/host/line_table.h"
#include "model/reports/kernels/kernel_tables.h"
#include "model/reports/memory/buffer_tables.h"
#include "model/reports/summary/diagnostics.h"
#include "model/reports/summary/rank_table.h"
#include "model/reports/summary/summary.h"
#include "model/table/names.h"
#include "model/totals/run_outcome.h"

namespace queuescope {
namespace {

/// Gives all blanks of an imported result the same reason. An import lacks sizes and times because its trace does not
/// have them, whatever the kind of command.
Table explained(const Query& query, const Table& table)
{
    return query.catalogue().wasImported() ? table.blankBecause(notInTheTrace) : table;
}

Grouping commandsBy(CommandGrouping grouping, const QStringList& keys, Label title)
{
    return {keys, title,
            [grouping](const Query& query) { return explained(query, commandGroupTable(query, grouping)); },
            whyNoCommands, grouping == CommandGrouping::Task || grouping == CommandGrouping::TaskName};
}

Grouping callsBy(CallGrouping grouping, const QStringList& keys, Label title)
{
    return {keys, title, [grouping](const Query& query) { return callGroupTable(query, grouping); }, whyNoCalls, true};
}

Grouping byRank(RankMeasure measure, Label title = label("MPI rank"))
{
    return {{"rank"}, title, [measure](const Query& query) { return rankTable(query, measure); }, whyNoRanks};
}

QString whyNoGaps(const Result& result)
{
    const QString reason = whyNoCommands(result);
    return reason.isEmpty() ? Text::tr("No device stood idle between the commands that pass the filter.") : reason;
}

std::vector<Grouping> commandGroupings()
{
    return {commandsBy(CommandGrouping::Task, {"computing-task", "task"}, label("Task and work size")),
            commandsBy(CommandGrouping::TaskName, {"computing-task-name", "task-name"}, label("Task")),
            {{"computing-instance", "instance"},
             label("Instance"),
             [](const Query& query) { return explained(query, commandInstanceTable(query)); },
             whyNoCommands},
            commandsBy(CommandGrouping::Queue, {"queue", "computing-queue"}, label("Queue")),
            commandsBy(CommandGrouping::Device, {"device"}, label("Device")),
            commandsBy(CommandGrouping::Purpose, {"purpose", "computing-task-purpose"}, label("Purpose")),
            commandsBy(CommandGrouping::CallSite, {"call-site"}, label("Call site")),
            byRank(RankMeasure::DeviceTime)};
}

} // namespace

const Grouping& ReportType::grouping(const QString& key) const
{
    QStringList known;
    for (const Grouping& candidate : groupings) {
        if (key.isEmpty() || candidate.keys.contains(key))
            return candidate;
        known << candidate.keys;
    }
    throw unknownName(Text::tr("grouping of '%1'").arg(name), key, known);
}

const std::vector<ReportType>& reportTypes()
{
    static const std::vector<ReportType> types{
        {"summary", label("The verdict, the hottest tasks and the platform."), {{{}, {}, summaryTable}}},
        {"all",
         label("The summary, advice, kernels with their source, and diagnostics, to send to others."),
         {{{}, {}, fullReportTable}}},
        {"gpu-computing-tasks", label("Kernels, transfers and other commands, with their device times."),
         commandGroupings()},
        {"gpu-metrics",
         label("How busy each device was over time, with its hardware counters."),
         {{{"reading", "sample"}, label("Reading"), readingTable, whyNoMetrics},
          {{"metric"}, label("Metric"), seriesTable, whyNoMetrics},
          {{"source"}, label("Source"), channelTable, whyNoMetrics}}},
        {"api-calls",
         label("Calls to OpenCL and Level Zero, with their host times."),
         {callsBy(CallGrouping::Function, {"function"}, label("Function")),
          callsBy(CallGrouping::ThreadAndFunction, {"thread"}, label("Function and thread")),
          {{"instance", "call"}, label("Instance"), callInstanceTable, whyNoCalls},
          byRank(RankMeasure::CallTime)}},
        {"hotspots",
         label("Where the CPU's time goes."),
         {{{"function"}, label("CPU: function"), functionTable, whyNoSamples},
          {{"module"}, label("CPU: module"), moduleTable, whyNoSamples},
          {{"thread"}, label("CPU: thread"), threadTable, whyNoSamples},
          {{"kernel"}, label("CPU: computing task"), kernelTable, whyNoSamples},
          {{"source-line"}, label("Source line"), sourceLineTable, whyNoSamples},
          byRank(RankMeasure::CpuTime, label("CPU: MPI rank"))}},
        {"top-down",
         label("The call tree, with CPU time or with the device time enqueued under it."),
         {{{"cpu-time"}, {}, topDownTable, whyNoSamples}, {{"device-time"}, {}, enqueueTreeTable, whyNoHostStacks}}},
        {"gprof-cc", label("Each function's callers and callees."), {{{}, {}, callerCalleeTable, whyNoSamples}}},
        {"roofline",
         label("Each counted kernel's operations, bytes and rate, against its device's roofs."),
         {{{"computing-task", "task"}, label("Task and work size"), rooflineTable, whyNoRoofline},
          {{"roof"}, label("Roof"), roofTable, whyNoRoofline}}},
        {"kernels",
         label("What limits each kernel, with the evidence and the line."),
         {{{"kernel"}, label("Kernel"), kernelLimitTable, whyNoKernels},
          {{"evidence"}, label("Evidence"), kernelEvidenceTable, whyNoKernels},
          {{"argument"}, label("Argument"), kernelArgumentTable, whyNoArguments},
          {{"duration"}, label("Duration"), kernelDurationTable, whyNoKernels}}},
        {"kernel-analysis",
         label("The launches that were captured and replayed."),
         {{{}, {}, kernelAnalysisTable, whyNoKernelAnalysis}}},
        {"concurrency",
         label("When host and devices worked at once, and what overlapped."),
         {{{"state"},
           label("Concurrency"),
           [](const Query& query) { return concurrencyTable(DiagnosisContext(query)); }},
          {{"overlap", "pair"}, label("Overlap"), overlapTable, whyNoCommands}}},
        {"idle-gaps",
         label("When each device stood idle, and why."),
         {{{"gap", "instance"}, label("Idle: each gap"), idleGapTable, whyNoGaps},
          {{"cause"}, label("Idle: cause"), idleCauseTable, whyNoGaps}}},
        {"critical-path",
         label("The chain of work that set the length of the run."),
         {{{"step"}, label("Critical path: each step"), pathStepTable, whyNoCommands},
          {{"computing-task", "task"}, label("Critical path: task"), pathTaskTable, whyNoCommands},
          {{"computing-instance", "instance"}, label("Slack of each command"), slackTable, whyNoCommands}}},
        {"time-budget",
         label("Where the elapsed time goes, along the critical path."),
         {{{"category"}, label("Time budget"), timeBudgetTable, whyNoCalls},
          {{"place"}, label("Time budget: each place"), budgetPlaceTable, whyNoCalls}}},
        {"what-if",
         label("What the run would save if something were faster. See -scale."),
         {{{"scenario"}, label("What if"), whatIfTable, whyNoCalls}}},
        {"advice", label("What to change, by its estimated saving."), {{{}, {}, adviceTable, whyNoAdvice}}},
        {"buffers",
         label("Who made each buffer, how long it lived, its traffic and its kernels."),
         {{{"buffer"}, label("Buffer"), bufferTable, whyNoBuffers},
          {{"call-site"}, label("Buffer: call site"), bufferSiteTable, whyNoBuffers}}},
        {"programs",
         label("Each program's source, build options and build log."),
         {{{}, {}, programTable, whyNoCalls}}},
        {"diagnostics", label("Lost records, clock error and the profiler's own cost."), {{{}, {}, diagnosticsTable}}}};
    return types;
}

const ReportType& findReport(const QString& name)
{
    QStringList known;
    for (const ReportType& type : reportTypes()) {
        if (type.name == name)
            return type;
        known << type.name;
    }
    throw unknownName(Text::tr("report"), name, known);
}

} // namespace queuescope
