#include "model/totals/command_groups.h"

#include "model/query/call_sites.h"
#include "model/store/catalogue/pauses.h"
#include "model/totals/series.h"

#include <map>
#include <unordered_map>

#include <QHash>

namespace queuescope {
namespace {

struct GroupAccumulator {
    CommandGroup group;
    std::vector<Nanoseconds> durations;
    std::vector<TimeRange> spans;
};

struct TaskClass {
    std::uint32_t source;
    Activity activity;
    QStringView name;
    QStringView buildOptions;
    std::array<QStringView, 3> details;

    bool operator==(const TaskClass&) const = default;
    friend std::size_t qHash(const TaskClass& key, std::size_t seed)
    {
        return qHashRange(key.details.begin(), key.details.end(),
                          qHashMulti(seed, key.source, key.name, key.buildOptions));
    }
};

/// Returns a class number for each task, which is equal for tasks that belong in one group. A program that is built
/// again with the same options thus keeps its kernels' rows.
std::vector<std::size_t> taskClasses(const Catalogue& catalogue, CommandGrouping grouping)
{
    QHash<TaskClass, std::size_t> numbers;
    numbers.reserve(std::ssize(catalogue.tasks));
    std::vector<std::size_t> classes{0};
    for (const Task& task : catalogue.tasks) {
        TaskClass key{task.program ? catalogue.programs[task.program].source.number : 0, task.activity, task.name,
                      task.buildOptions};
        if (grouping == CommandGrouping::Task)
            key.details = {task.globalSize, task.localSize, task.contents};
        std::size_t& number = numbers[key];
        if (number == 0)
            number = numbers.size();
        classes.push_back(number);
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

/// Cuts the filter's time into slices of a few hundred thousand commands. Busy time adds up over the slices, so only
/// one slice's spans need to be in memory.
std::vector<TimeRange> slicesOf(const Query& query)
{
    constexpr std::size_t chunksPerSlice = 256;
    std::vector<Nanoseconds> starts;
    for (const ChunkId chunk : query.commandChunks())
        starts.push_back(query.catalogue().chunks[chunk].start);
    std::sort(starts.begin(), starts.end());
    std::vector<TimeRange> slices{query.filter.range()};
    for (std::size_t index = chunksPerSlice; index < starts.size(); index += chunksPerSlice) {
        const TimeRange last = slices.back();
        if (last.start < starts[index] && starts[index] < last.end) {
            slices.back().end = starts[index];
            slices.push_back({starts[index], last.end});
        }
    }
    return slices;
}

/// Numbers the pairs of a source line and a class of tasks. Many stacks lead to one line.
class SiteNumbers {
public:
    struct Site {
        std::uint64_t number = 0;
        const Frame* frame = nullptr;
    };

    explicit SiteNumbers(const Catalogue& catalogue) : m_sites(catalogue) {}

    Site of(StackId stack, std::size_t taskClass)
    {
        Site& site = m_byStack[std::uint64_t{taskClass} << 32 | stack.number];
        if (site.number != 0)
            return site;
        // A runtime's own thread has none of the program's frames.
        const Frame* own = m_sites.ownFrame(stack);
        site.frame = own ? own : m_sites.recognisedFrame(stack);
        const Frame frame = site.frame ? *site.frame : Frame();
        site.number = m_numbers.try_emplace({frame.symbol, frame.file, frame.line, taskClass}, m_numbers.size() + 1)
                          .first->second;
        return site;
    }

private:
    CallSites m_sites;
    std::unordered_map<std::uint64_t, Site> m_byStack;
    std::map<std::tuple<SymbolId, SourceFileId, std::int32_t, std::size_t>, std::uint64_t> m_numbers;
};

class GroupAccumulators {
public:
    GroupAccumulators(const Catalogue& catalogue, CommandGrouping grouping)
        : m_catalogue(catalogue), m_grouping(grouping), m_classes(taskClasses(catalogue, grouping)),
          m_latest(m_classes.size())
    {
        m_byKey.reserve(m_classes.size());
        if (grouping == CommandGrouping::CallSite)
            m_sites.emplace(catalogue);
    }

    GroupAccumulator& of(const Command& command)
    {
        if (!m_sites)
            return of(command.task, command.queue);
        const SiteNumbers::Site site = m_sites->of(command.stack, m_classes[command.task.number]);
        GroupAccumulator& accumulator = m_byKey[site.number << 32 | m_catalogue.queues[command.queue].device.number];
        accumulator.group.site = site.frame;
        return accumulator;
    }

    GroupAccumulator& of(TaskId task, QueueId queue)
    {
        const std::uint64_t key = keyOf(task, queue);
        auto& [latestKey, latest] = m_latest[task.number];
        if (latestKey != key || !latest) {
            latestKey = key;
            latest = &m_byKey[key];
        }
        return *latest;
    }

    void add(GroupAccumulator& accumulator, const TaskTotals& part) const
    {
        CommandGroup& group = accumulator.group;
        if ((group.count == 0 || part.task != group.task) && m_grouping != CommandGrouping::Queue &&
            m_grouping != CommandGrouping::Device)
            group.tasks.insert(part.task);
        group.add(part);
        group.transferTime +=
            purposeOf(m_catalogue.tasks[part.task].activity) == Purpose::Transfer ? part.sums.total : 0;
    }

    /// Returns all accumulators in the order of their keys.
    [[nodiscard]] std::vector<std::pair<std::uint64_t, GroupAccumulator*>> all()
    {
        std::vector<std::pair<std::uint64_t, GroupAccumulator*>> found;
        for (auto& entry : m_byKey)
            found.emplace_back(entry.first, &entry.second);
        std::sort(found.begin(), found.end());
        return found;
    }

private:
    [[nodiscard]] std::uint64_t keyOf(TaskId task, QueueId queue) const
    {
        const std::uint32_t device = m_catalogue.queues[queue].device.number;
        switch (m_grouping) {
        case CommandGrouping::Purpose: return static_cast<std::uint64_t>(purposeOf(m_catalogue.tasks[task].activity));
        case CommandGrouping::Queue: return queue.number;
        case CommandGrouping::Device: return device;
        case CommandGrouping::CallSite:
        case CommandGrouping::Task:
        case CommandGrouping::TaskName: break;
        }
        return m_classes[task.number] << 32 | device;
    }

    const Catalogue& m_catalogue;
    CommandGrouping m_grouping;
    std::vector<std::size_t> m_classes;
    std::optional<SiteNumbers> m_sites;
    std::unordered_map<std::uint64_t, GroupAccumulator> m_byKey;
    /// Caches the last key and accumulator of each task, which avoids most hash look-ups.
    std::vector<std::pair<std::uint64_t, GroupAccumulator*>> m_latest;
};

} // namespace

std::vector<CommandGroup> groupCommands(const Query& query, CommandGrouping grouping)
{
    const Catalogue& catalogue = query.catalogue();
    const bool isByTask = queuescope::isByTask(grouping);
    const bool isPreview = isByTask && query.isPreview && grouping != CommandGrouping::CallSite;
    const Pauses pauses(catalogue);
    const bool hasSamples =
        std::any_of(catalogue.series.begin(), catalogue.series.end(), std::mem_fn(&Series::isSampled));

    GroupAccumulators accumulators(catalogue, grouping);
    const auto addCommand = [&](const Command& command, const TimeRange& slice, bool isNew) {
        GroupAccumulator& accumulator = accumulators.of(command);
        if (isNew)
            accumulators.add(accumulator, TaskTotals::of(command));
        if (!command.isTimed())
            return;
        if (isNew)
            accumulator.durations.push_back(command.duration);
        if (!isByTask && catalogue.tasks[command.task].activity != Activity::Synchronization)
            pauses.forEachCollected(command.span.clippedTo(slice),
                                    [&](const TimeRange& part) { accumulator.spans.push_back(part); });
        else if (isByTask && hasSamples)
            accumulator.spans.push_back(command.span);
    };
    if (isPreview) {
        for (const TaskTotals& totals : query.taskTotals())
            accumulators.add(accumulators.of(totals.task, totals.queue), totals);
    } else if (isByTask) {
        query.forEachCommand([&](const Command& command) { addCommand(command, {}, true); });
    } else {
        const std::vector<TimeRange> slices = slicesOf(query);
        for (std::size_t index = 0; index < slices.size(); ++index) {
            const TimeRange& slice = slices[index];
            Query part = query.part(static_cast<double>(index) / static_cast<double>(slices.size()),
                                    static_cast<double>(index + 1) / static_cast<double>(slices.size()));
            part.filter.time = slice;
            part.forEachCommand([&](const Command& command) {
                const bool isLast = index + 1 == slices.size();
                addCommand(command, slice,
                           (index == 0 || command.span.start >= slice.start) &&
                               (isLast || command.span.start < slice.end));
            });
            for (const auto& entry : accumulators.all()) {
                const Coverage more = coverageOf(std::exchange(entry.second->spans, {}));
                entry.second->group.busy.any += more.any;
                entry.second->group.busy.several += more.several;
            }
        }
    }

    auto longestFirst = accumulators.all();
    std::stable_sort(longestFirst.begin(), longestFirst.end(), [](const auto& one, const auto& other) {
        return one.second->group.sums.total > other.second->group.sums.total;
    });
    std::vector<CommandGroup> groups;
    groups.reserve(longestFirst.size());
    for (const auto& entry : longestFirst) {
        query.job.throwIfCancelled();
        GroupAccumulator& accumulator = *entry.second;
        CommandGroup& group = groups.emplace_back(std::move(accumulator.group));
        group.durations = statisticsOfSums(group.sums);
        group.durations.median = medianOf(std::move(accumulator.durations));
        if (isByTask && !isPreview)
            group.metrics = metricsDuring(*query.result, catalogue.queues[group.queue].device,
                                          unionOf(std::move(accumulator.spans)));
    }
    return groups;
}

} // namespace queuescope
