// Chooses places for a chart's labels, where they cover as little as they can. All is in pixels.
#pragma once

#include <QLineF>
#include <QPolygonF>
#include <optional>
#include <vector>

namespace queuescope {

class LabelPlacer {
public:
    /// Labels stay within this area.
    explicit LabelPlacer(const QRectF& area) : m_area(area) {}

    /// No label may cover this shape.
    void addSolid(const QPolygonF& shape) { m_solids.push_back(shape); }
    /// A label crosses this line only if it has no better place.
    void addLine(const QLineF& line) { m_lines.push_back(line); }

    /// Returns the index of the first place that crosses the fewest lines, and keeps later labels from it. Returns
    /// nothing if every place covers something solid.
    [[nodiscard]] std::optional<std::size_t> take(const std::vector<QPolygonF>& places);

private:
    [[nodiscard]] bool isFree(const QPolygonF& place) const;

    QRectF m_area;
    std::vector<QPolygonF> m_solids;
    std::vector<QLineF> m_lines;
};

/// Returns places on both sides of the visible part of a roof. The best come first: those at the end where the roof
/// leaves the chart, and on the side that it prefers.
[[nodiscard]] std::vector<QPointF> centresAlong(const QLineF& roof, const QSizeF& text, const QRectF& chart,
                                                bool prefersAbove);
/// Returns places on the right and the left of a dot, and then below and above it.
[[nodiscard]] std::vector<QPointF> centresAround(const QPointF& dot, double radius, const QSizeF& text);
/// Returns places further from a dot, the nearest first. A text there needs a line to its dot.
[[nodiscard]] std::vector<QPointF> centresApart(const QPointF& dot, double radius, const QSizeF& text);

} // namespace queuescope
