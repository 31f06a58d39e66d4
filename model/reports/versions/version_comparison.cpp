#include "model/reports/versions/version_comparison.h"

#include "model/reports/comparison/comparison.h"
#include "model/store/variant_facts.h"

#include <cmath>

namespace queuescope {
namespace {

ComparedFigure compareValues(const Value& a, const Value& b, Better better)
{
    constexpr double leastChange = 0.05;
    ComparedFigure figure{a, b, Blank{label("One of the versions lacks this figure.")}};
    const auto* before = std::get_if<Quantity>(&a);
    const auto* after = std::get_if<Quantity>(&b);
    if (!before || !after)
        return figure;
    const std::int64_t rise = after->amount - before->amount;
    figure.difference = Quantity{rise, after->unit};
    const auto larger = static_cast<double>(std::max(before->amount, after->amount));
    if (better != Better::Neither && static_cast<double>(std::abs(rise)) > leastChange * larger)
        figure.trend = (rise > 0) == (better == Better::More) ? Trend::Better : Trend::Worse;
    return figure;
}

Value valueOfLine(const FigureType& type, const KernelVersion& version, const std::optional<CodeLine>& line)
{
    if (!line)
        return Blank{label("This version does not have the line.")};
    const auto found = version.lines.find(line->place);
    return type.value(version, found == version.lines.end() ? LaunchFigures() : found->second);
}

QString workSizeOf(const KernelVersion& version)
{
    const Task& task = version.catalogue().tasks[version.task];
    return task.localSize.isEmpty() ? task.globalSize
                                    : Text::tr("%1 in groups of %2").arg(task.globalSize, task.localSize);
}

/// Returns a sentence if the version's lines have no figures, lack the times that the other's have, or have
/// doubtful ones.
QStringList caveatsOfLines(const KernelVersion& version, const KernelVersion& other, const QString& side)
{
    if (version.hasFewSamples())
        return {Text::tr("The times of %1's lines are rough, with a sample count of %2.")
                    .arg(side)
                    .arg(*version.cpuSamples)};
    if (version.method || (!version.lines.empty() && !other.method))
        return {};
    if (version.catalogue().analysedKernels.empty())
        return {Text::tr("The lines of %1 have no times. Collect it with kernel-analysis.").arg(side)};
    const QStringList reasons =
        whyKernelsWereNotSampled(version.catalogue(), version.catalogue().tasks[version.task].name);
    if (reasons.isEmpty() && version.modelledWidth > 0)
        return {Text::tr("The lines of %1 have no times.").arg(side)};
    if (reasons.isEmpty())
        return {Text::tr("%1 was not analysed. Name it in the Kernels field (-knob computing-tasks-of-interest).")
                    .arg(side)};
    return {side + ": " + reasons.first()};
}

/// Replays are judged as their own table judges them, so that the two agree.
double noiseBetween(const KernelVersion& a, const KernelVersion& b)
{
    if (a.spreadOfReplay && b.spreadOfReplay)
        return static_cast<double>(*a.spreadOfReplay + *b.spreadOfReplay);
    return 3 * std::hypot(a.error.value_or(0), b.error.value_or(0));
}

/// Returns a sentence for each reason to doubt a change between the times of two programs' launches.
QStringList caveatsOfTimes(const VersionComparison& comparison)
{
    const KernelVersion& a = comparison.a();
    const KernelVersion& b = comparison.b();
    QStringList sentences;
    if (a.hasApproximateTimes || b.hasApproximateTimes)
        sentences << Text::tr("The times of the launches are approximate.");
    if (!a.catalogue().fact(Fact::Variant).isEmpty() || !b.catalogue().fact(Fact::Variant).isEmpty())
        sentences << Text::tr("A saved variant repeats one captured launch, and the other side was not timed with "
                              "it. So a small change in time may mean nothing.");
    for (const auto& [version, side] : {std::pair(&a, "A"), {&b, "B"}}) {
        if (version->wasHeldUp)
            sentences << Text::tr("%1 has the time of its replay, as its launch took over 3 times as long.").arg(side);
    }
    if (comparison.trend() == Trend::None || (a.error && b.error))
        return sentences;
    if (std::max(*comparison.speedup(), 1 / *comparison.speedup()) < 1.5)
        sentences << Text::tr("With fewer than four launches, a change of this size may be chance.");
    else if (const KernelVersion& slower = comparison.trend() == Trend::Better ? a : b;
             slower.launches == 1 && !slower.wasHeldUp)
        sentences << Text::tr("The slower side has only one launch, and a first launch is often slow.");
    return sentences;
}

} // namespace

QString briefly(const Value& value)
{
    constexpr std::int64_t longestInFull = 99'999;
    if (std::holds_alternative<Blank>(value))
        return "–";
    const auto* number = std::get_if<Quantity>(&value);
    if (number && number->unit == Unit::Count && std::abs(number->amount) > longestInFull)
        return abbreviated(number->amount);
    return readable(value);
}

bool ComparedFigure::isEmpty() const
{
    const auto isNothing = [](const Value& value) {
        const auto* number = std::get_if<Quantity>(&value);
        return number ? number->amount == 0 : std::holds_alternative<Blank>(value);
    };
    return isNothing(a) && isNothing(b);
}

QString ComparedFigure::text() const
{
    return differs() ? QString("%1 → %2").arg(briefly(a), briefly(b)) : briefly(b);
}

VersionComparison::VersionComparison(const Query& a, const Query& b, const KernelPair& pair)
    : m_versions(versionsOf(a, b, pair)), m_sources(alignSources(m_versions.first, m_versions.second, b.sourceFolders))
{
    if (this->a().lines.contains({}) || this->b().lines.contains({}))
        m_sources.parts.push_back({.lines = {{CodeLine(), CodeLine()}}});
}

std::optional<double> VersionComparison::speedup() const
{
    if (a().launchTime.value_or(0) <= 0 || b().launchTime.value_or(0) <= 0)
        return std::nullopt;
    return static_cast<double>(*a().launchTime) / static_cast<double>(*b().launchTime);
}

Trend VersionComparison::trend() const
{
    constexpr double leastChange = 0.02;
    if (!speedup())
        return Trend::None;
    const auto rise = static_cast<double>(*b().launchTime - *a().launchTime);
    if (std::abs(rise) <= std::max(noiseBetween(a(), b()), leastChange * static_cast<double>(*a().launchTime)))
        return Trend::None;
    return rise < 0 ? Trend::Better : Trend::Worse;
}

QString VersionComparison::headline() const
{
    if (!speedup())
        return Text::tr("The speeds cannot be compared, as a version has no times.");
    const QString before = readable(asDuration(*a().launchTime));
    const QString after = readable(asDuration(*b().launchTime));
    const QString times = (a().spreadOfReplay ? Text::tr("a replay of the captured launch took %1, and now %2")
                                              : Text::tr("a launch took %1, and now %2"))
                              .arg(before, after);
    if (trend() == Trend::None)
        return Text::tr("No clear change: %1.").arg(times);
    if (trend() == Trend::Better)
        return Text::tr("B is %1 times as fast: %2.").arg(readable(asFraction(*speedup())), times);
    return Text::tr("B takes %1 times as long: %2.").arg(readable(asFraction(1 / *speedup())), times);
}

QStringList VersionComparison::caveats() const
{
    QStringList sentences = failureCaveats({a().result}) + failureCaveats({b().result});
    if (!a().spreadOfReplay)
        sentences << caveatsOfTimes(*this);
    const auto addIfUnlike = [&](const QString& sentence, const QString& ofA, const QString& ofB) {
        if (ofA != ofB)
            sentences << sentence.arg(ofA, ofB);
    };
    addIfUnlike(Text::tr("The devices differ: %1, and then %2."), a().deviceName(), b().deviceName());
    addIfUnlike(Text::tr("The work sizes differ: %1, and then %2."), workSizeOf(a()), workSizeOf(b()));
    for (const auto& [version, side] : {std::pair(&a(), "A"), {&b(), "B"}}) {
        if (version->point && version->point->counts && !version->whole.counts)
            sentences << Text::tr("%1 was counted only at the work size %2, which gives its place on the roofline.")
                             .arg(side, version->catalogue().tasks[version->point->task].globalSize);
    }
    if (a().method && b().method)
        addIfUnlike(Text::tr("The lines were timed by different methods: %1, and then %2."), a().method->translated(),
                    b().method->translated());
    if (a().modelledWidth > 0 && b().modelledWidth > 0)
        addIfUnlike(Text::tr("The modelled SIMD widths differ: %1, and then %2."), QString::number(a().modelledWidth),
                    QString::number(b().modelledWidth));
    if (b().modelledWidth > 0 && b().catalogue().devices[b().device].kind == wire::DeviceKind::Cpu)
        sentences << Text::tr("The times are a CPU's, but accesses and lanes are modelled for a GPU.");
    sentences << caveatsOfLines(a(), b(), "A") << caveatsOfLines(b(), a(), "B") << m_sources.caveats;
    sentences.removeDuplicates();
    return sentences;
}

ComparedFigure VersionComparison::figure(const FigureType& type) const
{
    ComparedFigure figure = compareValues(type.value(a(), a().whole), type.value(b(), b().whole), type.better);
    if (&type == &kernelFigureTypes().front())
        figure.trend = trend();
    return figure;
}

ComparedFigure VersionComparison::figure(const FigureType& type, const AlignedLine& line) const
{
    ComparedFigure figure = compareValues(valueOfLine(type, a(), line.a), valueOfLine(type, b(), line.b), type.better);
    const auto* before = std::get_if<Quantity>(&figure.a);
    const auto* after = std::get_if<Quantity>(&figure.b);
    if (type.isSummedIn && type.isSummedIn(a()) && type.isSummedIn(b())) {
        if (before && !after)
            figure.difference = Quantity{-before->amount, before->unit};
        else if (after && !before)
            figure.difference = *after;
    }
    if (before && after && after->unit == Unit::Duration) {
        // A line's time is an estimate, so a change of under a hundredth of a launch means nothing.
        const bool isSlight =
            100 * std::abs(after->amount - before->amount) < std::max(*a().launchTime, *b().launchTime);
        if (isSlight || a().hasFewSamples() || b().hasFewSamples())
            figure.trend = Trend::None;
    }
    return figure;
}

std::vector<const FigureType*> VersionComparison::mostTellingTypes() const
{
    enum class Interest { None, Present, Differs, HasTrend, IsTime };
    const auto interestOf = [this](const FigureType& type, const AlignedLine& line) {
        const ComparedFigure compared = figure(type, line);
        if (type.isDetail || compared.isEmpty())
            return Interest::None;
        if (&type == &lineFigureTypes().front())
            return Interest::IsTime;
        if (compared.trend != Trend::None)
            return Interest::HasTrend;
        return compared.differs() && line.a && line.b ? Interest::Differs : Interest::Present;
    };
    std::map<const FigureType*, Interest> interests;
    std::vector<const FigureType*> types;
    for (const FigureType& type : lineFigureTypes()) {
        for (const AlignedPart& part : parts()) {
            for (const AlignedLine& line : part.lines)
                interests[&type] = std::max(interests[&type], interestOf(type, line));
        }
        if (interests[&type] != Interest::None)
            types.push_back(&type);
    }
    std::ranges::stable_sort(types, std::greater(), [&](const FigureType* type) { return interests[type]; });
    return types;
}

} // namespace queuescope
