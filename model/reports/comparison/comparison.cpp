#include "model/reports/comparison/comparison.h"

#include "model/query/statistics.h"
#include "model/reports/comparison/compared_rows.h"
#include "model/store/variant_facts.h"
#include "model/table/names.h"
#include "model/totals/command_groups.h"
#include "model/totals/run_outcome.h"

#include <cmath>

namespace queuescope {

namespace {

std::set<Compared> gatedKinds(const Query& baseline)
{
    using enum Compared;
    return baseline.result->eventCount(TrackKind::Commands) > 0 ? std::set{Kernel, Transfer, Interval}
                                                                : std::set{Function};
}

/// Returns true if B is slower than `factor` times a single baseline. The noise can then be judged only from the
/// scatter of the instances.
bool isBeyondInstances(const ComparedRow& row, double factor)
{
    const double spread = row.spread().value_or(0);
    return row.b->typical - spread / 2 > factor * row.a->typical && row.b->undisturbed > factor * row.a->undisturbed &&
           row.b->typical - row.a->typical > spread;
}

/// Returns true if B exceeds `factor` times the median of several baselines, and also lies well outside the variation
/// between those runs.
bool isBeyondBaselines(const ComparedRow& row, double factor)
{
    const auto isBeyond = [&](auto member) {
        std::vector<double> values;
        for (const Side& side : row.baselines)
            values.push_back(static_cast<double>(side.*member));
        std::sort(values.begin(), values.end());
        const double middle = values[values.size() / 2];
        const auto value = static_cast<double>((*row.b).*member);
        return value > factor * middle && value > values.back() + (values.back() - middle);
    };
    // A count has no noise, so more instances need only show in the time at all.
    return isBeyond(&Side::count) || (isBeyond(&Side::typical) && isBeyond(&Side::undisturbed));
}

void applyGate(std::vector<ComparedRow>& rows, const std::set<Compared>& kinds, double percent)
{
    constexpr double leastTime = 1e6;
    constexpr double leastShare = 0.02;
    double whole = 0;
    for (const ComparedRow& row : rows)
        whole += row.a && kinds.contains(row.kind) && row.kind != Compared::Interval ? row.a->typical : 0;
    for (ComparedRow& row : rows) {
        if (!row.a || !row.b || !kinds.contains(row.kind) ||
            (row.kind == Compared::Interval && !(row.a->error && row.b->error)))
            continue;
        const auto isBeyond = row.baselines.size() > 1 ? isBeyondBaselines : isBeyondInstances;
        row.failsGate = isBeyond(row, 1 + percent / 100) &&
                        row.b->typical - row.a->typical > std::max(leastTime, leastShare * whole);
    }
}

Label kindLabel(Compared kind)
{
    constexpr std::array labels{label("Kernel"), label("Transfer"), label("Launch interval"), label("API call"),
                                label("CPU function")};
    return labels[static_cast<std::size_t>(kind)];
}

ColumnOf<ComparedRow> sideColumn(Label name, std::optional<Side> ComparedRow::*side, std::int64_t Side::*member,
                                 Unit unit)
{
    return {{name, ColumnStyle::Number}, [=](const ComparedRow& row) -> Value {
                if (row.kind == Compared::Function && member != &Side::total)
                    return Blank{label("Functions are sampled, not counted.")};
                return row.*side ? Value(Quantity{(*(row.*side)).*member, unit}) : Blank{row.whyNotInBoth()};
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

bool hasFailed(const Query& run)
{
    return programFailed(run.catalogue());
}

QString namesOfUsedDevices(const Catalogue& catalogue)
{
    std::set<QString> names;
    for (const Queue& queue : catalogue.queues) {
        if (queue.device)
            names.insert(catalogue.devices[queue.device].name);
    }
    return QStringList(names.begin(), names.end()).join(", ");
}

} // namespace

QStringList failureCaveats(const Query& run)
{
    QStringList sentences;
    if (hasFailed(run))
        sentences << Text::tr("The program of '%1' failed, so it may have done less work.").arg(run.result->name());
    if (run.catalogue().numberFact(Fact::VariantDiffers) == 1)
        sentences
            << Text::tr("'%1' is a variant whose output is different, so it may be wrong.").arg(run.result->name());
    return sentences;
}

QStringList comparisonCaveats(std::span<const Query> baselines, const Query& b)
{
    QStringList sentences;
    const auto check = [&](const Query& run) {
        sentences << failureCaveats(run);
        if (!run.catalogue().fact(Fact::Variant).isEmpty())
            sentences << Text::tr("'%1' is a saved variant, which only repeats one launch. Compare the kernel's "
                                  "versions instead of whole runs.")
                             .arg(run.result->name());
        if (hasApproximateTimes(run.catalogue()))
            sentences << Text::tr("'%1' has approximate times.").arg(run.result->name());
        const QString own = namesOfUsedDevices(run.catalogue());
        if (const QString others = namesOfUsedDevices(b.catalogue());
            !own.isEmpty() && !others.isEmpty() && own != others)
            sentences << Text::tr("The runs used different devices: %1, and then %2.").arg(own, others);
    };
    std::for_each(baselines.begin(), baselines.end(), check);
    check(b);
    sentences.removeDuplicates();
    return sentences;
}

Table comparisonTable(std::span<const Query> baselines, const Query& b, const std::set<Compared>& kinds,
                      std::optional<double> allowedPercent, const std::vector<KernelPair>& pairs)
{
    const std::vector<ColumnOf<ComparedRow>> columns{
        {{label("Name")}, &ComparedRow::name},
        {{label("Kind")}, [](const ComparedRow& row) { return kindLabel(row.kind); }},

        {{label("Device Type")},
         [](const ComparedRow& row) {
             return row.kind < Compared::Call ? Value(labelOf(row.device)) : Blank{label("It runs on the host.")};
         }},
        sideColumn(label("Total Time A"), &ComparedRow::a, &Side::total, Unit::Duration),
        sideColumn(label("Total Time B"), &ComparedRow::b, &Side::total, Unit::Duration),
        {{label("Difference"), ColumnStyle::Number, label("B less A.")},
         [](const ComparedRow& row) { return orBlank(row.difference(), Unit::Duration, row.whyNotInBoth()); }},
        {{label("Change"), ColumnStyle::Number,
          label(
              "Of the total, with the fastest and slowest fifth counted as average, unless those reverse or rule it.")},
         &ComparedRow::change},
        {{label("Spread"), ColumnStyle::Number,
          label("The change that the scatter of the instances or baselines could make by chance.")},
         [](const ComparedRow& row) {
             return row.spread() ? asShare(std::llround(*row.spread()), std::llround(row.a->typical))
                                 : Blank{label("It takes four instances in each run.")};
         }},
        {{label("Verdict")}, [](const ComparedRow& row) { return labelOf(row.verdict()); }},
        sideColumn(label("Count A"), &ComparedRow::a, &Side::count, Unit::Count),
        sideColumn(label("Count B"), &ComparedRow::b, &Side::count, Unit::Count),
        sideColumn(label("Median A"), &ComparedRow::a, &Side::median, Unit::Duration),
        sideColumn(label("Median B"), &ComparedRow::b, &Side::median, Unit::Duration)};
    std::vector<ComparedRow> rows = comparedRowsOf(baselines, b, kinds, pairs);
    if (allowedPercent)
        applyGate(rows, gatedKinds(baselines.front()), *allowedPercent);
    return {std::move(rows), columns};
}

QStringList regressions(std::span<const Query> baselines, const Query& b, double percent,
                        const std::vector<KernelPair>& pairs)
{
    const std::set<Compared> kinds = gatedKinds(baselines.front());
    std::vector<ComparedRow> rows = comparedRowsOf(baselines, b, kinds, pairs);
    if (std::none_of(rows.begin(), rows.end(), [](const ComparedRow& row) { return row.a && row.b; }))
        throw Error(
            Text::tr("The two results have no task or sampled function in common, so no regression could be found."));
    const auto hasKernels = [&](std::optional<Side> ComparedRow::*side) {
        return std::any_of(rows.begin(), rows.end(), [side](const ComparedRow& row) {
            return row.kind == Compared::Kernel && (row.*side || row.isUnrecorded);
        });
    };
    QStringList sentences;
    if (hasFailed(b) && std::none_of(baselines.begin(), baselines.end(), hasFailed))
        sentences << Text::tr("The new run failed, and the baseline did not.");
    else if (hasKernels(&ComparedRow::a) != hasKernels(&ComparedRow::b))
        throw Error(Text::tr("Only one of the results has kernels, so no regression could be found."));
    applyGate(rows, kinds, percent);
    for (const ComparedRow& row : rows) {
        if (row.a && row.isUnrecorded && row.kind != Compared::Interval)
            sentences
                << Text::tr("%1 %2 has no times in the second result.").arg(kindLabel(row.kind).translated(), row.name);
        if (row.failsGate)
            sentences << Text::tr("%1 %2 takes %3 longer.")
                             .arg(kindLabel(row.kind).translated(), row.name, readable(row.change()));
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
