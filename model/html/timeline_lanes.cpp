#include "model/html/timeline_lanes.h"

#include "model/table/names.h"
#include "model/timeline/lanes.h"
#include "model/timeline/thread_roles.h"
#include "model/totals/series.h"

namespace queuescope::html {
namespace {

constexpr std::size_t mostQueues = 12;
constexpr std::size_t mostThreads = 6;

template <typename Owner>
using TracksByOwner = std::map<Owner, std::vector<TrackId>>;

class LaneReducer {
public:
    LaneReducer(const Query& query, const TimeRange& range, int columnCount)
        : m_query(query), m_keys(query.catalogue()), m_range(range), m_columnCount(columnCount),
          m_columnTime(static_cast<double>(range.length()) / columnCount)
    {
    }

    [[nodiscard]] std::vector<PixelColumn> ofEvents(const std::vector<TrackId>& tracks) const
    {
        struct Winner {
            double time = 0;
            BarKey kind = BarKey::None;
            std::uint32_t key = 0;
        };
        std::vector<PixelColumn> columns(m_columnCount);
        std::vector<Winner> winners(m_columnCount);
        for (const TrackId track : tracks) {
            m_query.job.throwIfCancelled();
            const BarKey kind = typeOf(m_catalogue.tracks[track]).key;
            for (const Bar& bar : barsIn(*m_query.result, track, m_range, resolution())) {
                const double density =
                    bar.span.length() > 0 ? static_cast<double>(bar.busy) / static_cast<double>(bar.span.length()) : 1;
                forEachColumn(bar.span, [&](int column, double share) {
                    columns[column].fill = std::min(1.0, columns[column].fill + share * density);
                    if (share * density > winners[column].time)
                        winners[column] = {share * density, kind, bar.key};
                });
            }
        }
        for (int column = 0; column < m_columnCount; ++column) {
            if (winners[column].time > 0)
                describe(columns[column], winners[column].kind, winners[column].key);
        }
        return columns;
    }

    [[nodiscard]] std::vector<PixelColumn> ofShares(const Series& series) const
    {
        std::vector<PixelColumn> columns(m_columnCount, {keyOf(meaningOf(series.metric))});
        for (const Reading& reading : readingsIn(*m_query.result, series.track, m_range, resolution())) {
            const double value = static_cast<double>(reading.value) / wire::wholeShare;
            forEachColumn(reading.span, [&](int column, double share) {
                columns[column].fill = std::clamp(columns[column].fill + share * value, 0.0, 1.0);
            });
        }
        return columns;
    }

private:
    [[nodiscard]] Nanoseconds resolution() const { return static_cast<Nanoseconds>(m_columnTime); }

    /// Visits each column that the span reaches, with the share of it that the span covers. Even an instant has some.
    void forEachColumn(const TimeRange& span, const std::function<void(int, double)>& visit) const
    {
        if (!span.overlaps(m_range))
            return;
        const TimeRange shown = span.clippedTo(m_range);
        const double start = static_cast<double>(shown.start - m_range.start) / m_columnTime;
        const double end = std::max(start + 1e-6, static_cast<double>(shown.end - m_range.start) / m_columnTime);
        for (int column = static_cast<int>(start); column < end && column < m_columnCount; ++column)
            visit(column, std::min<double>(end, column + 1) - std::max<double>(start, column));
    }

    void describe(PixelColumn& column, BarKey kind, std::uint32_t key) const
    {
        column.key = keyOf(Meaning::DeviceWork);
        if (kind == BarKey::ThreadState) {
            column.key = keyOf(meaningOf(static_cast<wire::ThreadState>(key)));
        } else if (kind == BarKey::Task && !m_query.filter.tasks.admits(TaskId{key})) {
            column.key = {rgbOf(Meaning::Unimportant), Text::tr("Outside the filter")};
        } else if (kind == BarKey::Task) {
            column.key = m_keys.of(TaskId{key});
            column.name = shortened(nameOfKey(m_catalogue, kind, key));
        } else if (kind == BarKey::Function && key - 1 < m_catalogue.functions.size()) {
            column.key = keyOf(meaningOf(m_catalogue.functions[FunctionId{key}].role));
            column.name = nameOfKey(m_catalogue, kind, key);
        }
    }

