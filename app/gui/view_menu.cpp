#include "app/gui/view_menu.h"

#include "app/common/language.h"
#include "app/gui/settings/settings.h"
#include "views/compare/compare_tab.h"
#include "views/grids/column_chooser.h"
#include "views/source/code_view.h"
#include "views/source/source_panel.h"
#include "views/timeline/timeline_view.h"

#include <QActionGroup>

namespace queuescope {

ViewMenu::ViewMenu(QWidget* window, QAction* sidebarToggle) : QMenu(tr("&View"), window)
{
    addViews();
    addSeparator();
    addForResult(tr("Next View"), Qt::CTRL | Qt::Key_Tab, [this] { m_tabs->showNeighbour(Direction::Forwards); });
    addForResult(tr("Previous View"), Qt::CTRL | Qt::SHIFT | Qt::Key_Tab,
                 [this] { m_tabs->showNeighbour(Direction::Backwards); });
    addAction(sidebarToggle);

    addSeparator();
    addForResult(tr("Zoom &In"), QKeySequence::ZoomIn, [this] { m_tabs->timeline().zoom(0.5); });
    addForResult(tr("Zoom &Out"), QKeySequence::ZoomOut, [this] { m_tabs->timeline().zoom(2); });
    addForResult(tr("&Zoom to the Selection"), Qt::CTRL | Qt::Key_J, [this] { m_tabs->timeline().frameSelection(); });
    addForResult(tr("Show the &Whole Run"), Qt::CTRL | Qt::Key_H, [this] { m_tabs->timeline().showWholeRun(); });

    addSeparator();
    addForResult(tr("&Filter to the Selected or Shown Time"), Qt::CTRL | Qt::Key_K, [this] {
        Selection& selection = m_tabs->selection();
        if (!selection.range())
            selection.setRange(m_tabs->timeline().scene().axis.shown());
        selection.filterToRange();
    });
    addForResult(tr("&Clear the Filter"), Qt::CTRL | Qt::SHIFT | Qt::Key_K,
                 [this] { m_tabs->selection().setFilter({}); });
    addForResult(tr("Previous Filter"), Qt::ALT | Qt::Key_Left, [this] { m_tabs->selection().goBack(); });
    addForResult(tr("Next Filter"), Qt::ALT | Qt::Key_Right, [this] { m_tabs->selection().goForward(); });

    addSeparator();
    addForResult(tr("Columns"), Qt::ALT | Qt::Key_L, [this] {
        for (ColumnChooser* chooser : m_tabs->findChildren<ColumnChooser*>()) {
            if (chooser->isVisible())
                chooser->click();
        }
    });
    addSourceMenu();
    addComparisonMenu();

    addSeparator();
    addChoices(tr("&Theme"), "Ctrl+Shift+T, ", settings::theme(), settings::setTheme,
               {{"", tr("As the System")}, {"light", tr("Light")}, {"dark", tr("Dark")}});
    std::vector<std::pair<QString, QString>> spoken{{"", tr("As the System")}};
    for (const Language& language : languages())
        spoken.emplace_back(language.code, language.ownName);
    addChoices(tr("&Language"), "Ctrl+Shift+L, ", settings::language(), settings::setLanguage, spoken);
}

void ViewMenu::attach(ResultTabs* tabs, bool mayChangeLook)
{
    if (m_tabs)
        disconnect(m_tabs, &ResultTabs::viewsChanged, this, &ViewMenu::showViews);
    m_tabs = tabs;
    if (tabs)
        connect(tabs, &ResultTabs::viewsChanged, this, &ViewMenu::showViews);
    showViews();
    for (QAction* action : m_resultActions)
        action->setEnabled(tabs != nullptr);
    for (QAction* action : m_lookActions)
        action->setEnabled(mayChangeLook);
}

void ViewMenu::addViews()
{
    for (const ViewGroup& group : viewGroups()) {
        QMenu* menu = group.views.size() > 1 ? addMenu(group.title.translated()) : this;
        for (const ViewType& view : group.views) {
            m_viewActions[view.name] = menu->addAction(view.title.translated(), view.shortcut(), this,
                                                       [this, name = view.name] { m_tabs->showView(name); });
        }
    }
}

void ViewMenu::addSourceMenu()
{
    QMenu* menu = addMenu(tr("In the &Source"));
    using SourceCommand = SourcePanel::Command;
    const auto perform = [this](SourceCommand command) {
        m_tabs->showView("source");
        m_tabs->findChild<SourcePanel*>()->perform(command);
    };
    const auto add = [&](const QString& text, const QKeySequence& key, SourceCommand command) {
        m_resultActions << menu->addAction(text, key, this, [perform, command] { perform(command); });
    };
    add(tr("Next Hot Line"), Qt::Key_F4, SourceCommand::NextHotLine);
    add(tr("Previous Hot Line"), Qt::SHIFT | Qt::Key_F4, SourceCommand::PreviousHotLine);
    add(tr("All Counts"), Qt::Key_F7, SourceCommand::AllCounts);
    add(tr("Assembly"), Qt::Key_F8, SourceCommand::Assembly);
    add(tr("Reformat"), Qt::SHIFT | Qt::Key_F7, SourceCommand::Reformat);
    add(tr("Build Log"), Qt::SHIFT | Qt::Key_F8, SourceCommand::BuildLog);
    add(tr("Go to Function"), Qt::CTRL | Qt::SHIFT | Qt::Key_F, SourceCommand::GoToFunction);
    m_resultActions << menu->addAction(tr("Go to Line…"), Qt::CTRL | Qt::SHIFT | Qt::Key_G, this, [this, perform] {
        if (CodeView* code = shownCodeIn(m_tabs->shownView()); code && m_tabs->currentView() != "source")
            code->askForLine();
        else
            perform(SourceCommand::GoToLine);
    });
    m_jumps = m_resultActions.last(2);
    for (QAction* jump : std::as_const(m_jumps))
        menu->removeAction(jump);
}

void ViewMenu::addComparisonMenu()
{
    QMenu* menu = addMenu(tr("In the Comparison"));
    const auto comparison = [this] {
        m_tabs->showView("compare");
        return m_tabs->findChild<CompareTab*>();
    };
    menu->addAction(tr("Next Change"), Qt::ALT | Qt::Key_Down, this,
                    [comparison] { comparison()->stepToChange(Direction::Forwards); });
    menu->addAction(tr("Previous Change"), Qt::ALT | Qt::Key_Up, this,
                    [comparison] { comparison()->stepToChange(Direction::Backwards); });
    menu->addAction(tr("Swap A and B"), Qt::ALT | Qt::Key_W, this, [comparison] { comparison()->swapRuns(); });
    m_comparisonActions = menu->actions();
}

void ViewMenu::showViews()
{
    for (const auto& [name, action] : m_viewActions.asKeyValueRange()) {
        const QString title = findViewType(name).title.translated();
        action->setEnabled(m_tabs && m_tabs->hasView(name));
        action->setText(m_tabs && m_tabs->isEmpty(name) ? tr("%1 (no data)").arg(title) : title);
    }
    for (QAction* action : m_comparisonActions)
        action->setEnabled(m_tabs && m_tabs->hasView("compare"));
}

void ViewMenu::addForResult(const QString& text, const QKeySequence& key, const std::function<void()>& act)
{
    m_resultActions << addAction(text, key, this, act);
}

void ViewMenu::addChoices(const QString& title, const QString& prefix, const QString& current,
                          void (*store)(const QString&), const std::vector<std::pair<QString, QString>>& choices)
{
    QMenu* menu = addMenu(title);
    auto* group = new QActionGroup(menu);
    for (const auto& [value, text] : choices) {
        QAction* action = menu->addAction(text, QKeySequence(prefix + (value.isEmpty() ? "S" : value.left(1))), this,
                                          [this, store, value = value] {
                                              store(value);
                                              emit lookChanged();
                                          });
        action->setCheckable(true);
        action->setChecked(value == current);
        m_lookActions << group->addAction(action);
    }
}

} // namespace queuescope
