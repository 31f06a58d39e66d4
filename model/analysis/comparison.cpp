#include "model/analysis/comparison.h"

#include "model/analysis/cpu_profile.h"
#include "model/analysis/names.h"
#include "model/analysis/statistics.h"

#include <cmath>
#include <numeric>

namespace queuescope {

namespace {

/// One run's side of a row.
struct Side {
    std::int64_t count = 0;
    Nanoseconds total = 0;
    /// These two are the count times the mean of the middle three fifths, and times the lower decile. A few disturbed
    /// instances move neither.
    double typical = 0;
    double undisturbed = 0;
    std::optional<double> error; ///< The standard error of `typical`.
    Nanoseconds median = 0;
};

Side sideOf(std::vector<Nanoseconds> times)
{
    constexpr std::size_t fewestForSpread = 4;
    std::sort(times.begin(), times.end());
    const std::size_t size = times.size();
    const auto count = static_cast<double>(size);
    Side side{std::ssize(times), std::accumulate(times.begin(), times.end(), Nanoseconds{0})};

    const std::span<const Nanoseconds> middle = std::span(times).subspan(size / 5, size - size / 5 * 2);
    const double kept = static_cast<double>(middle.size()) / count;
    side.typical = std::accumulate(middle.begin(), middle.end(), 0.0) / kept;
    side.undisturbed = side.typical;
    if (size < fewestForSpread)
        return side;
    // Never the very first, which may be a warm-up with nothing to do.
    side.undisturbed = count * static_cast<double>(times[std::max<std::size_t>(1, size / 10)]);
    // A trimmed mean's error follows from the variance of the times, each held within the kept range.
    double squares = 0;
    for (const Nanoseconds time : times)
        squares +=
            std::pow(static_cast<double>(std::clamp(time, middle.front(), middle.back())) - side.typical / count, 2);
    side.error = std::sqrt(squares * count / (count - 1)) / kept;
    return side;
}

/// By work size or bytes, so that small and large instances do not pass for scatter.
using TimesBySize = std::map<QString, std::vector<Nanoseconds>>;

Side sideOf(const TimesBySize& sizes)
{
    Side side;
    std::vector<Nanoseconds> all;
    double variance = 0;
    double timeWithError = 0;
    for (const auto& entry : sizes) {
        const Side part = sideOf(entry.second);
        side.count += part.count;
        side.total += part.total;
        side.typical += part.typical;
        side.undisturbed += part.undisturbed;
        variance += std::pow(part.error.value_or(0), 2);
        timeWithError += part.error ? part.typical : 0;
        all.insert(all.end(), entry.second.begin(), entry.second.end());
    }
    side.median = statisticsOf(std::move(all)).median;
    if (timeWithError > side.typical / 2)
        side.error = std::sqrt(variance) * side.typical / timeWithError;
    return side;
}

/// With the kind of device, so that a task on a CPU and a GPU has two rows, and another model of GPU still compares.
using Key = std::tuple<Compared, QString, wire::DeviceKind>;

std::map<Key, Side> sidesOf(const Query& query, const std::set<Compared>& kinds)
{
    const Catalogue& catalogue = query.catalogue();
    std::map<Key, TimesBySize> times;
    std::map<std::pair<Key, QueueId>, std::vector<std::pair<Nanoseconds, TaskId>>> starts;
    query.forEachCommand([&](const Command& command) {
        const Task& task = catalogue.tasks[command.task];
        if (!command.isTimed() || task.activity == Activity::Synchronization)
            return;
        const wire::DeviceKind device = catalogue.devices[catalogue.queues[command.queue].device].kind;
        const Compared kind = task.activity == Activity::Kernel ? Compared::Kernel : Compared::Transfer;
        if (kinds.contains(kind))
            times[{kind, task.name, device}][command.bytes ? QString::number(*command.bytes) : task.globalSize]
                .push_back(command.duration);
        if (kind == Compared::Kernel && kinds.contains(Compared::Interval))
            starts[{{Compared::Interval, task.name, device}, command.queue}].emplace_back(command.span.start,
                                                                                          command.task);
    });
    for (auto& [key, own] : starts) {
        std::sort(own.begin(), own.end());
        for (std::size_t index = 1; index < own.size(); ++index)
            times[key.first][catalogue.tasks[own[index - 1].second].globalSize].push_back(own[index].first -
                                                                                          own[index - 1].first);
    }
    if (kinds.contains(Compared::Call))
        query.forEachCall([&](ThreadId, const Call& call) {
            times[{Compared::Call, catalogue.functions[call.function].name, wire::DeviceKind::Other}][{}].push_back(
                call.span.length());
        });

    std::map<Key, Side> sides;
    for (const auto& [key, own] : times)
        sides[key] = sideOf(own);
    if (!kinds.contains(Compared::Function))
        return sides;
    std::int64_t samples = 0;
    query.forEachSample([&](ThreadId, const Sample&) { ++samples; });
    const CpuProfile profile = cpuProfileOf(query);
    for (const WeightedStack& stack : profile.stacks) {
        Side& side =
            sides[{Compared::Function, catalogue.symbols[stack.frames.front()->symbol].name, wire::DeviceKind::Other}];
        side.total += stack.time;
        side.typical = side.undisturbed = static_cast<double>(side.total);
        // The count of a function's samples varies by its square root.
        side.error = std::sqrt(side.typical * static_cast<double>(profile.total) / static_cast<double>(samples));
    }
    return sides;
}

struct Row {
    Compared kind;
    QString name;
    wire::DeviceKind device;
    std::optional<Side> a;
    std::optional<Side> b;

