#include "model/analysis/query.h"

namespace queuescope {
namespace {

void forEachChunk(const Query& query, auto admitsTrack, auto visit)
{
    const Catalogue& catalogue = query.catalogue();
    std::vector<ChunkId> chunks;
    for (const Track& track : catalogue.tracks) {
        if (admitsTrack(track)) {
            const auto ofTrack = query.result->chunks(catalogue.tracks.idOf(track), query.filter.range());
            chunks.insert(chunks.end(), ofTrack.begin(), ofTrack.end());
        }
    }
    for (std::size_t index = 0; index < chunks.size(); ++index) {
        query.job.report(static_cast<double>(index) / static_cast<double>(chunks.size()));
        visit(catalogue.tracks[catalogue.chunks[chunks[index]].track], chunks[index]);
    }
}

void forEachThreadChunk(const Query& query, TrackKind kind, auto visit)
{
    const auto admitsTrack = [&](const Track& track) {
        return track.kind == kind && query.filter.admitsThread(query.catalogue(), track.thread);
    };
    forEachChunk(query, admitsTrack, visit);
}

/// For calls and samples, which may belong to a queue and a task.
template <typename Event>
void forEachIn(const Query& query, ChunkId chunk, auto visit)
{
    const Filter& filter = query.filter;
    const EventList<Event> events = query.result->events<Event>(chunk);
    for (const Event& event : *events) {
        const bool isChosen =
            !filter.choosesWork() ||
            (event.queue && filter.admitsQueue(query.catalogue(), event.queue) && filter.tasks.admits(event.task));
        if (isChosen && event.span.overlaps(filter.range()))
            visit(event);
    }
}

} // namespace

void Query::forEachCommand(const std::function<void(const Command&)>& visit) const
{
    const auto admitsTrack = [this](const Track& track) {
        return track.queue && filter.admitsQueue(catalogue(), track.queue);
    };
    forEachChunk(*this, admitsTrack, [&](const Track&, ChunkId chunk) {
        const EventList<Command> commands = result->events<Command>(chunk);
        for (const Command& command : *commands) {
            if (command.span.overlaps(filter.range()) && filter.tasks.admits(command.task) &&
                filter.threads.admits(command.thread))
                visit(command);
        }
    });
}

void Query::forEachCall(const std::function<void(ThreadId, const Call&)>& visit) const
{
    forEachThreadChunk(*this, TrackKind::Calls, [&](const Track& track, ChunkId chunk) {
        forEachIn<Call>(*this, chunk, [&](const Call& call) { visit(track.thread, call); });
    });
}

void Query::forEachCallTotals(const std::function<void(ThreadId, const CallTotals&)>& visit) const
{
    forEachThreadChunk(*this, TrackKind::Calls, [&](const Track& track, ChunkId chunk) {
        if (filter.choosesWork() || !filter.range().contains(catalogue().chunks[chunk].span())) {
            forEachIn<Call>(*this, chunk, [&](const Call& call) { visit(track.thread, CallTotals::of(call)); });
            return;
        }
        const EventList<CallTotals> stored = result->callTotals(chunk);
        for (const CallTotals& totals : *stored)
            visit(track.thread, totals);
    });
}

void Query::forEachSample(const std::function<void(ThreadId, const Sample&)>& visit) const
{
    forEachThreadChunk(*this, TrackKind::Samples, [&](const Track& track, ChunkId chunk) {
        forEachIn<Sample>(*this, chunk, [&](const Sample& sample) { visit(track.thread, sample); });
    });
}

void Query::forEachState(const std::function<void(ThreadId, const Bar&)>& visit) const
{
    forEachThreadChunk(*this, TrackKind::ThreadStates, [&](const Track& track, ChunkId chunk) {
        const EventList<Bar> states = result->events<Bar>(chunk);
        for (const Bar& state : *states) {
            if (state.span.overlaps(filter.range()))
                visit(track.thread, state);
        }
    });
}

} // namespace queuescope
