#include "views/timeline/timeline_painter.h"

#include "model/timeline/short_names.h"
#include "model/totals/run_outcome.h"
#include "views/timeline/cause_lanes.h"
#include "views/timeline/draw_list.h"
#include "views/timeline/graph_painter.h"
#include "views/timeline/shape_fill.h"
#include "views/timeline/stack_shapes.h"

#include <QPainter>
#include <QPainterPath>

namespace queuescope {
namespace {

constexpr int margin = 8;
/// No screen has room for more characters, and the names of SYCL kernels run to thousands.
constexpr qsizetype longestLabel = 800;
constexpr int indent = 22;
constexpr int chevronWidth = 14;

class TimelinePainter {
public:
    TimelinePainter(QPainter& painter, const TimelineScene& scene, const Theme& theme, GraphPlotter& graphs)
        : m_painter(painter), m_graphs(graphs), m_scene(scene), m_axis(scene.axis), m_theme(theme),
          m_metrics(painter.fontMetrics()),
          m_tickStep(m_axis.tickStep(
              m_metrics.horizontalAdvance(readableInstant(m_axis.whole().end, m_axis.shown().length() / 20)) + 50))
    {
    }

    void paint()
    {
        m_painter.fillRect(QRect({}, m_scene.size), m_theme.background);
        if (m_scene.lanes.isEmpty()) {
            m_painter.setPen(m_theme.faintText);
            m_painter.drawText(QRect({}, m_scene.size).marginsRemoved({60, 0, 60, 0}),
                               Qt::AlignCenter | Qt::TextWordWrap, whyNoCommands(*m_scene.selection.result()));
            return;
        }
        for (const PlacedLane& lane : m_scene.placed) {
            if (m_scene.isInSight(lane))
                paintLane(lane);
        }
        if (m_scene.scrollTop > m_scene.lanesTop())
            m_painter.fillRect(0, m_scene.scrollTop - 1, m_scene.size.width(), 2, m_theme.faintText);
        m_painter.fillRect(0, 0, m_scene.size.width(), m_scene.lanesTop(), m_theme.background);
        paintOverview();
        paintRuler();
        m_painter.fillRect(m_axis.left() - 1, 0, 1, m_scene.size.height(), m_theme.line);
        m_painter.setClipRect(
            QRect(QPoint(m_axis.left(), m_scene.overviewHeight), QPoint(m_axis.right(), m_scene.size.height())));
        paintPausesAndMarks();
        paintFilteredOutTime();
        paintRange();
        m_painter.setClipRect(
            QRect(QPoint(m_axis.left(), m_scene.lanesTop()), QPoint(m_axis.right(), m_scene.size.height())));
        paintInspection();
        for (const PlacedLane& lane : m_scene.placed) {
            const bool isCovered = !m_scene.lanes[lane.index].isPinned && lane.top < m_scene.scrollTop;
            if (m_scene.lanes[lane.index].kind == Lane::Kind::Graph && m_scene.isInSight(lane) && !isCovered)
                paintReadOut(m_painter, m_scene, lane, m_theme);
        }
    }

private:
    void forEachTick(auto visit) const
    {
        for (Nanoseconds time = m_axis.shown().start / m_tickStep * m_tickStep; time <= m_axis.shown().end;
             time += m_tickStep) {
            if (time >= m_axis.shown().start)
                visit(time, std::floor(m_axis.xOf(time)));
        }
    }

    /// Paints the text elided to fit, or leaves it out if too little of it would remain.
    void paintText(const QRectF& rect, const QString& text, const QColor& colour,
                   Qt::Alignment alignment = Qt::AlignLeft)
    {
        const QString shown = m_painter.fontMetrics().elidedText(text, Qt::ElideRight, static_cast<int>(rect.width()));
        if (shown.size() < std::min<qsizetype>(5, text.size()))
            return;
        m_painter.setPen(colour);
        m_painter.drawText(rect, static_cast<int>(alignment | Qt::AlignVCenter) | Qt::TextSingleLine, shown);
    }

