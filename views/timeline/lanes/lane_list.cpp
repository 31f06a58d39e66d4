#include "views/timeline/lanes/lane_list.h"

#include "views/timeline/lanes/device_lanes.h"
#include "views/timeline/lanes/thread_lanes.h"

namespace queuescope {
namespace {

/// Adds each rank of a host, with its queues and then its threads.
void addRanks(std::vector<Lane>& lanes, const Catalogue& catalogue, TrackIndex& tracks, HostId host,
              const ThreadLanes& threads)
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
        threads.addMembers(lanes, processes);
    }
}

int heightOf(const Lane& lane, int rowHeight)
{
    if (lane.stackRows() > 0)
        return LaneList::stacksTop(lane, rowHeight) + lane.stackRows() * LaneList::stackRowHeight(rowHeight) + 2;
    if (lane.isPadded())
        return lane.shownRows() * rowHeight + 2 * LaneList::padding;
    return lane.shownRows() * rowHeight + (lane.series.size() > 1 ? rowHeight / 2 : 0);
}

} // namespace

LaneList::LaneList(const Catalogue& catalogue, bool isFull, bool withCauses)
{
    TrackIndex tracks(catalogue);
    const ThreadLanes threads(catalogue, tracks, isFull);
    std::vector<Lane> lanes;
    for (HostId host; host.number <= catalogue.hosts.size(); ++host.number) {
        addDevices(lanes, catalogue, tracks, host, isFull);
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
    threads.addProcesses(lanes);
    for (Lane& lane : lanes)
        add(std::move(lane));
}

std::optional<std::size_t> LaneList::laneOf(TrackId track) const
{
    // A thread's own lane comes after that of its fold.
    const auto found = std::find_if(m_lanes.rbegin(), m_lanes.rend(), [track](const Lane& lane) {
        const bool chartsIt = std::ranges::any_of(lane.stacks, [track](const StackTracks& thread) {
            return thread.samples == track || thread.blockedStacks == track;
        });
        return chartsIt || lane.marks == track ||
               std::find(lane.rows.begin(), lane.rows.end(), track) != lane.rows.end();
    });
    return found == m_lanes.rend() ? std::nullopt : std::optional<std::size_t>(m_lanes.rend() - found - 1);
}

bool LaneList::hasClosedFolds() const
{
    return std::ranges::any_of(m_lanes, [](const Lane& lane) { return lane.isFold() && lane.isCollapsed; });
}

void LaneList::openFolds()
{
    for (Lane& lane : m_lanes) {
        if (lane.isFold())
            lane.isCollapsed = false;
    }
}

void LaneList::makeRoomForStacks(std::size_t index, int depth)
{
    m_lanes[index].deepestStack = std::max(m_lanes[index].deepestStack, depth);
}

void LaneList::moveTo(std::size_t index, std::size_t target)
{
    std::vector<std::size_t>& siblings = siblingsOf(index);
    while (m_lanes[target].group != target && std::ranges::count(siblings, target) == 0)
        target = m_lanes[target].group;
    const auto place = std::ranges::find(siblings, target);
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
    const auto place = [&](const auto& self, const std::vector<std::size_t>& siblings) -> void {
        for (const std::size_t index : siblings) {
            const Lane& lane = m_lanes[index];
            const int top = placed.empty() ? 0 : placed.back().top + placed.back().height;
            if (lane.isPinned == pinned)
                placed.push_back({index, top, heightOf(lane, rowHeight)});
            if (pinned || !lane.isCollapsed)
                self(self, m_members[index]);
        }
    };
    place(place, m_groups);
    return placed;
}

int LaneList::stacksTop(const Lane& lane, int rowHeight)
{
    const int calls = lane.rows.empty() ? 0 : lane.shownRows() * rowHeight;
    return calls + 2 * padding;
}

void LaneList::add(Lane lane)
{
    const std::size_t index = m_lanes.size();
    lane.group = lane.isGroup() ? index : m_groups.back();
    if (lane.isInFold)
        lane.group = m_members[lane.group].back();
    m_lanes.push_back(std::move(lane));
    m_members.emplace_back();
    siblingsOf(index).push_back(index);
}

std::vector<std::size_t>& LaneList::siblingsOf(std::size_t index)
{
    return m_lanes[index].isGroup() ? m_groups : m_members[m_lanes[index].group];
}

} // namespace queuescope
