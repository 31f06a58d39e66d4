// The lanes of a timeline and their order: each device with its graphs and queues, then each process with its threads.
// An MPI job has, for each host, its devices and then each rank with its queues and threads.
#pragma once

#include "model/query/filter.h"

namespace queuescope {

struct Lane {
    enum class Kind { Cpu, Device, Graph, Queue, Process, Thread, Counter, Concurrency, CriticalPath };

    Kind kind;
    QString title;
    QString note;
    Filter filter; ///< This filter selects the events of the lane.
    std::vector<TrackId> rows;
    TrackId marks;
    TrackId states;
    std::vector<SeriesId> series;
    TrackId counter;
    bool isLeadingGraph = false; ///< The leading graph is the one that tells best how busy its device was.
    bool hasLongKeys = false;    ///< If so, the graph is taller, as each key of its legend needs a line.
    std::size_t group = 0;       ///< This is the index of the lane of its device, rank or process.
    bool isCollapsed = false;
    bool isPinned = false;

    [[nodiscard]] bool isGroup() const
    {
        return kind != Kind::Graph && kind != Kind::Queue && kind != Kind::Thread && kind != Kind::Counter;
    }
    [[nodiscard]] bool canCollapse() const { return kind == Kind::Device || kind == Kind::Process || rows.size() > 1; }
    /// Returns how many rows the lane shows. Any further rows are drawn over the last one.
    [[nodiscard]] int shownRows() const;
    [[nodiscard]] bool isPadded() const { return kind == Kind::Queue || kind == Kind::Thread; }
};

struct PlacedLane {
    std::size_t index;
    int top;
    int height;
};

class LaneList {
public:
    /// Without `withAllGraphs`, each device shows only its leading graph.
    LaneList(const Catalogue& catalogue, bool withAllGraphs, bool withCauses = false);

    [[nodiscard]] const Lane& operator[](std::size_t index) const { return m_lanes[index]; }
    [[nodiscard]] bool isEmpty() const { return m_lanes.empty(); }
    [[nodiscard]] std::optional<std::size_t> laneOf(TrackId track) const;

    void toggleCollapsed(std::size_t index) { m_lanes[index].isCollapsed = !m_lanes[index].isCollapsed; }
    void togglePinned(std::size_t index) { m_lanes[index].isPinned = !m_lanes[index].isPinned; }
    /// Gives a lane the place of another of its group, or a group the place of the other lane's group.
    void moveTo(std::size_t index, std::size_t target);
    /// Moves a lane one place up (-1) or down (1).
    void moveBy(std::size_t index, int step);

    /// Stacks lanes downwards from 0: either the pinned ones, or all the others that are not in a collapsed group.
    [[nodiscard]] std::vector<PlacedLane> stack(bool pinned, int rowHeight) const;

    static constexpr int padding = 4;

private:
    void add(Lane lane);
    [[nodiscard]] std::vector<std::size_t>& siblingsOf(std::size_t index);

    std::vector<Lane> m_lanes;
    std::vector<std::size_t> m_groups;
    /// Holds the lanes of each group, at the index of the group's own lane.
    std::vector<std::vector<std::size_t>> m_members;
};

} // namespace queuescope
