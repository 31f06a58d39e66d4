// Makes the few shapes that the page's charts need.
#pragma once

#include "model/html/markup.h"

#include <QLineF>
#include <QRectF>

namespace queuescope::html {

/// A chart is laid out for this width, and scaled to that of the page.
constexpr double chartWidth = 920;
/// The reader's font is not known, so text is given this much room for each letter.
constexpr double letterWidth = 6.8;
constexpr double textHeight = 14;

[[nodiscard]] inline double widthOf(const QString& text)
{
    return letterWidth * static_cast<double>(text.size());
}

[[nodiscard]] inline Markup svgText(const QPointF& baseline, const QString& text, const QString& className = {},
                                    double degrees = 0)
{
    const QString turn = "rotate(" + cssOf(degrees) + ' ' + cssOf(baseline.x()) + ' ' + cssOf(baseline.y()) + ')';
    return element("text",
                   {{"x", baseline.x()},
                    {"y", baseline.y()},
                    {"class", className},
                    {"transform", degrees == 0 ? QString() : turn}},
                   text);
}

[[nodiscard]] inline Markup svgLine(const QLineF& line, const QString& className, const QString& colour = {})
{
    return element("line", {{"x1", line.x1()},
                            {"y1", line.y1()},
                            {"x2", line.x2()},
                            {"y2", line.y2()},
                            {"class", className},
                            {"stroke", colour}});
}

[[nodiscard]] inline Markup svgRect(const QRectF& area, Attributes look, const Markup& content = {})
{
    look.insert(look.begin(), {{"x", area.x()}, {"y", area.y()}, {"width", area.width()}, {"height", area.height()}});
    return element("rect", look, content);
}

/// Returns the chart under its caption. The caption is also its accessible name.
[[nodiscard]] inline Markup svgFigure(const QString& caption, double height, const Markup& shapes, const Markup& below)
{
    const Markup chart = element(
        "svg",
        {{"viewBox", "0 0 " + cssOf(chartWidth) + ' ' + cssOf(height)}, {"role", "img"}, {"aria-label", caption}},
        shapes);
    return plain("figure", plain("figcaption", caption) + styled("div", "scrolls", chart) + below);
}

} // namespace queuescope::html
