#include "app/gui/view_menu.h"

#include "app/common/language.h"
#include "app/gui/settings/settings.h"
#include "views/source/code_view.h"
#include "views/source/function_list.h"
#include "views/timeline/timeline_view.h"

#include <QAbstractButton>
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
    addSourceMenu();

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
    const auto addForSource = [this, menu](const QString& text, const QKeySequence& key, const char* button) {
        m_resultActions << menu->addAction(text, key, this, [this, button] {
            m_tabs->showView("source");
            m_tabs->shownView().findChild<QAbstractButton*>(button)->click();
        });
    };
    addForSource(tr("Next Hot Line"), Qt::Key_F4, "nextHotLine");
    addForSource(tr("Previous Hot Line"), Qt::SHIFT | Qt::Key_F4, "previousHotLine");
    addForSource(tr("All Counts"), Qt::Key_F7, "allCounts");
    addForSource(tr("Assembly"), Qt::Key_F8, "assembly");
    addForSource(tr("Reformat"), Qt::SHIFT | Qt::Key_F7, "reformat");
    addForSource(tr("Build Log"), Qt::SHIFT | Qt::Key_F8, "buildLog");
    m_resultActions << menu->addAction(tr("Go to Function"), Qt::CTRL | Qt::SHIFT | Qt::Key_F, this, [this] {
        m_tabs->showView("source");
        auto* functions = m_tabs->shownView().findChild<FunctionList*>();
        if (!functions->isVisible() || !functions->isEnabled())
            return;
        functions->setFocus();
        functions->showPopup();
    });
    m_resultActions << menu->addAction(tr("Go to Line…"), Qt::CTRL | Qt::SHIFT | Qt::Key_G, this, [this] {
        if (!shownCodeIn(m_tabs->shownView()))
            m_tabs->showView("source");
        if (CodeView* code = shownCodeIn(m_tabs->shownView()))
            code->askForLine();
    });
}

void ViewMenu::showViews()
{
    for (const auto& [name, action] : m_viewActions.asKeyValueRange()) {
        const QString title = findViewType(name).title.translated();
        action->setEnabled(m_tabs && m_tabs->hasView(name));
        action->setText(m_tabs && m_tabs->isEmpty(name) ? tr("%1 (no data)").arg(title) : title);
    }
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
