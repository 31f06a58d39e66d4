// The views of one open result, around one selection.
#pragma once

#include "views/common/panel.h"
#include "views/common/selection.h"

#include <QWidget>

class QTabWidget;

namespace queuescope {

class TimelineView;

struct ViewType {
    QString name;
    Label title;
    Qt::Key key; ///< Together with Ctrl, this key opens the view.
};

/// Returns the views in the order of their tabs.
[[nodiscard]] const std::vector<ViewType>& viewTypes();

class ResultTabs : public QWidget {
    Q_OBJECT

public:
    /// `output` shows the target's output if the target ran in this window, and is null otherwise.
    ResultTabs(const ResultPointer& result, QWidget* output);
    ~ResultTabs() override;

    /// Adds the tab that compares this result with the baseline, or replaces that tab. If a kernel of either
    /// result is named, as reports name it, the tab opens on its two versions.
    void compareWith(const ResultPointer& baseline, const QString& kernel = {});
    /// Returns whether opening the result again would lose something: filters, a comparison or the target's output.
    [[nodiscard]] bool holdsWork() const;

    [[nodiscard]] static QStringList viewNames();
    void showView(const QString& name);
    void focusView();
    [[nodiscard]] QString currentView() const;
    [[nodiscard]] Selection& selection() { return m_selection; }
    [[nodiscard]] QWidget& shownView() const;
    /// Returns the timeline that is showing. If none is, it switches to the Platform view first.
    [[nodiscard]] TimelineView& timeline();
    /// Returns the table maker of the panel that has the focus, or else of the first panel. For a view with only a
    /// timeline, the table lists its commands.
    [[nodiscard]] Panel::TableMaker tableMaker() const;

private:
    void addView(const QString& name, QWidget* view);

    Selection m_selection;
    QTabWidget* m_tabs;
    QStringList m_names;
};

} // namespace queuescope
