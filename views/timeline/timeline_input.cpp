// What mouse and keys do to a TimelineView.
#include "model/table/names.h"
#include "model/timeline/event_details.h"
#include "views/common/analysis_entry.h"
#include "views/common/what_if_dialog.h"
#include "views/common/widgets.h"
#include "views/timeline/cause_lanes.h"
#include "views/timeline/graph_layers.h"
#include "views/timeline/timeline_view.h"

#include <QApplication>
#include <QMenu>
#include <QMouseEvent>
#include <QToolTip>

namespace queuescope {
namespace {

constexpr double zoomPerStep = 0.75;
constexpr double pixelsPerPanStep = 120;
/// A bar of one pixel can be hit from this far away.
constexpr double reach = 3;

QString toolTipOf(const Result& result, const Located& event)
{
    constexpr std::size_t mostRows = 5;
    QString html = "<b>" + titleOf(result.catalogue(), event).left(300).toHtmlEscaped() + "</b><table>";
    std::vector<Property> details = detailsOf(result, event);
    details.resize(std::min(details.size(), mostRows));
    for (const Property& detail : details) {
        const auto* blank = std::get_if<Blank>(&detail.value);
        html += QString("<tr><td>%1&nbsp;&nbsp;</td><td>%2</td></tr>")
                    .arg(detail.name.translated().toHtmlEscaped(),
                         (blank ? blank->reason.translated() : readable(detail.value)).toHtmlEscaped());
    }
    return html + "</table>";
}

} // namespace

bool TimelineView::viewportEvent(QEvent* event)
{
    if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        showToolTip(help->pos(), help->globalPos());
        return true;
    }
    if (event->type() == QEvent::Leave) {
        m_toolTipJob.cancel();
        m_scene.pointerX.reset();
        viewport()->update();
    }
    return QAbstractScrollArea::viewportEvent(event);
}

void TimelineView::mousePressEvent(QMouseEvent* event)
{
    m_dragStart = m_dragLast = event->position();
    if (event->button() == Qt::MiddleButton ||
        (event->button() == Qt::LeftButton && event->modifiers() == Qt::ShiftModifier)) {
        m_drag = Drag::Pan;
    } else if (event->button() == Qt::LeftButton) {
        const bool isOnOverview = m_dragStart.y() < m_scene.overviewHeight && m_dragStart.x() >= m_scene.axis.left();
        m_drag = isOnOverview ? Drag::Overview : Drag::Undecided;
        mouseMoveEvent(event);
    }
}

void TimelineView::mouseMoveEvent(QMouseEvent* event)
{
    const QPointF position = event->position();
    TimeAxis& axis = m_scene.axis;
    m_scene.pointerX = position.x() >= axis.left() && position.y() >= m_scene.overviewHeight
                           ? std::optional(position.x())
                           : std::nullopt;
    if (m_drag == Drag::Undecided && (position - m_dragStart).manhattanLength() >= QApplication::startDragDistance()) {
        const PlacedLane* lane = m_scene.laneAt(m_dragStart.y());
        if (m_dragStart.x() >= axis.left())
            m_drag = Drag::Range;
        else
            m_drag = lane ? Drag::Lane : Drag::None;
        m_draggedLane = lane ? lane->index : 0;
        viewport()->setCursor(m_drag == Drag::Lane ? Qt::ClosedHandCursor : Qt::ArrowCursor);
    }
    if (m_drag == Drag::Range) {
        const auto [left, right] = std::minmax({m_dragStart.x(), position.x()});
        m_selection.setRange(TimeRange{axis.timeAt(left), axis.timeAt(right)}.clippedTo(axis.shown()));
    } else if (m_drag == Drag::Pan) {
        axis.pan(m_dragLast.x() - position.x());
        m_dragLast = position;
        updateScene();
    } else if (m_drag == Drag::Overview) {
        const Nanoseconds start = axis.zoomedOut().timeAt(position.x()) - axis.shown().length() / 2;
        axis.show({start, start + axis.shown().length()});
        updateScene();
    }
    viewport()->update();
}

