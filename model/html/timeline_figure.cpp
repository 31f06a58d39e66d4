#include "model/html/timeline_figure.h"

#include "model/html/svg.h"
#include "model/html/timeline_lanes.h"
#include "model/short_text.h"
#include "model/store/catalogue/pauses.h"
#include "model/timeline/time_axis.h"

namespace queuescope::html {
namespace {

constexpr int lanesLeft = 140;
constexpr int laneColumns = static_cast<int>(chartWidth) - lanesLeft;
constexpr double rulerHeight = 20;
constexpr std::size_t mostKeys = 24;

double heightOf(const PageLane& lane)
{
    if (lane.look == PageLane::Look::States)
        return lane.title.isEmpty() ? 9 : 18;
    return lane.look == PageLane::Look::Graph ? 30 : 24;
}

/// Even the shortest event fills a pixel. So that many of them do not pass for a busy lane, such a column is pale.
double opacityOf(const PixelColumn& column)
{
    return 0.4 + 0.2 * std::round(3 * column.fill);
}

bool isDark(Rgb colour)
{
    const auto channel = [colour](int shift) { return static_cast<std::uint32_t>(colour) >> shift & 0xFF; };
    return 0.299 * channel(16) + 0.587 * channel(8) + 0.114 * channel(0) < 135;
}

QString pathOf(const QRectF& area)
{
    return 'M' + cssOf(area.x()) + ' ' + cssOf(area.y()) + 'h' + cssOf(area.width()) + 'v' + cssOf(area.height()) +
           'h' + cssOf(-area.width()) + 'z';
}

/// Visits each run of neighbouring columns that are alike and not empty, with the part of the row that it covers.
void forEachRun(const PageLane& lane, const QRectF& row,
                const std::function<bool(const PixelColumn&, const PixelColumn&)>& areAlike,
                const std::function<void(const PixelColumn&, QRectF)>& visit)
{
    for (auto first = lane.columns.begin(); first != lane.columns.end();) {
        const auto last = std::find_if(first + 1, lane.columns.end(), [&](const PixelColumn& column) {
            return (column.fill > 0) != (first->fill > 0) || !areAlike(*first, column);
        });
        if (first->fill > 0)
            visit(*first, {row.left() + static_cast<double>(first - lane.columns.begin()), row.top(),
                           static_cast<double>(last - first), row.height()});
        first = last;
    }
}

class TimelineDrawing {
public:
    void add(const PageLane& lane)
    {
        const QRectF row(lanesLeft, m_height + 2, laneColumns, heightOf(lane) - 4);
        const QPointF baseline(6, row.center().y() + 4);
        if (lane.look == PageLane::Look::Heading) {
            m_shapes += svgRect({0, row.top(), chartWidth, row.height()}, {{"class", "band"}}) +
                        svgText(baseline, elided(lane.title, 100), "strong");
        } else {
            if (!lane.title.isEmpty())
                m_shapes += svgText(baseline + QPointF(8, 0), elided(lane.title, 19));
            addColumns(lane, row);
            addNames(lane, row);
        }
        m_height += heightOf(lane);
    }

    [[nodiscard]] const Markup& shapes() const { return m_shapes; }
    [[nodiscard]] double height() const { return m_height; }

    /// Returns the keys of the colours that cover most of the picture, in the order in which they first appear.
    [[nodiscard]] std::vector<ColourKey> keys() const
    {
        std::multiset<double, std::greater<>> areas;
        for (const auto& [key, area] : m_keyAreas)
            areas.insert(area);
        const double least = areas.size() > mostKeys ? *std::next(areas.begin(), mostKeys) : 0;
        std::vector<ColourKey> kept;
        for (const auto& [key, area] : m_keyAreas) {
            if (area > least)
                kept.push_back(key);
        }
        return kept;
    }

private:
    void addColumns(const PageLane& lane, const QRectF& row)
    {
        const bool isGraph = lane.look == PageLane::Look::Graph;
        const auto levelOf = [&](const PixelColumn& column) {
            return isGraph ? std::max(1.0, std::round(column.fill * row.height())) : opacityOf(column);
        };
        const auto areAlike = [&](const PixelColumn& one, const PixelColumn& other) {
            return one.key == other.key && levelOf(one) == levelOf(other);
        };
        std::map<std::pair<Rgb, double>, QString> paths;
        forEachRun(lane, row, areAlike, [&](const PixelColumn& column, QRectF area) {
            if (isGraph)
                area.setTop(row.bottom() - levelOf(column));
            paths[{column.key.colour, isGraph ? 1 : levelOf(column)}] += pathOf(area);
            count(column.key, area.width());
        });
        if (isGraph)
            m_shapes += svgLine({row.bottomLeft(), row.bottomRight()}, "grid");
        for (const auto& [look, path] : paths)
            m_shapes += element("path", {{"fill", cssOf(look.first)}, {"opacity", look.second}, {"d", path}});
    }

