#include "model/diagnosis/bound.h"

namespace queuescope {

namespace {

QString leadFor(Category category)
{
    constexpr std::array<Label, categoryCount> leads{label("Bound by kernels"),
                                                     label("Bound by transfers"),
                                                     label("Bound by compiling"),
                                                     label("Bound by the runtime's set-up"),
                                                     label("Bound by launch overhead"),
                                                     label("Bound by computing on the host"),
                                                     label("Bound by a blocked host"),
                                                     label("Bound by waiting for a core"),
                                                     label("Bound by the profiler itself"),
                                                     label("Bound by something that was not recorded")};
    return leads[static_cast<std::size_t>(category)].translated();
}

QString sentenceOn(const BudgetPart& part, Nanoseconds whole)
{
    const QString text =
        part.places.empty() ? Text::tr("%1: %2 of the %3 (%4).%5") : Text::tr("%1: %2 of the %3 (%4), with %5.");
    return text.arg(leadFor(part.category), readable(asDuration(part.time)), readable(asDuration(whole)),
                    readable(asShare(part.time, whole)), detailOf(part));
}

/// Returns true if more than a tenth of the device's time was not measured by the device.
bool restsOnApproximateTimes(const Trace& trace)
{
    Nanoseconds all = 0;
    Nanoseconds approximate = 0;
    for (const Command* command : trace.chosen) {
        all += command->duration;
        approximate += command->timing == Timing::Observed && !trace.isInitialCopy(*command) ? command->duration : 0;
    }
    return approximate > all / 10;
}

} // namespace

QString detailOf(const BudgetPart& part)
{
    if (part.places.empty())
        return {};
    const Place& place = part.places.front();
    return Text::tr("%1 in %2", "a time and a place").arg(readable(asDuration(place.time)), place.text);
}

Finding boundOf(const DiagnosisContext& context, const TimeBudget& budget)
{
    const BudgetPart& largest = budget.parts.front();
    QStringList sentences{sentenceOn(largest, budget.whole)};
    if (const BudgetPart& next = budget.parts[1]; largest.category == Category::Profiler && next.time > 0)
        sentences << Text::tr("Without that:") << sentenceOn(next, budget.whole - largest.time);
    if (restsOnApproximateTimes(context.trace))
        sentences << Text::tr("This rests on approximate times.");
    return {false, sentences.join(' '), largest.places.empty() ? Link() : largest.places.front().evidence};
}

} // namespace queuescope
