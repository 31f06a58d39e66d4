#include "model/graph/extent.h"

#include "model/query/statistics.h"
#include "model/table/value.h"

#include <cmath>

namespace queuescope {

namespace {

constexpr double mostEvents = 20'000'000;
/// This limit applies to a query that may not use much memory. It is on a weighted count, because a command takes as
/// much memory as several other events.
constexpr double mostWeight = 1'200'000;
constexpr double weightOfCommand = 5;

struct Extent {
    double events = 0;
    double weight = 0;
};

/// Estimates the events in the range. A chunk that is only partly inside counts in proportion.
Extent extentOf(const Result& result, const TimeRange& range)
{
    const Catalogue& catalogue = result.catalogue();
    Extent extent;
    for (const Track& track : catalogue.tracks) {
        for (const ChunkId id : isDiagnosed(track) ? result.chunks(catalogue.tracks.idOf(track), range) : ChunkRun()) {
            const Chunk& chunk = catalogue.chunks[id];
            const double events = chunk.eventCount * static_cast<double>(chunk.span().clippedTo(range).length() + 1) /
                                  static_cast<double>(chunk.span().length() + 1);
            extent.events += events;
            extent.weight += track.queue ? weightOfCommand * events : events;
        }
    }
    return extent;
}

} // namespace

bool fitsDiagnosis(const Query& query, const TimeRange& range)
{
    const Extent extent = extentOf(*query.result, range);
    return query.mayUseMuchMemory ? extent.events <= mostEvents : extent.weight <= mostWeight;
}

QString whyTooLargeToDiagnose(const Query& query)
{
    if (fitsDiagnosis(query, query.filter.range()))
        return {};
    const QString count = abbreviated(std::llround(extentOf(*query.result, query.filter.range()).events));
    const QString most = abbreviated(std::llround(mostEvents));
    return query.mayUseMuchMemory
               ? Text::tr("Causes are worked out for up to %1 events, and there are %2. Filter to a shorter time.")
                     .arg(most, count)
               : Text::tr("%1 events are too many for the window to work out causes. Filter to a shorter time, or use "
                          "queuescope-cl, which takes up to %2.")
                     .arg(count, most);
}

Query diagnosablePart(const Query& query)
{
    if (fitsDiagnosis(query, query.filter.range()))
        return query;
    const TimeRange whole = query.filter.rangeIn(query.catalogue());
    std::vector<Nanoseconds> middles;
    for (const ChunkId id : query.commandChunks()) {
        const TimeRange span = query.catalogue().chunks[id].span().clippedTo(whole);
        middles.push_back(span.start + span.length() / 2);
    }
    const Nanoseconds middle = middles.empty() ? whole.start + whole.length() / 2 : medianOf(std::move(middles));
    const auto around = [&](Nanoseconds reach) { return TimeRange{middle - reach, middle + reach}.clippedTo(whole); };
    Nanoseconds reach = 0;
    for (Nanoseconds step = whole.length() / 2; step > reach / 64; step /= 2)
        reach += fitsDiagnosis(query, around(reach + step)) ? step : 0;
    Query part = query;
    part.filter.time = around(reach);
    return part;
}

} // namespace queuescope
