#include "model/diagnosis/critical_path.h"

#include "model/analysis/names.h"
#include "model/diagnosis/wake_ups.h"

namespace queuescope {

namespace {

/// The end of a command, or an instant at which a thread enqueues, sets an event, wakes another, or starts or stops
/// waiting.
struct Node {
    Nanoseconds end;
    ThreadId thread;
    const Command* command = nullptr;
    const HostWait* endedWait = nullptr;

    Nanoseconds ready = 0;
    Node* cause = nullptr; ///< The last of those that it waited for.
    Nanoseconds slack = 0;

    /// Every edge rises in this order. One that would not contradicts the clocks, and is left out.
    [[nodiscard]] std::pair<Nanoseconds, const Node*> position() const { return {end, this}; }
};

struct Graph {
    std::vector<Node> nodes; ///< The commands first.
    std::vector<std::pair<std::size_t, std::size_t>> edges;
};

Graph graphOf(const Evidence& evidence)
{
    const Trace& trace = evidence.trace;
    struct Point {
        Nanoseconds time;
        const HostWait* endedWait = nullptr;
        const Command* released = nullptr;
        std::size_t* node = nullptr; ///< Is told the index of its node.
    };
    std::map<ThreadId, std::vector<Point>> threads;
    for (const HostWait& wait : evidence.dependencies.waits)
        threads[wait.thread].insert(threads[wait.thread].end(),
                                    {{wait.call->span.start}, {wait.call->span.end, &wait}});

    const std::vector<WakeUp> wakeUps = wakeUpsOf(trace, evidence.dependencies);
    std::vector<std::pair<std::size_t, std::size_t>> wakeEdges(wakeUps.size());
    for (std::size_t index = 0; index < wakeUps.size(); ++index) {
        const WakeUp& wakeUp = wakeUps[index];
        threads[wakeUp.waker].push_back({.time = wakeUp.done, .node = &wakeEdges[index].first});
        if (wakeUp.asleep.length() > 0)
            threads[wakeUp.woken].push_back({wakeUp.asleep.start});
        threads[wakeUp.woken].push_back({.time = wakeUp.asleep.end, .node = &wakeEdges[index].second});
    }

    Graph graph;
    for (const Command& command : trace.commands) {
        graph.nodes.push_back({command.span.end, command.thread, &command});
        threads[command.thread].push_back({command.call.start, nullptr, &command});
        for (const UserEventId id : command.waitsForUserEvents) {
            if (const UserEvent& event = trace.catalogue.userEvents[id]; event.setAt && event.setBy)
                threads[event.setBy].push_back({*event.setAt, nullptr, &command});
        }
    }
    for (const Dependencies::Edge& edge : evidence.dependencies.edges)
        graph.edges.emplace_back(trace.indexOf(*edge.earlier), trace.indexOf(*edge.later));
    for (auto& [thread, points] : threads) {
        std::stable_sort(points.begin(), points.end(),
                         [](const Point& one, const Point& other) { return one.time < other.time; });
        for (const Point& point : points) {
            const std::size_t node = graph.nodes.size();
            graph.nodes.push_back({point.time, thread, nullptr, point.endedWait});
            if (&point != &points.front())
                graph.edges.emplace_back(node - 1, node);
            if (point.node)
                *point.node = node;
            if (point.released)
                graph.edges.emplace_back(node, trace.indexOf(*point.released));
            for (std::size_t index = 0; point.endedWait && index < point.endedWait->awaited.size(); ++index)
                graph.edges.emplace_back(trace.indexOf(*point.endedWait->awaited[index]), node);
        }
    }
    graph.edges.insert(graph.edges.end(), wakeEdges.begin(), wakeEdges.end());
    return graph;
}

/// Finds each node's cause and slack, and returns the last node.
const Node& schedule(Graph& graph)
{
    std::vector<Node>& nodes = graph.nodes;
    std::erase_if(graph.edges,
                  [&](const auto& edge) { return nodes[edge.first].position() >= nodes[edge.second].position(); });
    std::stable_sort(graph.edges.begin(), graph.edges.end(), [&](const auto& one, const auto& other) {
        return nodes[one.second].position() > nodes[other.second].position();
    });
    const Node& last = *std::max_element(nodes.begin(), nodes.end(), [](const Node& one, const Node& other) {
        return one.position() < other.position();
    });
    for (Node& node : nodes)
        node.slack = last.end - node.end;
    for (const auto& [earlier, later] : graph.edges) {
        if (!nodes[later].cause || nodes[earlier].end > nodes[later].ready) {
            nodes[later].cause = &nodes[earlier];
            nodes[later].ready = nodes[earlier].end;
        }
    }
    for (const auto& [earlier, later] : graph.edges)
        nodes[earlier].slack =
            std::min(nodes[earlier].slack, nodes[later].ready - nodes[earlier].end + nodes[later].slack);
    return last;
}

/// Last first.
std::vector<PathStep> stepsTo(const Node& last, const Trace& trace)
{
    const auto delayOf = [](const TimeRange& span) {
        return span.length() <= longestLatency ? StepKind::Launch : StepKind::Held;
    };
    std::vector<PathStep> steps{{{last.end, std::max(last.end, trace.range.end)}, StepKind::Host, {}, last.thread}};
    for (const Node* node = &last; node; node = node->cause) {
        const TimeRange span{node->ready, node->end};
        if (const Command* command = node->command) {
            const TimeRange run = command->span.clippedTo(span);
            const StepKind kind = trace.isKernel(*command) ? StepKind::Kernel
                                  : trace.isWork(*command) ? StepKind::Transfer
                                                           : delayOf(run);
            steps.push_back({run, kind, Mention::of(*command), node->thread});
            steps.push_back(
                {{span.start, run.start}, delayOf({span.start, run.start}), Mention::of(*command), node->thread});
        } else if (node->endedWait) {
            steps.push_back({span, delayOf(span), {}, node->thread, node->endedWait->call->function});
        } else if (steps.back().kind == StepKind::Host && steps.back().thread == node->thread) {
            steps.back().span.start = span.start;
        } else {
            steps.push_back({span, StepKind::Host, {}, node->thread});
        }
    }
    return steps;
}

} // namespace

CriticalPath criticalPathOf(const Evidence& evidence)
{
    const Trace& trace = evidence.trace;
    if (trace.commands.empty())
        return {};
    Graph graph = graphOf(evidence);
    trace.query.job.throwIfCancelled();
    const std::vector<PathStep> backwards = stepsTo(schedule(graph), trace);

    CriticalPath path;
    for (auto whole = backwards.rbegin(); whole != backwards.rend(); ++whole) {
        trace.query.job.throwIfCancelled();
        trace.pauses.forEachCollected(whole->span.clippedTo(trace.range), [&](const TimeRange& span) {
            PathStep& step = path.steps.emplace_back(*whole);
            step.span = span;
            if (step.kind != StepKind::Host)
                return;
            CauseTally tally(evidence, span);
            tally.addHost(step.thread, span);
            step.explanation = tally.leading();
            step.launchTime = tally.timeOf(Cause::LaunchLatency);
        });
    }
    for (std::size_t index = 0; index < trace.commands.size(); ++index)
        path.slack.push_back(graph.nodes[index].slack);
    return path;
}

Label labelOf(StepKind kind)
{
    constexpr std::array<Label, stepKindCount> labels{label("Kernel"), label("Transfer"), label("Launch"),
                                                      label("Host"), label("Held by the runtime")};
    return labels[static_cast<std::size_t>(kind)];
}

QString titleOf(const Catalogue& catalogue, const PathStep& step)
{
    if (step.runsCommand())
        return nameOf(catalogue, step.command.task);
    if (step.command.id)
        return Text::tr("Starting %1").arg(nameOf(catalogue, step.command.task));
    if (step.wait)
        return Text::tr("Return from %1").arg(catalogue.functions[step.wait].name);
    const Explanation& why = step.explanation;
    if (why.symbol)
        return Text::tr("Host in %1").arg(catalogue.symbols[why.symbol].name);
    if (why.function)
        return Text::tr("Host in %1").arg(catalogue.functions[why.function].name);
    return (why.cause == Cause::Unknown ? labelOf(StepKind::Host) : labelOf(why.cause)).translated();
}

} // namespace queuescope
