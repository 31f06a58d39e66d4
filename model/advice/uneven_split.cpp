// This rule finds devices that share a kernel's work items out of proportion to their speeds.
#include "model/advice/rule.h"
#include "model/graph/spans.h"
#include "model/totals/occupancy.h"

namespace queuescope::advice {

namespace {

struct Part {
    Commands launches;
    double items = 0;
    double time = 0;

    [[nodiscard]] double rate() const { return items / std::max(1.0, time); }
};

/// Returns true if the devices run the kernel side by side or in turns, and false if the program moves from one device
/// to the next for good.
bool isShared(const Findings& found, const Commands& launches, std::size_t devices)
{
    std::size_t changes = 0;
    for (std::size_t index = 1; index < launches.size(); ++index)
        changes += found.trace.deviceOf(*launches[index]) != found.trace.deviceOf(*launches[index - 1]) ? 1 : 0;
    return devices > 1 && (changes >= devices || launches.size() == devices);
}

QString percentText(double share)
{
    return readable(Quantity{std::llround(share * wire::wholeShare), Unit::PartsPerMillion});
}

} // namespace

void unevenSplit(Findings& found)
{
    using Key = std::pair<QString, ProcessId>;
    const auto kernelOf = [&](const Command& command) {
        return found.catalogue.tasks[command.task].globalSize.isEmpty()
                   ? std::nullopt
                   : std::optional(
                         Key(nameOf(found.catalogue, command.task), found.catalogue.queues[command.queue].process));
    };
    for (const auto& [key, launches] : found.commandsBy<Key>(kernelOf)) {
        std::map<DeviceId, Part> parts;
        for (const Command* launch : launches)
            parts[found.trace.deviceOf(*launch)].launches.push_back(launch);
        if (!isShared(found, launches, parts.size()))
            continue;
        double items = 0;
        double rate = 0;
        const Part* slowest = &parts.begin()->second;
        for (auto& entry : parts) {
            Part& part = entry.second;
            for (const Command* launch : part.launches)
                part.items += volumeOf(found.catalogue.tasks[launch->task].globalSize);
            part.time = static_cast<double>(lengthOf(found.busySpans(part.launches)));
            items += part.items;
            rate += part.rate();
            slowest = part.time > slowest->time ? &part : slowest;
        }
        if (rate <= 0 || items / rate > 0.8 * slowest->time)
            continue;
        QStringList measured;
        QStringList better;
        for (const auto& [device, part] : parts) {
            const QString name = nameOf(found.catalogue, device);
            measured << Text::tr("%1 had %2 and took %3")
                            .arg(name, percentText(part.items / items), timeText(std::llround(part.time)));
            better << Text::tr("%1 to %2").arg(percentText(part.rate() / rate), name);
        }
        // A very slow device is best left out, as its share would be too few work items to reach the measured rate.
        const QString change = slowest->rate() < 0.03 * rate
                                   ? Text::tr("Leave %1 out: it has only %2 of their joint speed.")
                                         .arg(nameOf(found.catalogue, found.trace.deviceOf(*slowest->launches.front())),
                                              percentText(slowest->rate() / rate))
                                   : Text::tr("Give %1, so that they end together.").arg(better.join(", "));
        found.advice.push_back({label("Uneven split"), std::llround(slowest->time - items / rate),
                                found.locate(*slowest->launches.front()),
                                Text::tr("Of the work items of %1, %2.").arg(key.first, measured.join("; ")), change,
                                linkTo(*slowest->launches.back()), Category::Kernels});
    }
}

} // namespace queuescope::advice
