// The list of open results beside the one that is showing, and the actions that start, open and close them.
#pragma once

#include "app/collection/collection_request.h"

#include <QMainWindow>

class QListWidget;
class QStackedWidget;

namespace queuescope {

class LaunchDialog;
class RunPage;
class ExportMenu;
class SearchField;
class ViewMenu;

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// Results open on `firstView`.
    explicit MainWindow(QString firstView = "summary");

    void open(const QString& path);
    /// If a kernel is named, the result opens at its hottest line.
    void collect(const CollectionRequest& request, const QString& kernel = {});
    /// Returns the page that is showing, or null on the welcome page.
    [[nodiscard]] RunPage* currentPage() const;
    /// Returns the files of the open results. The one that is showing comes last.
    [[nodiscard]] QStringList openResults() const;

signals:
    void resultOpened(const QString& resultFile);
    /// Emitted when the theme or the language has changed, which only a new window takes on.
    void newWindowRequested();

private:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

    // main_menus.cpp
    void createActions();
    QList<QAction*> addFileMenu();
    void addCollectionMenu();
    void addHelpMenu();
    void listBaselines();

    // main_window.cpp
    void askForNewName();
    void trashCurrentResult();
    LaunchDialog* askWhatToRun(const CollectionRequest& initial, const QString& kernel = {});
    void askToAnalyse(const RunPage& page, const QString& kernel);
    void openVariant(const QString& folder, const RunPage& original);
    void profileSample();
    RunPage* addPage();
    void closeCurrentPage();
    void offerNewWindow();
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
    QAction* m_rename = nullptr;
    QAction* m_trash = nullptr;
    ExportMenu* m_export = nullptr;
    ViewMenu* m_view = nullptr;
};

} // namespace queuescope
