#include "model/import/device_clock.h"

#include "model/import/offset_fit.h"

namespace queuescope {
namespace {

/// Beyond this, and the greatest drift, times are wild rather than imprecise.
constexpr Nanoseconds wildMargin = 50'000;
constexpr std::size_t neighboursEachSide = 4;

Nanoseconds allowanceOver(Nanoseconds elapsed)
{
    return wildMargin + static_cast<Nanoseconds>(static_cast<double>(std::abs(elapsed)) * greatestDrift);
}

/// A command's device times, made small and signed.
struct Candidate {
    const ObservedCommand* observed;
    std::optional<Nanoseconds> queued;
    std::optional<Nanoseconds> submitted;
    TimeRange run;

    [[nodiscard]] const TimeRange& call() const { return observed->command->call; }
    [[nodiscard]] Nanoseconds first() const { return queued.value_or(run.start); }
    [[nodiscard]] Nanoseconds leastOffset() const { return call().start - first(); }
    [[nodiscard]] Nanoseconds greatestOffset() const { return observed->seenFinished - run.end; }
};

/// Nothing if its own times contradict each other. Single stamps that do are left out.
std::optional<Candidate> candidateFor(const ObservedCommand& observed, std::uint64_t origin)
{
    const DeviceTimes& times = observed.device;
    const Nanoseconds window = std::max<Nanoseconds>(0, observed.seenFinished - observed.command->call.start);
    const auto fitsBeforeEnd = [&](std::uint64_t time) {
        return time != 0 && time <= times.end &&
               times.end - time <= static_cast<std::uint64_t>(window + allowanceOver(window));
    };
    const auto relative = [origin](std::uint64_t time) { return static_cast<Nanoseconds>(time - origin); };
    if (!fitsBeforeEnd(times.start) || !TimeRange::all().contains({relative(times.end), relative(times.end)}))
        return std::nullopt;
    Candidate candidate{&observed, {}, {}, {relative(times.start), relative(times.end)}};
    if (fitsBeforeEnd(times.queued))
        candidate.queued = std::min(relative(times.queued), candidate.run.start);
    if (fitsBeforeEnd(times.submitted))
        candidate.submitted = std::clamp(relative(times.submitted), candidate.first(), candidate.run.start);
    return candidate;
}

/// Whether most of the commands around it allow the offset that it needs.
bool agreesWithNeighbours(std::span<const Candidate> all, std::size_t index)
{
    const Candidate& own = all[index];
    const std::size_t first = index - std::min(index, neighboursEachSide);
    const std::span<const Candidate> near =
        all.subspan(first, std::min(all.size(), index + neighboursEachSide + 1) - first);
    const auto agreeing = std::count_if(near.begin(), near.end(), [&](const Candidate& other) {
        const Nanoseconds allowance = allowanceOver(other.call().start - own.call().start) +
                                      allowanceOver(other.observed->seenFinished - own.observed->seenFinished);
        return own.leastOffset() <= other.greatestOffset() + allowance &&
               other.leastOffset() <= own.greatestOffset() + allowance;
    });
    return 2 * static_cast<std::size_t>(agreeing) >= near.size();
}

OffsetFit fitOffsets(const std::vector<Candidate>& candidates, Nanoseconds offsetIfSameClock)
{
    std::vector<OffsetBound> certain;
    std::vector<OffsetBound> likely;
    for (const Candidate& candidate : candidates) {
        certain.push_back({candidate.first(), candidate.leastOffset(), OffsetBound::AtLeast});
        certain.push_back({candidate.run.end, candidate.greatestOffset(), OffsetBound::AtMost});
        // Most runtimes stamp "queued" inside the call, which bounds the offset far more tightly.
        if (candidate.queued)
            likely.push_back({*candidate.queued, candidate.call().end - *candidate.queued, OffsetBound::AtMost});
    }
    likely.insert(likely.end(), certain.begin(), certain.end());
    OffsetFit fit(std::move(likely), offsetIfSameClock);
    return fit.meetsAllBounds() ? fit : OffsetFit(std::move(certain), offsetIfSameClock);
}

/// What brings it between its enqueue and its wait.
Nanoseconds shiftFor(const Candidate& candidate, const OffsetFit& fit)
{
    return std::max(candidate.call().start - fit.toHost(candidate.first()),
                    std::min<Nanoseconds>(0, candidate.observed->seenFinished - fit.toHost(candidate.run.end)));
}

/// Returns how far it had to be shifted.
Nanoseconds place(const Candidate& candidate, const OffsetFit& fit)
{
    Command& command = *candidate.observed->command;
    const Nanoseconds first = fit.toHost(candidate.first());
    const Nanoseconds end = fit.toHost(candidate.run.end);
    const Nanoseconds shift = shiftFor(candidate, fit);
    const auto toHost = [&](Nanoseconds time) {
        return std::clamp(fit.toHost(time), first, std::max(first, end)) + shift;
    };
    command.timing = shift == 0 ? Timing::Measured : Timing::Shifted;
    command.span = {toHost(candidate.run.start), toHost(candidate.run.end)};
    command.span.end = std::max(command.span.start, command.span.end);
    command.duration = candidate.run.length();
    if (candidate.queued)
        command.queued = toHost(*candidate.queued);
    if (candidate.submitted)
        command.submitted = toHost(*candidate.submitted);
    return std::abs(shift);
}

} // namespace

std::optional<Nanoseconds> placeOnHostClock(std::span<const ObservedCommand> observed, std::uint64_t hostOriginNs)
{
    if (observed.empty())
        return std::nullopt;
    std::vector<std::uint64_t> ends;
    for (const ObservedCommand& one : observed)
        ends.push_back(one.device.end);
    const auto middle = ends.begin() + std::ssize(ends) / 2;
    std::nth_element(ends.begin(), middle, ends.end());
    const std::uint64_t origin = *middle;

    std::vector<Candidate> candidates;
    for (const ObservedCommand& one : observed) {
        one.command->timing = Timing::Implausible;
        if (const std::optional<Candidate> candidate = candidateFor(one, origin))
            candidates.push_back(*candidate);
    }
    // For a command with nothing to do, NVIDIA gives no "queued", and the start and end of an earlier command.
    const auto lacksQueued = [](const Candidate& candidate) { return !candidate.queued; };
    const bool queuedIsUsual = !std::all_of(candidates.begin(), candidates.end(), lacksQueued);
    std::vector<Candidate> doubtful;
    if (queuedIsUsual) {
        std::copy_if(candidates.begin(), candidates.end(), std::back_inserter(doubtful), lacksQueued);
        std::erase_if(candidates, lacksQueued);
    }
    std::vector<Candidate> plausible;
    for (std::size_t index = 0; index < candidates.size(); ++index)
        (agreesWithNeighbours(candidates, index) ? plausible : doubtful).push_back(candidates[index]);
    if (plausible.empty())
        return std::nullopt;

    const OffsetFit fit = fitOffsets(plausible, static_cast<Nanoseconds>(origin - hostOriginNs));
    Nanoseconds error = 0;
    for (const Candidate& candidate : plausible)
        error = std::max({error, place(candidate, fit), fit.errorAt(candidate.first())});
    // These have no say in the fit, and are believed only if they meet it.
    for (const Candidate& candidate : doubtful) {
        if (shiftFor(candidate, fit) == 0)
            place(candidate, fit);
    }
    return error;
}

} // namespace queuescope
