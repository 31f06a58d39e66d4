// Turns the palette's meanings into Qt's colours, and derives the rest from the window's theme.
#pragma once

#include "model/palette/palette.h"

#include <QColor>
#include <QMap>
#include <QPalette>

namespace queuescope {

/// A theme is made of shades of the window's own palette, so that light and dark palettes both work.
struct Theme {
    explicit Theme(const QPalette& palette);

    QColor background;
    QColor text;
    QColor faintText;
    QColor line;
    QColor band; ///< This is the background of headers.
    QColor accent;
    QColor problem;
};

[[nodiscard]] QColor mixed(const QColor& from, const QColor& to, float share);
[[nodiscard]] QColor withAlpha(QColor colour, float alpha);
/// Returns black or white, whichever is easier to read on the fill.
[[nodiscard]] QColor textColourOn(const QColor& fill);

[[nodiscard]] QColor colourOf(Rgb colour);
[[nodiscard]] QColor colourOf(Meaning meaning);
/// A blocked thread is paler than other waiting, as most threads are blocked for most of the time.
[[nodiscard]] QColor colourOf(wire::ThreadState state);

class EventColours {
public:
    explicit EventColours(const Catalogue& catalogue);

    [[nodiscard]] QColor of(TaskId task) const;
    [[nodiscard]] QColor of(FunctionId function) const;
    /// Returns the kernel's hue, or an invalid colour if no kernel of that name was launched.
    [[nodiscard]] QColor ofKernel(const QString& name) const;

private:
    QMap<QString, Rgb> m_kernels;
    std::vector<QColor> m_tasks;
    std::vector<QColor> m_functions;
};

} // namespace queuescope
