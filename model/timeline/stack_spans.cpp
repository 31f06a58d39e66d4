#include "model/timeline/stack_spans.h"

#include "collector/format/samples.h"
#include "model/store/catalogue/bars.h"
#include "model/timeline/lanes.h"

namespace queuescope {
namespace {

/// The samplers vary the interval, so that consecutive samples lie up to 1.62 times their CPU time apart.
constexpr Nanoseconds mostIntervalsBetweenSamples = 2;
/// States are read this far around a range, since a sample outside it may stand for time inside.
constexpr Nanoseconds stateMargin = 50'000'000;

bool isIn(const Bar& bar, wire::ThreadState state)
{
    return bar.key == static_cast<std::uint32_t>(state);
}

/// Returns when the thread began to run for `budget` before `end`. That is no earlier than `limit`, and than the end of
/// the last time that it was blocked or not watched.
Nanoseconds reachBack(std::span<const Bar> states, Nanoseconds end, Nanoseconds budget, Nanoseconds limit)
{
    auto state = std::ranges::partition_point(states, [end](const Bar& bar) { return bar.span.start < end; });
    Nanoseconds start = end;
    while (state != states.begin() && start > limit && budget > 0) {
        --state;
        // Timers give only the sums of the states, so a sample may seem to lie in any state. It was running there.
        const bool holdsSample = start == end;
        if (!holdsSample && (isIn(*state, wire::ThreadState::Blocked) || state->span.end < start))
            return start;
        Nanoseconds step = start - state->span.start;
        if (holdsSample || isIn(*state, wire::ThreadState::Running)) {
            step = std::min(step, budget);
            budget -= step;
        }
        start -= step;
    }
    return std::max(limit, start == end ? end - budget : start);
}

TimeRange spanOfSample(const Sample& sample, Nanoseconds previous, std::span<const Bar> states)
{
    const Nanoseconds end = sample.span.start;
    if (reachBack(states, end, mostIntervalsBetweenSamples * sample.cpuTime, previous) == previous)
        return {previous, end};
    return {reachBack(states, end, sample.cpuTime, previous), end};
}

TimeRange spanOfBlockedStack(const Sample& stack, Nanoseconds previous, Nanoseconds next, std::span<const Bar> states)
{
    const Nanoseconds time = stack.span.start;
    const auto state = std::ranges::partition_point(states, [time](const Bar& bar) { return bar.span.end < time; });
    if (state == states.end() || state->span.start > time || !isIn(*state, wire::ThreadState::Blocked))
        return {time, time};
    return {previous >= state->span.start ? time : state->span.start, std::min(state->span.end, next)};
}

/// Returns the spans of the chunk at that index of its track, for the stacks in the range and the nearest on each side.
std::vector<StackSpan> spansOfChunk(const Result& result, std::span<const ChunkId> chunks, std::size_t index,
                                    std::span<const Bar> states, const TimeRange& range, Caching caching)
{
    const Catalogue& catalogue = result.catalogue();
    const TrackId track = catalogue.chunks[chunks[index]].track;
    const bool isBlocked = catalogue.tracks[track].kind == TrackKind::BlockedStacks;
    const EventList<Sample> samples = result.events<Sample>(chunks[index], caching);
    const Nanoseconds afterLast =
        index + 1 < chunks.size() ? catalogue.chunks[chunks[index + 1]].start : TimeRange::all().end;
    Nanoseconds previous = index > 0 ? catalogue.chunks[chunks[index - 1]].end : TimeRange::all().start;
    std::vector<StackSpan> spans;
    for (auto sample = samples->begin(); sample != samples->end() && previous <= range.end; ++sample) {
        const Nanoseconds next = sample + 1 == samples->end() ? afterLast : sample[1].span.start;
        if (next >= range.start) {
            const TimeRange span = isBlocked ? spanOfBlockedStack(*sample, previous, next, states)
                                             : spanOfSample(*sample, previous, states);
            if (span.length() > 0)
                spans.push_back({span, span.length(), sample->stack, track, sample->task});
        }
        previous = sample->span.start;
    }
    return spans;
}

std::vector<Bar> statesAround(const Result& result, TrackId states, const TimeRange& range, Nanoseconds resolution)
{
    if (!states)
        return {};
    return barsIn(result, states, {range.start - stateMargin, range.end + stateMargin}, resolution);
}

std::vector<StackSpan> spansOfWholeChunk(const Result& result, std::span<const ChunkId> chunks, std::size_t index,
                                         TrackId states, Nanoseconds resolution)
{
    const TimeRange span = result.catalogue().chunks[chunks[index]].span();
    return spansOfChunk(result, chunks, index, statesAround(result, states, span, resolution), TimeRange::all(),
                        Caching::Once);
}

/// Joins the short spans of each step into one. It gets the stack at the step's middle, and not the most frequent one,
/// so that over many steps each function keeps its share.
std::vector<StackSpan> thinned(const std::vector<StackSpan>& spans, Nanoseconds step)
{
    std::vector<StackSpan> kept;
    bool isLastShort = false;
    for (const StackSpan& next : spans) {
        const bool isShort = next.span.length() < step;
        if (isShort && isLastShort && kept.back().span.start / step == next.span.start / step) {
            const StackSpan last = kept.back();
            if (next.span.start % step <= step / 2)
                kept.back() = next;
            kept.back().span = last.span.united(next.span);
            kept.back().covered = last.covered + next.covered;
        } else {
            kept.push_back(next);
        }
        isLastShort = isShort;
    }
    return kept;
}

void cutOverlaps(std::vector<StackSpan>& spans)
{
    std::ranges::stable_sort(spans, {}, [](const StackSpan& one) { return one.span.start; });
    Nanoseconds reached = TimeRange::all().start;
    for (StackSpan& one : spans) {
        one.span.start = std::max(one.span.start, reached);
        one.covered = std::min(one.covered, one.span.length());
        reached = std::max(reached, one.span.end);
    }
    std::erase_if(spans, [](const StackSpan& one) { return one.span.length() <= 0; });
}

} // namespace

std::map<ThreadId, StackTracks> stackTracksOf(const Catalogue& catalogue)
{
    std::map<ThreadId, StackTracks> threads;
    for (const Track& track : catalogue.tracks) {
        if (track.kind == TrackKind::Samples)
            threads[track.thread].samples = catalogue.tracks.idOf(track);
        else if (track.kind == TrackKind::BlockedStacks)
            threads[track.thread].blockedStacks = catalogue.tracks.idOf(track);
        else if (track.kind == TrackKind::ThreadStates)
            threads[track.thread].states = catalogue.tracks.idOf(track);
    }
    return threads;
}

std::vector<StackSpan> StackSpans::in(std::span<const StackTracks> threads, const TimeRange& range,
                                      Nanoseconds resolution, const Job& job)
{
    std::vector<StackSpan> spans;
    for (const StackTracks& thread : threads) {
        for (const TrackId track : {thread.samples, thread.blockedStacks}) {
            if (track)
                addTrack(spans, track, thread.states, range, resolution, job);
        }
    }
    std::erase_if(spans, [&](const StackSpan& one) { return !one.span.overlaps(range); });
    cutOverlaps(spans);
    return thinned(spans, resolution);
}

void StackSpans::addTrack(std::vector<StackSpan>& spans, TrackId track, TrackId states, const TimeRange& range,
                          Nanoseconds resolution, const Job& job)
{
    const std::span<const ChunkId> all = m_result.chunks(track);
    const std::span<const ChunkId> inside = m_result.chunks(track, range);
    // The chunks on both sides may have a stack that reaches into the range.
    const auto first = static_cast<std::size_t>(inside.data() - all.data());
    const std::size_t end = std::min(first + inside.size() + 1, all.size());
    std::optional<std::vector<Bar>> statesInRange;
    Nanoseconds lastStep = -1;
    for (std::size_t index = first > 0 ? first - 1 : 0; index < end; ++index) {
        job.throwIfCancelled();
        const TimeRange span = m_result.catalogue().chunks[all[index]].span();
        const Nanoseconds part = span.length() / summaryParts;
        if (part > resolution) {
            if (!statesInRange)
                statesInRange = statesAround(m_result, states, range, resolution / 4);
            std::ranges::copy(
                thinned(spansOfChunk(m_result, all, index, *statesInRange, range, Caching::Keep), resolution),
                std::back_inserter(spans));
            continue;
        }
        // One chunk is enough for a step, so that the cost is bounded by the number of steps.
        const Nanoseconds step = span.end / std::max<Nanoseconds>(1, resolution);
        if (std::exchange(lastStep, step) == step && index + 1 < end)
            continue;
        if (!m_summaries.contains(all[index]))
            m_summaries[all[index]] = thinned(spansOfWholeChunk(m_result, all, index, states, part / 4), part);
        std::ranges::copy(thinned(m_summaries[all[index]], resolution), std::back_inserter(spans));
    }
}

void forEachStackSpan(const Result& result, TrackId track, TrackId states, const Job& job,
                      const std::function<void(const StackSpan&)>& visit)
{
    const std::span<const ChunkId> chunks = result.chunks(track);
    for (std::size_t index = 0; index < chunks.size(); ++index) {
        job.throwIfCancelled();
        std::ranges::for_each(spansOfWholeChunk(result, chunks, index, states, 0), std::cref(visit));
    }
}

std::int64_t sampleCountIn(const Result& result, TrackId track, const TimeRange& span)
{
    const auto isInside = [&](Nanoseconds time) { return span.start < time && time <= span.end; };
    std::int64_t count = 0;
    for (const ChunkId id : result.chunks(track, span)) {
        if (const Chunk& chunk = result.catalogue().chunks[id]; isInside(chunk.start) && isInside(chunk.end))
            count += chunk.eventCount;
        else
            result.scan<Sample>(id, [&](const Sample& sample) { count += isInside(sample.span.start) ? 1 : 0; });
    }
    return count;
}

} // namespace queuescope
