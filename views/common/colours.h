// Colour has one meaning everywhere. The hues stay apart for readers with any common colour blindness.
#pragma once

#include "collector/format/samples.h"
#include "model/store/catalogue/catalogue.h"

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

/// Returns the colour of an activity. For kernels, that is the neutral colour of their launch calls.
[[nodiscard]] QColor colourOf(Activity activity);

[[nodiscard]] QColor colourOf(wire::ThreadState state);

constexpr QRgb buildColour = 0xC9B79C;
constexpr QRgb setUpColour = 0x8C6D4F;
constexpr QRgb annotationColour = 0xA9A2CF;
constexpr QRgb deviceWorkColour = 0x8D99AB;

class EventColours {
public:
    explicit EventColours(const Catalogue& catalogue);

    [[nodiscard]] QColor of(TaskId task) const;
    [[nodiscard]] QColor of(FunctionId function) const;
    /// Returns the kernel's hue, or an invalid colour if no kernel of that name was launched.
    [[nodiscard]] QColor ofKernel(const QString& name) const { return m_kernels.value(name); }

private:
    QMap<QString, QColor> m_kernels;
    std::vector<QColor> m_tasks;
    std::vector<QColor> m_functions;
};

} // namespace queuescope
