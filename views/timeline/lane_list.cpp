#include "views/timeline/lane_list.h"

#include "model/table/names.h"
#include "model/totals/series.h"

#include <map>

namespace queuescope {
namespace {

/// Holds the tracks of one owner, sorted by where they are drawn in its lane.
struct LaneTracks {
    std::vector<TrackId> rows;
    TrackId marks;
    TrackId states;
    std::vector<TrackId> counters;

    void add(TrackId track, TrackLook look)
    {
        switch (look) {
        case TrackLook::Bars:
        case TrackLook::Load: rows.push_back(track); break;
        case TrackLook::Marks: marks = track; break;
        case TrackLook::States: states = track; break;
        case TrackLook::Levels: counters.push_back(track); break;
        case TrackLook::Hidden: break;
        }
    }
};

struct TrackIndex {
    LaneTracks run;
    std::map<ProcessId, LaneTracks> processes;
    std::map<ThreadId, LaneTracks> threads;
    std::map<QueueId, LaneTracks> queues;
    std::map<DeviceId, LaneTracks> devices;
    std::set<TrackKind> kinds;

    explicit TrackIndex(const Catalogue& catalogue)
    {
        // A program's own ranges lie above the calls that it made in them.
        std::multimap<std::pair<bool, std::int32_t>, TrackId> inOrder;
        for (const Track& track : catalogue.tracks)
            inOrder.emplace(std::pair(typeOf(track).annotation == nullptr, track.row), catalogue.tracks.idOf(track));
        for (const auto& [place, id] : inOrder) {
            const Track& track = catalogue.tracks[id];
            kinds.insert(track.kind);
            if (typeOf(track).look != TrackLook::Hidden)
                ofOwner(track).add(id, typeOf(track).look);
        }
        if (!catalogue.knobs()[wire::knob::deviceUsage])
            devices.clear();
    }

