#include "model/reports/comparison/compared_rows.h"

#include "model/table/names.h"

#include <QHash>

#include <cmath>

namespace queuescope {
namespace {

bool records(const Catalogue& catalogue, Compared kind)
{
    return kind == Compared::Function ? !catalogue.fact(Fact::Sampler).isEmpty() : catalogue.hasTrace();
}

/// Returns the run's sides, in which each paired kernel has the title of its pair. `own` is the run's half of a pair.
RunSides pairedSidesOf(const Query& run, const std::set<Compared>& kinds, const std::vector<KernelPair>& pairs,
                       QString KernelPair::*own)
{
    RunSides plain = sidesOf(run, kinds);
    if (pairs.empty())
        return plain;
    const std::vector<NamedKernel> kernels = namedKernels({run.result});
    QHash<QString, QStringList> titles;
    for (const KernelPair& pair : pairs)
        titles[nameOf(run.catalogue(), *findKernel(kernels, pair.*own).tasks.begin())] << pair.title();
    RunSides paired;
    for (const auto& [key, side] : plain.sides) {
        const auto& [kind, name, device] = key;
        for (const QString& title : titles.value(name, {name}))
            paired.sides[{kind, title, device}] = side;
    }
    for (const auto& [kind, name, device] : plain.untimed) {
        for (const QString& title : titles.value(name, {name}))
            paired.untimed.insert({kind, title, device});
    }
    return paired;
}

} // namespace

std::vector<ComparedRow> comparedRowsOf(std::span<const Query> baselines, const Query& b,
                                        const std::set<Compared>& kinds, const std::vector<KernelPair>& pairs)
{
    std::map<ComparedKey, ComparedRow> paired;
    const auto rowOf = [&](const ComparedKey& key) -> ComparedRow& {
        const auto& [kind, name, device] = key;
        return paired.try_emplace(key, ComparedRow{kind, name, device}).first->second;
    };
    const double share = 1 / static_cast<double>(baselines.size() + 1);
    double done = 0;
    std::set<ComparedKey> untimedInA;
    for (const Query& baseline : baselines) {
        RunSides run = pairedSidesOf(baseline.part(done, done + share), kinds, pairs, &KernelPair::a);
        done += share;
        for (const auto& [key, side] : run.sides)
            rowOf(key).baselines.push_back(side);
        untimedInA.merge(run.untimed);
    }
    const RunSides runB = pairedSidesOf(b.part(done, 1), kinds, pairs, &KernelPair::b);
    for (const auto& [key, side] : runB.sides)
        rowOf(key).b = side;

    std::vector<ComparedRow> rows;
    for (auto& [key, row] : paired) {
        std::sort(row.baselines.begin(), row.baselines.end(),
                  [](const Side& one, const Side& other) { return one.typical < other.typical; });
        if (!row.baselines.empty())
            row.a = row.baselines[row.baselines.size() / 2];
        if (!row.a || !row.b) {
            const Query& lacking = row.a ? b : baselines.front();
            const std::set<ComparedKey>& untimed = row.a ? runB.untimed : untimedInA;
            row.isUnrecorded = !records(lacking.catalogue(), row.kind) || untimed.contains(key);
        }
        rows.push_back(std::move(row));
    }
    const auto weightOf = [](const ComparedRow& row) { return row.difference() ? std::abs(*row.difference()) : -1; };
    std::stable_sort(rows.begin(), rows.end(),
                     [&](const ComparedRow& one, const ComparedRow& other) { return weightOf(one) > weightOf(other); });
    return rows;
}

Label labelOf(RowVerdict verdict)
{
    constexpr std::array labels{label("Faster"),
                                label("Slower"),
                                label("Within the spread"),
                                label("Too few to tell"),
                                label("Too scattered to tell"),
                                label("Outliers differ"),
                                label("Only in A"),
                                label("Only in B"),
                                label("Not recorded in A"),
                                label("Not recorded in B")};
    return labels.at(static_cast<std::size_t>(verdict));
}

std::optional<Nanoseconds> ComparedRow::difference() const
{
    return isUnrecorded ? std::nullopt : std::optional(b.value_or(Side()).total - a.value_or(Side()).total);
}

Value ComparedRow::change() const
{
    if (!a || !b)
        return Blank{whyNotInBoth()};
    if (isDominatedByOutliers())
        return asShare(b->total - a->total, a->total);
    return asShare(std::llround(b->typical - a->typical), std::llround(a->typical));
}

std::optional<double> ComparedRow::spread() const
{
    if (!a || !b)
        return std::nullopt;
    const double range = baselines.back().typical - baselines.front().typical;
    if (a->error && b->error)
        return std::max(3 * std::hypot(*a->error, *b->error), range);
    return baselines.size() > 2 ? std::optional(range) : std::nullopt;
}

bool ComparedRow::isDominatedByOutliers() const
{
    constexpr double mostDisagreement = 1.5;
    const double ofTotals = static_cast<double>(b->total) / static_cast<double>(a->total);
    const double ofTypical = b->typical / a->typical;
    return !failsGate && ((ofTotals - 1) * (ofTypical - 1) < 0 ||
                          std::max(ofTotals / ofTypical, ofTypical / ofTotals) > mostDisagreement);
}

RowVerdict ComparedRow::verdict() const
{
    using enum RowVerdict;
    constexpr double leastChange = 0.02;
    if (isUnrecorded)
        return a ? UnrecordedInB : UnrecordedInA;
    if (!a || !b)
        return a ? OnlyInA : OnlyInB;
    if (failsGate)
        return Slower;
    if (!spread())
        return TooFew;
    const double noise = std::max(*spread(), leastChange * a->typical);
    const double rise = b->typical - a->typical;
    const auto riseOfTotal = static_cast<double>(b->total - a->total);
    if (std::abs(rise) > noise && rise * riseOfTotal > 0)
        return rise > 0 ? Slower : Faster;
    if (std::abs(rise) > noise || (isDominatedByOutliers() && std::abs(riseOfTotal) > noise))
        return OutliersDiffer;
    return *spread() > a->typical / 2 ? TooScattered : WithinSpread;
}

Trend ComparedRow::trend() const
{
    if (verdict() == RowVerdict::Faster)
        return Trend::Better;
    return verdict() == RowVerdict::Slower ? Trend::Worse : Trend::None;
}

Label ComparedRow::whyNotInBoth() const
{
    return isUnrecorded ? label("One of the runs did not record its time.") : label("It is in only one of the runs.");
}

} // namespace queuescope
