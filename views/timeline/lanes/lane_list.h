// The lanes of a timeline and their order: each device with its graphs and queues, then each process with its threads.
// An MPI job has, for each host, its devices and then each rank with its queues and threads.
#pragma once

#include "views/timeline/lanes/lane.h"

namespace queuescope {

struct PlacedLane {
    std::size_t index;
    int top;
    int height;
};

class LaneList {
public:
    /// Unless it `isFull`, each device shows only its leading graph, and threads show no stacks.
    LaneList(const Catalogue& catalogue, bool isFull, bool withCauses = false);

    [[nodiscard]] const Lane& operator[](std::size_t index) const { return m_lanes[index]; }
    [[nodiscard]] bool isEmpty() const { return m_lanes.empty(); }
    [[nodiscard]] std::optional<std::size_t> laneOf(TrackId track) const;

    void toggleCollapsed(std::size_t index) { m_lanes[index].isCollapsed = !m_lanes[index].isCollapsed; }
    void togglePinned(std::size_t index) { m_lanes[index].isPinned = !m_lanes[index].isPinned; }
    void toggleWholeStacks(std::size_t index) { m_lanes[index].showsWholeStacks = !m_lanes[index].showsWholeStacks; }
    [[nodiscard]] bool hasClosedFolds() const;
    void openFolds();
    void makeRoomForStacks(std::size_t index, int depth);
    /// Gives a lane the place of another of its group, or a group the place of the other lane's group.
    void moveTo(std::size_t index, std::size_t target);
    /// Moves a lane one place up (-1) or down (1).
    void moveBy(std::size_t index, int step);

    /// Stacks lanes downwards from 0: either the pinned ones, or all the others that are not in a collapsed group.
    [[nodiscard]] std::vector<PlacedLane> stack(bool pinned, int rowHeight) const;

    static constexpr int padding = 4;
    [[nodiscard]] static int stackRowHeight(int rowHeight) { return rowHeight * 2 / 3; }
    /// Returns how far below its top a thread's lane has its stacks, which follow its calls and its states.
    [[nodiscard]] static int stacksTop(const Lane& lane, int rowHeight);

private:
    void add(Lane lane);
    [[nodiscard]] std::vector<std::size_t>& siblingsOf(std::size_t index);

    std::vector<Lane> m_lanes;
    std::vector<std::size_t> m_groups;
    /// Holds the lanes of each group or fold, at the index of its own lane.
    std::vector<std::vector<std::size_t>> m_members;
};

} // namespace queuescope
