// Turns a thread's stacks, which were taken at instants, into the spans of time that they stand for.
//
// A CPU sample stands for the running time before it. It reaches back over preemption, which leaves the stack as it is,
// but not past the previous sample or a time when the thread was blocked. A blocked stack stands for the stretch in
// which the thread stayed blocked.
#pragma once

#include "model/job.h"
#include "model/store/result.h"

#include <map>

namespace queuescope {

struct StackTracks {
    TrackId samples;
    TrackId blockedStacks;
    TrackId states;

    [[nodiscard]] bool hasStacks() const { return samples || blockedStacks; }
};

/// Returns the tracks of each thread that has any of them.
[[nodiscard]] std::map<ThreadId, StackTracks> stackTracksOf(const Catalogue& catalogue);

struct StackSpan {
    TimeRange span;
    /// This is less than the span's length if it takes the place of several short spans with gaps between them.
    Nanoseconds covered = 0;
    StackId stack;
    TrackId track;
    TaskId task; ///< It is set for a sample inside a kernel.
};

/// Only one thread at a time may use it.
class StackSpans {
public:
    explicit StackSpans(const Result& result) : m_result(result) {}

    /// Returns the threads' spans that reach into the range, in time order and cut so that none overlaps the next. Of
    /// those that are shorter than `resolution`, one stands for all in each step of that length.
    [[nodiscard]] std::vector<StackSpan> in(std::span<const StackTracks> threads, const TimeRange& range,
                                            Nanoseconds resolution, const Job& job);

private:
    void addTrack(std::vector<StackSpan>& spans, TrackId track, TrackId states, const TimeRange& range,
                  Nanoseconds resolution, const Job& job);

    const Result& m_result;
    /// A result's own summaries of samples have no stacks, so these are made when a chunk is first seen from afar.
    std::map<ChunkId, std::vector<StackSpan>> m_summaries;
};

/// Visits every span of the track, in time order.
void forEachStackSpan(const Result& result, TrackId track, TrackId states, const Job& job,
                      const std::function<void(const StackSpan&)>& visit);

/// Returns how many of the track's samples were taken after the span's start, up to its end.
[[nodiscard]] std::int64_t sampleCountIn(const Result& result, TrackId track, const TimeRange& span);

} // namespace queuescope
