// The list of open results beside the one that is showing, and the actions that start, open and close them.
#pragma once

#include "app/collection/collection_request.h"
#include "model/store/result.h"

#include <QMainWindow>

class QStackedWidget;

namespace queuescope {

class LaunchDialog;
class RunPage;
class ExportMenu;
class SearchField;
class Sidebar;
class ViewMenu;

/// Says how a result opens once it has been collected.
struct Opening {
    QString view = "summary";
    QString kernel;         ///< If one is named, the result opens at its hottest line.
    ResultPointer baseline; ///< If there is one, the result has a tab that compares the two.
};

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// Results that are not collected here open on `firstView`.
    explicit MainWindow(QString firstView = "summary");

    void open(const QString& path);
    /// Opens the results of an earlier window on that view.
    void reopen(const QStringList& files, const QString& view);
    void collect(const CollectionRequest& request, const Opening& opening = {});
    /// Returns the page that is showing, or null on the welcome page.
    [[nodiscard]] RunPage* currentPage() const;
    /// Returns the files of the open results in the list's order, and then the one that is showing.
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

    // main_runs.cpp
    void profileSample();
    void openSampleResult();
    LaunchDialog* askWhatToRun(const CollectionRequest& initial, const Opening& opening = {});
    /// Asks about a request that stems from the page's, with a warning if that comes from the result's file.
    void askToRepeat(const RunPage& page, const CollectionRequest& request, const Opening& opening);
    void askToAnalyse(const RunPage& page, const QString& kernel);
    void askToCollect(const RunPage& page, const QString& analysis);
    void runAgain();
    void changeAndRunAgain();
    void showRunAgainState();

    // main_window.cpp
    void askForNewName();
    void trashCurrentResult();
    void openVariant(const QString& folder, const RunPage& original);
    RunPage* addPage(const QString& view = {});
    void closeCurrentPage();
    void offerNewWindow();
    bool mayStop(const QList<RunPage*>& pages);
    void showState();

    QString m_firstView;
    Sidebar* m_list;
    QStackedWidget* m_pages;
    SearchField* m_search;
    QAction* m_runAgain = nullptr;
    QAction* m_changeAndRun = nullptr;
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
