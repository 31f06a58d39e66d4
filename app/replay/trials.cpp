#include "app/replay/trials.h"

#include <cmath>

namespace queuescope {
namespace {

std::optional<Nanoseconds> quantileOf(const Trial& trial, double share)
{
    std::vector<std::uint64_t> times = trial.answer.timesNs;
    if (times.empty() || trial.hasFailed())
        return std::nullopt;
    std::ranges::sort(times);
    const double place = share * static_cast<double>(times.size() - 1);
    const auto at = [&](double index) { return static_cast<double>(times[static_cast<std::size_t>(index)]); };
    return std::llround(std::lerp(at(std::floor(place)), at(std::ceil(place)), place - std::floor(place)));
}

} // namespace

std::optional<Nanoseconds> Trial::time() const
{
    return quantileOf(*this, 0.5);
}

std::optional<Nanoseconds> Trial::spread() const
{
    const std::optional<Nanoseconds> lower = quantileOf(*this, 0.25);
    const std::optional<Nanoseconds> upper = quantileOf(*this, 0.75);
    return lower && upper ? std::optional(*upper - *lower) : std::nullopt;
}

void Trial::add(const wire::VariantAnswer& again)
{
    wasMeasuredAgain = true;
    answer.problem = again.problem;
    answer.timesNs.insert(answer.timesNs.end(), again.timesNs.begin(), again.timesNs.end());
    for (const wire::OutputDifference& difference : again.differences)
        wire::keepWorst(answer.differences, difference);
    for (const wire::OutputDifference& variation : again.variations)
        wire::keepWorst(answer.variations, variation);
}

bool isRoundingNoise(const wire::OutputDifference& variation)
{
    constexpr double largestError = 0.01;
    return variation.error <= largestError;
}

const Trial* Trials::find(const Variant& variant) const
{
    const auto found = std::ranges::find(all, variant, &Trial::variant);
    return found == all.end() ? nullptr : &*found;
}

wire::ReplayOutput Trials::outputOf(const Trial& trial) const
{
    if (trial.hasFailed())
        return wire::ReplayOutput::Failed;
    if (trial.answer.differences.empty())
        return wire::ReplayOutput::Same;
    const auto isClose = [this](const wire::OutputDifference& difference) {
        return difference.error <= allowedErrorIn(difference.memory);
    };
    return std::ranges::all_of(trial.answer.differences, isClose) ? wire::ReplayOutput::Close
                                                                  : wire::ReplayOutput::Different;
}

double Trials::allowedErrorIn(std::uint32_t memory) const
{
    // A few replays show only part of how far they can differ.
    constexpr double margin = 2;
    const wire::OutputDifference* variation = variationOf(memory);
    return std::max(tolerance, variation && isRoundingNoise(*variation) ? margin * variation->error : 0);
}

const wire::OutputDifference* Trials::variationOf(std::uint32_t memory) const
{
    const std::vector<wire::OutputDifference>& variations = all.front().answer.variations;
    const auto found = std::ranges::find(variations, memory, &wire::OutputDifference::memory);
    return found == variations.end() ? nullptr : &*found;
}

std::optional<double> Trials::speedUpOf(const Trial& trial) const
{
    const std::optional<Nanoseconds> before = all.front().time();
    const std::optional<Nanoseconds> after = trial.time();
    return before && after ? std::optional(static_cast<double>(*before) / static_cast<double>(*after)) : std::nullopt;
}

bool Trials::isClearlyFaster(const Trial& trial) const
{
    const std::optional<Nanoseconds> before = all.front().time();
    const std::optional<Nanoseconds> after = trial.time();
    const Nanoseconds noise = all.front().spread().value_or(0) + trial.spread().value_or(0);
    return before && after && *before - *after > std::max(noise, *before / 50);
}

const Trial* Trials::recommended() const
{
    const Trial* best = nullptr;
    for (const Trial& trial : all) {
        const bool isRight = hasOutput && outputOf(trial) <= wire::ReplayOutput::Close;
        if (isRight && isClearlyFaster(trial) && (!best || trial.time() < best->time()))
            best = &trial;
    }
    return best;
}

} // namespace queuescope
