#include "model/diagnosis/critical_path.h"

#include "model/graph/execution_graph.h"
#include "model/table/names.h"

namespace queuescope {

namespace {

StepKind kindOfDelay(const TimeRange& span)
{
    return span.length() <= longestLatency ? StepKind::Launch : StepKind::RuntimeDelay;
}

StepKind kindOfRun(const Trace& trace, const Command& command, const TimeRange& run)
{
    if (trace.isKernel(command))
        return StepKind::Kernel;
    return trace.isWork(command) ? StepKind::Transfer : kindOfDelay(run);
}

/// Returns the steps from the end of the run back to its start.
std::vector<PathStep> stepsBackwards(const ExecutionGraph& graph, const std::vector<NodeTiming>& timings,
                                     const Trace& trace)
{
    const ExecutionGraph::NodeIndex lastIndex = graph.lastNode();
    const ExecutionGraph::Node& last = graph.nodes()[lastIndex];
    std::vector<PathStep> steps{{{last.time, std::max(last.time, trace.range.end)}, StepKind::Host, {}, last.thread}};
    for (std::optional index = lastIndex; index; index = timings[*index].cause) {
        const ExecutionGraph::Node& node = graph.nodes()[*index];
        const TimeRange span{timings[*index].ready, node.time};
        const bool continuesStep =
            node.command ? !node.command->isTimed()
                         : !node.endedWait && steps.back().kind == StepKind::Host && steps.back().thread == node.thread;
        if (continuesStep) {
            steps.back().span.start = span.start;
        } else if (const Command* command = node.command) {
            const TimeRange run = command->span.clippedTo(span);
            const TimeRange delay{span.start, run.start};
            steps.push_back({run, kindOfRun(trace, *command, run), CommandRef::of(*command), node.thread});
            steps.push_back({delay, kindOfDelay(delay), CommandRef::of(*command), node.thread});
        } else if (node.endedWait) {
            steps.push_back({span, kindOfDelay(span), {}, node.thread, node.endedWait->call->function});
        } else {
            steps.push_back({span, StepKind::Host, {}, node.thread});
        }
    }
    return steps;
}

/// A host step reaches from one command to the next, so what took longest in it may be only a part of it.
QString titleOfHostStep(const Catalogue& catalogue, const PathStep& step)
{
    const Explanation& why = step.explanation;
    const bool fillsStep = why.namedTime >= step.span.length() / 10 * 9;
    if (why.symbol || why.function) {
        const QString& name = why.symbol ? catalogue.symbols[why.symbol].name : catalogue.functions[why.function].name;
        return (fillsStep ? Text::tr("Host in %1") : Text::tr("Host in %1 and elsewhere")).arg(name);
    }
    if (why.cause == Cause::Unknown)
        return labelOf(StepKind::Host).translated();
    const QString cause = labelOf(why.cause).translated();
    return fillsStep ? cause : Text::tr("%1, in part").arg(cause);
}

} // namespace

CriticalPath criticalPathOf(const DiagnosisContext& context)
{
    const Trace& trace = context.trace;
    if (std::ranges::none_of(trace.commands, &Command::isTimed))
        return {};
    const ExecutionGraph graph(trace, context.dependencies);
    const std::vector<NodeTiming> timings = timingsOf(graph);
    const std::vector<PathStep> backwards = stepsBackwards(graph, timings, trace);

    CriticalPath path;
    for (auto whole = backwards.rbegin(); whole != backwards.rend(); ++whole) {
        trace.query.job.throwIfCancelled();
        trace.pauses.forEachCollected(whole->span.clippedTo(trace.range), [&](const TimeRange& span) {
            PathStep& step = path.steps.emplace_back(*whole);
            step.span = span;
            CauseTally tally(context, span);
            if (step.kind == StepKind::Host)
                tally.addHost(step.thread, span);
            else if (step.kind == StepKind::RuntimeDelay && step.command.id)
                context.attribution.chargeDelay(*trace.find(step.command.id), span, tally.sink());
            step.explanation = tally.leading();
        });
    }
    for (std::size_t index = 0; index < trace.commands.size(); ++index)
        path.slack.push_back(timings[index].slack);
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
    if (step.command.id && step.explanation.cause == Cause::ProgramBuild)
        return Text::tr("Compiling %1").arg(nameOf(catalogue, step.command.task));
    if (step.command.id)
        return Text::tr("Starting %1").arg(nameOf(catalogue, step.command.task));
    if (step.wait)
        return Text::tr("Return from %1").arg(catalogue.functions[step.wait].name);
    return titleOfHostStep(catalogue, step);
}

} // namespace queuescope
