// The timeline widget: it keeps a scene supplied with bars, and lets mouse and keys change it.
#pragma once

#include "views/timeline/graph_plotter.h"

#include <QAbstractScrollArea>
#include <QTimer>

class QMenu;

namespace queuescope {

class TimelineView : public QAbstractScrollArea {
    Q_OBJECT

public:
    enum class Form { Full, Compact, CompactWithCauses };

    TimelineView(Selection& selection, Form form);

    [[nodiscard]] const TimelineScene& scene() const { return m_scene; }
    void zoom(double factor);
    void frameSelection();
    void showWholeRun();
    void showTime(const TimeRange& range);
    /// Moves and zooms only as far as is needed to see that time.
    void reveal(const TimeRange& range);
    /// Returns whether the lanes and the overview have all their data for the time shown. Causes may follow later.
    [[nodiscard]] bool isDrawn() const
    {
        return !m_barsJob.isRunning() && !m_stacksJob.isRunning() && !m_overviewJob.isRunning();
    }

private:
    using EventFinder = std::function<std::optional<Located>(const Query&)>;
    enum class Drag { None, Undecided, Range, Pan, Overview, Lane, NamesEdge };

    // timeline_view.cpp
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent*) override { fetchCauses(); }
    void scrollContentsBy(int, int) override;
    void layOutLanes();
    void updateScene();
    void fetchBars();
    [[nodiscard]] TimeRange fetchedRange() const;
    void fetchStacks();
    void fetchOverview();
    void fetchCauses();
    void revealLaneOf(TrackId track);

    // timeline_input.cpp
    bool viewportEvent(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void click(const QPointF& position);
    [[nodiscard]] bool isOnNamesEdge(const QPointF& position) const;
    void selectNeighbour(Direction direction);
    /// Selects the event that is nearest in time, one row up (-1) or down (1).
    void selectInNextRow(int step);
    void showToolTip(const QPoint& position, const QPoint& globalPosition);
    [[nodiscard]] TimeRange timeNear(const QPointF& position) const;
    [[nodiscard]] std::optional<Located> stackBarAt(const QPointF& position) const;
    [[nodiscard]] EventFinder finderAt(const QPointF& position) const;

    // timeline_menu.cpp
    void contextMenuEvent(QContextMenuEvent* event) override;
    void addLaneEntries(QMenu& menu, std::size_t index);
    void addFilterEntry(QMenu& menu, const QString& name, const Filter& filter);
    void showSourceOf(const StackBar& bar);

    Selection& m_selection;
    bool m_showsCauses;
    TimelineScene m_scene;
    GraphPlotter m_graphs;
    Drag m_drag = Drag::None;
    QPointF m_dragStart;
    QPointF m_dragLast;
    std::size_t m_draggedLane = 0;
    bool m_barsAreStale = false;
    bool m_stacksAreStale = false;

    std::optional<TimeRange> m_causesRange;
    QTimer m_restTimer; ///< This timer fires once the view has stood still, and the causes are fetched then.
    LatestJob m_barsJob;
    LatestJob m_stacksJob;
    LatestJob m_overviewJob;
    LatestJob m_toolTipJob;
    LatestJob m_causesJob;
};

} // namespace queuescope