    void paintLane(const PlacedLane& place)
    {
        const Lane& lane = m_scene.lanes[place.index];
        m_painter.fillRect(0, place.top, m_scene.size.width(), place.height,
                           lane.isGroup() ? m_theme.band : m_theme.background);
        m_painter.fillRect(0, place.top + place.height - 1, m_scene.size.width(), 1, withAlpha(m_theme.line, 0.7F));
        forEachTick([&](Nanoseconds, double x) {
            m_painter.fillRect(QRectF(x, place.top, 1, place.height), withAlpha(m_theme.line, 0.55F));
        });
        paintHeader(place);
        if (lane.kind == Lane::Kind::Graph)
            paintGraph(m_painter, m_scene, place, m_theme, m_graphs, indent);
        paintShapes(causeShapesOf(m_scene, place, m_theme));
        for (std::size_t row = lane.rows.size(); row-- > 0;)
            paintTrack(lane.rows[row], m_scene.rowRect(place, row));
        if (lane.states)
            paintTrack(lane.states, statesRectOf(place));
        paintShapes(stackShapesOf(m_scene, place, m_theme));
        if (lane.kind == Lane::Kind::Fold && lane.stacks.empty() && lane.isCollapsed)
            paintText(m_scene.rowRect(place, 0).adjusted(margin, 0, -margin, 0), lane.note, m_theme.faintText);
        if (lane.counter)
            paintShapes(levelShapesOf(m_scene, lane.counter, m_scene.rowRect(place, 0)));
        if (lane.marks)
            paintTrack(lane.marks, m_scene.rowRect(place, 0).translated(0, -LaneList::padding));
    }

    /// A thread's states go between its calls and its stacks, or take the place of both if it has neither.
    [[nodiscard]] QRectF statesRectOf(const PlacedLane& place) const
    {
        const Lane& lane = m_scene.lanes[place.index];
        const QRectF row = m_scene.rowRect(place, lane.rows.size());
        if (lane.stackRows() > 0)
            return {row.left(), m_scene.stackRect(place, 0).top() - LaneList::padding, row.width(),
                    LaneList::padding - 1};
        if (lane.rows.empty())
            return row.adjusted(0, row.height() / 4, 0, -row.height() / 4).toRect();
        return {row.left(), row.bottom(), row.width(), LaneList::padding};
    }

    /// Returns the room for a name beside the row.
    [[nodiscard]] QRectF besideRow(const QRectF& row) const
    {
        return {indent, row.top(), static_cast<double>(m_axis.left() - indent - margin), row.height()};
    }

    void paintChevron(const QPointF& centre, bool isOpen)
    {
        const QPolygonF chevron =
            isOpen ? QPolygonF({{-4, -2}, {0, 2}, {4, -2}}) : QPolygonF({{-2, -4}, {2, 0}, {-2, 4}});
        strokeSmoothly(m_theme.faintText, [&] { m_painter.drawPolyline(chevron.translated(centre)); });
    }

    void paintHeader(const PlacedLane& place)
    {
        const Lane& lane = m_scene.lanes[place.index];
        const bool hasOnlyStacks = lane.stackRows() > 0 && lane.rows.empty();
        QRectF rect = besideRow(hasOnlyStacks ? m_scene.stackRect(place, 0) : m_scene.rowRect(place, 0));
        if (lane.canCollapse())
            paintChevron({indent / 2.0, rect.center().y()}, !lane.isCollapsed);
        if (lane.isInFold && !lane.isPinned)
            m_painter.fillRect(indent / 2 - 1, place.top, 2, place.height, m_theme.line);
        if (lane.stackRows() > 0) {
            const QRectF below = besideRow(m_scene.stackRect(place, hasOnlyStacks ? 1 : 0));
            paintChevron({below.left() + 4, below.center().y()}, lane.showsWholeStacks);
            paintText(below.adjusted(chevronWidth, 0, 0, 0), Text::tr("Stacks"), m_theme.faintText);
        }
        m_painter.save();
        QFont font = m_painter.font();
        font.setWeight(lane.isGroup() ? QFont::DemiBold : QFont::Normal);
        m_painter.setFont(font);
        paintText(rect, lane.title, m_theme.text);
        rect.adjust(m_painter.fontMetrics().horizontalAdvance(lane.title) + margin, 0, 0, 0);
        m_painter.restore();
        // The title comes first. A note that has no room is still in the tooltip.
        if (lane.isLeadingGraph && lane.series.size() == 1)
            paintText(besideRow(rect).translated(0, m_metrics.height()), lane.note, m_theme.faintText);
        else if (m_metrics.horizontalAdvance(lane.note) <= rect.width())
            paintText(rect, lane.note, m_theme.faintText, Qt::AlignRight);
    }

    void paintTrack(TrackId track, const QRectF& row) { paintShapes(shapesOf(m_scene, track, row, m_theme)); }

    void paintShapes(const std::vector<Shape>& shapes)
    {
        fillShapes(m_painter, shapes);
        for (const Shape& shape : shapes) {
            if (shape.label.isEmpty())
                continue;
            const QRectF room = shape.rect.adjusted(4, 0, -2, 0);
            paintText(room, formThatFits(shape.label, room.width()), textColourOn(shape.colour));
        }
    }

