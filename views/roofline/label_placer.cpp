#include "views/roofline/label_placer.h"

namespace queuescope {

namespace {

bool crosses(const QLineF& line, const QPolygonF& shape)
{
    for (qsizetype corner = 0; corner < shape.size(); ++corner) {
        if (line.intersects({shape[corner], shape[(corner + 1) % shape.size()]}) == QLineF::BoundedIntersection)
            return true;
    }
    return false;
}

} // namespace

std::optional<std::size_t> LabelPlacer::take(const std::vector<QPolygonF>& places)
{
    std::optional<std::size_t> best;
    std::ptrdiff_t fewest = PTRDIFF_MAX;
    for (std::size_t index = 0; index < places.size() && fewest > 0; ++index) {
        if (!isFree(places[index]))
            continue;
        const auto crossed =
            std::ranges::count_if(m_lines, [&](const QLineF& line) { return crosses(line, places[index]); });
        if (crossed < fewest) {
            fewest = crossed;
            best = index;
        }
    }
    if (best)
        addSolid(places[*best]);
    return best;
}

bool LabelPlacer::isFree(const QPolygonF& place) const
{
    const QRectF bounds = place.boundingRect();
    return m_area.contains(bounds) && std::ranges::none_of(m_solids, [&](const QPolygonF& solid) {
               return solid.boundingRect().intersects(bounds) && solid.intersects(place);
           });
}

std::vector<QPointF> centresAlong(const QLineF& roof, const QSizeF& text, const QRectF& chart, bool prefersAbove)
{
    constexpr int step = 8;
    const double slope = roof.dy() / roof.dx();
    const QLineF unit = roof.unitVector();
    const QPointF upwards = QPointF(unit.dy(), -unit.dx()) * (text.height() / 2 + 2);
    const QPointF preferred = prefersAbove ? upwards : -upwards;
    const int left = qRound(std::clamp(roof.x1(), chart.left(), chart.right()));
    const int right = qRound(std::clamp(roof.x2(), chart.left(), chart.right()));
    std::vector<QPointF> centres;
    // The outer two leave room for a dot that sits on the roof.
    for (const QPointF& side : {preferred, -preferred, 2 * preferred, -2 * preferred}) {
        for (int offset = 0; offset < right - left; offset += step) {
            const double x = qFuzzyIsNull(slope) ? right - offset : left + offset;
            centres.push_back(QPointF(x, roof.y1() + slope * (x - roof.x1())) + side);
        }
    }
    return centres;
}

std::vector<QPointF> centresAround(const QPointF& dot, double radius, const QSizeF& text)
{
    const double across = radius + 6 + text.width() / 2;
    const double down = text.height() / 2;
    std::vector<QPointF> centres;
    for (const double y : {0.0, down, -down}) {
        for (const double x : {across, -across})
            centres.push_back(dot + QPointF(x, y));
    }
    for (const double y : {radius + 3 + down, -radius - 3 - down})
        centres.push_back(dot + QPointF(0, y));
    return centres;
}

std::vector<QPointF> centresApart(const QPointF& dot, double radius, const QSizeF& text)
{
    std::vector<QPointF> centres;
    for (const int distance : {30, 60, 90, 120}) {
        const double across = radius + distance + text.width() / 2;
        for (const double rows : {0.0, 0.5, -0.5, 1.0, -1.0, 2.0, -2.0}) {
            for (const double x : {across, -across})
                centres.push_back(dot + QPointF(x, rows * text.height()));
        }
    }
    return centres;
}

} // namespace queuescope
