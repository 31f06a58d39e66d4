// This rule finds a loop that stops the queue in each round, to read a small result.
#include "model/advice/rule.h"

namespace queuescope::advice {

void smallReadBacks(Findings& found)
{
    constexpr std::size_t fewest = 16;
    constexpr std::int64_t mostBytes = 4096;
    constexpr std::size_t keptOneIn = 10;
    const Trace& trace = found.trace;
    std::unordered_map<const Command*, const Call*> waitFor;
    for (const HostWait& wait : found.context.dependencies.waits)
        waitFor.emplace(wait.last, wait.call);
    const auto threadOfRead = [&](const Command& command) {
        const bool isSmallRead = trace.activityOf(command) == Activity::Download &&
                                 command.bytes.value_or(mostBytes + 1) <= mostBytes && waitFor.contains(&command);
        return isSmallRead ? std::optional(command.thread) : std::nullopt;
    };
    const auto isKernel = [&](const Command& command) { return trace.isKernel(command); };
    for (const auto& entry : found.commandsBy<ThreadId>(threadOfRead)) {
        const Commands& reads = entry.second;
        std::size_t rounds = 0;
        std::unordered_set<const Command*> needlessReads;
        std::unordered_set<const Call*> needlessWaits;
        for (std::size_t index = 1; index < reads.size(); ++index) {
            rounds += std::any_of(reads[index - 1], reads[index], isKernel) ? 1 : 0;
            if (rounds % keptOneIn != 0) {
                needlessReads.insert(reads[index]);
                needlessWaits.insert(waitFor[reads[index]]);
            }
        }
        if (rounds < fewest)
            continue;
        const Scenario rarer{
            [&](const Charge& charge, const TimeRange&) {
                const bool isOfRead =
                    charge.category == Category::Transfers || charge.category == Category::LaunchOverhead;
                return isOfRead && needlessReads.contains(charge.command) ? 0.0 : 1.0;
            },
            // The host and a CPU device share their cores, so running ahead of the device gains nothing there.
            [&](const HostWait& wait) { return needlessWaits.contains(wait.call) && !found.isOnCpu(*wait.last); }};
        const Command& example = *reads[reads.size() / 2];
        found.advice.push_back(
            {label("Small results read back in a loop"), found.savingOnceWarm(rarer), found.locate(example),
             Text::tr("%1 times, the host waited to read a result as small as %2, and only then launched more.")
                 .arg(countText(reads.size()), readable(asBytes(example.bytes.value_or(0)))),
             Text::tr("Keep such values on the device, and pass them to the next kernel there. Test for convergence "
                      "only in every tenth round, which is what the estimate is for."),
             linkTo(example), Category::LaunchOverhead});
    }
}

} // namespace queuescope::advice
