#include "model/analysis/reports.h"

#include "model/analysis/cpu_tables.h"
#include "model/analysis/diagnostics.h"
#include "model/analysis/line_table.h"
#include "model/analysis/metric_tables.h"
#include "model/analysis/program_tables.h"
#include "model/analysis/rank_table.h"
#include "model/analysis/roofline.h"
#include "model/analysis/summary.h"
#include "model/analysis/task_tables.h"
#include "model/analysis/verdict.h"
#include "model/nearest_name.h"

namespace queuescope {
namespace {

Grouping commandsBy(CommandGrouping grouping, const QStringList& keys, Label title)
{
    return {keys, title, [grouping](const Query& query) { return commandGroupTable(query, grouping); }, whyNoCommands};
}

Grouping callsBy(CallGrouping grouping, const QStringList& keys, Label title)
{
    return {keys, title, [grouping](const Query& query) { return callGroupTable(query, grouping); }, whyNoCalls};
}

Grouping byRank(RankMeasure measure, Label title = label("MPI rank"))
{
    return {{"rank"}, title, [measure](const Query& query) { return rankTable(query, measure); }, whyNoRanks};
}

std::vector<Grouping> commandGroupings()
{
    return {commandsBy(CommandGrouping::Task, {"computing-task", "task"}, label("Task and work size")),
            commandsBy(CommandGrouping::TaskName, {"computing-task-name", "task-name"}, label("Task")),
            {{"computing-instance", "instance"}, label("Instance"), commandInstanceTable, whyNoCommands},
            commandsBy(CommandGrouping::Queue, {"queue", "computing-queue"}, label("Queue")),
            commandsBy(CommandGrouping::Device, {"device"}, label("Device")),
            commandsBy(CommandGrouping::Purpose, {"purpose", "computing-task-purpose"}, label("Purpose")),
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
    static const QStringList planned{"concurrency", "idle-gaps", "advice", "critical-path"};
    if (planned.contains(name))
        throw notBuiltYet(Text::tr("report"), name, known);
    throw unknownName(Text::tr("report"), name, known);
}

} // namespace queuescope
