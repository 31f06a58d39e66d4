#include "model/reports/summary/diagnostics.h"

#include "model/reports/host/call_tables.h"
#include "model/reports/summary/sampling_diagnostics.h"
#include "model/table/names.h"
#include "model/totals/series.h"

#include <map>

namespace queuescope {
namespace {

void addTimingCounts(std::vector<Property>& properties, const Query& wholeRun)
{
    std::map<Timing, std::int64_t> counts;
    wholeRun.forEachCommand([&](const Command& command) { ++counts[command.timing]; });
    const auto add = [&](Label name, Timing timing) {
        properties.push_back({name, asCount(counts[timing]), whyNoTimes(timing)});
    };
    add(label("Commands Not Finished"), Timing::NotFinished);
    add(label("Commands Failed"), Timing::Failed);
    add(label("Commands Without an Event"), Timing::NoEvent);
    add(label("Commands Without Times"), Timing::NoTimes);
    add(label("Commands With Implausible Times"), Timing::Implausible);
    add(label("Commands With Overwritten Times"), Timing::Overwritten);
    if (counts[Timing::Batched] > 0)
        add(label("Commands Timed Only as a Batch"), Timing::Batched);
    if (wholeRun.catalogue().wasAttached() || hasApproximateTimes(wholeRun.catalogue())) {
        add(label("Commands Not Observed"), Timing::Unobserved);
        properties.push_back(
            {label("Commands With Approximate Times"), asCount(counts[Timing::Observed]), observedByHost});
    }
    properties.push_back({label("Commands Shifted"), asCount(counts[Timing::Shifted]),
                          label("Moved, with their duration kept, to lie between their enqueue and their wait.")});
}

void addOverhead(std::vector<Property>& properties, const Result& result)
{
    const Catalogue& catalogue = result.catalogue();
    constexpr Label notMeasured = label("It was not recorded.");
    const Nanoseconds inCalls =
        result.eventCount(TrackKind::Calls) * catalogue.numberFact(Fact::CallCostPs).value_or(0) / 1000;
    const Nanoseconds bookkeeping = catalogue.numberFact(Fact::BookkeepingNs).value_or(0);
    const Nanoseconds waiting = catalogue.numberFact(Fact::WaitingForAgentNs).value_or(0);
    properties.insert(
        properties.end(),
        {{label("Profiler Overhead"), asDuration(inCalls + bookkeeping + waiting),
          label("Estimate: only the cost of recording, which is the sum of the next three over all threads. The time "
                "budget's Profiler also has the rebuilding of kernels with line information, and the runtime's cost of "
                "timing launches. CPU sampling is in neither.")},
         {label("Overhead of Recording Calls"), asDuration(inCalls),
          label("Estimate: the calls times the cost of one record, as measured on that machine.")},
         {label("Overhead of Bookkeeping"), asDuration(bookkeeping),
          label("Measured: reading timestamps, sources and device facts.")},
         {label("Overhead of Full Buffers"), asDuration(waiting), label("Measured: threads waiting for the agent.")},
         {label("Agent CPU Time"), orBlank(catalogue.numberFact(Fact::AgentCpuTimeNs), Unit::Duration, notMeasured),
          label("Measured: draining, unwinding and reading metrics, in a process of its own. It slows a program that "
                "needs every core.")},
         {label("Agent Peak Memory"), orBlank(catalogue.numberFact(Fact::AgentPeakBytes), Unit::Bytes, notMeasured),
          label("Measured: with the buffers that it shares with the program's threads. Of a job, the sum.")}});
}

} // namespace

Value lostRecords(const Catalogue& catalogue)
{
    if (catalogue.wasImported())
        return Blank{notInTheTrace};
    if (catalogue.numberFact(Fact::CutShort) == 1)
        return Blank{label("The recording was cut short, so it is not known how much is missing.")};
    return asCount(catalogue.numberFact(Fact::LostRecords).value_or(0) +
                   catalogue.numberFact(Fact::UnresolvedRecords).value_or(0));
}

Value clockError(const Catalogue& catalogue)
{
    std::optional<Nanoseconds> largest;
    for (const Device& device : catalogue.devices)
        largest = std::max(largest, device.clockError);
    return orBlank(largest, Unit::Duration,
                   catalogue.wasImported() ? notInTheTrace : label("No command had device times."));
}

Nanoseconds hostClockError(const Catalogue& catalogue)
{
    Nanoseconds largest = 0;
    for (const Host& host : catalogue.hosts)
        largest = std::max(largest, host.clockError.value_or(0));
    return largest;
}

Table diagnosticsTable(const Query& query)
{
    const Query wholeRun{query.result, {}, query.job};
    const Result& result = *query.result;
    const Catalogue& catalogue = result.catalogue();
    std::vector<Property> properties{
        {label("Lost Records"), lostRecords(catalogue), label("Calls or times that could not be recorded or read.")},
        {label("Clock Error"), clockError(catalogue),
         label("Estimate: how far a command may be from its true place among the host's calls. Durations are exact.")}};
    for (const Host& host : catalogue.hosts) {
        if (catalogue.hosts.size() > 1)
            properties.push_back(
                {label("Host Clock Error"),
                 host.name + ": " +
                     (host.clockError ? readable(asDuration(*host.clockError)) : Text::tr("not aligned")),
                 label("How far this host's times may be from those of the host with 0.")});
    }
    if (catalogue.wasImported()) {
        properties.insert(properties.end(),
                          {{label("Profiler Overhead"), Blank{notInTheTrace}},
                           {label("Imported From"), catalogue.fact(Fact::ImportedFrom)},
                           {label("Recording Complete"), yesOrNo(catalogue.numberFact(Fact::CutShort) != 1)},
                           {label("API Calls"), asCount(result.eventCount(TrackKind::Calls))},
                           {label("Commands"), asCount(result.eventCount(TrackKind::Commands))}});
        for (const QString& warning : catalogue.allFacts(Fact::Warning))
            properties.push_back({label("Warning"), warning});
        return propertyTable(std::move(properties));
    }
    addOverhead(properties, result);

    CallTotals calls;
    for (const CallGroup& group : groupCalls(wholeRun, CallGrouping::Function))
        calls.add(group.totals);
    const std::size_t firstCount = properties.size() + 1;
    properties.insert(properties.end(),
                      {{label("Recording Complete"), yesOrNo(catalogue.numberFact(Fact::CutShort) != 1),
                        label("Whether the agent wrote its stream to the end.")},
                       {label("API Calls"), asCount(calls.count)},
                       {label("Calls That Never Returned"), asCount(calls.unfinished),
                        label("In progress when their process ended.")},
                       {label("Commands"), asCount(result.eventCount(TrackKind::Commands) +
                                                   result.eventCount(TrackKind::UntimedCommands))}});
    addTimingCounts(properties, wholeRun);
    for (std::size_t index = firstCount; !catalogue.hasTrace() && index < properties.size(); ++index)
        properties[index].value = Blank{label("The APIs were not traced.")};
    addSampling(properties, wholeRun);
    properties.insert(properties.end(),
                      {{label("Programs Given the Collector"),
                        orBlank(catalogue.numberFact(Fact::InjectedPrograms), Unit::Count, cutShort),
                        label("Executables that loaded it, whether or not they used OpenCL or Level Zero.")},
                       {label("Host Clock"), orBlank(catalogue.fact(Fact::TickSource), cutShort)},
                       {label("Collector Version"), orBlank(catalogue.fact(Fact::CollectorVersion), cutShort)}});
    for (const QString& name : catalogue.allFacts(Fact::UntracedFunction)) {
        properties.push_back({label("Untraced Function"), name,
                              label("The program looked up this extension function. Calls to it are not recorded.")});
    }
    for (const Channel& channel : catalogue.channels) {
        if (const QString problem = problemOf(catalogue, channel); !problem.isEmpty())
            properties.push_back(
                {label("Metric Problem"),
                 QString("%1, %2: %3").arg(nameOf(catalogue, channel.device), channel.source, problem)});
    }
    for (const Module& module : catalogue.modules) {
        if (!module.problem.isEmpty())
            properties.push_back({label("Module Without Names"), module.problem});
    }
    for (const QString& warning : catalogue.allFacts(Fact::Warning))
        properties.push_back({label("Warning"), warning});
    return propertyTable(std::move(properties));
}

} // namespace queuescope
