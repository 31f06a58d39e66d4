// Gives the page its bars, swatches and legends.
#pragma once

#include "model/html/markup.h"

namespace queuescope::html {

struct ColourKey {
    Rgb colour;
    QString words;

    bool operator==(const ColourKey&) const = default;
};

/// Gives each kernel its hue, and any other task the colour of its meaning.
class TaskKeys {
public:
    explicit TaskKeys(const Catalogue& catalogue) : m_catalogue(catalogue), m_hues(kernelHuesOf(catalogue)) {}

    [[nodiscard]] ColourKey of(TaskId task) const;

private:
    const Catalogue& m_catalogue;
    QMap<QString, Rgb> m_hues;
};

/// Returns a kernel's name as the window's legends have it.
[[nodiscard]] QString briefNameOf(const QString& kernel);
[[nodiscard]] ColourKey keyOf(Meaning meaning);
[[nodiscard]] Markup swatch(Rgb colour);
[[nodiscard]] Markup legend(const std::vector<ColourKey>& keys);

struct BarPart {
    double share = 0; ///< It is the part of the bar's full width, from 0 to 1.
    std::optional<Rgb> colour;
    QString tooltip;
};

/// Returns a bar whose parts stand side by side. A part without a colour is grey.
[[nodiscard]] Markup bar(const std::vector<BarPart>& parts);

} // namespace queuescope::html
