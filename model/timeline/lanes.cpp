#include "model/timeline/lanes.h"

#include "model/store/bar_events.h"
#include "model/store/catalogue/bars.h"
#include "model/timeline/stack_search.h"

namespace queuescope {
namespace {

/// Calls `visit` with the chunk's events, whichever kind they are. Samples and readings make no bars.
void withEvents(const Result& result, ChunkId chunk, auto visit)
{
    const Catalogue& catalogue = result.catalogue();
    visitBarEventType(catalogue.tracks[catalogue.chunks[chunk].track],
                      [&]<typename Event>(std::type_identity<Event>) { visit(*result.events<Event>(chunk)); });
}

template <typename Event>
std::span<const Event> from(const std::vector<Event>& events, Nanoseconds time)
{
    const auto first = std::partition_point(events.begin(), events.end(),
                                            [time](const Event& event) { return event.span.end < time; });
    return std::span(events).subspan(first - events.begin());
}

std::optional<Located> locate(const Catalogue& catalogue, TrackId track, const Call& call)
{
    return Located{track, CallOnThread{catalogue.tracks[track].thread, call}};
}

std::optional<Located> locate(const Catalogue&, TrackId track, const Command& command)
{
    return Located{track, command};
}

std::optional<Located> locate(const Catalogue&, TrackId, const Bar&)
{
    return std::nullopt;
}

/// Calls `visit` for each event that reaches into the range, or touches it.
void forEachNear(const Result& result, TrackId track, const TimeRange& range, auto visit)
{
    for (const ChunkId chunk : result.chunks(track, range)) {
        withEvents(result, chunk, [&](const auto& events) {
            for (const auto& event : from(events, range.start)) {
                if (event.span.start > range.end)
                    break;
                visit(event);
            }
        });
    }
}

bool mayHoldMatches(const Query& query, const EventPattern& pattern, const Track& track)
{
    if (typeOf(track).key == BarKey::Function)
        return !pattern.functions.empty() && query.filter.admitsThread(query.catalogue(), track.thread);
    return typeOf(track).key == BarKey::Task && !pattern.tasks.empty() &&
           query.filter.admitsQueue(query.catalogue(), track.queue);
}

class Search {
public:
    Search(const Query& query, const std::optional<EventPattern>& pattern, const std::optional<Located>& start,
           Direction direction)
        : m_query(query), m_pattern(pattern), m_start(start), m_isForwards(direction == Direction::Forwards)
    {
    }

    void lookIn(TrackId track)
    {
        TimeRange range = m_query.filter.range();
        if (m_start) {
            Nanoseconds& nearEdge = m_isForwards ? range.start : range.end;
            nearEdge = std::clamp(m_start->span().start, range.start, range.end);
        }
        const std::span<const ChunkId> chunks = m_query.result->chunks(track, range);
        for (std::size_t step = 0; step < chunks.size(); ++step) {
            m_query.job.throwIfCancelled();
            const ChunkId chunk = chunks[m_isForwards ? step : chunks.size() - 1 - step];
            const TimeRange span = m_query.catalogue().chunks[chunk].span();
            if (m_best && (m_isForwards ? span.start > m_best->span().start : span.end < m_best->span().start))
                return;
            if (!mayMatch(chunk))
                continue;
            withEvents(*m_query.result, chunk, [&](const auto& events) {
                for (const auto& event : events) {
                    if (matches(event) && mayComeFirst(event.span.start) && event.span.overlaps(m_query.filter.range()))
                        consider(*locate(m_query.catalogue(), track, event));
                }
            });
        }
    }

