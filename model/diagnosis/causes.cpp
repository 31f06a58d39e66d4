#include "model/diagnosis/causes.h"

#include "model/table/names.h"

#include <cmath>

namespace queuescope {

namespace {

/// Returns the host function with the most samples, and its share of them.
std::pair<SymbolId, double> mostSampled(const DiagnosisContext& context, ThreadId thread, const TimeRange& span)
{
    std::map<StackId, Nanoseconds> stacks;
    for (const Sample& sample : eventsIn(context.trace.of(thread).samples, span))
        stacks[sample.stack] += sample.cpuTime;
    std::map<SymbolId, Nanoseconds> symbols;
    Nanoseconds all = 0;
    for (const auto& [stack, time] : stacks) {
        all += time;
        if (const Frame* frame = context.sites.recognisedFrame(stack))
            symbols[frame->symbol] += time;
    }
    const auto most = std::max_element(symbols.begin(), symbols.end(),
                                       [](const auto& one, const auto& other) { return one.second < other.second; });
    if (most == symbols.end() || all == 0)
        return {SymbolId(), 1};
    return {most->first, static_cast<double>(most->second) / static_cast<double>(all)};
}

Cause causeOf(Category category)
{
    using enum Cause;
    constexpr std::array<Cause, categoryCount> causes{Dependency,    Dependency,    ProgramBuild, RuntimeSetUp,
                                                      LaunchLatency, HostComputing, HostBlocked,  HostPreempted,
                                                      Profiler,      Unknown};
    return causes[static_cast<std::size_t>(category)];
}

QString dependencyDetail(const Catalogue& catalogue, const Explanation& why, const QString& thread,
                         const QString& function)
{
    const QString blocker =
        Text::tr("%1 on %2").arg(nameOf(catalogue, why.blocker), nameOf(catalogue, why.blocker.queue));
    if (why.edge == EdgeKind::HostWait)
        return function.isEmpty() ? Text::tr("%1 waited for %2").arg(thread, blocker)
                                  : Text::tr("%1 waited in %2 for %3").arg(thread, function, blocker);
    return (why.edge == EdgeKind::SharedBuffer ? Text::tr("Started only after %1, which uses the same buffer")
                                               : Text::tr("Waited for %1"))
        .arg(blocker);
}

} // namespace

Label labelOf(Cause cause)
{
    constexpr std::array<Label, causeCount> labels{
        label("Host computing"), label("Host blocked"), label("Host preempted"), label("Program build"),
        label("Not flushed"),    label("Dependency"),   label("User event"),     label("Launch latency"),
        label("Runtime set-up"), label("Profiler"),     label("Unknown")};
    return labels[static_cast<std::size_t>(cause)];
}

QString nameOf(const Catalogue& catalogue, const CommandRef& command)
{
    return QString("%1 #%2").arg(nameOf(catalogue, command.task), QString::number(command.id.number));
}

QString detailOf(const Catalogue& catalogue, const Explanation& why)
{
    const QString thread = why.thread ? nameOf(catalogue, why.thread) : QString();
    const QString function = why.function ? catalogue.functions[why.function].name : QString();
    const QString symbol = why.symbol ? catalogue.symbols[why.symbol].name : QString();
    const QString place = why.symbol && why.function ? Text::tr("%1 in %2").arg(function, symbol) : function + symbol;
    const QString where = place.isEmpty() ? thread : Text::tr("%1, on %2").arg(place, thread);
    switch (why.cause) {
    case Cause::HostComputing: return place.isEmpty() ? Text::tr("%1, too briefly for a sample").arg(thread) : where;
    case Cause::NotFlushed: return Text::tr("%1 started only after %2").arg(nameOf(catalogue, why.blocker), function);
    case Cause::Dependency: return dependencyDetail(catalogue, why, thread, function);
    case Cause::UserEvent:
        return Text::tr("User event %1, set by %2").arg(QString::number(why.userEvent.number), thread);
    case Cause::LaunchLatency:
        return why.blocker.id && !why.function ? Text::tr("Starting %1").arg(nameOf(catalogue, why.blocker)) : where;
    case Cause::ProgramBuild:
    case Cause::RuntimeSetUp:
        return why.blocker.id ? Text::tr("At the first use of %1").arg(nameOf(catalogue, why.blocker.task)) : where;
    case Cause::Profiler:
    case Cause::Unknown: return where.isEmpty() ? why.reason.translated() : where + ": " + why.reason.translated();
    default: return where;
    }
}

void CauseTally::add(const Explanation& explanation, const TimeRange& part)
{
    const Nanoseconds time = part.clippedTo(m_span).length();
    if (time <= 0)
        return;
    const auto cause = static_cast<std::size_t>(explanation.cause);
    m_totals[cause] += time;
    // Many short calls of one function outweigh one long call of another.
    Nanoseconds weight = time;
    if (explanation.function && explanation.cause != Cause::Dependency) {
        Nanoseconds& ofFunction = m_functionTimes[{explanation.cause, explanation.function}];
        ofFunction += time;
        weight = ofFunction;
    }
    if (weight > m_longest[cause].time) {
        m_longest[cause] = explanation;
        m_longest[cause].time = weight;
    }
}

ChargeSink CauseTally::sink()
{
    return [this](const Charge& charge, const TimeRange& part) {
        add({.cause = causeOf(charge.category),
             .thread = charge.thread,
             .function = charge.call ? charge.call->function : FunctionId(),
             .blocker = charge.command ? CommandRef::of(*charge.command) : CommandRef(),
             .edge = EdgeKind::HostWait,
             .reason = charge.reason},
            part);
    };
}

void CauseTally::addHost(ThreadId thread, const TimeRange& part)
{
    m_hostPart = part.clippedTo(m_span);
    if (m_hostPart.length() <= 0)
        return;
    Nanoseconds reached = m_hostPart.start;
    for (const Call& call : eventsIn(m_context.trace.of(thread).calls, m_hostPart)) {
        const auto wait = m_context.dependencies.waitOfCall.find(&call);
        if (wait == m_context.dependencies.waitOfCall.end())
            continue;
        const TimeRange inside = call.span.clippedTo(m_hostPart);
        m_context.attribution.chargeHost(thread, {reached, inside.start}, sink());
        addWait(*wait->second, inside);
        reached = inside.end;
    }
    m_context.attribution.chargeHost(thread, {reached, m_hostPart.end}, sink());
}

Explanation CauseTally::explanationAt(std::size_t index) const
{
    Explanation explanation = m_longest[index];
    explanation.time = m_totals[index];
    explanation.namedTime = explanation.time;
    if (explanation.cause == Cause::HostComputing) {
        const auto [symbol, share] = mostSampled(m_context, explanation.thread, m_hostPart);
        explanation.symbol = symbol;
        explanation.namedTime = std::llround(share * static_cast<double>(explanation.time));
    } else if (explanation.function && explanation.cause != Cause::Dependency) {
        explanation.namedTime = 0;
        for (const auto& [key, time] : m_functionTimes)
            explanation.namedTime += key.second == explanation.function ? time : 0;
    }
    return explanation;
}

Explanation CauseTally::leading() const
{
    return explanationAt(std::ranges::max_element(m_totals) - m_totals.begin());
}

std::vector<Explanation> CauseTally::others() const
{
    std::vector<Explanation> explanations;
    const Nanoseconds& most = *std::ranges::max_element(m_totals);
    for (std::size_t index = 0; index < causeCount; ++index) {
        if (m_totals[index] > 0 && &m_totals[index] != &most)
            explanations.push_back(explanationAt(index));
    }
    return explanations;
}

void CauseTally::addWait(const HostWait& wait, const TimeRange& part)
{
    const Call& call = *wait.call;
    const TimeRange returning{std::max(call.span.start, wait.last ? wait.last->span.end : 0), call.span.end};
    if (wait.last)
        add({Cause::Dependency, wait.thread, call.function, {}, CommandRef::of(*wait.last), EdgeKind::HostWait},
            TimeRange{call.span.start, returning.start}.clippedTo(part));
    m_context.attribution.chargeReturn(wait, returning.clippedTo(part), sink());
}

} // namespace queuescope
