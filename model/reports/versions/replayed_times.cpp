#include "model/reports/versions/replayed_times.h"

#include "model/store/variant_facts.h"

namespace queuescope {
namespace {

ReplayedTime timeOfVariant(const Catalogue& variant)
{
    return {variant.numberFact(Fact::VariantTimeNs).value_or(0), variant.numberFact(Fact::VariantSpreadNs).value_or(0)};
}

ReplayedTime timeOfUnchanged(const Catalogue& variant)
{
    return {variant.numberFact(Fact::UnchangedTimeNs).value_or(0),
            variant.numberFact(Fact::UnchangedSpreadNs).value_or(0)};
}

bool hasReplayedTimes(const Catalogue& catalogue)
{
    return timeOfVariant(catalogue).median > 0 && timeOfUnchanged(catalogue).median > 0;
}

bool isVariantOf(const Catalogue& variant, const Catalogue& original, const CommandGroup& launches)
{
    return hasReplayedTimes(variant) &&
           std::ranges::any_of(original.analysedKernels, [&](const AnalysedKernel& kernel) {
               return launches.tasks.contains(kernel.task) &&
                      identityOfCapture(original, kernel.capture) == variant.fact(Fact::VariantOf);
           });
}

} // namespace

std::optional<std::pair<ReplayedTime, ReplayedTime>> replayedTimesOf(const Catalogue& a,
                                                                     const CommandGroup& launchesOfA,
                                                                     const Catalogue& b,
                                                                     const CommandGroup& launchesOfB)
{
    if (isVariantOf(b, a, launchesOfA))
        return std::pair(timeOfUnchanged(b), timeOfVariant(b));
    if (isVariantOf(a, b, launchesOfB))
        return std::pair(timeOfVariant(a), timeOfUnchanged(a));
    if (hasReplayedTimes(a) && hasReplayedTimes(b) && a.fact(Fact::VariantOf) == b.fact(Fact::VariantOf))
        return std::pair(timeOfVariant(a), timeOfVariant(b));
    return std::nullopt;
}

} // namespace queuescope
