#include "app/gui/pdf/view_parts.h"

#include <QAbstractScrollArea>
#include <QSplitter>

namespace queuescope {
namespace {

/// Returns the children that show, from top to bottom and then from left to right.
QList<QWidget*> shownChildrenOf(const QWidget& widget)
{
    QList<QWidget*> children = widget.findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
    children.removeIf([&](const QWidget* child) {
        return !child->isVisible() || child->isWindow() || !child->geometry().intersects(widget.rect()) ||
               qobject_cast<const QSplitterHandle*>(child);
    });
    std::ranges::sort(children, {}, [](const QWidget* child) { return std::pair(child->y(), child->x()); });
    return children;
}

/// Returns true for one area, or for areas of one class that stand side by side, as the two sides of a difference do.
bool scrollsAsOne(const QWidget& widget, const std::vector<QAbstractScrollArea*>& areas)
{
    const QAbstractScrollArea& first = *areas.front();
    if (areas.size() == 1)
        return &first == &widget;
    return !qobject_cast<const QSplitter*>(&widget) && std::ranges::all_of(areas, [&](const QAbstractScrollArea* area) {
        return area->parentWidget() == &widget && typeid(*area) == typeid(first) && area->y() == first.y();
    });
}

void addParts(QWidget& widget, std::vector<ViewPart>& parts)
{
    const std::vector<QAbstractScrollArea*> areas = scrollAreasOf(widget);
    if (areas.empty()) {
        parts.push_back({&widget, widget.rect()});
        return;
    }
    if (scrollsAsOne(widget, areas)) {
        parts.push_back({&widget});
        return;
    }
    const QList<QWidget*> all = shownChildrenOf(widget);
    const auto scrolls = [](QWidget* child) { return !scrollAreasOf(*child).empty(); };
    const auto isClear = [&](const QRect& area) {
        return std::ranges::none_of(all,
                                    [&](QWidget* one) { return scrolls(one) && one->geometry().intersects(area); });
    };
    // Neighbours that do not scroll stay together, as on the screen, unless one that does lies between them.
    for (QWidget* child : all) {
        const bool followsNeighbour = !parts.empty() && parts.back().widget == &widget;
        if (scrolls(child))
            addParts(*child, parts);
        else if (followsNeighbour && isClear(*parts.back().fixedArea | child->geometry()))
            *parts.back().fixedArea |= child->geometry();
        else
            parts.push_back({&widget, child->geometry()});
    }
}

} // namespace

std::vector<ViewPart> partsOf(QWidget& view)
{
    std::vector<ViewPart> parts;
    addParts(view, parts);
    return parts;
}

std::vector<QAbstractScrollArea*> scrollAreasOf(QWidget& widget)
{
    if (auto* area = qobject_cast<QAbstractScrollArea*>(&widget))
        return {area};
    std::vector<QAbstractScrollArea*> areas;
    for (QWidget* child : shownChildrenOf(widget))
        std::ranges::copy(scrollAreasOf(*child), std::back_inserter(areas));
    return areas;
}

} // namespace queuescope
