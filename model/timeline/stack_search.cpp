#include "model/timeline/stack_search.h"

#include "model/timeline/shown_stacks.h"
#include "model/timeline/stack_spans.h"

namespace queuescope {
namespace {

/// Visits, in time order, each unbroken stretch that the track's stacks spent in one of the functions.
void forEachStay(const Query& query, TrackId track, TrackId states, const std::set<SymbolId>& functions,
                 ShownStacks& stacks, auto visit)
{
    std::optional<StackBar> open;
    const auto close = [&] {
        if (open)
            visit(Located{track, *open});
        open.reset();
    };
    forEachStackSpan(*query.result, track, states, query.job, [&](const StackSpan& span) {
        const std::vector<ShownFrame>& frames = stacks.of(span.stack).whole;
        const auto frame =
            std::ranges::find_if(frames, [&](const ShownFrame& one) { return functions.contains(one.symbol); });
        if (frame == frames.end()) {
            close();
        } else if (open && open->frame.symbol == frame->symbol && open->span.end == span.span.start) {
            open->span.end = span.span.end;
        } else {
            close();
            open = StackBar{span.span, span.stack, *frame};
        }
    });
    close();
}

} // namespace

std::optional<Located> findStackBar(const Query& query, const std::set<SymbolId>& functions,
                                    const std::optional<Located>& from, Direction direction)
{
    if (functions.empty())
        return std::nullopt;
    const auto comesFirst = [direction](const Located& one, const Located& other) {
        return direction == Direction::Forwards ? one.position() < other.position() : other.position() < one.position();
    };
    std::optional<Located> best;
    const auto consider = [&](const Located& stay) {
        if (stay.span().overlaps(query.filter.range()) && (!from || comesFirst(*from, stay)) &&
            (!best || comesFirst(stay, *best)))
            best = stay;
    };
    ShownStacks stacks(query.catalogue());
    for (const auto& [thread, tracks] : stackTracksOf(query.catalogue())) {
        for (const TrackId track : {tracks.samples, tracks.blockedStacks}) {
            if (track && query.filter.admitsThread(query.catalogue(), thread))
                forEachStay(query, track, tracks.states, functions, stacks, consider);
        }
    }
    return best;
}

} // namespace queuescope
