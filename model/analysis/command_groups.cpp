#include "model/analysis/command_groups.h"

#include "model/analysis/series.h"
#include "model/store/pauses.h"

#include <map>

namespace queuescope {
namespace {

struct Gathering {
    CommandGroup group;
    std::vector<Nanoseconds> durations;
    std::vector<TimeRange> spans;
};

/// For each task, a number that is equal for those that belong together. A rebuilt program keeps its kernels' rows.
std::vector<std::size_t> taskClasses(const Catalogue& catalogue, CommandGrouping grouping)
{
    std::map<std::tuple<QString, Activity, SourceId, QStringList>, std::size_t> numbers;
    std::vector<std::size_t> classes{0};
    for (const Task& task : catalogue.tasks) {
        const SourceId source = task.program ? catalogue.programs[task.program].source : SourceId();
        const QStringList shape{task.globalSize, task.localSize, task.contents};
        const std::tuple key(task.name, task.activity, source,
                             grouping == CommandGrouping::Task ? shape : QStringList());
        classes.push_back(numbers.try_emplace(key, numbers.size()).first->second);
    }
    return classes;
}

std::map<wire::Metric, Reading> metricsDuring(const Result& result, DeviceId device,
                                              const std::vector<TimeRange>& spans)
{
    std::map<wire::Metric, Reading> metrics;
    for (const Series* series : seriesOf(result.catalogue(), device)) {
        if (series->isSampled())
            metrics[series->metric] = averageDuring(result, *series, spans);
    }
    return metrics;
}

void add(Gathering& gathering, const Command& command, Purpose purpose)
{
    CommandGroup& group = gathering.group;
    if (group.count++ == 0) {
        group.task = command.task;
        group.queue = command.queue;
    }
    group.tasks.insert(command.task);
    if (command.bytes)
        group.bytes = group.bytes.value_or(0) + *command.bytes;
    if (!command.isTimed()) {
        group.missingBecause = command.timing;
        return;
    }
    gathering.durations.push_back(command.duration);
    group.observedCount += command.timing == Timing::Observed ? 1 : 0;
    group.timedBytes += command.bytes.value_or(0);
    group.transferTime += purpose == Purpose::Transfer ? command.duration : 0;
    group.computeTime += purpose == Purpose::Compute ? command.duration : 0;
    group.activeSpan = group.activeSpan.value_or(command.span).united(command.span);
}

} // namespace

std::vector<CommandGroup> groupCommands(const Query& query, CommandGrouping grouping)
{
    const Catalogue& catalogue = query.catalogue();
    const std::vector<std::size_t> classes = taskClasses(catalogue, grouping);
    const bool isByTask = grouping == CommandGrouping::Task || grouping == CommandGrouping::TaskName;
    const Pauses pauses(catalogue);
    const bool hasSamples =
        std::any_of(catalogue.series.begin(), catalogue.series.end(), std::mem_fn(&Series::isSampled));
    std::map<std::pair<std::size_t, DeviceId>, Gathering> gatherings;
    query.forEachCommand([&](const Command& command) {
        const Purpose purpose = purposeOf(catalogue.tasks[command.task].activity);
        std::pair<std::size_t, DeviceId> key(0, catalogue.queues[command.queue].device);
        if (isByTask)
            key.first = classes[command.task.number];
        else if (grouping == CommandGrouping::Queue)
            key.first = command.queue.number;
        else if (grouping == CommandGrouping::Purpose)
            key = {static_cast<std::size_t>(purpose), {}};
        Gathering& gathering = gatherings[key];
        add(gathering, command, purpose);
        if (!isByTask && command.isTimed() && purpose != Purpose::Synchronization)
            pauses.forEachCollected(command.span.clippedTo(query.filter.range()),
                                    [&](const TimeRange& part) { gathering.spans.push_back(part); });
        else if (isByTask && hasSamples && command.isTimed())
            gathering.spans.push_back(command.span);
    });

    std::vector<CommandGroup> groups;
    for (auto& entry : gatherings) {
        query.job.throwIfCancelled();
        Gathering& gathering = entry.second;
        gathering.group.durations = statisticsOf(std::move(gathering.durations));
        if (isByTask)
            gathering.group.metrics =
                metricsDuring(*query.result, entry.first.second, unionOf(std::move(gathering.spans)));
        else
            gathering.group.busy = coverageOf(std::move(gathering.spans));
        groups.push_back(std::move(gathering.group));
    }
    std::stable_sort(groups.begin(), groups.end(), [](const CommandGroup& one, const CommandGroup& other) {
        return one.durations.total > other.durations.total;
    });
    return groups;
}

} // namespace queuescope
