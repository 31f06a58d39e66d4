#include "model/diagnosis/schedule.h"

#include <cmath>

namespace queuescope {

namespace {

/// On NVIDIA's runtime, a timed launch takes about twice as long as a plain one. docs/measurements.md has the figures.
constexpr double timingShareOnNvidia = 0.5;

ThreadId firstThreadOf(const Trace& trace)
{
    for (const auto& [id, thread] : trace.threads) {
        if (!thread.calls.empty())
            return id;
    }
    return trace.threads.empty() ? ThreadId() : trace.threads.begin()->first;
}

} // namespace

Schedule::Schedule(const DiagnosisContext& diagnosed)
    : context(diagnosed), graph(context.trace, context.dependencies), timings(timingsOf(graph))
{
    const Catalogue& catalogue = context.trace.catalogue;
    for (const Queue& queue : catalogue.queues) {
        if (!queue.profilingWasRequested && !queue.isHostTimed &&
            catalogue.deviceFact(queue.device, "Platform").startsWith("NVIDIA"))
            m_slowedByTiming.insert(catalogue.queues.idOf(queue));
    }
}

void Schedule::chargeCollected(const Charge& charge, const TimeRange& span, const ChargeSink& sink) const
{
    const auto chargeProfiler = [&](const TimeRange& part) {
        sink({Category::Profiler, charge.thread, charge.call, charge.command,
              label("tracing calls and timing commands")},
             part);
    };
    const auto chargeRest = [&](const TimeRange& part) {
        const bool isSlowed = charge.category == Category::LaunchOverhead && charge.command &&
                              m_slowedByTiming.contains(charge.command->queue);
        const Nanoseconds timing =
            isSlowed ? std::llround(timingShareOnNvidia * static_cast<double>(part.length())) : 0;
        if (timing < part.length())
            sink(charge, {part.start, part.end - timing});
        if (timing > 0)
            chargeProfiler({part.end - timing, part.end});
    };
    // What the thread does while a command starts or runs does not hold that command up.
    const bool isOnThread = charge.category == Category::HostComputing || (charge.call && !charge.runsCommand());
    const std::vector<Bar>& overhead = context.trace.of(isOnThread ? charge.thread : ThreadId()).overhead;
    context.trace.pauses.forEachCollected(span.clippedTo(context.trace.range), [&](const TimeRange& part) {
        divide(
            eventsIn(overhead, part), part, [&](const Bar&, const TimeRange& inside) { chargeProfiler(inside); },
            chargeRest);
    });
}

void Schedule::chargeNode(NodeIndex index, const ChargeSink& sink) const
{
    const ExecutionGraph::Node& node = graph.nodes()[index];
    const TimeRange span{timings[index].ready, node.time};
    if (span.clippedTo(context.trace.range).length() <= 0)
        return;
    const ChargeSink collected = [&](const Charge& charge, const TimeRange& part) {
        chargeCollected(charge, part, sink);
    };
    const Attribution& attribution = context.attribution;
    if (node.command && node.command->isTimed()) {
        const TimeRange run = node.command->span.clippedTo(span);
        attribution.chargeDelay(*node.command, {span.start, run.start}, collected);
        attribution.chargeRun(*node.command, run, collected);
    } else if (node.endedWait) {
        attribution.chargeReturn(*node.endedWait, span, collected);
    } else {
        attribution.chargeHost(node.thread, span, collected);
    }
}

void Schedule::chargeCriticalPath(const ChargeSink& sink) const
{
    chargeShutDown(sink);
    if (graph.nodes().empty())
        return;
    for (std::optional index = graph.lastNode(); index; index = timings[*index].cause) {
        context.trace.query.job.throwIfCancelled();
        chargeNode(*index, sink);
    }
}

void Schedule::chargeShutDown(const ChargeSink& sink) const
{
    const Trace& trace = context.trace;
    const ExecutionGraph::Node last =
        graph.nodes().empty() ? ExecutionGraph::Node{0, firstThreadOf(trace)} : graph.nodes()[graph.lastNode()];
    if (last.thread && last.time < trace.range.end) {
        context.attribution.chargeHost(
            last.thread, {last.time, trace.range.end},
            [&](const Charge& charge, const TimeRange& part) { chargeCollected(charge, part, sink); });
    }
}

} // namespace queuescope
