#include "model/html/roofline_figure.h"

#include "model/charts/roofline_layout.h"
#include "model/html/svg.h"
#include "model/short_text.h"

#include <QtMath>

namespace queuescope::html {
namespace {

constexpr double rooflineHeight = 420;
constexpr QRectF plotArea(78, 8, chartWidth - 86, rooflineHeight - 54);

RooflineLayout layoutOf(const Catalogue& catalogue, const DeviceRoofline& roofline)
{
    std::vector<RooflineLayout::Dot> dots;
    for (const RooflinePoint& point : roofline.points)
        dots.push_back({point.place().value(), point.headroom});
    return {roofsOf(catalogue, roofline.device), dots};
}

/// Returns the powers of ten in the range. Where there are many, only every few are returned.
std::vector<double> decadesIn(const AxisRange& range)
{
    const auto exponentOf = [](double value) { return std::clamp(std::log10(value), -30.0, 30.0); };
    const int first = qCeil(exponentOf(range.lower));
    const int last = qFloor(exponentOf(range.upper));
    std::vector<double> decades;
    for (int exponent = first; exponent <= last; exponent += 1 + (last - first) / 12)
        decades.push_back(std::pow(10, exponent));
    return decades;
}

class RooflineDrawing {
public:
    RooflineDrawing(const Catalogue& catalogue, const DeviceRoofline& roofline)
        : m_catalogue(catalogue), m_points(roofline.points), m_layout(layoutOf(catalogue, roofline)), m_keys(catalogue)
    {
    }

    Markup draw()
    {
        Markup shapes = axes();
        shapes += roofs();
        for (const RooflinePoint& point : m_points)
            shapes += dot(point);
        for (const RooflinePoint& point : m_points)
            shapes += nameOfDot(point);
        return shapes;
    }

    [[nodiscard]] const std::vector<ColourKey>& usedKeys() const { return m_usedKeys; }

private:
    [[nodiscard]] QPointF pixelOf(const QPointF& point) const
    {
        const auto share = [](double value, const AxisRange& range) {
            return std::log(value / range.lower) / std::log(range.upper / range.lower);
        };
        return {plotArea.left() + plotArea.width() * share(point.x(), m_layout.intensities),
                plotArea.bottom() - plotArea.height() * share(point.y(), m_layout.rates)};
    }

    [[nodiscard]] QRectF areaOf(const RooflinePoint& point) const
    {
        const RooflinePlace place = point.place().value();
        const double radius = dotRadius(point.time, std::max<Nanoseconds>(1, m_points.front().time), m_points.size());
        return {pixelOf({place.intensity, place.rate}) - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius)};
    }

    [[nodiscard]] Markup axes() const
    {
        Markup shapes;
        for (const double intensity : decadesIn(m_layout.intensities)) {
            const double x = pixelOf({intensity, 1}).x();
            shapes += svgLine({x, plotArea.top(), x, plotArea.bottom()}, "grid") +
                      svgText({x, plotArea.bottom() + 16}, Text::locale().toString(intensity, 'g', 6), "faint middle");
        }
        for (const double rate : decadesIn(m_layout.rates)) {
            const double y = pixelOf({1, rate}).y();
            shapes += svgLine({plotArea.left(), y, plotArea.right(), y}, "grid") +
                      svgText({plotArea.left() - 6, y + 4}, Text::locale().toString(rate, 'g', 8), "faint end");
        }
        return shapes + svgRect(plotArea, {{"class", "frame"}}) +
               svgText({plotArea.center().x(), rooflineHeight - 8}, m_layout.intensityTitle, "faint middle") +
               svgText({12, plotArea.center().y()}, m_layout.rateTitle, "faint middle", -90);
    }

    Markup roofs()
    {
        std::vector<RoofLine> highestFirst = m_layout.lines;
        std::ranges::stable_sort(highestFirst, std::greater(), &RoofLine::rate);
        Markup shapes;
        Markup names;
        for (const RoofLine& roof : highestFirst) {
            const QString look = roof.isMain() ? "roof main" : "roof";
            const QLineF line = visiblePartOf(roof);
            shapes += svgLine(line, roof.isDotted() ? look + " dotted" : look);
            names += wire::isComputeRoof(roof.kind) ? nameOfLevel(roof, line) : nameOfSlope(roof, line);
        }
        return shapes + names;
    }

