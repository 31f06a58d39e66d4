// The window's menus and tool bar. Every action has a shortcut.
#include "app/common/shared_files.h"
#include "app/gui/dialogs/dialogs.h"
#include "app/gui/export_menu.h"
#include "app/gui/main_window.h"
#include "app/gui/pages/run_page.h"
#include "app/gui/pages/welcome_page.h"
#include "app/gui/search_field.h"
#include "app/gui/settings/requests.h"
#include "app/gui/settings/settings.h"
#include "app/gui/sidebar.h"
#include "app/gui/view_menu.h"

#include <QApplication>
#include <QDir>
#include <QMenuBar>
#include <QMessageBox>
#include <QShortcut>
#include <QToolBar>

namespace queuescope {

void MainWindow::createActions()
{
    const QList<QAction*> starts = addFileMenu();
    addCollectionMenu();
    m_view = new ViewMenu(this, m_list->toggleAction());
    menuBar()->addMenu(m_view);
    connect(m_view, &ViewMenu::lookChanged, this, &MainWindow::offerNewWindow);

    QMenu* search = menuBar()->addMenu(tr("&Search"));
    search->addAction(tr("&Find"), QKeySequence::Find, m_search, &SearchField::start);
    search->addAction(tr("Find &Next"), Qt::Key_F3, this, [this] { m_search->findNext(Direction::Forwards); });
    search->addAction(tr("Find &Previous"), Qt::SHIFT | Qt::Key_F3, this,
                      [this] { m_search->findNext(Direction::Backwards); });
    search->addSeparator();
    search->addActions(m_view->jumps());
    m_export = new ExportMenu(this);
    menuBar()->addMenu(m_export);
    addHelpMenu();

    // The tools share the menus' row, as height is scarce. A desktop's own menu bar could not show them.
    auto* tools = new QToolBar(tr("Tools"));
    tools->addActions({starts.at(0), starts.at(1), m_runAgain});
    tools->addWidget(m_search);
    menuBar()->setNativeMenuBar(false);
    menuBar()->setCornerWidget(tools);

    m_list->addActions({m_runAgain, m_changeAndRun, m_rename, m_trash, m_close});
    m_list->setContextMenuPolicy(Qt::ActionsContextMenu);
    auto* welcome = new WelcomePage(starts);
    connect(welcome, &WelcomePage::openRequested, this, &MainWindow::open);
    m_pages->addWidget(welcome);
}

/// Returns the actions that the first screen offers.
QList<QAction*> MainWindow::addFileMenu()
{
    const auto openIt = [this](const QString& path) { open(path); };
    QMenu* file = menuBar()->addMenu(tr("&File"));
    QAction* create = file->addAction(tr("&New Analysis…"), QKeySequence::New, this,
                                      [this] { askWhatToRun(settings::lastRequest()); });
    QAction* sample =
        file->addAction(tr("Profile the &Sample"), Qt::CTRL | Qt::SHIFT | Qt::Key_N, this, &MainWindow::profileSample);
    file->addSeparator();
    QAction* browse = file->addAction(tr("&Open…"), QKeySequence::Open, this, [=, this] {
        askForFiles(this, tr("Open Results"), tr("Queuescope results (*.qscope)"), openIt);
    });
    QAction* example = file->addAction(tr("See a Result From a &GPU"), Qt::CTRL | Qt::SHIFT | Qt::Key_O, this,
                                       &MainWindow::openSampleResult);
    QMenu* recent = file->addMenu(tr("Open &Recent"));
    connect(file, &QMenu::aboutToShow, this, [this, recent] {
        recent->clear();
        for (const QString& path : settings::recentResults())
            recent->addAction(recentTitle(path).replace('&', "&&"), this, [this, path] { open(path); });
        recent->setEnabled(!recent->isEmpty());
    });
    file->addAction(tr("&Import a Trace…"), Qt::CTRL | Qt::Key_I, this, [this] {
        askForFiles(this, tr("Import a Trace"), tr("Chrome traces (*.json *.json.gz)"),
                    [this](const QString& path) { addPage()->importTrace(path); });
    });
    file->addSeparator();
    m_searchFolders = file->addAction(tr("Search &Folders…"), Qt::CTRL | Qt::Key_R, this,
                                      [this] { currentPage()->chooseSearchFolders(); });
    const QKeySequence compareKey(Qt::CTRL | Qt::Key_B);
    m_compare = file->addMenu(tr("Compare &With") + '\t' + compareKey.toString(QKeySequence::NativeText));
    connect(new QShortcut(compareKey, this), &QShortcut::activated, this, [this] {
        listBaselines();
        m_compare->popup(m_pages->mapToGlobal(QPoint()));
    });
    connect(file, &QMenu::aboutToShow, this, &MainWindow::listBaselines);
    // The menu is cleared because its entries would keep a closed result open.
    connect(m_pages, &QStackedWidget::widgetRemoved, m_compare, &QMenu::clear);
    m_rename = file->addAction(tr("Rena&me…"), Qt::Key_F2, this, &MainWindow::askForNewName);
    m_trash = file->addAction(tr("Move to the &Trash…"), Qt::CTRL | Qt::SHIFT | Qt::Key_Delete, this,
                              &MainWindow::trashCurrentResult);
    m_close = file->addAction(tr("&Close"), Qt::CTRL | Qt::Key_W, this, &MainWindow::closeCurrentPage);
    file->addAction(tr("N&ext Result"), Qt::Key_F6, this,
                    [this] { m_list->setCurrentRow((m_list->currentRow() + 1) % m_list->count()); });
    file->addSeparator();
    file->addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close);
    create->setStatusTip(tr("Profile your own program, here or on another machine."));
    browse->setStatusTip(tr("Open a result that was collected before."));
    sample->setStatusTip(tr("Try it out on a small program that comes with Queuescope."));
    example->setStatusTip(tr("Look around a finished kernel analysis. This needs no GPU."));
    return {create, browse, sample, example};
}

