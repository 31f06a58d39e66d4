// This rule finds a host that waits for one kernel, only to launch the next.
#include "model/advice/rule.h"

namespace queuescope::advice {

void finishAfterLaunch(Findings& found)
{
    constexpr std::size_t fewest = 8;
    const Trace& trace = found.trace;
    std::unordered_map<const Command*, const Call*> waitFor;
    for (const HostWait& wait : found.context.dependencies.waits) {
        const auto isTimed = std::mem_fn(&Command::isTimed);
        if (std::ranges::count_if(wait.awaited, isTimed) != 1)
            continue;
        if (const Command* launch = *std::ranges::find_if(wait.awaited, isTimed); launch->thread == wait.thread)
            waitFor.emplace(launch, wait.call);
    }
    for (const auto& entry : found.commandsBy<ThreadId>([](const Command& command) { return command.thread; })) {
        const Commands& commands = entry.second;
        Commands awaited;
        Nanoseconds idle = 0;
        std::unordered_set<const Call*> needless;
        for (std::size_t index = 1; index < commands.size(); ++index) {
            const Command& launch = *commands[index - 1];
            const Command& next = *commands[index];
            const auto wait = waitFor.find(&launch);
            if (wait == waitFor.end() || !trace.isKernel(launch) || !trace.isKernel(next) ||
                launch.queue != next.queue || wait->second->span.end > next.call.start)
                continue;
            awaited.push_back(&launch);
            idle += next.span.start - launch.span.end;
            needless.insert(wait->second);
        }
        if (awaited.size() < fewest || idle < found.leastSaving())
            continue;
        const Nanoseconds saving =
            found.savingOnceWarm({[](const Charge&, const TimeRange&) { return 1.0; },
                                  [&](const HostWait& wait) { return needless.contains(wait.call); }});
        const Command& example = *awaited[awaited.size() / 2];
        found.advice.push_back(
            {label("Finish after every launch"), std::min(saving, idle),
             waitFor[&example]->stack ? found.locate(example.thread, *waitFor[&example]) : found.locate(example),
             Text::tr(
                 "The host waited in %1 after %2 launches such as %3, and then launched the next. So the queue stood "
                 "empty for %4, which includes what the host did between them.")
                 .arg(found.catalogue.functions[waitFor[&example]->function].name, countText(awaited.size()),
                      found.taskName(example), timeText(idle)),
             Text::tr(
                 "Wait only where the host needs a result. An in-order queue keeps the kernels in order by itself."),
             linkTo(example), Category::LaunchOverhead});
    }
}

} // namespace queuescope::advice
