#pragma once

#include "model/query/filter.h"
#include "model/timeline/stack_chart.h"

namespace queuescope {

struct Lane {
    /// A Fold stands for lesser lanes of a group, which it shows when it is opened.
    enum class Kind { Cpu, Device, Graph, Queue, Process, Thread, Counter, Concurrency, CriticalPath, Fold };

    Kind kind;
    QString title;
    QString note;
    Filter filter; ///< This filter selects the events of the lane.
    std::vector<TrackId> rows;
    TrackId marks;
    TrackId states;
    std::vector<SeriesId> series;
    TrackId counter;
    /// A thread's lane charts its own stacks. A lane that folds threads away has theirs, and shows them in one row.
    std::vector<StackTracks> stacks;
    bool isLeadingGraph = false; ///< The leading graph is the one that tells best how busy its device was.
    bool hasLongKeys = false;    ///< If so, the graph is taller, as each key of its legend needs a line.
    bool isInFold = false;       ///< If so, it belongs to the last Fold before it.
    std::size_t group = 0;       ///< This is the index of the lane of its fold, device, rank or process.
    bool isCollapsed = false;
    bool isPinned = false;
    bool showsWholeStacks = false;
    int deepestStack = 0; ///< This only grows, so that the lanes below stay put while the user pans.

    [[nodiscard]] bool isGroup() const
    {
        return kind != Kind::Graph && kind != Kind::Queue && kind != Kind::Thread && kind != Kind::Counter &&
               kind != Kind::Fold;
    }
    [[nodiscard]] bool canCollapse() const
    {
        return kind == Kind::Device || kind == Kind::Process || kind == Kind::Fold || rows.size() > 1;
    }
    /// The helper processes fold into a group of their own.
    [[nodiscard]] bool isFold() const { return kind == Kind::Fold || (kind == Kind::Process && !stacks.empty()); }
    [[nodiscard]] bool isPadded() const { return kind == Kind::Queue || kind == Kind::Thread; }
    /// Returns how many rows the lane shows. Any further rows are drawn over the last one.
    [[nodiscard]] int shownRows() const
    {
        constexpr int mostRows = 32;
        if (isLeadingGraph || hasLongKeys)
            return 2;
        return isCollapsed ? 1 : std::clamp(static_cast<int>(rows.size()), 1, mostRows);
    }
    [[nodiscard]] StackForm stackForm() const
    {
        if (kind != Kind::Thread)
            return StackForm::Running;
        return showsWholeStacks ? StackForm::Whole : StackForm::Brief;
    }
    /// Returns how many rows of stacks lie under a thread's calls.
    [[nodiscard]] int stackRows() const
    {
        constexpr int briefRows = 2;
        if (kind != Kind::Thread || stacks.empty())
            return 0;
        return showsWholeStacks ? std::max(briefRows, deepestStack) : briefRows;
    }
};

} // namespace queuescope
