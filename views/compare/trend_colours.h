// Better, worse and changed code each have one colour.
#pragma once

#include "model/palette/accents.h"
#include "model/reports/versions/version_comparison.h"
#include "views/common/colours.h"

#include <QLabel>

namespace queuescope {

/// Returns the colour of a figure's text.
inline QColor colourOf(Trend trend, const Theme& theme)
{
    if (trend == Trend::Better)
        return colourOf(theme.background.lightness() < 128 ? betterOnDark : betterOnLight);
    return trend == Trend::Worse ? theme.problem : theme.text;
}

inline QLabel* withTrend(QLabel* label, Trend trend)
{
    QPalette palette = label->palette();
    palette.setColor(QPalette::WindowText, colourOf(trend, Theme(palette)));
    label->setPalette(palette);
    return label;
}

inline QColor fillOf(Trend trend, const Theme& theme)
{
    return trend == Trend::None ? theme.background : mixed(theme.background, colourOf(trend, theme), 0.17F);
}

inline QColor changedLineFill(const Theme& theme)
{
    return mixed(theme.background, theme.accent, 0.11F);
}

inline QColor changedWordFill(const Theme& theme)
{
    return mixed(theme.background, theme.accent, 0.30F);
}

} // namespace queuescope
