#include "model/import/command_series.h"

#include "model/import/series_writer.h"

#include <set>

namespace queuescope {

using wire::Metric;

namespace {

/// A reading for each stretch over which `valueOf` the level stays the same.
void writeLevels(ResultWriter& writer, ChannelId channel, Metric metric, std::vector<Step> steps, auto valueOf)
{
    if (steps.empty())
        return;
    std::sort(steps.begin(), steps.end(), [](const Step& one, const Step& other) { return one.time < other.time; });
    SeriesWriter series(writer, channel, metric);
    std::int64_t level = 0;
    std::int64_t value = 0;
    Nanoseconds since = 0;
    for (auto step = steps.begin(); step != steps.end(); ++step) {
        level += step->amount;
        if ((step + 1 == steps.end() || step[1].time != step->time) && valueOf(level) != value)
            series.append({std::exchange(since, step->time), step->time}, std::exchange(value, valueOf(level)));
    }
    series.append({since, writer.catalogue().span().end}, value);
    series.finish();
}

/// One up and one down for each of the device's commands that `spanOf` gives a span.
std::vector<Step> stepsOf(const Catalogue& catalogue, const std::deque<Command>& commands, DeviceId device, auto spanOf)
{
    std::vector<Step> steps;
    for (const Command& command : commands) {
        if (!command.isTimed() || catalogue.queues[command.queue].device != device)
            continue;
        if (const std::optional<TimeRange> span = spanOf(command))
            steps.insert(steps.end(), {{span->start, 1}, {span->end, -1}});
    }
    return steps;
}

} // namespace

void writeCommandSeries(ResultWriter& writer, const std::deque<Command>& commands, const MemoryLives& memory)
{
    Catalogue& catalogue = writer.catalogue();
    std::map<DeviceId, std::vector<Step>> allocated;
    if (!catalogue.wasAttached()) // What it had allocated before then is not known.
        allocated = memory.steps();
    std::set<DeviceId> devices;
    for (const Queue& queue : catalogue.queues)
        devices.insert(queue.device);
    const auto running = [&](const Command& command) {
        return catalogue.tasks[command.task].activity == Activity::Synchronization ? std::nullopt
                                                                                   : std::optional(command.span);
    };
    const auto inQueue = [](const Command& command) {
        return TimeRange{command.queued.value_or(command.call.start), command.span.end};
    };
    for (const DeviceId device : devices) {
        const bool isHostTimed =
            std::any_of(catalogue.queues.begin(), catalogue.queues.end(),
                        [device](const Queue& queue) { return queue.device == device && queue.isHostTimed; });
        const ChannelId channel = catalogue.channels.add(
            {device,
             "Commands",
             {},
             isHostTimed ? "Approximate, from the commands as the host observed them. What was allocated before the "
                           "attach is not known."
             : catalogue.wasAttached()
                 ? "From the commands since the attach. What was allocated before it is not known."
                 : "Exact, from the program's own commands and allocations."});
        writeLevels(writer, channel, Metric::DeviceBusy, stepsOf(catalogue, commands, device, running),
                    [](std::int64_t level) { return level > 0 ? wire::wholeShare : 0; });
        writeLevels(writer, channel, Metric::QueueDepth, stepsOf(catalogue, commands, device, inQueue),
                    [](std::int64_t level) { return level * 1000; });
        writeLevels(writer, channel, Metric::MemoryAllocated, std::move(allocated[device]), std::identity());
    }
}

} // namespace queuescope
