// The views of one open result, around one selection.
#pragma once

#include "app/gui/pages/view_types.h"
#include "views/common/panel.h"
#include "views/common/selection.h"

#include <QWidget>

class QStackedWidget;

namespace queuescope {

class TimelineView;
class ViewBar;

class ResultTabs : public QWidget {
    Q_OBJECT

public:
    /// `output` shows the target's output if the target ran in this window, and is null otherwise.
    ResultTabs(const ResultPointer& result, QWidget* output);
    ~ResultTabs() override;

    /// Adds the tab that compares this result with the baseline, or replaces that tab. If a kernel of either
    /// result is named, as reports name it, the tab opens on its two versions.
    void addComparison(const ResultPointer& baseline, const QString& kernel = {});
    /// Adds the comparison, and shows it.
    void compareWith(const ResultPointer& baseline, const QString& kernel = {});
    /// Returns whether opening the result again would lose something: filters or a comparison.
    [[nodiscard]] bool holdsWork() const;

    /// Returns the names of the views that every result has.
    [[nodiscard]] static QStringList viewNames();
    [[nodiscard]] bool hasView(const QString& name) const { return m_views.contains(name); }
    /// Returns whether the result lacks what the view needs, so that a notice takes its place.
    [[nodiscard]] bool isEmpty(const QString& name) const { return m_emptyViews.contains(name); }
    /// Shows the Summary if this result has no view of that name.
    void showView(const QString& name);
    void showNeighbour(Direction direction);
    void focusView();
    [[nodiscard]] QString currentView() const;
    [[nodiscard]] Selection& selection() { return m_selection; }
    [[nodiscard]] QWidget& shownView() const;
    /// Returns the timeline that is showing. If none is, it switches to the Timeline view first.
    [[nodiscard]] TimelineView& timeline();
    /// Returns the table maker of the panel that has the focus, or else of the first panel. For a view with only a
    /// timeline, the table lists its commands.
    [[nodiscard]] Panel::TableMaker tableMaker() const;

signals:
    void viewsChanged();

private:
    /// Adds the view, or replaces the one of that name. `title` takes the place of its usual title.
    void addView(const QString& name, QWidget* view, const QString& title = {});

    Selection m_selection;
    ViewBar* m_bar;
    QStackedWidget* m_pages;
    QMap<QString, QWidget*> m_views;
    QStringList m_emptyViews;
};

} // namespace queuescope
