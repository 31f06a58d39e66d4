#include "collector/replay/simd/lockstep.h"

#include "collector/replay/simd/access_costs.h"
#include "collector/replay/simd/program_order.h"
#include "collector/replay/simd/stride_tally.h"

namespace queuescope::replay {

using namespace wire;

namespace {

struct Lane {
    const ItemLog* log = nullptr;
    const std::vector<std::uint32_t>* path = nullptr;
    bool endsRow = false; ///< The next lane is not its neighbour in dimension 0.
    std::size_t next = 0;
    /// The lanes with the lowest turn go next. Its upper half is twice a position, plus 1 for waiting after that.
    std::uint64_t turn = 0;
    SiteFigures* partedAt = nullptr;
};

constexpr std::uint64_t noTurn = UINT64_MAX;

constexpr std::uint64_t turnAt(std::uint32_t position)
{
    return std::uint64_t{position} << 33;
}

constexpr bool isWaiting(std::uint64_t turn)
{
    return (turn >> 32) % 2 == 1;
}

class Lockstep {
public:
    Lockstep(const std::vector<Position>& positions, std::span<const TraceSite> sites, std::span<SiteFigures> figures)
        : m_positions(positions), m_sites(sites), m_figures(figures), m_strides(sites.size()),
          m_latestChoices(positions.size() + 1)
    {
    }

    void run(std::vector<Lane> lanes)
    {
        for (Lane& lane : lanes)
            lane.turn = lane.path->empty() ? noTurn : turnAt(lane.path->front());
        for (bool goesOn = true; goesOn;) {
            const std::uint64_t turn = std::ranges::min_element(lanes, {}, &Lane::turn)->turn;
            if (turn == noTurn)
                return;
            if (!isWaiting(turn)) {
                goesOn = runSite(lanes, turn);
                continue;
            }
            for (Lane& lane : lanes) {
                if (lane.turn == turn)
                    lane.turn = turnAt((*lane.path)[lane.next]);
            }
        }
    }

    void reportStrides() const
    {
        for (std::size_t site = 0; site < m_sites.size(); ++site)
            m_strides[site].report(m_figures[site].strideX, m_figures[site].strideXPercent);
    }

private:
    /// Returns false if a log was cut short here, as what the group did next is then not known.
    bool runSite(std::vector<Lane>& lanes, std::uint64_t turn)
    {
        const auto index = static_cast<std::uint32_t>(turn >> 33);
        const Position& position = m_positions[index];
        const TraceSite& site = m_sites[position.site];
        SiteFigures& figures = m_figures[position.site];
        bool isKnown = true;
        m_active.clear();
        for (std::uint32_t number = 0; number < lanes.size(); ++number) {
            Lane& lane = lanes[number];
            if (lane.turn == turn) {
                m_active.push_back({number, addressOf(lane.log->events[lane.next])});
                advance(lane, index);
                isKnown = isKnown && (lane.turn != noTurn || !lane.log->isCutShort);
            } else if (lane.partedAt) {
                ++lane.partedAt->idleRuns;
            }
        }
        ++figures.groupRuns;
        figures.laneRuns += std::ssize(m_active);
        if (hasAddress(site.kind)) {
            addAccessCost(site, m_active, figures);
            addStrides(lanes, m_strides[position.site]);
        }
        if (site.kind == SiteKind::Branch || site.kind == SiteKind::Loop)
            m_latestChoices[position.call] = &figures;
        if (isKnown)
            noteSplit(lanes, position);
        return isKnown;
    }

    void advance(Lane& lane, std::uint32_t from) const
    {
        if (++lane.next == lane.path->size()) {
            lane.turn = noTurn;
            return;
        }
        const std::uint32_t to = (*lane.path)[lane.next];
        // Of two loops with one end, the inner one goes on first.
        lane.turn = to > from ? turnAt(to) : turnAt(m_positions[to].loopEnd) | std::uint64_t{1} << 32 | ~to;
    }

    void addStrides(const std::vector<Lane>& lanes, StrideTally& strides) const
    {
        for (std::size_t next = 1; next < m_active.size(); ++next) {
            const LaneAddress& before = m_active[next - 1];
            if (m_active[next].lane == before.lane + 1 && !lanes[before.lane].endsRow)
                strides.add(before.address, m_active[next].address);
        }
    }

    /// A condition's event comes before its accesses and calls, so the lanes can part some sites after it.
    void noteSplit(std::vector<Lane>& lanes, const Position& here)
    {
        const auto [first, last] = std::ranges::minmax_element(
            m_active, {}, [&](const LaneAddress& active) { return lanes[active.lane].turn; });
        const Lane& earliest = lanes[first->lane];
        if (earliest.turn == lanes[last->lane].turn)
            return;
        const Position& reached = m_positions[(*earliest.path)[earliest.next]];
        SiteFigures* choice = m_latestChoices[m_latestChoices[reached.call] ? reached.call : here.call];
        if (!choice)
            return;
        ++choice->splits;
        for (const LaneAddress& active : m_active)
            lanes[active.lane].partedAt = choice;
    }

    const std::vector<Position>& m_positions;
    std::span<const TraceSite> m_sites;
    std::span<SiteFigures> m_figures;
    std::vector<StrideTally> m_strides;
    std::vector<SiteFigures*> m_latestChoices; ///< Each inlined call has an entry.
    std::vector<LaneAddress> m_active;
};

} // namespace

void runInLockstep(const std::vector<GroupLogs>& groups, GroupShape shape, std::uint32_t width,
                   std::span<const TraceSite> sites, std::span<SiteFigures> figures)
{
    const ProgramOrder order = programOrderOf(groups, sites);
    Lockstep lockstep(order.positions, sites, figures);
    for (std::size_t group = 0; group < groups.size(); ++group) {
        const GroupLogs& logs = groups[group];
        for (std::size_t first = 0; first < logs.size(); first += width) {
            std::vector<Lane> lanes;
            for (std::size_t item = first; item < std::min(logs.size(), first + width); ++item)
                lanes.push_back({&logs[item], &order.paths[group][item], (item + 1) % shape.sizeX == 0});
            lockstep.run(std::move(lanes));
        }
    }
    lockstep.reportStrides();
    // A condition with && can part the lanes twice in one run.
    for (SiteFigures& site : figures)
        site.splits = std::min(site.splits, site.groupRuns);
}

} // namespace queuescope::replay
