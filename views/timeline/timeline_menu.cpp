// The context menu of a TimelineView.
#include "model/table/names.h"
#include "views/common/analysis_entry.h"
#include "views/common/what_if_dialog.h"
#include "views/timeline/timeline_view.h"

#include <QContextMenuEvent>
#include <QMenu>

namespace queuescope {

void TimelineView::contextMenuEvent(QContextMenuEvent* event)
{
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const Located* selected = m_selection.inspection() ? &m_selection.inspection()->event : nullptr;
    const bool isForSelection = event->reason() == QContextMenuEvent::Keyboard && selected;
    if (const std::optional<Located> stack = isForSelection ? *selected : stackBarAt(event->pos());
        stack && stack->stackBar() && stack->stackBar()->frame.file)
        menu->addAction(tr("Show the &Source Line"), [this, bar = *stack->stackBar()] { showSourceOf(bar); });
    if (m_selection.range())
        menu->addAction(tr("Filter to the Selected &Range"), &m_selection, &Selection::filterToRange);
    if (const Command* command = selected ? selected->command() : nullptr) {
        const Catalogue& catalogue = m_selection.catalogue();
        addFilterEntry(*menu, nameOf(catalogue, command->task), {.tasks = {namesakesOf(catalogue, command->task)}});
        addAnalysisEntry(*menu, m_selection, command->task);
        WhatIfDialog::addEntry(*menu, m_selection, command->task);
    }
    if (const PlacedLane* place = isForSelection ? m_scene.laneOf(selected->track) : m_scene.laneAt(event->pos().y()))
        addLaneEntries(*menu, place->index);
    if (m_scene.lanes.hasClosedFolds())
        menu->addAction(tr("Show the &Folded Lanes"), [this] { m_scene.lanes.openFolds(); });
    menu->addAction(tr("&Zoom to the Selection"), this, &TimelineView::frameSelection);
    menu->addAction(tr("Show the &Whole Run"), this, &TimelineView::showWholeRun);
    // The connection is queued, so that the scene is updated after the menu entry has acted.
    connect(menu, &QMenu::triggered, this, &TimelineView::updateScene, Qt::QueuedConnection);
    menu->popup(event->globalPos());
}

void TimelineView::addLaneEntries(QMenu& menu, std::size_t index)
{
    const Lane& lane = m_scene.lanes[index];
    if (lane.filter != Filter())
        addFilterEntry(menu, lane.title, lane.filter);
    menu.addSeparator();
    menu.addAction(lane.isPinned ? tr("Un&pin") : tr("&Pin to the Top"),
                   [this, index] { m_scene.lanes.togglePinned(index); });
    if (lane.canCollapse())
        menu.addAction(lane.isCollapsed ? tr("&Expand") : tr("&Collapse"),
                       [this, index] { m_scene.lanes.toggleCollapsed(index); });
    if (lane.stackRows() > 0)
        menu.addAction(lane.showsWholeStacks ? tr("Show Brief S&tacks") : tr("Show Whole S&tacks"),
                       [this, index] { m_scene.lanes.toggleWholeStacks(index); });
    menu.addAction(tr("Move &Up"), [this, index] { m_scene.lanes.moveBy(index, -1); });
    menu.addAction(tr("Move &Down"), [this, index] { m_scene.lanes.moveBy(index, 1); });
    menu.addSeparator();
}

void TimelineView::addFilterEntry(QMenu& menu, const QString& name, const Filter& filter)
{
    menu.addAction(tr("Filter to %1").arg(fontMetrics().elidedText(name, Qt::ElideRight, 300).replace('&', "&&")),
                   [this, filter] { m_selection.narrowFilter(filter); });
}

void TimelineView::showSourceOf(const StackBar& bar)
{
    m_selection.follow({.file = bar.frame.file, .line = bar.frame.line});
}

} // namespace queuescope
