// This rule finds transfers and kernels that take turns on a device which could do both at once.
#include "model/advice/rule.h"
#include "model/graph/spans.h"

namespace queuescope::advice {

void unhiddenTransfers(Findings& found)
{
    constexpr std::size_t fewestTurns = 4;
    constexpr std::int64_t leastBytes = 256 << 10;
    const Trace& trace = found.trace;
    const auto deviceOf = [&](const Command& command) {
        return found.isOnCpu(command) ? std::nullopt : std::optional(trace.deviceOf(command));
    };
    for (const auto& [device, commands] : found.commandsBy<DeviceId>(deviceOf)) {
        Commands kernels;
        Commands transfers;
        std::size_t turns = 0;
        for (const Command* command : commands) {
            const Activity activity = trace.activityOf(*command);
            if (activity == Activity::Kernel) {
                const bool followsTransfer =
                    !transfers.empty() && (kernels.empty() || kernels.back() < transfers.back());
                turns += followsTransfer ? 1 : 0;
                kernels.push_back(command);
            } else if ((activity == Activity::Upload || activity == Activity::Download) && !command->isBlocking &&
                       command->bytes >= leastBytes) { // Blocking transfers have a rule of their own.
                transfers.push_back(command);
            }
        }
        const std::vector<TimeRange> moving = found.busySpans(transfers);
        const std::vector<TimeRange> computing = found.busySpans(kernels);
        const Nanoseconds hidden = lengthOf(intersectionOf(moving, computing));
        const Nanoseconds exposed = lengthOf(moving) - hidden;
        const Nanoseconds hideable = std::min(exposed, lengthOf(computing) - hidden);
        if (turns < fewestTurns || hidden > exposed || hideable < found.leastSaving())
            continue;
        const double shareLeft = 1 - static_cast<double>(hideable) / static_cast<double>(exposed);
        const Command& example = **std::ranges::max_element(transfers, {}, &Command::duration);
        found.advice.push_back(
            {label("Transfers that nothing hides"), found.savingIfScaled(shareLeft, transfers, Category::Transfers),
             found.locate(example),
             Text::tr("On %1, transfers and kernels took turns %2 times. For %3, a transfer ran and no kernel did.")
                 .arg(nameOf(found.catalogue, device), countText(turns), timeText(exposed)),
             Text::tr("Keep the data on the device if you can. Otherwise move the next piece on a second queue while "
                      "this one is computed, and alternate between two buffers."),
             linkTo(example), Category::Transfers});
    }
}

} // namespace queuescope::advice