void TimelineView::mouseReleaseEvent(QMouseEvent* event)
{
    const Drag drag = std::exchange(m_drag, Drag::None);
    viewport()->unsetCursor();
    if (drag == Drag::Undecided) {
        click(event->position());
    } else if (const PlacedLane* target = m_scene.laneAt(event->position().y()); drag == Drag::Lane && target) {
        m_scene.lanes.moveTo(m_draggedLane, target->index);
        updateScene();
    }
}

void TimelineView::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (event->position().x() < m_scene.axis.left())
        mousePressEvent(event);
    else if (m_selection.inspection())
        frameSelection();
}

void TimelineView::wheelEvent(QWheelEvent* event)
{
    if (event->position().x() < m_scene.axis.left())
        return QAbstractScrollArea::wheelEvent(event);
    const QPointF steps = QPointF(event->angleDelta()) / QWheelEvent::DefaultDeltasPerStep;
    if (event->modifiers() == Qt::ShiftModifier || std::abs(steps.x()) > std::abs(steps.y()))
        m_scene.axis.pan(-(steps.x() + steps.y()) * pixelsPerPanStep);
    else
        m_scene.axis.zoom(std::pow(zoomPerStep, steps.y()), event->position().x());
    updateScene();
}

void TimelineView::keyPressEvent(QKeyEvent* event)
{
    if (event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier))
        return QAbstractScrollArea::keyPressEvent(event);
    switch (event->key()) {
    case Qt::Key_W:
    case Qt::Key_Plus: return zoom(zoomPerStep);
    case Qt::Key_S:
    case Qt::Key_Minus: return zoom(1 / zoomPerStep);
    case Qt::Key_A:
    case Qt::Key_D:
        m_scene.axis.pan(event->key() == Qt::Key_A ? -pixelsPerPanStep : pixelsPerPanStep);
        return updateScene();
    case Qt::Key_F: return frameSelection();
    case Qt::Key_Home:
    case Qt::Key_0: return showWholeRun();
    case Qt::Key_Left:
    case Qt::Key_Right:
        if (!m_selection.inspection())
            return selectInNextRow(1);
        return m_selection.selectNeighbour(event->key() == Qt::Key_Left ? Direction::Backwards : Direction::Forwards);
    case Qt::Key_Up: return selectInNextRow(-1);
    case Qt::Key_Down: return selectInNextRow(1);
    case Qt::Key_Return:
    case Qt::Key_Enter: return m_selection.filterToRange();
    case Qt::Key_Escape: return m_selection.clear();
    default: QAbstractScrollArea::keyPressEvent(event);
    }
}

void TimelineView::contextMenuEvent(QContextMenuEvent* event)
{
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const auto filterTo = [&](const QString& name, const Filter& filter) {
        menu->addAction(tr("Filter to %1").arg(fontMetrics().elidedText(name, Qt::ElideRight, 300).replace('&', "&&")),
                        [this, filter] { m_selection.narrowFilter(filter); });
    };
    if (m_selection.range())
        menu->addAction(tr("Filter to the Selected &Range"), &m_selection, &Selection::filterToRange);
    if (const Command* command = m_selection.inspection() ? m_selection.inspection()->event.command() : nullptr) {
        const Catalogue& catalogue = m_selection.catalogue();
        filterTo(nameOf(catalogue, command->task), {.tasks = {namesakesOf(catalogue, command->task)}});
        addAnalysisEntry(*menu, m_selection, command->task);
        WhatIfDialog::addEntry(*menu, m_selection, command->task);
    }
    const bool isForSelection = event->reason() == QContextMenuEvent::Keyboard && m_selection.inspection();
    if (const PlacedLane* place =
            isForSelection ? m_scene.laneOf(m_selection.inspection()->event.track) : m_scene.laneAt(event->pos().y())) {
        const std::size_t index = place->index;
        const Lane& lane = m_scene.lanes[index];
        if (lane.filter != Filter())
            filterTo(lane.title, lane.filter);
        menu->addSeparator();
        menu->addAction(lane.isPinned ? tr("Un&pin") : tr("&Pin to the Top"),
                        [this, index] { m_scene.lanes.togglePinned(index); });
        if (lane.canCollapse())
            menu->addAction(lane.isCollapsed ? tr("&Expand") : tr("&Collapse"),
                            [this, index] { m_scene.lanes.toggleCollapsed(index); });
        menu->addAction(tr("Move &Up"), [this, index] { m_scene.lanes.moveBy(index, -1); });
        menu->addAction(tr("Move &Down"), [this, index] { m_scene.lanes.moveBy(index, 1); });
        menu->addSeparator();
    }
    menu->addAction(tr("&Zoom to the Selection"), this, &TimelineView::frameSelection);
    menu->addAction(tr("Show the &Whole Run"), this, &TimelineView::showWholeRun);
    // The connection is queued, so that the scene is updated after the menu entry has acted.
    connect(menu, &QMenu::triggered, this, &TimelineView::updateScene, Qt::QueuedConnection);
    menu->popup(event->globalPos());
}

