// This rule finds kernels that take less time to run than to launch.
#include "model/advice/rule.h"
#include "model/query/statistics.h"

namespace queuescope::advice {

void shortKernels(Findings& found)
{
    constexpr std::size_t fewest = 100;
    const Trace& trace = found.trace;
    if (found.budget.of(Category::LaunchOverhead).time < found.leastSaving())
        return;
    using Key = std::pair<QString, DeviceId>;
    const auto kernelOf = [&](const Command& command) {
        // An approximate time includes the launch, so the two cannot be compared.
        return trace.isKernel(command) && command.timing != Timing::Observed
                   ? std::optional(Key(nameOf(found.catalogue, command.task), trace.deviceOf(command)))
                   : std::nullopt;
    };
    for (const auto& entry : found.commandsBy<Key>(kernelOf)) {
        const Commands& launches = entry.second;
        if (launches.size() < fewest)
            continue;
        std::vector<Nanoseconds> runs;
        std::vector<Nanoseconds> costs;
        for (const Command* launch : launches) {
            const Nanoseconds ready =
                std::max(launch->call.start, found.context.dependencies.blockers[trace.indexOf(*launch)].until);
            runs.push_back(launch->duration);
            costs.push_back(std::min(longestLatency, std::max(launch->call.length(), launch->span.start - ready)));
        }
        const DurationStatistics run = statisticsOf(std::move(runs));
        const DurationStatistics cost = statisticsOf(std::move(costs));
        if (run.median >= cost.median || cost.total < found.leastSaving())
            continue;
        const Command& example = *launches[launches.size() / 2];
        found.advice.push_back(
            {label("Kernels shorter than their launch"), found.savingIfScaled(0, launches, Category::LaunchOverhead),
             found.locate(example),
             Text::tr("%1 was launched %2 times. It typically ran for %3, and took %4 to launch.")
                 .arg(found.taskName(example), countText(launches.size()), timeText(run.median), timeText(cost.median)),
             Text::tr("Do more in each launch: enlarge the work size, move the loop into the kernel, or fuse it with "
                      "its neighbours."),
             linkTo(example), Category::LaunchOverhead});
    }
}

} // namespace queuescope::advice
