#include "model/html/colour_keys.h"

#include "model/short_text.h"
#include "model/table/names.h"
#include "model/timeline/short_names.h"

namespace queuescope::html {

ColourKey TaskKeys::of(TaskId task) const
{
    if (!task || task.number > m_catalogue.tasks.size())
        return keyOf(Meaning::Unimportant);
    const Task& shown = m_catalogue.tasks[task];
    if (shown.activity != Activity::Kernel)
        return keyOf(meaningOf(shown.activity));
    return {m_hues.value(shown.name), briefNameOf(shown.name)};
}

QString briefNameOf(const QString& kernel)
{
    return shorterFormsOf(kernel).value(0, shortened(kernel));
}

ColourKey keyOf(Meaning meaning)
{
    return {rgbOf(meaning), labelOf(meaning).translated()};
}

Markup swatch(Rgb colour)
{
    return element("i", {{"class", "swatch"}, {"style", "background:" + cssOf(colour)}});
}

Markup legend(const std::vector<ColourKey>& keys)
{
    Markup items;
    for (const ColourKey& key : keys)
        items += plain("li", swatch(key.colour) + elided(key.words, 60));
    return keys.empty() ? Markup() : styled("ul", "legend", items);
}

Markup bar(const std::vector<BarPart>& parts)
{
    Markup pieces;
    for (const BarPart& part : parts) {
        QString style = "width:" + cssOf(100 * std::clamp(part.share, 0.0, 1.0)) + '%';
        if (part.colour)
            style += ";background:" + cssOf(*part.colour);
        if (part.share > 0)
            pieces += element("i", {{"style", style}, {"title", part.tooltip}});
    }
    return styled("span", "bar", pieces);
}

} // namespace queuescope::html
