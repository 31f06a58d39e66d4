// Moves between a result's views, through its timeline and its filters, and chooses theme and language.
#pragma once

#include "app/gui/pages/result_tabs.h"

#include <QMenu>
#include <QPointer>

namespace queuescope {

class ViewMenu : public QMenu {
    Q_OBJECT

public:
    ViewMenu(QWidget* window, QAction* sidebarToggle);

    /// Makes the menu act on these tabs. Null disables the entries that need a result.
    void attach(ResultTabs* tabs, bool mayChangeLook);
    /// Returns the actions that go to a function or a line. They belong in the Search menu.
    [[nodiscard]] const QList<QAction*>& jumps() const { return m_jumps; }

signals:
    /// Emitted when a setting has changed that only a new window takes on.
    void lookChanged();

private:
    void addViews();
    void addSourceMenu();
    void addComparisonMenu();
    /// Enables the views that the result has, and marks those that it cannot fill.
    void showViews();
    void addForResult(const QString& text, const QKeySequence& key, const std::function<void()>& act);
    void addChoices(const QString& title, const QString& prefix, const QString& current, void (*store)(const QString&),
                    const std::vector<std::pair<QString, QString>>& choices);

    QPointer<ResultTabs> m_tabs;
    QMap<QString, QAction*> m_viewActions;
    QList<QAction*> m_resultActions;
    QList<QAction*> m_comparisonActions;
    QList<QAction*> m_lookActions;
    QList<QAction*> m_jumps;
};

} // namespace queuescope