    const Query& m_query;
    const Catalogue& m_catalogue = m_query.catalogue();
    const TaskKeys m_keys;
    const TimeRange m_range;
    const int m_columnCount;
    const double m_columnTime;
};

/// Returns the outermost tracks of that kind, or for commands all rows, by their queue, thread or device.
template <typename Owner>
TracksByOwner<Owner> tracksOf(const Query& query, TrackKind kind, Owner Track::*owner)
{
    const Catalogue& catalogue = query.catalogue();
    TracksByOwner<Owner> tracks;
    for (const Track& track : catalogue.tracks) {
        if (track.kind != kind || (track.row > 0 && kind != TrackKind::Commands))
            continue;
        if (track.queue && !query.filter.admitsQueue(catalogue, track.queue))
            continue;
        if (!track.thread || query.filter.admitsThread(catalogue, track.thread))
            tracks[track.*owner].push_back(catalogue.tracks.idOf(track));
    }
    return tracks;
}

/// Returns the time that the tracks' events fill in the range. Waiting and preempted threads fill none.
Nanoseconds busyTimeOf(const Query& query, const std::vector<TrackId>& tracks, const TimeRange& range)
{
    Nanoseconds time = 0;
    for (const TrackId track : tracks) {
        query.job.throwIfCancelled();
        const bool hasStates = query.catalogue().tracks[track].kind == TrackKind::ThreadStates;
        for (const Bar& bar : barsIn(*query.result, track, range, range.length() / 50)) {
            if (bar.span.overlaps(range) &&
                (!hasStates || static_cast<wire::ThreadState>(bar.key) == wire::ThreadState::Running))
                time += std::max<Nanoseconds>(1, bar.busy);
        }
    }
    return time;
}

/// Returns the owners that were busy in the range for more than `leastTime`, starting with the busiest.
template <typename Owner>
std::vector<Owner> rankedOwners(const Query& query, const TracksByOwner<Owner>& tracks, const TimeRange& range,
                                Nanoseconds leastTime = 0)
{
    std::multimap<Nanoseconds, Owner, std::greater<>> byTime;
    for (const auto& [owner, own] : tracks)
        byTime.emplace(busyTimeOf(query, own, range), owner);
    std::vector<Owner> owners;
    for (const auto& [time, owner] : byTime) {
        if (time > leastTime)
            owners.push_back(owner);
    }
    return owners;
}

/// Returns the sampled series that tells best how busy the device was, or null. A few coarse samples would
/// only contradict the commands under them.
const Series* activityOf(const Result& result, DeviceId device, const TimeRange& range)
{
    constexpr std::int64_t fewestSamples = 10;
    for (const Series* series : seriesOf(result.catalogue(), device)) {
        const MetricInfo& info = infoOf(series->metric);
        if (series->isSampled() && info.isActivity() && info.unit == Unit::PartsPerMillion &&
            averageIn(result, *series, range).count >= fewestSamples)
            return series;
    }
    return nullptr;
}

void addDevices(PageLanes& page, const Query& query, const TimeRange& range, const LaneReducer& reducer)
{
    const Catalogue& catalogue = query.catalogue();
    const TracksByOwner<QueueId> commands = tracksOf(query, TrackKind::Commands, &Track::queue);
    TracksByOwner<DeviceId> loads = tracksOf(query, TrackKind::DeviceBusy, &Track::device);
    std::vector<QueueId> queues = rankedOwners(query, commands, range);
    if (queues.size() > mostQueues) {
        page.notes << Text::tr("It shows the %1 busiest of %2 queues.").arg(mostQueues).arg(queues.size());
        queues.resize(mostQueues);
    }
    std::map<DeviceId, std::set<QueueId>> devices;
    for (const QueueId queue : queues)
        devices[catalogue.queues[queue].device].insert(queue);
    for (const auto& [device, own] : devices) {
        page.lanes.push_back({PageLane::Look::Heading, nameOf(catalogue, device)});
        page.lanes.push_back({PageLane::Look::Graph, Text::tr("Device Busy"), reducer.ofEvents(loads[device])});
        if (const Series* series = activityOf(*query.result, device, range))
            page.lanes.push_back(
                {PageLane::Look::Graph, infoOf(series->metric).name.translated(), reducer.ofShares(*series)});
        for (const QueueId queue : own)
            page.lanes.push_back(
                {PageLane::Look::Bars, nameOf(catalogue, queue), reducer.ofEvents(commands.at(queue))});
    }
}

void addThreads(PageLanes& page, const Query& query, const TimeRange& range, const LaneReducer& reducer)
{
    const Catalogue& catalogue = query.catalogue();
    TracksByOwner<ThreadId> calls = tracksOf(query, TrackKind::Calls, &Track::thread);
    TracksByOwner<ThreadId> states = tracksOf(query, TrackKind::ThreadStates, &Track::thread);
    // The threads that call the API tell more than a runtime's workers, however busy those are.
    std::vector<ThreadId> threads = rankedOwners(query, calls, range);
    std::ranges::copy_if(
        rankedOwners(query, states, range, range.length() / 50), std::back_inserter(threads),
        [callers = std::set(threads.begin(), threads.end())](ThreadId thread) { return !callers.contains(thread); });
    // Like the window, the page gives a helper process no lane, unless the filter asks for it.
    if (!query.filter.processes && !query.filter.threads) {
        const std::map<ThreadId, ThreadRole> roles = threadRolesOf(catalogue);
        std::erase_if(threads, [&](ThreadId thread) { return roles.at(thread) == ThreadRole::HelperProcess; });
    }
    if (threads.size() > mostThreads) {
        page.notes << Text::tr("It shows %1 of %2 active threads.").arg(mostThreads).arg(threads.size());
        threads.resize(mostThreads);
    }
    std::map<ProcessId, std::set<ThreadId>> processes;
    for (const ThreadId thread : threads)
        processes[catalogue.threads[thread].process].insert(thread);
    for (const auto& [process, own] : processes) {
        page.lanes.push_back({PageLane::Look::Heading, nameOf(catalogue, process)});
        for (const ThreadId thread : own) {
            QString title = nameOf(catalogue, thread);
            if (calls.contains(thread))
                page.lanes.push_back({PageLane::Look::Bars, std::exchange(title, {}), reducer.ofEvents(calls[thread])});
            if (states.contains(thread))
                page.lanes.push_back({PageLane::Look::States, title, reducer.ofEvents(states[thread])});
        }
    }
}

} // namespace

PageLanes pageLanesOf(const Query& query, const TimeRange& range, int columnCount)
{
    const LaneReducer reducer(query, range, columnCount);
    PageLanes page;
    addDevices(page, query, range, reducer);
    addThreads(page, query, range, reducer);
    return page;
}

} // namespace queuescope::html