    [[nodiscard]] Nanoseconds difference() const { return b.value_or(Side()).total - a.value_or(Side()).total; }
    /// What chance can make of the difference: three standard errors.
    [[nodiscard]] std::optional<double> spread() const
    {
        return a && b && a->error && b->error ? std::optional(3 * std::hypot(*a->error, *b->error)) : std::nullopt;
    }
    [[nodiscard]] Label verdict() const
    {
        constexpr double leastChange = 0.02;
        if (!a || !b)
            return a ? label("Only in A") : label("Only in B");
        if (!spread())
            return label("Too few to tell");
        if (std::abs(b->typical - a->typical) <= std::max(*spread(), leastChange * a->typical))
            return *spread() > a->typical / 2 ? label("Too scattered to tell") : label("Within the spread");
        return b->typical > a->typical ? label("Slower") : label("Faster");
    }
};

std::vector<Row> rowsOf(const Query& a, const Query& b, const std::set<Compared>& kinds)
{
    std::map<Key, Row> paired;
    for (const auto& [query, member] : {std::pair(&a, &Row::a), std::pair(&b, &Row::b)}) {
        for (const auto& [key, side] : sidesOf(*query, kinds))
            paired.try_emplace(key,
                               Row{std::get<Compared>(key), std::get<QString>(key), std::get<wire::DeviceKind>(key)})
                    .first->second.*
                member = side;
    }
    std::vector<Row> rows;
    for (auto& entry : paired)
        rows.push_back(std::move(entry.second));
    std::stable_sort(rows.begin(), rows.end(), [](const Row& one, const Row& other) {
        return std::abs(one.difference()) > std::abs(other.difference());
    });
    return rows;
}

Label labelOf(Compared kind)
{
    constexpr std::array labels{label("Kernel"), label("Transfer"), label("Launch interval"), label("API call"),
                                label("CPU function")};
    return labels[static_cast<std::size_t>(kind)];
}

constexpr Label notInBoth = label("It is in only one of the runs.");

ColumnOf<Row> sideColumn(Label name, std::optional<Side> Row::*side, std::int64_t Side::*member, Unit unit)
{
    return {{name, ColumnStyle::Number}, [=](const Row& row) -> Value {
                if (row.kind == Compared::Function && member != &Side::total)
                    return Blank{label("Functions are sampled, not counted.")};
                return row.*side ? Value(Quantity{(*(row.*side)).*member, unit}) : Blank{notInBoth};
            }};
}

template <typename Entity>
Choice<Id<Entity>> byName(const Choice<Id<Entity>>& choice, const Entities<Entity>& from, const Entities<Entity>& to)
{
    if (!choice)
        return {};
    std::set<QString> names;
    for (const Id<Entity> id : *choice.members)
        names.insert(from[id].name);
    std::set<Id<Entity>> members;
    for (const Entity& entity : to) {
        if (names.contains(entity.name))
            members.insert(to.idOf(entity));
    }
    return {members};
}

} // namespace

Table comparisonTable(const Query& a, const Query& b, const std::set<Compared>& kinds)
{
    constexpr auto number = ColumnStyle::Number;
    const std::vector<ColumnOf<Row>> columns{
        {{label("Name")}, &Row::name},
        {{label("Kind")}, [](const Row& row) { return labelOf(row.kind); }},

        {{label("Device Type")},
         [](const Row& row) {
             return row.kind < Compared::Call ? Value(queuescope::labelOf(row.device))
                                              : Blank{label("It runs on the host.")};
         }},
        sideColumn(label("Total Time A"), &Row::a, &Side::total, Unit::Duration),
        sideColumn(label("Total Time B"), &Row::b, &Side::total, Unit::Duration),
        {{label("Difference"), number, label("B less A.")},
         [](const Row& row) { return asDuration(row.difference()); }},
        {{label("Change"), number, label("Of the total, with the fastest and slowest fifth counted as average.")},
         [](const Row& row) {
             return row.a && row.b
                        ? asShare(std::llround(row.b->typical - row.a->typical), std::llround(row.a->typical))
                        : Blank{notInBoth};
         }},
        {{label("Spread"), number, label("The change that the scatter of the instances could make by chance.")},
         [](const Row& row) {
             return row.spread() ? asShare(std::llround(*row.spread()), std::llround(row.a->typical))
                                 : Blank{label("It takes four instances in each run.")};
         }},
        {{label("Verdict")}, &Row::verdict},
        sideColumn(label("Count A"), &Row::a, &Side::count, Unit::Count),
        sideColumn(label("Count B"), &Row::b, &Side::count, Unit::Count),
        sideColumn(label("Median A"), &Row::a, &Side::median, Unit::Duration),
        sideColumn(label("Median B"), &Row::b, &Side::median, Unit::Duration)};
    return {rowsOf(a, b, kinds), columns};
}

QStringList regressions(const Query& a, const Query& b, double percent)
{
    constexpr double leastTime = 1e6;
    constexpr double leastShare = 0.02;
    using enum Compared;
    const bool hasCommands = a.result->eventCount(TrackKind::Commands) > 0;
    const std::vector<Row> rows = rowsOf(a, b, hasCommands ? std::set{Kernel, Transfer, Interval} : std::set{Function});
    if (std::none_of(rows.begin(), rows.end(), [](const Row& row) { return row.a && row.b; }))
        throw Error(
            Text::tr("The two results have no task or sampled function in common, so no regression could be found."));
    double whole = 0;
    for (const Row& row : rows)
        whole += row.a && row.kind != Interval ? row.a->typical : 0;
    QStringList sentences;
    for (const Row& row : rows) {
        if (!row.a || !row.b || (row.kind == Interval && !row.spread()))
            continue;
        const double factor = 1 + percent / 100;
        const double rise = row.b->typical - row.a->typical;
        if (row.b->typical - row.spread().value_or(0) / 2 > factor * row.a->typical &&
            row.b->undisturbed > factor * row.a->undisturbed &&
            rise > std::max({row.spread().value_or(0), leastTime, leastShare * whole}))
            sentences << Text::tr("%1 %2 takes %3 longer.")
                             .arg(labelOf(row.kind).translated(), row.name,
                                  readable(asShare(std::llround(rise), std::llround(row.a->typical))));
    }
    return sentences;
}

Filter sameFilterIn(const Catalogue& other, const Query& query)
{
    Filter filter = query.filter;
    filter.tasks = byName(filter.tasks, query.catalogue().tasks, other.tasks);
    filter.devices = byName(filter.devices, query.catalogue().devices, other.devices);
    return filter;
}

} // namespace queuescope