    void addNames(const PageLane& lane, const QRectF& row)
    {
        const auto areAlike = [](const PixelColumn& one, const PixelColumn& other) { return one.name == other.name; };
        forEachRun(lane, row, areAlike, [&](const PixelColumn& column, const QRectF& area) {
            const auto room = static_cast<qsizetype>((area.width() - 6) / letterWidth);
            if (!column.name.isEmpty() && room >= std::min<qsizetype>(8, column.name.size()))
                m_shapes += svgText({area.left() + 4, area.center().y() + 4}, elided(column.name, room),
                                    isDark(column.key.colour) ? "on-dark" : "on-light");
        });
    }

    void count(const ColourKey& key, double width)
    {
        const auto known = std::ranges::find(m_keyAreas, key, &std::pair<ColourKey, double>::first);
        if (known == m_keyAreas.end())
            m_keyAreas.emplace_back(key, width);
        else
            known->second += width;
    }

    Markup m_shapes;
    double m_height = rulerHeight;
    std::vector<std::pair<ColourKey, double>> m_keyAreas;
};

Markup ruler(const TimeAxis& axis, double height)
{
    const TimeRange range = axis.shown();
    const Nanoseconds step = axis.tickStep(90);
    Markup shapes;
    for (Nanoseconds time = (range.start + step - 1) / step * step; time <= range.end; time += step) {
        const double x = axis.xOf(time);
        shapes += svgLine({x, 4, x, height}, "grid");
        if (const QString text = readableInstant(time, step); x + widthOf(text) < chartWidth)
            shapes += svgText({x + 4, 13}, text, "faint");
    }
    return shapes;
}

Markup pauses(const Catalogue& catalogue, const TimeAxis& axis, double height)
{
    const Pauses all(catalogue);
    Markup shapes;
    for (const TimeRange& pause : all.spans()) {
        const TimeRange shown = pause.clippedTo(axis.shown());
        const QRectF area(QPointF(axis.xOf(shown.start), rulerHeight), QPointF(axis.xOf(shown.end), height));
        if (area.width() >= 1)
            shapes += svgRect(area, {{"class", "band"}});
        if (const QString text = Text::tr("Paused"); area.width() > widthOf(text))
            shapes += svgText(area.center(), text, "faint middle halo");
    }
    return shapes;
}

} // namespace

Markup timelineFigure(const Query& query, const TimelineView& view)
{
    TimeAxis axis(view.range);
    axis.setPixels(lanesLeft, lanesLeft + laneColumns);
    PageLanes page = pageLanesOf(query, axis.shown(), laneColumns);
    if (page.lanes.empty())
        return styled("p", "note", Text::tr("There are no commands, calls or thread states to draw."));
    TimelineDrawing drawing;
    for (const PageLane& lane : page.lanes)
        drawing.add(lane);
    page.notes.prepend(
        Text::tr("Each pixel is %1, and has the colour of what fills most of it. Pale means partly idle. "
                 "Graphs reach from 0 to 100%.")
            .arg(readable(asDuration(std::llround(axis.nanosecondsPerPixel())))));
    const double height = drawing.height();
    return svgFigure(view.caption + ": " + readable(asDuration(view.range.length())), height,
                     ruler(axis, height) + drawing.shapes() + pauses(query.catalogue(), axis, height),
                     legend(drawing.keys()) + styled("p", "note", page.notes.join(' ')));
}

} // namespace queuescope::html