    [[nodiscard]] QLineF visiblePartOf(const RoofLine& roof) const
    {
        const AxisRange& across = m_layout.intensities;
        if (wire::isComputeRoof(roof.kind))
            return {pixelOf({std::max(roof.line.x1(), across.lower), roof.rate}), pixelOf({across.upper, roof.rate})};
        const double left = std::max(across.lower, m_layout.rates.lower / roof.rate);
        const double right = std::min({roof.line.x2(), across.upper, m_layout.rates.upper / roof.rate});
        return {pixelOf({left, left * roof.rate}), pixelOf({right, right * roof.rate})};
    }

    /// The highest roof has its name above it. Roofs can be too close for their names, which then form a list.
    Markup nameOfLevel(const RoofLine& roof, const QLineF& line)
    {
        m_lastLevelName = m_lastLevelName ? std::max(line.y1(), *m_lastLevelName + 4) + textHeight : line.y1() - 5;
        const QPointF end(plotArea.right() - 6, *m_lastLevelName);
        m_taken.emplace_back(end - QPointF(widthOf(roof.name), textHeight), end);
        return svgText(end, roof.name, roof.isMain() ? "end halo" : "faint end halo");
    }

    Markup nameOfSlope(const RoofLine& roof, QLineF line)
    {
        const QLineF upwards = line.normalVector().unitVector();
        line.translate(QPointF(upwards.dx(), upwards.dy()) * (roof.hasNameAbove ? 5 : 1 - textHeight));
        const double indent = roof.hasNameAbove ? 20 : 0;
        for (double along = indent; along < indent + widthOf(roof.name); along += textHeight)
            m_taken.emplace_back(line.pointAt(along / line.length()) - QPointF(7, 12), QSizeF(14, 14));
        return svgText(line.pointAt(indent / line.length()), roof.name, roof.isMain() ? "halo" : "faint halo",
                       -line.angle());
    }

    Markup dot(const RooflinePoint& point)
    {
        const RooflinePlace place = point.place().value();
        const QRectF area = areaOf(point);
        const ColourKey key = m_keys.of(point.task);
        if (std::ranges::count(m_usedKeys, key) == 0)
            m_usedKeys.push_back(key);
        m_taken.push_back(area);
        Markup shapes;
        if (point.bound) {
            const QPointF roof =
                pixelOf({place.intensity, std::min(place.rate * point.headroom, m_layout.rates.upper)});
            shapes += svgLine({area.center(), roof}, "headroom", cssOf(key.colour));
        }
        const double corners = place.countsLocalBytes ? 0 : area.width() / 2;
        return shapes + svgRect(area, {{"rx", corners}, {"class", "dot"}, {"fill", cssOf(key.colour)}},
                                plain("title", describeDot(m_catalogue, point, place)));
    }

    /// A name that would cover another, or a dot, wherever it goes is left to the legend.
    Markup nameOfDot(const RooflinePoint& point)
    {
        const QString name = elided(m_keys.of(point.task).words, 32);
        const QRectF dot = areaOf(point);
        const QSizeF size(widthOf(name), textHeight);
        const double top = dot.center().y() - textHeight / 2;
        const std::array<std::pair<QRectF, QString>, 3> places{
            {{QRectF({dot.right() + 4, top}, size), "halo"},
             {QRectF({dot.left() - 4 - size.width(), top}, size), "halo end"},
             {QRectF({dot.center().x() - size.width() / 2, dot.bottom() + 2}, size), "halo middle"}}};
        for (const std::pair<QRectF, QString>& place : places) {
            const QRectF& area = place.first;
            if (!plotArea.contains(area) ||
                std::ranges::any_of(m_taken, [&](const QRectF& other) { return other.intersects(area); }))
                continue;
            m_taken.push_back(area);
            return svgText({std::clamp(dot.center().x(), area.left(), area.right()), area.bottom() - 3}, name,
                           place.second);
        }
        return {};
    }

    const Catalogue& m_catalogue;
    const std::vector<RooflinePoint>& m_points;
    const RooflineLayout m_layout;
    const TaskKeys m_keys;
    std::vector<ColourKey> m_usedKeys;
    std::vector<QRectF> m_taken;
    std::optional<double> m_lastLevelName;
};

} // namespace

Markup rooflineFigure(const Catalogue& catalogue, const DeviceRoofline& roofline)
{
    RooflineDrawing drawing(catalogue, roofline);
    const Markup shapes = drawing.draw();
    const QString note = Text::tr("A dot's size is its time. Its dotted line rises to the roof that bounds it.");
    return svgFigure(catalogue.devices[roofline.device].name, rooflineHeight, shapes,
                     legend(drawing.usedKeys()) + styled("p", "note", note));
}

} // namespace queuescope::html
