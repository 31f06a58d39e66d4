// Takes a view apart for printing. Panes that stand side by side on the screen follow each other on paper, because a
// page break cannot pass between the lines of both.
#pragma once

#include "model/error.h"

#include <QPointer>
#include <QWidget>

class QAbstractScrollArea;

namespace queuescope {

struct ViewPart {
    QPointer<QWidget> widget;
    /// If this is set, the part does not scroll, and is this rectangle of the widget. A row of controls is such a part.
    std::optional<QRect> fixedArea;
};

/// Returns the visible parts in reading order. Together they cover all that the view shows.
[[nodiscard]] std::vector<ViewPart> partsOf(QWidget& view);

/// Returns the widget itself if it scrolls, or else the outermost visible widgets in it that do.
[[nodiscard]] std::vector<QAbstractScrollArea*> scrollAreasOf(QWidget& widget);

/// Returns the widget, or throws if an event has removed it meanwhile, as the end of a collection may.
template <typename Widget>
Widget& stillShown(const QPointer<Widget>& widget)
{
    if (!widget || !widget->isVisible())
        throw Error(Text::tr("The view changed while it was being exported. Try again."));
    return *widget;
}

} // namespace queuescope
