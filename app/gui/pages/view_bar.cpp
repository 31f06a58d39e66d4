#include "app/gui/pages/view_bar.h"

#include "views/common/colours.h"
#include "views/common/widgets.h"

#include <QBoxLayout>
#include <QPainter>
#include <QTabBar>

namespace queuescope {
namespace {

/// One faint line of text at the right, which gives way to its neighbours.
class Caption : public QWidget {
public:
    explicit Caption(QString text) : m_text(std::move(text)) { setToolTip(asToolTip(m_text)); }

private:
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        painter.setPen(Theme(palette()).faintText);
        painter.drawText(rect(), Qt::AlignRight | Qt::AlignVCenter,
                         fontMetrics().elidedText(m_text, Qt::ElideMiddle, width()));
    }

    QString m_text;
};

QTabBar* makeTabBar(const char* name, const QString& accessibleName)
{
    auto* bar = new QTabBar;
    bar->setObjectName(name);
    bar->setAccessibleName(accessibleName);
    bar->setDrawBase(false);
    bar->setExpanding(false);
    return bar;
}

QWidget* makeTabRow(const char* name, QTabBar* bar, QWidget* rest)
{
    auto* row = new QFrame;
    row->setObjectName(name);
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins(6, 0, 12, 0);
    layout->setSpacing(16);
    layout->addWidget(bar);
    layout->addWidget(rest, 1);
    return row;
}

int groupOfView(const QString& name)
{
    const auto holdsIt = [&](const ViewGroup& group) {
        return std::ranges::count(group.views, name, &ViewType::name) > 0;
    };
    return static_cast<int>(std::ranges::find_if(viewGroups(), holdsIt) - viewGroups().begin());
}

} // namespace

ViewBar::ViewBar(const QString& caption)
    : m_groups(makeTabBar("groups", tr("Groups of views"))), m_views(makeTabBar("views", tr("Views"))),
      m_viewRow(makeTabRow("viewRow", m_views, new QWidget))
{
    for (const ViewGroup& group : viewGroups())
        m_groups->setTabVisible(m_groups->addTab(group.title.translated()), !group.views.front().isOptional);
    auto* layout = fill<QVBoxLayout>(this);
    layout->setSpacing(0);
    layout->addWidget(makeTabRow("groupRow", m_groups, new Caption(caption)));
    layout->addWidget(m_viewRow);
    connect(m_groups, &QTabBar::currentChanged, this, &ViewBar::chooseGroup);
    connect(m_views, &QTabBar::currentChanged, this,
            [this](int index) { emit chosen(m_views->tabData(index).toString()); });
}

void ViewBar::setView(const QString& name, const QString& title, const QString& whyEmpty)
{
    m_tabs[name] = {name, title, whyEmpty};
    showGroup(groupOfView(name));
}

void ViewBar::setCurrentView(const QString& name)
{
    const QSignalBlocker quietGroups(m_groups);
    const QSignalBlocker quietViews(m_views);
    const int group = groupOfView(name);
    m_lastViewOfGroup[group] = name;
    m_groups->setCurrentIndex(group);
    const std::vector<Tab> tabs = tabsOf(group);
    while (std::cmp_greater(m_views->count(), tabs.size()))
        m_views->removeTab(0);
    while (std::cmp_less(m_views->count(), tabs.size()))
        m_views->addTab({});
    for (int index = 0; index < m_views->count(); ++index) {
        describe(*m_views, index, tabs.at(index));
        if (tabs.at(index).name == name)
            m_views->setCurrentIndex(index);
    }
    m_viewRow->setVisible(viewGroups().at(group).views.size() > 1);
}

std::vector<ViewBar::Tab> ViewBar::tabsOf(int group) const
{
    std::vector<Tab> tabs;
    for (const ViewType& view : viewGroups().at(group).views) {
        if (m_tabs.contains(view.name))
            tabs.push_back(m_tabs[view.name]);
    }
    return tabs;
}

void ViewBar::describe(QTabBar& bar, int index, const Tab& tab) const
{
    const ViewType& type = findViewType(tab.name);
    const QString purpose =
        tr("%1 (%2)").arg(type.purpose.translated(), type.shortcut().toString(QKeySequence::NativeText));
    bar.setTabText(index, QString(tab.title).replace('&', "&&"));
    bar.setTabData(index, tab.name);
    bar.setTabToolTip(index, asToolTip((purpose + '\n' + tab.whyEmpty).trimmed()));
    bar.setTabTextColor(
        index, palette().color(tab.whyEmpty.isEmpty() ? QPalette::Active : QPalette::Disabled, QPalette::WindowText));
}

void ViewBar::showGroup(int group)
{
    const QSignalBlocker quiet(m_groups);
    const ViewGroup& type = viewGroups().at(group);
    const std::vector<Tab> tabs = tabsOf(group);
    m_groups->setTabVisible(group, true);
    if (type.views.size() == 1)
        return describe(*m_groups, group, tabs.front());
    QStringList titles;
    QPalette::ColorGroup look = QPalette::Disabled;
    for (const Tab& tab : tabs) {
        titles << tab.title;
        if (tab.whyEmpty.isEmpty())
            look = QPalette::Active;
    }
    m_groups->setTabToolTip(group, titles.join(", "));
    m_groups->setTabTextColor(group, palette().color(look, QPalette::WindowText));
}

/// Opens the view that the group last showed, or else its first that has something to show.
void ViewBar::chooseGroup(int group)
{
    const std::vector<Tab> tabs = tabsOf(group);
    const auto filled = std::ranges::find(tabs, QString(), &Tab::whyEmpty);
    emit chosen(m_lastViewOfGroup.value(group, filled == tabs.end() ? tabs.front().name : filled->name));
}

} // namespace queuescope
