// This rule finds blocking transfers during which the host, or the device, could have computed.
#include "model/advice/rule.h"

namespace queuescope::advice {

void blockingTransfers(Findings& found)
{
    constexpr std::size_t fewest = 4;
    const Trace& trace = found.trace;
    for (const auto& entry : found.commandsBy<ThreadId>([](const Command& command) { return command.thread; })) {
        const Commands& commands = entry.second;
        Commands blocking;
        std::unordered_map<const Command*, double> hiddenShares;
        Nanoseconds hiddenTime = 0;
        for (std::size_t index = 1; index < commands.size(); ++index) {
            const Command& transfer = *commands[index - 1];
            const Command& next = *commands[index];
            if (!transfer.isBlocking || !transfer.bytes || trace.isInitialCopy(transfer))
                continue;
            blocking.push_back(&transfer);
            // A CPU device copies with the cores that would run its kernels.
            const bool hasCopyEngine = !found.isOnCpu(next);
            const Nanoseconds otherWork = std::max(next.call.start - transfer.call.end,
                                                   hasCopyEngine && trace.isKernel(next) ? next.duration : 0);
            const Nanoseconds hidden =
                std::clamp<Nanoseconds>(otherWork, 0, std::max<Nanoseconds>(0, transfer.duration));
            hiddenShares[&transfer] =
                static_cast<double>(hidden) / std::max(1.0, static_cast<double>(transfer.duration));
            hiddenTime += hidden;
        }
        if (blocking.size() < fewest || hiddenTime < found.leastSaving())
            continue;
        const Nanoseconds saving = savingOf(
            found.schedule, {[&](const Charge& charge, const TimeRange&) {
                const auto share = hiddenShares.find(charge.command);
                return charge.category == Category::Transfers && share != hiddenShares.end() ? 1 - share->second : 1.0;
            }});
        const Command& example =
            **std::max_element(blocking.begin(), blocking.end(), [](const Command* one, const Command* other) {
                return one->duration < other->duration;
            });
        found.advice.push_back(
            {label("Blocking transfers"), std::min(saving, hiddenTime), found.locate(example),
             Text::tr("%1 blocking transfers took %2, and the work after each began only when it had ended.")
                 .arg(countText(blocking.size()), timeText(durationOf(blocking))),
             Text::tr("Enqueue them without blocking, on a queue of their own, and alternate between two buffers. Wait "
                      "for the event where the data is needed."),
             linkTo(example), Category::Transfers});
    }
}

} // namespace queuescope::advice