    [[nodiscard]] const std::optional<Located>& best() const { return m_best; }

private:
    [[nodiscard]] bool mayMatch(ChunkId chunk) const
    {
        const Catalogue& catalogue = m_query.catalogue();
        if (!m_pattern || catalogue.tracks[catalogue.chunks[chunk].track].kind != TrackKind::Calls)
            return true;
        const EventList<CallTotals> totals = m_query.result->callTotals(chunk);
        return std::any_of(totals->begin(), totals->end(),
                           [this](const CallTotals& one) { return m_pattern->functions.contains(one.function); });
    }
    [[nodiscard]] bool matches(const Call& call) const
    {
        return !m_pattern || (m_pattern->functions.contains(call.function) && m_query.admits(call));
    }
    [[nodiscard]] bool matches(const Command& command) const
    {
        return !m_pattern || (m_pattern->tasks.contains(command.task) && m_query.admits(command));
    }
    [[nodiscard]] static bool matches(const Bar&) { return false; }

    [[nodiscard]] bool mayComeFirst(Nanoseconds start) const
    {
        return !m_best || (m_isForwards ? start <= m_best->span().start : start >= m_best->span().start);
    }
    [[nodiscard]] bool comesFirst(const Located& one, const Located& other) const
    {
        return m_isForwards ? one.position() < other.position() : other.position() < one.position();
    }

    void consider(Located candidate)
    {
        if ((!m_start || comesFirst(*m_start, candidate)) && (!m_best || comesFirst(candidate, *m_best)))
            m_best = std::move(candidate);
    }

