// Turns a track's bars into plain rectangles, so that painting decides nothing and tests need no pixels.
#pragma once

#include "views/timeline/timeline_scene.h"

namespace queuescope {

struct Shape {
    QRectF rect;
    QColor colour;
    QString label; ///< The label is empty where there is no room for one.
};

constexpr double narrowestLabel = 28;
/// What a filter or a search leaves out is mixed with this much of the background.
constexpr float dimming = 0.85F;

/// Returns whole pixels, and never fewer than one. The rectangle is empty if the span is out of sight.
[[nodiscard]] QRectF pixelsOf(const TimeAxis& axis, const QRectF& row, const TimeRange& span);
/// Appends the shape to those of its row. It leaves out what would be painted over, and joins what looks the same.
void addShape(std::vector<Shape>& shapes, Shape shape);
/// Returns how much background to mix into a bar whose events fill only that share of its pixels.
[[nodiscard]] float palenessOf(double busyShare);

/// Returns a track's shapes from back to front: the lead-ins that show waiting, the bars, and the marks of failures.
[[nodiscard]] std::vector<Shape> shapesOf(const TimelineScene& scene, TrackId track, const QRectF& row,
                                          const Theme& theme);
/// Returns the steps of a counter, scaled to the values that are in sight.
[[nodiscard]] std::vector<Shape> levelShapesOf(const TimelineScene& scene, TrackId track, const QRectF& row);

} // namespace queuescope
