#include "model/diagnosis/what_if.h"

#include "model/query/statistics.h"

#include <cmath>
#include <numeric>

namespace queuescope {

namespace {

using NodeIndex = ExecutionGraph::NodeIndex;

/// Returns, for each queue, the usual gap between two commands of which the second was already waiting.
std::map<QueueId, Nanoseconds> backToBackGaps(const Schedule& schedule)
{
    std::map<QueueId, std::vector<Nanoseconds>> gaps;
    const std::vector<ExecutionGraph::Node>& nodes = schedule.graph.nodes();
    for (std::size_t index = 0; index < schedule.context.trace.commands.size(); ++index) {
        const Command& command = *nodes[index].command;
        const NodeTiming& timing = schedule.timings[index];
        if (command.isTimed() && timing.cause && nodes[*timing.cause].command && command.call.end < timing.ready)
            gaps[command.queue].push_back(std::max<Nanoseconds>(0, command.span.start - timing.ready));
    }
    std::map<QueueId, Nanoseconds> medians;
    for (auto& [queue, own] : gaps)
        medians[queue] = medianOf(std::move(own));
    return medians;
}

class Replay {
public:
    Replay(const Schedule& schedule, const Scenario& scenario)
        : m_schedule(schedule), m_scenario(scenario), m_nodes(schedule.graph.nodes()), m_gaps(backToBackGaps(schedule)),
          m_times(m_nodes.size())
    {
    }

    Nanoseconds saving()
    {
        const ExecutionGraph& graph = m_schedule.graph;
        std::vector<NodeIndex> order(m_nodes.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::sort(order, [&](NodeIndex one, NodeIndex other) { return graph.isBefore(one, other); });
        // The edges are sorted latest first, so those of each node in turn come off the end.
        std::span<const ExecutionGraph::Edge> edges = graph.edges();
        double end = 0;
        for (const NodeIndex index : order) {
            m_schedule.context.trace.query.job.throwIfCancelled();
            std::size_t count = 0;
            while (count < edges.size() && edges[edges.size() - 1 - count].later == index)
                ++count;
            m_times[index] = timeOf(index, edges.last(count));
            edges = edges.first(edges.size() - count);
            end = std::max(end, m_times[index]);
        }
        double saved = order.empty() ? 0 : static_cast<double>(m_nodes[order.back()].time) - end;
        m_schedule.chargeShutDown([&](const Charge& charge, const TimeRange& part) { saved += savedOf(charge, part); });
        return std::llround(saved);
    }

private:
    [[nodiscard]] double savedOf(const Charge& charge, const TimeRange& part) const
    {
        return (1 - m_scenario.factorOf(charge, part)) * static_cast<double>(part.length());
    }

    [[nodiscard]] double timeOf(NodeIndex index, std::span<const ExecutionGraph::Edge> edges) const
    {
        const ExecutionGraph::Node& node = m_nodes[index];
        const NodeTiming& timing = m_schedule.timings[index];
        const bool isSkipped = node.endedWait && m_scenario.skipsWait && m_scenario.skipsWait(*node.endedWait);
        auto own = static_cast<double>(node.time - timing.ready);
        double latency = 0;
        m_schedule.chargeNode(index, [&](const Charge& charge, const TimeRange& part) {
            const auto length = static_cast<double>(part.length());
            const bool isLaunch = charge.category == Category::LaunchOverhead;
            const double saved = isSkipped && isLaunch ? length : savedOf(charge, part);
            own -= saved;
            latency += isLaunch ? length - saved : 0;
        });
        // A command that found its queue empty paid the whole latency. Behind another, most of that would be hidden.
        double hidden = 0;
        if (node.command && timing.cause && !m_nodes[*timing.cause].command) {
            const auto gap = m_gaps.find(node.command->queue);
            hidden = gap == m_gaps.end() ? latency / 2 : std::max(0.0, latency - static_cast<double>(gap->second));
        }
        double ready = 0;
        for (const ExecutionGraph::Edge& edge : edges) {
            if (!isSkipped || edge.kind != EdgeKind::HostWait)
                ready = std::max(ready, m_times[edge.earlier] - (m_nodes[edge.earlier].command ? hidden : 0));
        }
        return ready + own;
    }

    const Schedule& m_schedule;
    const Scenario& m_scenario;
    const std::vector<ExecutionGraph::Node>& m_nodes;
    std::map<QueueId, Nanoseconds> m_gaps;
    std::vector<double> m_times;
};

} // namespace

Nanoseconds savingOf(const Schedule& schedule, const Scenario& scenario)
{
    return Replay(schedule, scenario).saving();
}

Scenario scaling(double factor, std::function<bool(const Charge&)> matches)
{
    return {[factor, matches = std::move(matches)](const Charge& charge, const TimeRange&) {
        return matches(charge) ? factor : 1.0;
    }};
}

} // namespace queuescope
