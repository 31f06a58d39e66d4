// The views of one open result, around one selection.
#pragma once

#include "views/common/selection.h"

#include <QWidget>

class QTabWidget;

namespace queuescope {

class ResultTabs : public QWidget {
    Q_OBJECT

public:
    /// `output` is the target's, if it ran in this window.
    ResultTabs(const ResultPointer& result, QWidget* output);
    ~ResultTabs() override;

    [[nodiscard]] static QStringList viewNames();
    void showView(const QString& name);
    [[nodiscard]] QString currentView() const;
    [[nodiscard]] Selection& selection() { return m_selection; }

private:
    void addView(const QString& name, const QString& title, QWidget* view);

    Selection m_selection;
    QTabWidget* m_tabs;
    QStringList m_names;
};

} // namespace queuescope
