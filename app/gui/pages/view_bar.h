// The tabs of a result: a row of groups, and under it the views of the chosen group if that has several.
#pragma once

#include "app/gui/pages/view_types.h"

#include <QMap>
#include <QWidget>

class QTabBar;

namespace queuescope {

class ViewBar : public QWidget {
    Q_OBJECT

public:
    /// `caption` fills the room beside the groups.
    explicit ViewBar(const QString& caption);

    /// Gives the view a tab, or changes the one that it has. The tab is dimmed if `whyEmpty` has a reason.
    void setView(const QString& name, const QString& title, const QString& whyEmpty);
    void setCurrentView(const QString& name);

signals:
    void chosen(const QString& name);

private:
    struct Tab {
        QString name;
        QString title;
        QString whyEmpty;
    };

    [[nodiscard]] std::vector<Tab> tabsOf(int group) const;
    void describe(QTabBar& bar, int index, const Tab& tab) const;
    void showGroup(int group);
    void chooseGroup(int group);

    QTabBar* m_groups;
    QTabBar* m_views;
    QWidget* m_viewRow;
    QMap<QString, Tab> m_tabs;
    QMap<int, QString> m_lastViewOfGroup;
};

} // namespace queuescope