void MainWindow::addCollectionMenu()
{
    QMenu* menu = menuBar()->addMenu(tr("&Collection"));
    m_runAgain = menu->addAction(tr("&Run Again"), Qt::Key_F5, this, &MainWindow::runAgain);
    m_changeAndRun =
        menu->addAction(tr("&Change and Run Again…"), Qt::SHIFT | Qt::Key_F5, this, &MainWindow::changeAndRunAgain);
    menu->addSeparator();
    m_pause = menu->addAction(tr("&Pause"), Qt::CTRL | Qt::Key_P, this, [this] { currentPage()->togglePause(); });
    m_mark = menu->addAction(tr("&Mark"), Qt::CTRL | Qt::Key_M, this, [this] { currentPage()->mark(); });
    m_detach = menu->addAction(tr("&Detach"), Qt::CTRL | Qt::Key_D, this, [this] { currentPage()->detach(); });
    m_stop = menu->addAction(tr("S&top"), Qt::CTRL | Qt::Key_Period, this, [this] { currentPage()->stop(); });
}

void MainWindow::addHelpMenu()
{
    QMenu* help = menuBar()->addMenu(tr("&Help"));
    help->addAction(tr("&Manual"), Qt::Key_F1, this,
                    [this] { showManual(this, sharedFile("doc/queuescope/README.md")); });
    help->addAction(tr("&About"), Qt::SHIFT | Qt::Key_F1, this, [this] {
        QMessageBox::about(
            this, tr("About Queuescope"),
            tr("Queuescope %1, a profiler for GPU compute.\nFree software under the GPL, version 3 or later.")
                    .arg(QUEUESCOPE_VERSION) +
                '\n' + tr("The German and Japanese texts are model-translated."));
    });
}

void MainWindow::listBaselines()
{
    m_compare->clear();
    const RunPage* current = currentPage();
    for (const RunPage* other : findChildren<RunPage*>()) {
        if (other == current || !other->tabs() || !current || !current->tabs())
            continue;
        m_compare->addAction(
            QString(other->title()).replace('&', "&&"), current->tabs(),
            [tabs = current->tabs(), baseline = other->tabs()->selection().result()] { tabs->compareWith(baseline); });
    }
    if (m_compare->isEmpty())
        m_compare->addAction(tr("Open two results first"))->setEnabled(false);
    if (current && current->tabs())
        m_compare->addAction(tr("Two Kernels of This Result"), current->tabs(),
                             [tabs = current->tabs()] { tabs->compareWith(tabs->selection().result()); });
}

} // namespace queuescope