void TimelineView::selectInNextRow(int step)
{
    std::vector<TrackId> rows;
    for (const PlacedLane& place : m_scene.placed) {
        if (const Lane& lane = m_scene.lanes[place.index]; lane.isPadded())
            rows.insert(rows.end(), lane.rows.begin(), lane.rows.end());
    }
    if (step < 0)
        std::reverse(rows.begin(), rows.end());
    const std::optional<Located> from =
        m_selection.inspection() ? std::optional(m_selection.inspection()->event) : std::nullopt;
    if (const auto own = std::find(rows.begin(), rows.end(), from ? from->track : TrackId()); own != rows.end())
        rows.erase(rows.begin(), own + 1);
    const TimeRange near = from ? from->span() : m_scene.axis.shown();
    const Nanoseconds middle = near.start + near.length() / 2;
    const Nanoseconds all = m_scene.axis.whole().length();
    m_selection.select(
        [rows, from, around = TimeRange{middle - all, middle + all}](const Query& query) {
            return rows.empty() ? from : eventAt(*query.result, rows.front(), around);
        },
        Reveal::Yes);
}

void TimelineView::click(const QPointF& position)
{
    if (position.x() >= m_scene.axis.left()) {
        m_selection.select(finderAt(position), Reveal::No);
    } else if (const PlacedLane* place = m_scene.laneAt(position.y());
               place && m_scene.lanes[place->index].canCollapse()) {
        m_scene.lanes.toggleCollapsed(place->index);
        updateScene();
    }
}

void TimelineView::showToolTip(const QPoint& position, const QPoint& globalPosition)
{
    const auto showText = [this, position, globalPosition](const QString& text) {
        QToolTip::showText(globalPosition, text, viewport(), QRect(position, QSize(1, 1)).marginsAdded({3, 3, 3, 3}));
    };
    const PlacedLane* place = m_scene.laneAt(position.y());
    const Lane* lane = place ? &m_scene.lanes[place->index] : nullptr;
    if (lane && lane->kind == Lane::Kind::Graph)
        return showText(asToolTip(explanationOf(m_selection.catalogue(), *lane)));
    if (lane && position.x() < m_scene.axis.left())
        return showText(asToolTip(lane->title + '\n' + lane->note));
    if (const QString cause = lane ? causeTextAt(m_scene, *lane, m_scene.axis.timeAt(position.x())) : QString();
        !cause.isEmpty())
        return showText(asToolTip(cause));
    if (lane && lane->kind == Lane::Kind::Cpu)
        return showText(asToolTip(tr("The share of all CPUs that the program's threads ran on, from the scheduler.")));
    if (lane && lane->kind == Lane::Kind::Device)
        return showText(asToolTip(tr("When a kernel or transfer ran on this device, from the times of its commands.")));
    m_toolTipJob.start(
        [result = m_selection.result(), find = finderAt(position)](const Job& job) {
            const std::optional<Located> event = find({result, {}, job});
            return event ? toolTipOf(*result, *event) : QString();
        },
        showText);
}

std::function<std::optional<Located>(const Query&)> TimelineView::finderAt(const QPointF& position) const
{
    const TimeRange near{m_scene.axis.timeAt(position.x() - reach), m_scene.axis.timeAt(position.x() + reach)};
    return [tracks = m_scene.tracksAt(position.y()), near](const Query& query) -> std::optional<Located> {
        for (const TrackId track : tracks) {
            if (std::optional<Located> event = eventAt(*query.result, track, near))
                return event;
        }
        return std::nullopt;
    };
}

} // namespace queuescope
