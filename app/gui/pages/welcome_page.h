// The first screen: a new analysis, the sample, and recent results.
#pragma once

#include <QWidget>

namespace queuescope {

class ResultList;

class WelcomePage : public QWidget {
    Q_OBJECT

public:
    /// Shows a button for each action, with its status tip beside it. The first is the main one.
    explicit WelcomePage(const QList<QAction*>& actions);

signals:
    void openRequested(const QString& path);

private:
    void showEvent(QShowEvent* event) override;

    ResultList* m_recent;
    QWidget* m_noRecent;
    QStringList m_recentFiles;
};

/// Returns the title of a recent result: its folder, or its file if that has a name of its own.
[[nodiscard]] QString recentTitle(const QString& resultFile);

} // namespace queuescope
