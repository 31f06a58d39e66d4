#include "model/advice/rule.h"
#include "model/table/names.h"

namespace queuescope::advice {

Nanoseconds Findings::leastSaving() const
{
    constexpr Nanoseconds millisecond = 1'000'000;
    return std::max(millisecond, budget.workingTime() / 50);
}

Nanoseconds Findings::savingIfScaled(double factor, const Commands& commands, std::optional<Category> category) const
{
    const std::unordered_set<const Command*> members(commands.begin(), commands.end());
    return savingIfScaled(factor, [&](const Charge& charge) {
        const bool isOfCommand = charge.category == Category::Kernels || charge.category == Category::Transfers ||
                                 charge.category == Category::LaunchOverhead;
        return (category ? charge.category == *category : isOfCommand) && members.contains(charge.command);
    });
}

Nanoseconds Findings::savingOnceWarm(const Scenario& scenario) const
{
    const Scenario warm = scaling(0, [](const Charge& charge) {
        return charge.category == Category::Compiling || charge.category == Category::Profiler;
    });
    const Scenario both{[&](const Charge& charge, const TimeRange& span) {
                            return warm.factorOf(charge, span) * scenario.factorOf(charge, span);
                        },
                        scenario.skipsWait};
    return savingOf(schedule, both) - savingOf(schedule, warm);
}

std::map<DeviceId, Commands> Findings::kernelsByDevice() const
{
    return commandsBy<DeviceId>([this](const Command& command) {
        return trace.isKernel(command) ? std::optional(trace.deviceOf(command)) : std::nullopt;
    });
}

void Findings::forEachCall(const std::function<void(ThreadId, const Call&)>& visit) const
{
    for (const auto& [id, thread] : trace.threads) {
        if (trace.query.filter.choosesWork() || !trace.query.filter.admitsThread(catalogue, id))
            continue;
        for (const Call& call : eventsIn(thread.calls, trace.range))
            visit(id, call);
    }
}

std::vector<TimeRange> Findings::busySpans(const Commands& commands) const
{
    std::vector<TimeRange> spans;
    for (const Command* command : commands)
        spans.push_back(command->span);
    return trace.collected(std::move(spans));
}

Site Findings::locate(ThreadId thread, FunctionId function, const TimeRange& call, StackId stack) const
{
    const Frame* frame = context.sites.ownFrame(stack);
    for (const Sample& sample : eventsIn(trace.of(thread).samples, call)) {
        if (!frame)
            frame = context.sites.ownFrame(sample.stack);
    }
    const QString& name = catalogue.functions[function].name;
    if (!frame)
        return {Text::tr("%1 on %2, at %3").arg(name, nameOf(catalogue, thread), readable(asInstant(call.start))),
                {.filter = {.time = call, .threads = Choice<ThreadId>::of(thread)}, .function = function}};
    const QString text = Text::tr("%1 in %2").arg(name, shortened(catalogue.symbols[frame->symbol].name));
    if (!frame->file)
        return {text, {.symbol = frame->symbol}};
    return {lineText(catalogue, frame->file, frame->line) + ", " + text, {.file = frame->file, .line = frame->line}};
}

Site Findings::locate(const Place& place) const
{
    const QString text = siteText(context, place.stack);
    return text.isEmpty() ? Site{place.text, place.evidence} : Site{text, siteLink(context, place.stack)};
}

Nanoseconds durationOf(const Commands& commands)
{
    Nanoseconds time = 0;
    for (const Command* command : commands)
        time += command->duration;
    return time;
}

} // namespace queuescope::advice