    /// Returns the longest form of the name that fits, or else the shortest.
    [[nodiscard]] QString formThatFits(const QString& name, double width) const
    {
        const auto fits = [&](const QString& form) {
            return m_metrics.horizontalAdvance(form.left(longestLabel)) <= width;
        };
        if (fits(name) && !name.contains("{lambda"))
            return name;
        for (const Api& api : m_scene.selection.catalogue().apis) {
            if (!api.commonPrefix.isEmpty() && name.startsWith(api.commonPrefix))
                return name.mid(api.commonPrefix.size());
        }
        const QStringList forms = shorterFormsOf(name);
        const auto fitting = std::ranges::find_if(forms, fits);
        return fitting == forms.end() ? forms.value(forms.size() - 1, name) : *fitting;
    }

    /// Paints the whole run: device activity above, host calls below, and a frame around the part that is shown.
    void paintOverview()
    {
        if (m_scene.overviewHeight == 0)
            return;
        const TimeAxis axis = m_axis.zoomedOut();
        const double height = m_scene.overviewHeight;
        m_painter.fillRect(QRectF(0, 0, axis.right(), height), m_theme.band);
        paintText(QRectF(indent, 0, axis.left() - indent - margin, height),
                  Text::tr("Whole run, %1").arg(readable(asDuration(axis.whole().length()))), m_theme.faintText);
        const QRectF window(QPointF(axis.xOf(m_axis.shown().start), 0), QPointF(axis.xOf(m_axis.shown().end), height));
        m_painter.fillRect(window, m_theme.background);
        const auto hostColour = [this, showsCalls = m_scene.selection.catalogue().hasTrace()](const Bar& bar) {
            return showsCalls ? m_scene.colours.of(FunctionId{bar.key}) : colourOf(Meaning::HostWork);
        };
        for (const bool isHost : {false, true}) {
            for (const Bar& bar : isHost ? m_scene.hostOverview : m_scene.deviceOverview) {
                const double left = std::floor(axis.xOf(bar.span.start));
                const QRectF rect(left, isHost ? height - 12 : 7, std::max(1.0, axis.xOf(bar.span.end) - left),
                                  isHost ? 5 : height - 22);
                m_painter.fillRect(rect, isHost ? hostColour(bar) : m_scene.colours.of(TaskId{bar.key}));
            }
        }
        m_painter.fillRect(QRectF(0, height - 1, axis.right(), 1), m_theme.line);
        strokeSmoothly(m_theme.accent, [&] { m_painter.drawRoundedRect(window.adjusted(0, 1, -1, -1), 3, 3); });
    }

    void paintRuler()
    {
        const QRectF ruler(0, m_scene.overviewHeight, m_axis.right(), m_scene.rulerHeight);
        m_painter.fillRect(QRectF(0, ruler.bottom() - 1, ruler.width(), 1), m_theme.line);
        forEachTick([&](Nanoseconds time, double x) {
            m_painter.fillRect(QRectF(x, ruler.top() + 6, 1, ruler.height() - 6), m_theme.line);
            const QString text = readableInstant(time, m_tickStep);
            if (const QRectF room(QPointF(x + 5, ruler.top()), ruler.bottomRight());
                m_metrics.horizontalAdvance(text) < room.width())
                paintText(room, text, m_theme.faintText);
        });
        const QString corner =
            m_scene.pointerX
                ? readableInstant(m_axis.timeAt(*m_scene.pointerX), std::llround(m_axis.nanosecondsPerPixel()))
                : Text::tr("Showing %1").arg(readable(asDuration(m_axis.shown().length())));
        paintText(QRectF(indent, ruler.top(), m_axis.left() - indent - margin, ruler.height()), corner,
                  m_theme.faintText);
        if (m_scene.pointerX)
            m_painter.fillRect(QRectF(*m_scene.pointerX, ruler.top(), 1, m_scene.size.height()),
                               withAlpha(m_theme.text, 0.25F));
    }

    [[nodiscard]] QRectF columnOf(const TimeRange& range, int top) const
    {
        const TimeRange shown = range.clippedTo(m_axis.shown());
        return {QPointF(m_axis.xOf(shown.start), top), QPointF(m_axis.xOf(shown.end), m_scene.size.height())};
    }

