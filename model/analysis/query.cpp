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

void forEachCallChunk(const Query& query, auto visit)
{
    forEachChunk(
        query,
        [&](const Track& track) {
            return track.kind == TrackKind::Calls && query.filter.admitsThread(query.catalogue(), track.thread);
        },
        visit);
}

void forEachCallIn(const Query& query, ChunkId chunk, auto visit)
{
    const Filter& filter = query.filter;
    const EventList<Call> calls = query.result->events<Call>(chunk);
    for (const Call& call : *calls) {
        const bool isChosen =
            !filter.choosesWork() ||
            (call.queue && filter.admitsQueue(query.catalogue(), call.queue) && filter.tasks.admits(call.task));
        if (isChosen && call.span.overlaps(filter.range()))
            visit(call);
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
    forEachCallChunk(*this, [&](const Track& track, ChunkId chunk) {
        forEachCallIn(*this, chunk, [&](const Call& call) { visit(track.thread, call); });
    });
}

void Query::forEachCallTotals(const std::function<void(ThreadId, const CallTotals&)>& visit) const
{
    forEachCallChunk(*this, [&](const Track& track, ChunkId chunk) {
        if (filter.choosesWork() || !filter.range().contains(catalogue().chunks[chunk].span())) {
            forEachCallIn(*this, chunk, [&](const Call& call) { visit(track.thread, CallTotals::of(call)); });
            return;
        }
        const EventList<CallTotals> stored = result->callTotals(chunk);
        for (const CallTotals& totals : *stored)
            visit(track.thread, totals);
    });
}

} // namespace queuescope
