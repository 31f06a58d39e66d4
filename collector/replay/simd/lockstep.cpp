#include "collector/replay/simd/lockstep.h"

#include "collector/replay/simd/access_costs.h"
#include "collector/replay/simd/stride_tally.h"

namespace queuescope::replay {

using namespace wire;

namespace {

/// The lanes with the lowest turn go next.
struct Turn {
    std::uint32_t position = UINT32_MAX;
    /// If this is not 0, the lane waits after that position, at the end of a loop of this many positions. So of two
    /// loops with one end, the inner one goes on first.
    std::uint32_t loopLength = 0;

    [[nodiscard]] bool hasEnded() const { return position == UINT32_MAX; }
    auto operator<=>(const Turn&) const = default;
};

struct Lane {
    const ItemPath* path = nullptr;
    std::uint64_t row = 0; ///< The work items of a row differ only in dimension 0.
    std::size_t next = 0;
    Turn turn;
    SiteFigures* partedAt = nullptr;

    [[nodiscard]] std::uint32_t nextPosition() const { return path->positions[next]; }
};

class Lockstep {
public:
    Lockstep(const std::vector<Position>& positions, std::span<SiteFigures> figures)
        : m_positions(positions), m_figures(figures), m_strides(positions.size()), m_latestChoices(positions.size() + 1)
    {
    }

    void run(std::vector<Lane> lanes)
    {
        for (Lane& lane : lanes) {
            if (!lane.path->positions.empty())
                lane.turn = {lane.nextPosition()};
        }
        for (bool goesOn = true; goesOn;) {
            const Turn turn = std::ranges::min_element(lanes, {}, &Lane::turn)->turn;
            if (turn.hasEnded())
                return;
            if (turn.loopLength == 0) {
                goesOn = runPosition(lanes, turn);
                continue;
            }
            for (Lane& lane : lanes) {
                if (lane.turn == turn)
                    lane.turn = {lane.nextPosition()};
            }
        }
    }

    void reportStrides() const
    {
        for (std::size_t position = 0; position < m_positions.size(); ++position)
            m_strides[position].report(m_figures[position].strideX, m_figures[position].strideXPercent);
    }

private:
    /// Returns false if a log was cut short here, as what the group did next is then not known.
    bool runPosition(std::vector<Lane>& lanes, Turn turn)
    {
        const Position& position = m_positions[turn.position];
        const SiteKind kind = position.site->kind;
        SiteFigures& figures = m_figures[turn.position];
        bool isKnown = true;
        m_active.clear();
        for (std::uint32_t number = 0; number < lanes.size(); ++number) {
            Lane& lane = lanes[number];
            if (lane.turn == turn) {
                m_active.push_back({number, addressOf(lane.path->log.events[lane.next++])});
                lane.turn = nextTurn(lane);
                isKnown = isKnown && !(lane.turn.hasEnded() && lane.path->log.isCutShort);
            } else if (lane.partedAt) {
                ++lane.partedAt->idleRuns;
            }
        }
        ++figures.groupRuns;
        figures.laneRuns += std::ssize(m_active);
        if (hasAddress(kind)) {
            addAccessCost(*position.site, m_active, figures);
            addStrides(lanes, m_strides[turn.position]);
        }
        if (kind == SiteKind::Branch || kind == SiteKind::Loop)
            m_latestChoices[position.call] = &figures;
        if (isKnown)
            noteSplit(lanes, position);
        return isKnown;
    }

    [[nodiscard]] Turn nextTurn(const Lane& lane) const
    {
        if (lane.next == lane.path->positions.size())
            return {};
        const std::uint32_t to = lane.nextPosition();
        if (to > lane.turn.position)
            return {to};
        return {m_positions[to].loopEnd, m_positions[to].loopEnd - to + 1};
    }

    void addStrides(const std::vector<Lane>& lanes, StrideTally& strides) const
    {
        for (std::size_t next = 1; next < m_active.size(); ++next) {
            const LaneAddress& before = m_active[next - 1];
            const LaneAddress& after = m_active[next];
            if (lanes[before.lane].row == lanes[after.lane].row)
                strides.add(before.address, after.address, after.lane - before.lane);
        }
    }

    /// A condition's event comes before its accesses and calls, so the lanes can part some positions after it.
    void noteSplit(std::vector<Lane>& lanes, const Position& here)
    {
        const auto [first, last] = std::ranges::minmax_element(
            m_active, {}, [&](const LaneAddress& active) { return lanes[active.lane].turn; });
        const Lane& earliest = lanes[first->lane];
        if (earliest.turn == lanes[last->lane].turn)
            return;
        const Position& reached = m_positions[earliest.nextPosition()];
        SiteFigures* choice = m_latestChoices[m_latestChoices[reached.call] ? reached.call : here.call];
        if (!choice)
            return;
        // A condition with && can part the lanes twice in one run.
        choice->splits = std::min(choice->splits + 1, choice->groupRuns);
        for (const LaneAddress& active : m_active)
            lanes[active.lane].partedAt = choice;
    }

    const std::vector<Position>& m_positions;
    std::span<SiteFigures> m_figures;
    std::vector<StrideTally> m_strides;
    std::vector<SiteFigures*> m_latestChoices; ///< Each inlined call has an entry.
    std::vector<LaneAddress> m_active;
};

} // namespace

void runInLockstep(const ProgramOrder& order, GroupShape shape, std::uint32_t width, std::span<SiteFigures> figures)
{
    Lockstep lockstep(order.positions, figures);
    for (const std::vector<ItemPath>& group : order.groups) {
        for (std::size_t first = 0; first < group.size(); first += width) {
            std::vector<Lane> lanes;
            for (std::size_t item = first; item < std::min(group.size(), first + width); ++item)
                lanes.push_back({&group[item], item / shape.sizeX});
            lockstep.run(std::move(lanes));
        }
    }
    lockstep.reportStrides();
}

} // namespace queuescope::replay
