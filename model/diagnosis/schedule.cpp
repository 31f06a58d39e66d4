#include "model/diagnosis/schedule.h"

#include <cmath>

namespace queuescope {

namespace {

/// On NVIDIA's runtime, a timed launch takes about twice as long as a plain one. docs/measurements.md has the figures.
constexpr double timingShareOnNvidia = 0.5;

/// Returns the time that the collector measured for itself, over the time of all launches and returns from waits.
double recordingShareOf(const DiagnosisContext& context)
{
    const Trace& trace = context.trace;
    const Catalogue& catalogue = trace.catalogue;
    double launching = 0;
    double calls = 0;
    for (const auto& entry : trace.threads) {
        for (const Call& call : entry.second.calls) {
            const auto wait = context.dependencies.waitOfCall.find(&call);
            const Command* last = wait == context.dependencies.waitOfCall.end() ? nullptr : wait->second->last;
            const Nanoseconds start = last ? std::max(call.span.start, last->span.end) : call.span.start;
            launching += static_cast<double>(std::min(call.span.end - start, longestLatency));
            ++calls;
        }
    }
    for (const Command& command : trace.commands) {
        const Nanoseconds ready =
            std::max(command.call.end, context.dependencies.blockers[trace.indexOf(command)].until);
        launching += static_cast<double>(std::clamp<Nanoseconds>(command.span.start - ready, 0, longestLatency));
    }
    const auto fact = [&](std::string_view key) { return static_cast<double>(catalogue.numberFact(key).value_or(0)); };
    const double allCalls = std::max(1.0, static_cast<double>(trace.query.result->eventCount(TrackKind::Calls)));
    const double perCall =
        fact(Fact::CallCostPs) / 1000 + (fact(Fact::BookkeepingNs) + fact(Fact::WaitingForAgentNs)) / allCalls;
    // Some of the bookkeeping describes programs and devices, and belongs to no launch.
    constexpr double greatestShare = 0.5;
    return std::clamp(calls * perCall / std::max(1.0, launching), 0.0, greatestShare);
}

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
    : context(diagnosed), graph(context.trace, context.dependencies), timings(timingsOf(graph)),
      m_recordingShare(recordingShareOf(context))
{
    const Catalogue& catalogue = context.trace.catalogue;
    for (const Queue& queue : catalogue.queues) {
        if (!queue.profilingWasRequested && !queue.isHostTimed &&
            catalogue.deviceFact(queue.device, "Platform").startsWith("NVIDIA"))
            m_slowedByTiming.insert(catalogue.queues.idOf(queue));
    }
}

double Schedule::tracingShareOf(const Charge& charge) const
{
    const bool isSlowed = charge.command && m_slowedByTiming.contains(charge.command->queue);
    return isSlowed ? timingShareOnNvidia : m_recordingShare;
}

void Schedule::chargeCollected(const Charge& charge, const TimeRange& span, const ChargeSink& sink) const
{
    context.trace.pauses.forEachCollected(span.clippedTo(context.trace.range), [&](const TimeRange& part) {
        const double share = charge.category == Category::LaunchOverhead ? tracingShareOf(charge) : 0;
        const Nanoseconds traced = part.end - std::llround(share * static_cast<double>(part.length()));
        if (traced > part.start)
            sink(charge, {part.start, traced});
        if (traced < part.end)
            sink({Category::Profiler, charge.thread, charge.call, charge.command, label("tracing and timing launches")},
                 {traced, part.end});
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