    const Query& m_query;
    const std::optional<EventPattern>& m_pattern;
    const std::optional<Located>& m_start;
    bool m_isForwards;
    std::optional<Located> m_best;
};

} // namespace

std::vector<Bar> barsIn(const Result& result, TrackId track, const TimeRange& range, Nanoseconds resolution)
{
    std::vector<Bar> bars;

    Nanoseconds reach = range.end;
    for (const ChunkId chunk : result.chunks(track, {range.end, TimeRange::all().end})) {
        if (reach > range.end)
            break;
        reach = std::max(reach, result.catalogue().chunks[chunk].start);
    }
    for (const ChunkRun run : result.runsFor(track, {range.start, reach}, resolution)) {
        const EventList<Bar> stored = result.bars(run, resolution);
        for (const Bar& bar : from(*stored, range.start)) {
            const bool isPastRange = bar.span.start > range.end;
            appendBar(bars, bar, isPastRange ? -1 : resolution);
            if (isPastRange)
                return bars;
        }
    }
    return bars;
}

std::vector<Bar> overviewOf(const Result& result, const std::vector<TrackId>& tracks, int parts, const Job& job)
{
    const TimeRange whole = result.catalogue().span();
    const Nanoseconds width = std::max<Nanoseconds>(0, whole.length()) / parts + 1;
    const auto columnOf = [&](Nanoseconds time) { return std::clamp<Nanoseconds>(time / width, 0, parts - 1); };
    std::vector<std::optional<std::pair<Nanoseconds, std::uint32_t>>> longest(parts);
    for (const TrackId track : tracks) {
        job.throwIfCancelled();
        for (const ChunkRun run : result.runsFor(track, whole, width)) {
            const EventList<Bar> bars = result.bars(run, width);
            for (const Bar& bar : *bars) {
                for (Nanoseconds column = columnOf(bar.span.start), last = columnOf(bar.span.end); column <= last;
                     ++column)
                    longest[column] = std::max(longest[column], {{bar.longest, bar.key}});
            }
        }
    }
    std::vector<Bar> row;
    for (Nanoseconds column = 0; column < parts; ++column) {
        if (!longest[column])
            continue;
        if (row.empty() || row.back().key != longest[column]->second || row.back().span.end != column * width)
            row.push_back(Bar::single({column * width, column * width}, longest[column]->second));
        row.back().span.end += width;
    }
    return row;
}

TimeRange Located::span() const
{
    if (stackBar())
        return stackBar()->span;
    return command() ? command()->span : call()->call.span;
}

std::tuple<Nanoseconds, TrackId, Nanoseconds, CommandId> Located::position() const
{
    return {span().start, track, span().end, command() ? command()->id : CommandId()};
}

std::optional<Located> eventAt(const Result& result, TrackId track, const TimeRange& near)
{
    const Nanoseconds middle = near.start + near.length() / 2;
    std::optional<Located> nearest;
    Nanoseconds leastDistance = TimeRange::all().end;
    // Zoomed far out, `near` may hold millions of events. The nearest is in a chunk next to the middle.
    const std::span<const ChunkId> before = result.chunks(track, {near.start, middle});
    const std::span<const ChunkId> after = result.chunks(track, {middle, near.end});
    const auto& chunks = result.catalogue().chunks;
    const TimeRange searched{before.empty() ? middle : std::max(near.start, chunks[before.back()].start),
                             after.empty() ? middle : std::min(near.end, chunks[after.front()].end)};
    forEachNear(result, track, searched, [&](const auto& event) {
        const Nanoseconds distance = std::abs(std::clamp(middle, event.span.start, event.span.end) - middle);
        if (distance < leastDistance) {
            leastDistance = distance;
            nearest = locate(result.catalogue(), track, event);
        }
    });
    return nearest;
}

std::optional<Located> locateCommand(const Result& result, CommandId id)
{
    const Catalogue& catalogue = result.catalogue();
    for (const Chunk& chunk : catalogue.chunks) {
        if (!id || id < chunk.lowestCommand || chunk.highestCommand < id)
            continue;
        const EventList<Command> commands = result.events<Command>(catalogue.chunks.idOf(chunk));
        for (const Command& command : *commands) {
            if (command.id == id)
                return Located{chunk.track, command};
        }
    }
    return std::nullopt;
}

std::optional<Located> enqueueCallOf(const Result& result, const Command& command)
{
    const Catalogue& catalogue = result.catalogue();
    std::optional<Located> found;
    for (const Track& track : catalogue.tracks) {
        if (track.kind != TrackKind::Calls || track.thread != command.thread)
            continue;
        forEachNear(result, catalogue.tracks.idOf(track), command.call, [&](const auto& event) {
            const std::optional<Located> near = locate(catalogue, catalogue.tracks.idOf(track), event);
            // A call that executes a list enqueues several, and names the first.
            if (const Call& call = near->call()->call;
                call.enqueued && call.enqueued <= command.id && call.span == command.call)
                found = near;
        });
    }
    return found;
}

EventPattern EventPattern::named(const Catalogue& catalogue, const QString& text)
{
    EventPattern pattern;
    for (const Task& task : catalogue.tasks) {
        if (task.name.contains(text, Qt::CaseInsensitive))
            pattern.tasks.insert(catalogue.tasks.idOf(task));
    }
    for (const ApiFunction& function : catalogue.functions) {
        if (function.name.contains(text, Qt::CaseInsensitive))
            pattern.functions.insert(catalogue.functions.idOf(function));
    }
    for (const Symbol& symbol : catalogue.symbols) {
        if (symbol.name.contains(text, Qt::CaseInsensitive))
            pattern.symbols.insert(catalogue.symbols.idOf(symbol));
    }
    return pattern;
}

std::optional<Located> findEvent(const Query& query, const std::optional<EventPattern>& pattern,
                                 const std::optional<Located>& from, Direction direction)
{
    const Catalogue& catalogue = query.catalogue();
    Search search(query, pattern, from, direction);
    for (const Track& track : catalogue.tracks) {
        const TrackId id = catalogue.tracks.idOf(track);
        query.job.report(static_cast<double>(id.number - 1) / static_cast<double>(catalogue.tracks.size()));
        if (pattern ? mayHoldMatches(query, *pattern, track) : from && from->track == id)
            search.lookIn(id);
    }
    // Calls and commands have samples too, so a search goes through stacks only if it finds nothing else.
    if (pattern && !search.best() && (!from || from->stackBar()))
        return findStackBar(query, pattern->symbols, from, direction);
    return search.best();
}

} // namespace queuescope