    void paintPausesAndMarks()
    {
        const auto labelRoom = [this](const QRectF& column) {
            return QRectF(column.left() + 5, column.bottom() - m_scene.rowHeight, column.width() - 5,
                          m_scene.rowHeight);
        };
        for (const TimeRange& pause : m_scene.pauses.spans()) {
            const QRectF column = columnOf(pause, m_scene.lanesTop());
            m_painter.fillRect(column, withAlpha(m_theme.band, 0.6F));
            m_painter.fillRect(column, QBrush(m_theme.line, Qt::BDiagPattern));
            paintText(labelRoom(column), Text::tr("Paused"), m_theme.faintText);
        }
        for (std::size_t index = 0; index < m_scene.marks.size(); ++index) {
            const TimeRange untilNext{m_scene.marks[index],
                                      index + 1 < m_scene.marks.size() ? m_scene.marks[index + 1] : m_axis.whole().end};
            if (!m_axis.shown().contains({untilNext.start, untilNext.start}))
                continue;
            const QRectF column = columnOf(untilNext, m_scene.lanesTop());
            m_painter.fillRect(QRectF(column.topLeft(), QSizeF(1, column.height())), m_theme.accent);
            paintText(labelRoom(column).translated(0, -m_metrics.height()), Text::tr("Mark %1").arg(index + 1),
                      m_theme.accent);
        }
    }

    void paintFilteredOutTime()
    {
        const TimeRange kept = m_scene.selection.filter().range();
        for (const TimeRange& outside :
             {TimeRange{TimeRange::all().start, kept.start}, TimeRange{kept.end, TimeRange::all().end}})
            m_painter.fillRect(columnOf(outside, m_scene.lanesTop()), withAlpha(m_theme.band, 0.78F));
    }

    void paintRange()
    {
        const std::optional<TimeRange>& range = m_scene.selection.range();
        if (!range || !range->overlaps(m_axis.shown()))
            return;
        const QRectF column = columnOf(*range, m_scene.overviewHeight);
        m_painter.fillRect(column, withAlpha(m_theme.accent, 0.14F));
        for (const double x : {column.left(), column.right()})
            m_painter.fillRect(QRectF(x, column.top(), 1, column.height()), m_theme.accent);
        const QString length = readable(asDuration(range->length()));
        QRectF tag(0, column.top() + 2, m_metrics.horizontalAdvance(length) + 2 * margin, m_scene.rulerHeight - 5);
        tag.moveLeft(std::max<double>(m_axis.left(),
                                      std::min(column.center().x() - tag.width() / 2, m_axis.right() - tag.width())));
        m_painter.fillRect(tag, m_theme.accent);
        paintText(tag, length, textColourOn(m_theme.accent), Qt::AlignHCenter);
    }

    void paintInspection()
    {
        const std::optional<Inspection>& inspection = m_scene.selection.inspection();
        if (!inspection)
            return;
        const QRectF own = m_scene.rectOf(inspection->event);
        strokeSmoothly(m_theme.text, [&] { m_painter.drawRect(own.adjusted(-1, -1, 0, 1)); });
        for (const Located& cause : inspection->causes) {
            const QRectF from = m_scene.rectOf(cause);
            // An arrow leaves a call at its start, and reaches a waiting call at its end, where the wait is released.
            paintArrow({cause.call() ? from.left() : from.right(), from.center().y()},
                       {inspection->event.call() ? own.right() : own.left(), own.center().y()});
        }
        if (inspection->enqueued) {
            const QRectF to = m_scene.rectOf(*inspection->enqueued);
            paintArrow({own.left(), own.center().y()}, {to.left(), to.center().y()});
        }
    }

    void paintArrow(const QPointF& from, const QPointF& to)
    {
        const QPointF bend(std::clamp(std::abs(to.x() - from.x()) / 2, 30.0, 200.0), 0);
        QPainterPath path(from);
        path.cubicTo(from + bend, to - bend, to - QPointF(5, 0));
        strokeSmoothly(m_theme.text, [&] {
            m_painter.drawPath(path);
            m_painter.setBrush(m_theme.text);
            m_painter.drawEllipse(from, 2, 2);
            m_painter.drawPolygon(QPolygonF({{-1, 0}, {-7, -3}, {-7, 3}}).translated(to));
        });
    }

    void strokeSmoothly(const QColor& colour, const std::function<void()>& draw)
    {
        m_painter.save();
        m_painter.setRenderHint(QPainter::Antialiasing);
        m_painter.setPen(QPen(colour, 1.5));
        draw();
        m_painter.restore();
    }

    QPainter& m_painter;
    GraphPlotter& m_graphs;
    const TimelineScene& m_scene;
    const TimeAxis& m_axis;
    const Theme& m_theme;
    QFontMetrics m_metrics;
    Nanoseconds m_tickStep;
};

} // namespace

void paintTimeline(QPainter& painter, const TimelineScene& scene, const Theme& theme, GraphPlotter& graphs)
{
    TimelinePainter(painter, scene, theme, graphs).paint();
}

} // namespace queuescope
