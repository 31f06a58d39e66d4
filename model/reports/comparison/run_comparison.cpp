#include "model/reports/comparison/run_comparison.h"

#include "model/advice/advice.h"
#include "model/diagnosis/overload.h"
#include "model/store/variant_facts.h"
#include "model/table/names.h"

namespace queuescope {
namespace {

/// One run of each program says nothing of how much runs vary, so only a change beyond this share counts.
constexpr double leastChangeOfRun = 0.05;

Trend trendBetween(Nanoseconds before, Nanoseconds after)
{
    if (static_cast<double>(std::abs(after - before)) <= leastChangeOfRun * static_cast<double>(before))
        return Trend::None;
    return after < before ? Trend::Better : Trend::Worse;
}

ComparedRun comparedRunOf(const Query& query)
{
    return {query.result->name(), query.filter.rangeIn(query.catalogue()).length(), diagnosisOf(query).budget};
}

QString durationText(Nanoseconds time)
{
    return readable(asDuration(time));
}

QString ratioText(Nanoseconds longer, Nanoseconds shorter)
{
    return Text::locale().toString(static_cast<double>(longer) / static_cast<double>(shorter), 'f', 2);
}

QString speedHeadline(Nanoseconds before, Nanoseconds after)
{
    const QString from = durationText(before);
    const QString to = durationText(after);
    switch (trendBetween(before, after)) {
    case Trend::Better:
        return Text::tr("B is %1 times as fast: from %2 to %3.").arg(ratioText(before, after), from, to);
    case Trend::Worse:
        return Text::tr("B takes %1 times as long: from %2 to %3.").arg(ratioText(after, before), from, to);
    case Trend::None: break;
    }
    return Text::tr("B takes about as long: from %1 to %2.").arg(from, to);
}

/// Returns the kernel or transfer that changed most, leaving out changes that are known to be noise.
const ComparedRow* mostChangedTask(const std::vector<ComparedRow>& rows)
{
    const auto found = std::ranges::find_if(rows, [](const ComparedRow& row) {
        if (row.kind > Compared::Transfer || !row.difference())
            return false;
        if (!row.a || !row.b)
            return row.difference() != 0;
        return row.trend() != Trend::None ||
               (row.verdict() == RowVerdict::TooFew && trendBetween(row.a->total, row.b->total) != Trend::None);
    });
    return found == rows.end() ? nullptr : &*found;
}

QString describeTaskChange(const ComparedRow& row)
{
    if (!row.a || !row.b)
        return Text::tr("%3 of %2 are in %1 alone.")
            .arg(row.a ? "A" : "B", shortened(row.name), durationText(std::abs(*row.difference())));
    const QString sentence =
        *row.difference() < 0 ? Text::tr("%1 saved %2: from %3 to %4.") : Text::tr("%1 lost %2: from %3 to %4.");
    return sentence.arg(shortened(row.name), durationText(std::abs(*row.difference())), durationText(row.a->total),
                        durationText(row.b->total));
}

/// Names the part of the budget that moved the elapsed time most, unless that is the device's work.
QString describeHostChange(const TimeBudget& a, const TimeBudget& b, bool hasGrown)
{
    const auto changeOf = [&](const BudgetPart& part) {
        return part.category == Category::Profiler ? 0 : part.time - a.of(part.category).time;
    };
    const BudgetPart most =
        hasGrown ? std::ranges::max(b.parts, {}, changeOf) : std::ranges::min(b.parts, {}, changeOf);
    if (most.category == Category::Kernels || most.category == Category::Transfers)
        return {};
    return Text::tr("The greatest change is outside the device's work. %1: from %2 to %3.")
        .arg(labelOf(most.category).translated(), durationText(a.of(most.category).time), durationText(most.time));
}

QString explain(const RunComparison& comparison, const std::vector<ComparedRow>& rows)
{
    QStringList sentences;
    if (const ComparedRow* task = mostChangedTask(rows))
        sentences << describeTaskChange(*task);
    if (comparison.trend != Trend::None && comparison.a.budget && comparison.b.budget)
        sentences << describeHostChange(*comparison.a.budget, *comparison.b.budget, comparison.trend == Trend::Worse);
    return sentences.join(' ').trimmed();
}

/// Returns the profiler's time in A and in B, if both are known and either is enough to sway the headline.
std::optional<std::pair<Nanoseconds, Nanoseconds>> profilerTimesOf(const ComparedRun& a, const ComparedRun& b)
{
    if (!a.budget || !b.budget)
        return std::nullopt;
    const Nanoseconds inA = a.budget->of(Category::Profiler).time;
    const Nanoseconds inB = b.budget->of(Category::Profiler).time;
    const bool matters = inA > a.elapsed / 100 || inB > b.elapsed / 100;
    return matters && inA < a.elapsed && inB < b.elapsed ? std::optional(std::pair(inA, inB)) : std::nullopt;
}

void judgeSpeed(RunComparison& comparison, const std::vector<ComparedRow>& rows)
{
    const auto profilerTimes = profilerTimesOf(comparison.a, comparison.b);
    const auto [inA, inB] = profilerTimes.value_or(std::pair<Nanoseconds, Nanoseconds>());
    const Nanoseconds before = comparison.a.elapsed - inA;
    const Nanoseconds after = comparison.b.elapsed - inB;
    comparison.headline = speedHeadline(before, after);
    comparison.trend = trendBetween(before, after);
    comparison.explanation = explain(comparison, rows);
    if (profilerTimes) {
        const QString note = Text::tr("That leaves out the profiler's own time: %1 in A, and %2 in B.")
                                 .arg(durationText(inA), durationText(inB));
        comparison.explanation = (note + ' ' + comparison.explanation).trimmed();
    }
}

QStringList overloadCaveats(const Query& a, const Query& b)
{
    const bool wasALoaded = !overloadWarning(a).isEmpty();
    const bool wasBLoaded = !overloadWarning(b).isEmpty();
    if (wasALoaded && wasBLoaded)
        return {
            Text::tr("The machine was overloaded during both runs, so other programs may have made the difference.")};
    if (wasALoaded || wasBLoaded)
        return {Text::tr("The machine was overloaded during '%1', so other programs may have made the difference.")
                    .arg((wasALoaded ? a : b).result->name())};
    return {};
}

} // namespace

std::optional<Nanoseconds> ComparedGroup::total(std::optional<Side> ComparedRow::*side) const
{
    Nanoseconds sum = 0;
    for (const ComparedRow& row : rows) {
        if (row.isUnrecorded && !(row.*side))
            return std::nullopt;
        sum += (row.*side).value_or(Side()).total;
    }
    return sum;
}

Trend ComparedGroup::trend() const
{
    const std::optional<Nanoseconds> before = total(&ComparedRow::a);
    const std::optional<Nanoseconds> after = total(&ComparedRow::b);
    if (!before || !after)
        return Trend::None;
    const Trend trend = trendBetween(*before, *after);
    Nanoseconds confirmed = 0;
    for (const ComparedRow& row : rows)
        confirmed += row.trend() == trend ? std::abs(row.difference().value_or(0)) : 0;
    return 2 * confirmed > std::abs(*after - *before) ? trend : Trend::None;
}

RunComparison compareRuns(const Query& a, const Query& b)
{
    RunComparison comparison{comparedRunOf(a.part(0, 0.25)), comparedRunOf(b.part(0.25, 0.5))};
    comparison.caveats = comparisonCaveats({&a, 1}, b) + overloadCaveats(a.part(0.5, 0.5), b.part(0.5, 0.5));
    const KernelPairing pairing = pairKernels({a.result}, {b.result});
    if (const std::optional<KernelPair> renaming = pairing.likelyRenaming()) {
        comparison.renamings.push_back(*renaming);
        comparison.caveats << describeRenaming(*renaming);
    }
    const Query before = a.part(0.5, 1);
    const std::vector<ComparedRow> rows =
        comparedRowsOf({&before, 1}, b.part(0.5, 1), allComparedKinds, comparison.renamings);
    for (const Compared kind : allComparedKinds) {
        ComparedGroup group{kind};
        std::ranges::copy_if(rows, std::back_inserter(group.rows), [&](const auto& row) { return row.kind == kind; });
        if (!group.rows.empty())
            comparison.groups.push_back(std::move(group));
    }

    const bool areUnrelated =
        pairing.pairs.empty() && comparison.renamings.empty() && !(pairing.onlyInA.empty() && pairing.onlyInB.empty());
    if (a.catalogue().fact(Fact::Variant).isEmpty() != b.catalogue().fact(Fact::Variant).isEmpty()) {
        comparison.headline =
            Text::tr("One of these is a replay of a single launch, so the whole runs do not compare.");
        comparison.explanation = Text::tr("Kernel versions compares them launch for launch.");
    } else if (comparison.a.elapsed <= 0 || comparison.b.elapsed <= 0) {
        comparison.headline = Text::tr("The filter leaves no time of one of the runs.");
    } else if (areUnrelated) {
        comparison.headline = Text::tr("The runs have no kernel in common. A took %1, and B %2.")
                                  .arg(durationText(comparison.a.elapsed), durationText(comparison.b.elapsed));
    } else {
        judgeSpeed(comparison, rows);
    }
    return comparison;
}

} // namespace queuescope
