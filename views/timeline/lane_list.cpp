#include "views/timeline/lane_list.h"

#include "model/analysis/names.h"
#include "model/analysis/series.h"

#include <map>

namespace queuescope {
namespace {

struct TrackIndex {
    std::map<DeviceId, std::vector<TrackId>> busy;
    std::map<QueueId, std::vector<TrackId>> commands;
    std::map<QueueId, TrackId> untimed;
    std::map<ThreadId, std::vector<TrackId>> calls;
    std::map<ThreadId, TrackId> states;
    std::vector<TrackId> cpuUse;

    explicit TrackIndex(const Catalogue& catalogue)
    {
        const bool showsBusy = !catalogue.allFacts(Fact::Knob).contains("enable-gpu-usage=false");
        std::multimap<std::int32_t, TrackId> byRow;
        for (const Track& track : catalogue.tracks)
            byRow.emplace(track.row, catalogue.tracks.idOf(track));
        for (const auto& entry : byRow) {
            const Track& track = catalogue.tracks[entry.second];
            if (track.kind == TrackKind::Calls)
                calls[track.thread].push_back(entry.second);
            else if (track.kind == TrackKind::Commands)
                commands[track.queue].push_back(entry.second);
            else if (track.kind == TrackKind::UntimedCommands)
                untimed[track.queue] = entry.second;
            else if (track.kind == TrackKind::ThreadStates)
                states[track.thread] = entry.second;
            else if (track.kind == TrackKind::CpuUse)
                cpuUse.push_back(entry.second);
            else if (track.kind == TrackKind::DeviceBusy && showsBusy)
                busy[track.device].push_back(entry.second);
        }
    }
};

/// In the order of Graph.
std::vector<Lane> graphsOf(const Catalogue& catalogue, DeviceId device)
{
    std::map<std::pair<Graph, ChannelId>, Lane> lanes;
    for (const Series* series : seriesOf(catalogue, device)) {
        const MetricInfo& info = infoOf(series->metric);
        if (info.graph == Graph::None)
            continue;
        const bool isFirst = lanes.empty();
        const Lane blank{.kind = Lane::Kind::Graph,
                         .title = info.name.translated(),
                         .note = catalogue.channels[series->channel].source,
                         .isLeadingGraph = isFirst && series->isSampled()};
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

QString noteOf(const Catalogue& catalogue, const Queue& queue)
{
    const QString order = queue.isOutOfOrder ? Text::tr("out of order") : Text::tr("in order");
    const bool hasCompany = std::any_of(catalogue.queues.begin(), catalogue.queues.end(),
                                        [&](const Queue& other) { return other.process != queue.process; });
    return hasCompany ? Text::tr("pid %1, %2").arg(catalogue.processes[queue.process].pid).arg(order) : order;
}

} // namespace

int Lane::shownRows() const
{
    constexpr int mostRows = 32;
    if (isLeadingGraph)
        return 2;
    return isCollapsed ? 1 : std::clamp(static_cast<int>(rows.size()), 1, mostRows);
}

LaneList::LaneList(const Catalogue& catalogue, bool withAllGraphs)
{
    TrackIndex tracks(catalogue);
    std::map<DeviceId, std::vector<QueueId>> queues;
    for (const Queue& queue : catalogue.queues) {
        if (catalogue.hasTrace())
            queues[queue.device].push_back(catalogue.queues.idOf(queue));
    }
    for (const Series& series : catalogue.series)
        queues.try_emplace(catalogue.deviceOf(series));
    for (const auto& entry : queues) {
        const DeviceId device = entry.first;
        const std::vector<Lane> graphs = graphsOf(catalogue, device);
        const auto addGraphs = [&](bool leading) {
            for (const Lane& graph : graphs) {
                if (graph.isLeadingGraph == leading && (leading || withAllGraphs))
                    add(graph);
            }
        };
        add({Lane::Kind::Device,
             nameOf(catalogue, device),
             labelOf(catalogue.devices[device].kind).translated(),
             {.devices = Choice<DeviceId>::of(device)},
             tracks.busy[device]});
        addGraphs(true);
        for (const QueueId queue : entry.second) {
            add({Lane::Kind::Queue,
                 nameOf(catalogue, queue),
                 noteOf(catalogue, catalogue.queues[queue]),
                 {.queues = Choice<QueueId>::of(queue)},
                 tracks.commands[queue],
                 tracks.untimed[queue]});
        }
        addGraphs(false);
    }
    std::map<ProcessId, std::vector<ThreadId>> threads;
    for (const Thread& thread : catalogue.threads) {
        if (const ThreadId id = catalogue.threads.idOf(thread); tracks.calls.contains(id) || tracks.states.contains(id))
            threads[thread.process].push_back(id);
    }
    if (!tracks.cpuUse.empty()) {
        const QString cpus = Text::tr("%1 CPUs").arg(catalogue.fact(Fact::LogicalCpus));
        add({Lane::Kind::Cpu,
             Text::tr("CPU use"),
             catalogue.fact(Fact::Sampler) == "timers" ? Text::tr("approximate") : cpus,
             {},
             tracks.cpuUse});
    }
    for (const auto& entry : threads) {
        const Process& process = catalogue.processes[entry.first];
        add({Lane::Kind::Process,
             process.name,
             QString::number(process.pid),
             {.processes = Choice<ProcessId>::of(entry.first)}});
        for (const ThreadId thread : entry.second) {
            add({Lane::Kind::Thread,
                 shortNameOf(catalogue, thread),
                 QString::number(catalogue.threads[thread].tid),
                 {.threads = Choice<ThreadId>::of(thread)},
                 tracks.calls[thread],
                 {},
                 tracks.states[thread]});
        }
    }
}

std::optional<std::size_t> LaneList::laneOf(TrackId track) const
{
    const auto found = std::find_if(m_lanes.begin(), m_lanes.end(), [track](const Lane& lane) {
        return lane.untimed == track || std::find(lane.rows.begin(), lane.rows.end(), track) != lane.rows.end();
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
