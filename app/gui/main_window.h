// The list of open results beside the one that is showing, and the actions that start, open and close them.
#pragma once

#include "app/collection/collection_request.h"

#include <QMainWindow>

class QListWidget;
class QStackedWidget;

namespace queuescope {

class RunPage;
class SearchField;

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// Results open on `firstView`.
    explicit MainWindow(QString firstView = "summary");

    void open(const QString& path);
    void collect(const CollectionRequest& request);
    /// Null on the first screen.
    [[nodiscard]] RunPage* currentPage() const;

signals:
    void resultOpened(const QString& resultFile);

private:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

    void createActions();
    void listBaselines();
    void askWhatToRun(const CollectionRequest& initial);
    void askWhatToOpen();
    void profileSample();
    RunPage* addPage();
    void closeCurrentPage();
    bool mayStop(const QList<RunPage*>& pages);
    void showState();

    QString m_firstView;
    QListWidget* m_list;
    QStackedWidget* m_pages;
    SearchField* m_search;
    QAction* m_pause = nullptr;
    QAction* m_mark = nullptr;
    QAction* m_detach = nullptr;
    QAction* m_stop = nullptr;
    QMenu* m_compare = nullptr;
    QAction* m_close = nullptr;
    QAction* m_searchFolders = nullptr;
};

} // namespace queuescope