    LaneTracks& ofOwner(const Track& track)
    {
        switch (typeOf(track).owner) {
        case TrackOwner::Process: return processes[track.process];
        case TrackOwner::Thread: return threads[track.thread];
        case TrackOwner::Queue: return queues[track.queue];
        case TrackOwner::Device: return devices[track.device];
        case TrackOwner::Run: break;
        }
        return run;
    }
};

QString noteOnOrder(const Catalogue& catalogue, const Queue& queue)
{
    if (queue.hasApproximateTimes())
        return Text::tr("approximate");
    if (queue.isOutOfOrder)
        return Text::tr("out of order");
    return catalogue.wasImported() ? QString() : Text::tr("in order");
}

/// Returns the device's series, without one that would only repeat its stack.
std::vector<const Series*> plottedSeriesOf(const Catalogue& catalogue, DeviceId device)
{
    std::vector<const Series*> all = seriesOf(catalogue, device);
    // SM Active is the top of the stalled share. It is plotted only after a problem, as it may then outlast the stack.
    const auto isOf = [](wire::Metric metric) {
        return [metric](const Series* series) { return series->metric == metric; };
    };
    if (const auto stalled = std::ranges::find_if(all, isOf(wire::Metric::SmStalled));
        stalled != all.end() && catalogue.channels[(*stalled)->channel].problem.isEmpty())
        std::erase_if(all, isOf(wire::Metric::SmActive));
    return all;
}

/// Returns the graph lanes of a device, in the order of the Graph enumeration.
std::vector<Lane> graphsOf(const Catalogue& catalogue, DeviceId device)
{
    std::map<std::pair<Graph, ChannelId>, Lane> lanes;
    for (const Series* series : plottedSeriesOf(catalogue, device)) {
        const MetricInfo& info = infoOf(series->metric);
        if (info.graph == Graph::None)
            continue;
        const bool isFirst = lanes.empty();
        const Lane blank{.kind = Lane::Kind::Graph,
                         .title = info.name.translated(),
                         .note = catalogue.channels[series->channel].source,
                         .isLeadingGraph = isFirst && series->isSampled(),
                         .hasLongKeys = info.graph == Graph::MemoryTraffic};
        Lane& lane = lanes.try_emplace({info.graph, series->channel}, blank).first->second;
        lane.series.push_back(catalogue.series.idOf(*series));
        if (lane.series.size() > 1)
            lane.title = titleOf(info.graph).translated();
    }
    std::vector<Lane> ordered;
    for (auto& entry : lanes)
        ordered.push_back(std::move(entry.second));
    return ordered;
}

Lane laneOfQueue(const Catalogue& catalogue, TrackIndex& tracks, QueueId id)
{
    const Queue& queue = catalogue.queues[id];
    QString note = noteOnOrder(catalogue, queue);
    const bool hasCompany = std::any_of(catalogue.queues.begin(), catalogue.queues.end(),
                                        [&](const Queue& other) { return other.process != queue.process; });
    if (catalogue.processes[queue.process].rank)
        note = nameOf(catalogue, queue.device);
    else if (hasCompany)
        note = Text::tr("pid %1, %2").arg(catalogue.processes[queue.process].pid).arg(note);
    return {Lane::Kind::Queue,      nameOf(catalogue, id),  note, {.queues = Choice<QueueId>::of(id)},
            tracks.queues[id].rows, tracks.queues[id].marks};
}

/// Adds each device of a host, with its graphs and those of its queues that belong to no rank.
void addDevices(std::vector<Lane>& lanes, const Catalogue& catalogue, TrackIndex& tracks, HostId host,
                bool withAllGraphs)
{
    std::map<DeviceId, std::vector<QueueId>> queues;
    for (const Queue& queue : catalogue.queues) {
        if (!catalogue.hasTrace())
            break;
        std::vector<QueueId>& own = queues[queue.device];
        if (!catalogue.processes[queue.process].rank)
            own.push_back(catalogue.queues.idOf(queue));
    }
    for (const Series& series : catalogue.series)
        queues.try_emplace(catalogue.deviceOf(series));
    for (const auto& [device, own] : queues) {
        if (catalogue.devices[device].host != host)
            continue;
        const std::vector<Lane> graphs = graphsOf(catalogue, device);
        lanes.push_back({Lane::Kind::Device,
                         nameOf(catalogue, device),
                         catalogue.hosts.size() > 1 ? catalogue.hosts[host].name
                                                    : labelOf(catalogue.devices[device].kind).translated(),
                         {.devices = Choice<DeviceId>::of(device)},
                         tracks.devices[device].rows});
        std::copy_if(graphs.begin(), graphs.end(), std::back_inserter(lanes), std::mem_fn(&Lane::isLeadingGraph));
        for (const QueueId queue : own)
            lanes.push_back(laneOfQueue(catalogue, tracks, queue));
        if (withAllGraphs)
            std::remove_copy_if(graphs.begin(), graphs.end(), std::back_inserter(lanes),
                                std::mem_fn(&Lane::isLeadingGraph));
    }
}

/// Returns the lanes of each process: its threads that have something to show, and then its counters.
std::map<ProcessId, std::vector<Lane>> threadLanes(const Catalogue& catalogue, const TrackIndex& tracks)
{
    std::map<ProcessId, std::vector<Lane>> lanes;
    for (const auto& [id, own] : tracks.threads) {
        const Thread& thread = catalogue.threads[id];
        lanes[thread.process].push_back({Lane::Kind::Thread,
                                         shortNameOf(catalogue, id),
                                         QString::number(thread.tid),
                                         {.threads = Choice<ThreadId>::of(id)},
                                         own.rows,
                                         own.marks,
                                         own.states});
    }
    for (const auto& [id, own] : tracks.processes) {
        for (const TrackId counter : own.counters) {
            lanes[id].push_back({.kind = Lane::Kind::Counter,
                                 .title = catalogue.names[catalogue.tracks[counter].name].text,
                                 .filter = {.processes = Choice<ProcessId>::of(id)},
                                 .counter = counter});
        }
    }
    return lanes;
}

/// Adds each rank of a host, with its queues and then its threads, which are taken out of `threads`.
void addRanks(std::vector<Lane>& lanes, const Catalogue& catalogue, TrackIndex& tracks, HostId host,
              std::map<ProcessId, std::vector<Lane>>& threads)
{
    std::map<std::int32_t, std::set<ProcessId>> ranks;
    for (const Process& process : catalogue.processes) {
        if (process.rank && catalogue.ranks[process.rank].host == host)
            ranks[catalogue.ranks[process.rank].number].insert(catalogue.processes.idOf(process));
    }
    for (const auto& [number, processes] : ranks) {
        lanes.push_back({Lane::Kind::Process,
                         nameOfRanks({number}),
                         host ? catalogue.hosts[host].name : QString(),
                         {.processes = {processes}}});
        for (const Queue& queue : catalogue.queues) {
            if (catalogue.hasTrace() && processes.contains(queue.process))
                lanes.push_back(laneOfQueue(catalogue, tracks, catalogue.queues.idOf(queue)));
        }
        for (const ProcessId process : processes) {
            const auto own = threads.extract(process);
            if (own)
                lanes.insert(lanes.end(), own.mapped().begin(), own.mapped().end());
        }
    }
}

} // namespace

int Lane::shownRows() const
{
    constexpr int mostRows = 32;
    if (isLeadingGraph || hasLongKeys)
        return 2;
    return isCollapsed ? 1 : std::clamp(static_cast<int>(rows.size()), 1, mostRows);
}

LaneList::LaneList(const Catalogue& catalogue, bool withAllGraphs, bool withCauses)
{
    TrackIndex tracks(catalogue);
    std::map<ProcessId, std::vector<Lane>> threads = threadLanes(catalogue, tracks);
    std::vector<Lane> lanes;
    for (HostId host; host.number <= catalogue.hosts.size(); ++host.number) {
        addDevices(lanes, catalogue, tracks, host, withAllGraphs);
        addRanks(lanes, catalogue, tracks, host, threads);
    }
    if (withCauses && tracks.kinds.contains(TrackKind::Commands) && tracks.kinds.contains(TrackKind::Calls)) {
        lanes.push_back({Lane::Kind::CriticalPath, Text::tr("Critical path")});
        if (tracks.kinds.contains(TrackKind::ThreadStates))
            lanes.push_back({Lane::Kind::Concurrency, Text::tr("Concurrency")});
    }
    if (!tracks.run.rows.empty()) {
        const QString cpus = Text::tr("%1 CPUs").arg(catalogue.fact(Fact::LogicalCpus));
        lanes.push_back({Lane::Kind::Cpu,
                         Text::tr("CPU use"),
                         catalogue.fact(Fact::Sampler) == "timers" ? Text::tr("approximate") : cpus,
                         {},
                         tracks.run.rows});
    }
    for (const auto& [id, own] : threads) {
        const Process& process = catalogue.processes[id];
        lanes.push_back({Lane::Kind::Process,
                         process.name,
                         QString::number(process.pid),
                         {.processes = Choice<ProcessId>::of(id)}});
        lanes.insert(lanes.end(), own.begin(), own.end());
    }
    for (Lane& lane : lanes)
        add(std::move(lane));
}

std::optional<std::size_t> LaneList::laneOf(TrackId track) const
{
    const auto found = std::find_if(m_lanes.begin(), m_lanes.end(), [track](const Lane& lane) {
        return lane.marks == track || std::find(lane.rows.begin(), lane.rows.end(), track) != lane.rows.end();
    });
    return found == m_lanes.end() ? std::nullopt : std::optional<std::size_t>(found - m_lanes.begin());
}

void LaneList::moveTo(std::size_t index, std::size_t target)
{
    std::vector<std::size_t>& siblings = siblingsOf(index);
    const auto place =
        std::find(siblings.begin(), siblings.end(), m_lanes[index].isGroup() ? m_lanes[target].group : target);
    if (place == siblings.end())
        return;
    const std::ptrdiff_t position = place - siblings.begin();
    std::erase(siblings, index);
    siblings.insert(siblings.begin() + position, index);
}

void LaneList::moveBy(std::size_t index, int step)
{
    const std::vector<std::size_t>& siblings = siblingsOf(index);
    const std::ptrdiff_t position = std::find(siblings.begin(), siblings.end(), index) - siblings.begin() + step;
    if (position >= 0 && position < std::ssize(siblings))
        moveTo(index, siblings[position]);
}

std::vector<PlacedLane> LaneList::stack(bool pinned, int rowHeight) const
{
    std::vector<PlacedLane> placed;
    const auto place = [&](std::size_t index) {
        const int top = placed.empty() ? 0 : placed.back().top + placed.back().height;
        const Lane& lane = m_lanes[index];
        const int legend = lane.series.size() > 1 ? rowHeight / 2 : 0;
        if (lane.isPinned == pinned)
            placed.push_back({index, top, lane.shownRows() * rowHeight + (lane.isPadded() ? 2 * padding : legend)});
    };
    for (const std::size_t group : m_groups) {
        place(group);
        if (pinned || !m_lanes[group].isCollapsed)
            std::for_each(m_members[group].begin(), m_members[group].end(), place);
    }
    return placed;
}

void LaneList::add(Lane lane)
{
    const std::size_t index = m_lanes.size();
    lane.group = lane.isGroup() ? index : m_groups.back();
    m_lanes.push_back(std::move(lane));
    m_members.emplace_back();
    siblingsOf(index).push_back(index);
}

std::vector<std::size_t>& LaneList::siblingsOf(std::size_t index)
{
    return m_lanes[index].isGroup() ? m_groups : m_members[m_lanes[index].group];
}

} // namespace queuescope
