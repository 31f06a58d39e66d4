// What mouse and keys do to a TimelineView.
#include "model/short_text.h"
#include "model/table/names.h"
#include "model/timeline/event_details.h"
#include "views/common/widgets.h"
#include "views/timeline/cause_lanes.h"
#include "views/timeline/graph_layers.h"
#include "views/timeline/timeline_view.h"

#include <QApplication>
#include <QMouseEvent>
#include <QToolTip>

namespace queuescope {
namespace {

constexpr double zoomPerStep = 0.75;
constexpr double pixelsPerPanStep = 120;
/// A bar of one pixel can be hit from this far away.
constexpr double reach = 3;

auto finderOf(std::optional<Located> event)
{
    return [event = std::move(event)](const Query&) { return event; };
}

QString toolTipOf(const Result& result, const Located& event)
{
    constexpr qsizetype longestText = 120;
    const std::size_t mostRows = event.stackBar() ? 16 : 5;
    const auto cell = [](const QString& text) { return elided(text, longestText).toHtmlEscaped(); };
    QString html = "<b>" + cell(shortened(titleOf(result.catalogue(), event))) + "</b><table>";
    std::vector<Property> details = detailsOf(result, event);
    if (event.stackBar() && details.size() > mostRows)
        details[mostRows - 1] = {{}, Text::tr("and %1 more").arg(details.size() - mostRows + 1)};
    details.resize(std::min(details.size(), mostRows));
    QString lastName;
    for (const Property& detail : details) {
        const auto* blank = std::get_if<Blank>(&detail.value);
        const QString name = detail.name.translated();
        html += QString("<tr><td>%1&nbsp;&nbsp;</td><td%2>%3</td></tr>")
                    .arg(cell(name == lastName ? QString() : name), blank ? "" : " style='white-space:pre'",
                         cell(blank ? blank->reason.translated() : readable(detail.value)));
        lastName = name;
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
    } else if (event->button() == Qt::LeftButton && isOnNamesEdge(m_dragStart)) {
        m_drag = Drag::NamesEdge;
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
    if (m_drag == Drag::None) {
        viewport()->setCursor(isOnNamesEdge(position) ? Qt::SplitHCursor : Qt::ArrowCursor);
    } else if (m_drag == Drag::NamesEdge) {
        m_scene.namesWidth = static_cast<int>(position.x() + reach);
        updateScene();
        fetchOverview();
    } else if (m_drag == Drag::Range) {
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
    const std::optional<Located> stack = stackBarAt(event->position());
    if (event->position().x() < m_scene.axis.left())
        mousePressEvent(event);
    else if (stack && stack->stackBar()->frame.file)
        showSourceOf(*stack->stackBar());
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
        return selectNeighbour(event->key() == Qt::Key_Left ? Direction::Backwards : Direction::Forwards);
    case Qt::Key_Up: return selectInNextRow(-1);
    case Qt::Key_Down: return selectInNextRow(1);
    case Qt::Key_Return:
    case Qt::Key_Enter:
        if (!m_selection.range() && m_selection.inspection() && m_selection.inspection()->event.stackBar())
            return showSourceOf(*m_selection.inspection()->event.stackBar());
        return m_selection.filterToRange();
    case Qt::Key_Escape: return m_selection.clear();
    default: QAbstractScrollArea::keyPressEvent(event);
    }
}

bool TimelineView::isOnNamesEdge(const QPointF& position) const
{
    // Most of the grip lies over the names, so that a bar at the left edge can still be clicked.
    return position.x() >= m_scene.axis.left() - 2 * reach && position.x() < m_scene.axis.left();
}

void TimelineView::selectNeighbour(Direction direction)
{
    const Located selected = m_selection.inspection()->event;
    if (!selected.stackBar())
        return m_selection.selectNeighbour(direction);
    const PlacedLane* place = m_scene.laneOf(selected.track);
    if (const StackChart* chart = place ? m_scene.chartOf(*place) : nullptr) {
        const std::size_t row = chart->rowOf(*selected.stackBar());
        m_selection.select(finderOf(chart->barBeside(row, selected.span(), direction).value_or(selected)), Reveal::Yes);
    }
}

void TimelineView::selectInNextRow(int step)
{
    const std::optional<Located> from =
        m_selection.inspection() ? std::optional(m_selection.inspection()->event) : std::nullopt;
    const TimeRange near = from ? from->span() : m_scene.axis.shown();
    const Nanoseconds middle = near.start + near.length() / 2;
    const TimeRange around{middle - m_scene.axis.whole().length(), middle + m_scene.axis.whole().length()};
    const PlacedLane* ownLane = from ? m_scene.laneOf(from->track) : nullptr;
    std::vector<EventFinder> rows;
    std::ptrdiff_t own = step > 0 ? -1 : std::numeric_limits<std::ptrdiff_t>::max();
    for (const PlacedLane& place : m_scene.placed) {
        const Lane& lane = m_scene.lanes[place.index];
        for (const TrackId track : lane.isPadded() ? lane.rows : std::vector<TrackId>()) {
            if (from && from->track == track)
                own = std::ssize(rows);
            rows.emplace_back([track, around](const Query& query) { return eventAt(*query.result, track, around); });
        }
        const StackChart* chart = m_scene.chartOf(place);
        for (std::size_t row = 0; chart && row < chart->rows.size(); ++row) {
            if (&place == ownLane && from->stackBar() && chart->rowOf(*from->stackBar()) == row)
                own = std::ssize(rows);
            rows.push_back(finderOf(chart->barAt(row, around)));
        }
    }
    const std::ptrdiff_t next = std::min(own, std::ssize(rows)) + step;
    m_selection.select(next >= 0 && next < std::ssize(rows) ? rows[next] : finderOf(from), Reveal::Yes);
}

void TimelineView::click(const QPointF& position)
{
    const PlacedLane* place = m_scene.laneAt(position.y());
    const Lane* lane = place ? &m_scene.lanes[place->index] : nullptr;
    const bool isOnListOfGraphs = lane && lane->kind == Lane::Kind::Fold && lane->stacks.empty();
    if (position.x() >= m_scene.axis.left() && !isOnListOfGraphs)
        return m_selection.select(finderAt(position), Reveal::No);
    if (!lane)
        return;
    if (lane->stackRows() > 0 && (!lane->canCollapse() || m_scene.stackRowAt(*place, position.y())))
        m_scene.lanes.toggleWholeStacks(place->index);
    else if (lane->canCollapse())
        m_scene.lanes.toggleCollapsed(place->index);
    updateScene();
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

TimeRange TimelineView::timeNear(const QPointF& position) const
{
    return {m_scene.axis.timeAt(position.x() - reach), m_scene.axis.timeAt(position.x() + reach)};
}

std::optional<Located> TimelineView::stackBarAt(const QPointF& position) const
{
    const PlacedLane* place = m_scene.laneAt(position.y());
    const StackChart* chart = place ? m_scene.chartOf(*place) : nullptr;
    const std::optional<std::size_t> row = chart ? m_scene.stackRowAt(*place, position.y()) : std::nullopt;
    return row && position.x() >= m_scene.axis.left() ? chart->barAt(*row, timeNear(position)) : std::nullopt;
}

TimelineView::EventFinder TimelineView::finderAt(const QPointF& position) const
{
    if (const PlacedLane* place = m_scene.laneAt(position.y()); place && m_scene.stackRowAt(*place, position.y()))
        return finderOf(stackBarAt(position));
    return [tracks = m_scene.tracksAt(position.y()),
            near = timeNear(position)](const Query& query) -> std::optional<Located> {
        for (const TrackId track : tracks) {
            if (std::optional<Located> event = eventAt(*query.result, track, near))
                return event;
        }
        return std::nullopt;
    };
}

} // namespace queuescope
