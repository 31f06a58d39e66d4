#include "model/reports/comparison/comparison_sides.h"

#include "model/table/names.h"
#include "model/totals/cpu_profile.h"

#include <cmath>
#include <numeric>
#include <unordered_map>

namespace queuescope {
namespace {

/// Stores each distinct duration once, with its count, because a hundred million calls have few distinct durations.
class Times {
public:
    void add(Nanoseconds time, std::int64_t count = 1)
    {
        m_counts[time] += count;
        m_size += count;
    }
    [[nodiscard]] std::int64_t size() const { return m_size; }
    /// Returns each duration with its count, shortest first.
    [[nodiscard]] std::vector<std::pair<Nanoseconds, std::int64_t>> sorted() const
    {
        std::vector<std::pair<Nanoseconds, std::int64_t>> all(m_counts.begin(), m_counts.end());
        std::sort(all.begin(), all.end());
        return all;
    }

private:
    std::unordered_map<Nanoseconds, std::int64_t> m_counts;
    std::int64_t m_size = 0;
};

/// Returns the duration at this zero-based rank, which must be less than the sum of the counts.
Nanoseconds timeOfRank(const std::vector<std::pair<Nanoseconds, std::int64_t>>& sorted, std::int64_t rank)
{
    auto entry = sorted.begin();
    while (rank >= entry->second) {
        rank -= entry->second;
        ++entry;
    }
    return entry->first;
}

Side sideOf(const Times& times)
{
    constexpr std::int64_t fewestForSpread = 4;
    const std::vector<std::pair<Nanoseconds, std::int64_t>> sorted = times.sorted();
    const std::int64_t size = times.size();
    const auto count = static_cast<double>(size);
    const std::int64_t firstKept = size / 5;
    const std::int64_t endOfKept = size - firstKept;
    const double kept = static_cast<double>(endOfKept - firstKept) / count;
    Side side;
    for (const auto& [time, repeats] : sorted) {
        const std::int64_t keptRepeats = std::min(side.count + repeats, endOfKept) - std::max(side.count, firstKept);
        side.typical += static_cast<double>(time * std::max<std::int64_t>(0, keptRepeats)) / kept;
        side.count += repeats;
        side.total += time * repeats;
    }
    side.undisturbed = side.typical;
    if (size < fewestForSpread)
        return side;
    // The shortest instance is never used, because it may be a warm-up with nothing to do.
    side.undisturbed = count * static_cast<double>(timeOfRank(sorted, std::max<std::int64_t>(1, size / 10)));
    // A trimmed mean's error follows from the winsorized variance, for which each time is clamped to the kept range.
    const TimeRange keptRange{timeOfRank(sorted, firstKept), timeOfRank(sorted, endOfKept - 1)};
    double squares = 0;
    for (const auto& [time, repeats] : sorted) {
        const auto clamped = static_cast<double>(std::clamp(time, keptRange.start, keptRange.end));
        squares += static_cast<double>(repeats) * std::pow(clamped - side.typical / count, 2);
    }
    side.error = std::sqrt(squares * count / (count - 1)) / kept;
    return side;
}

/// Groups times by work size or bytes, so that the difference between small and large instances is not taken for noise.
using TimesBySize = std::map<QString, std::vector<Nanoseconds>>;

Side sideOf(const std::vector<Times>& sizes)
{
    Side side;
    Times all;
    double variance = 0;
    double timeWithError = 0;
    for (const Times& times : sizes) {
        const Side part = sideOf(times);
        side.count += part.count;
        side.total += part.total;
        side.typical += part.typical;
        side.undisturbed += part.undisturbed;
        variance += std::pow(part.error.value_or(0), 2);
        timeWithError += part.error ? part.typical : 0;
        for (const auto& [time, repeats] : times.sorted())
            all.add(time, repeats);
    }
    const auto sorted = all.sorted();
    side.median = std::midpoint(timeOfRank(sorted, side.count / 2), timeOfRank(sorted, (side.count - 1) / 2));
    if (timeWithError > side.typical / 2)
        side.error = std::sqrt(variance) * side.typical / timeWithError;
    return side;
}

Side sideOf(const TimesBySize& sizes)
{
    std::vector<Times> counted;
    for (const auto& entry : sizes) {
        counted.emplace_back();
        for (const Nanoseconds time : entry.second)
            counted.back().add(time);
    }
    return sideOf(counted);
}

} // namespace

RunSides sidesOf(const Query& query, const std::set<Compared>& kinds)
{
    RunSides run;
    const Catalogue& catalogue = query.catalogue();
    std::unordered_map<std::uint32_t, QString> names;
    std::map<ComparedKey, TimesBySize> times;
    // Commands come queue by queue, so only one queue's starts are held at a time.
    QueueId current;
    std::map<ComparedKey, std::vector<std::pair<Nanoseconds, TaskId>>> starts;
    const auto addIntervals = [&] {
        for (auto& [key, own] : std::exchange(starts, {})) {
            std::sort(own.begin(), own.end());
            for (std::size_t index = 1; index < own.size(); ++index)
                times[key][catalogue.tasks[own[index - 1].second].globalSize].push_back(own[index].first -
                                                                                        own[index - 1].first);
        }
    };
    query.part(0, 0.4).forEachCommand([&](const Command& command) {
        const Task& task = catalogue.tasks[command.task];
        if (task.activity == Activity::Synchronization)
            return;
        if (current != command.queue) {
            current = command.queue;
            addIntervals();
        }
        const wire::DeviceKind device = catalogue.devices[catalogue.queues[command.queue].device].kind;
        const Compared kind = task.activity == Activity::Kernel ? Compared::Kernel : Compared::Transfer;
        QString& name = names[command.task.number];
        if (name.isNull())
            name = nameOf(catalogue, command.task);
        if (!command.isTimed()) {
            run.untimed.insert({{kind, name, device}, {Compared::Interval, name, device}});
            return;
        }
        if (kinds.contains(kind))
            times[{kind, name, device}][command.bytes ? QString::number(*command.bytes) : task.globalSize].push_back(
                command.duration);
        if (kind == Compared::Kernel && kinds.contains(Compared::Interval))
            starts[{Compared::Interval, name, device}].emplace_back(command.span.start, command.task);
    });
    addIntervals();
    for (const auto& [key, own] : std::exchange(times, {}))
        run.sides[key] = sideOf(own);

    std::map<FunctionId, Times> calls;
    if (kinds.contains(Compared::Call))
        query.part(0.4, 1).forEachCall(
            [&](ThreadId, const Call& call) { calls[call.function].add(call.span.length()); });
    for (const auto& [function, own] : calls)
        run.sides[{Compared::Call, catalogue.functions[function].name, wire::DeviceKind::Other}] =
            sideOf(std::vector{own});

    if (!kinds.contains(Compared::Function))
        return run;
    std::int64_t samples = 0;
    query.forEachSample([&](ThreadId, const Sample&) { ++samples; });
    const CpuProfile profile = cpuProfileOf(query);
    for (const WeightedStack& stack : profile.stacks) {
        Side& side = run.sides[{Compared::Function, catalogue.symbols[stack.frames.front()->symbol].name,
                                wire::DeviceKind::Other}];
        side.total += stack.time;
        side.typical = side.undisturbed = static_cast<double>(side.total);
        // The count of a function's samples varies by its square root.
        side.error = std::sqrt(side.typical * static_cast<double>(profile.total) / static_cast<double>(samples));
    }
    return run;
}

} // namespace queuescope
