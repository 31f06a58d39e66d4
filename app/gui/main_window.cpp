#include "app/gui/main_window.h"

#include "app/gui/launch_dialog.h"
#include "app/gui/result_tabs.h"
#include "app/gui/run_page.h"
#include "app/gui/search_field.h"
#include "app/gui/settings.h"
#include "app/gui/welcome_page.h"
#include "views/common/widgets.h"

#include <QApplication>
#include <QCloseEvent>
#include <QDir>
#include <QFileDialog>
#include <QListWidget>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QSplitter>
#include <QToolBar>

namespace queuescope {
namespace {

QStringList localPaths(const QMimeData& data)
{
    QStringList paths;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile())
            paths << url.toLocalFile();
    }
    return paths;
}

/// A file manager deletes what it thinks was moved.
void dropAsCopy(QDropEvent& event)
{
    event.setDropAction(Qt::CopyAction);
    event.accept();
}

} // namespace

MainWindow::MainWindow(QString firstView)
    : m_firstView(std::move(firstView)), m_list(new QListWidget), m_pages(new QStackedWidget), m_search(new SearchField)
{
    setAcceptDrops(true);
    m_list->setObjectName("results");
    m_list->setAccessibleName(tr("Open results"));
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* splitter = new QSplitter;
    splitter->addWidget(m_list);
    splitter->addWidget(m_pages);
    splitter->setStretchFactor(1, 1);
    splitter->setSizes({160, 1});
    setCentralWidget(splitter);
    createActions();
    connect(m_list, &QListWidget::currentRowChanged, this, [this](int row) {
        m_pages->setCurrentIndex(row);
        showState();
    });
    m_list->addItem(tr("Start"));
    m_list->setCurrentRow(0);
}

void MainWindow::createActions()
{
    QMenu* file = menuBar()->addMenu(tr("&File"));
    QAction* create = file->addAction(tr("&New Analysis…"), QKeySequence::New, this,
                                      [this] { askWhatToRun(settings::lastRequest()); });
    QAction* sample = file->addAction(tr("Profile the &Sample"), this, &MainWindow::profileSample);
    m_pause = file->addAction(tr("&Pause"), Qt::CTRL | Qt::Key_P, this, [this] { currentPage()->togglePause(); });
    m_mark = file->addAction(tr("&Mark"), Qt::CTRL | Qt::Key_M, this, [this] { currentPage()->mark(); });
    m_detach = file->addAction(tr("&Detach"), Qt::CTRL | Qt::Key_D, this, [this] { currentPage()->detach(); });
    m_stop = file->addAction(tr("S&top"), Qt::CTRL | Qt::Key_Period, this, [this] { currentPage()->stop(); });
    file->addSeparator();
    QAction* browse = file->addAction(tr("&Open…"), QKeySequence::Open, this, &MainWindow::askWhatToOpen);
    QAction* example = file->addAction(tr("See a Result From a &GPU"), this, [this] {
        open(QDir::cleanPath(QApplication::applicationDirPath() + "/../share/queuescope/sample-on-gpu.qscope"));
    });
    QMenu* recent = file->addMenu(tr("Open &Recent"));
    connect(file, &QMenu::aboutToShow, this, [this, recent] {
        recent->clear();
        for (const QString& path : settings::recentResults())
            recent->addAction(recentTitle(path).replace('&', "&&"), this, [this, path] { open(path); });
        recent->setEnabled(!recent->isEmpty());
    });
    m_searchFolders = file->addAction(tr("Search &Folders…"), Qt::CTRL | Qt::Key_R, this,
                                      [this] { currentPage()->chooseSearchFolders(); });
    m_compare = file->addMenu(tr("Compare &With"));
    connect(file, &QMenu::aboutToShow, this, &MainWindow::listBaselines);
    // Its entries would keep a closed result open.
    connect(m_pages, &QStackedWidget::widgetRemoved, m_compare, &QMenu::clear);
    m_close = file->addAction(tr("&Close"), Qt::CTRL | Qt::Key_W, this, &MainWindow::closeCurrentPage);
    file->addSeparator();
    file->addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close);

    QMenu* search = menuBar()->addMenu(tr("&Search"));
    search->addAction(tr("&Find"), QKeySequence::Find, this, [this] {
        m_search->setFocus();
        m_search->selectAll();
    });
    search->addAction(tr("Find &Next"), Qt::Key_F3, this, [this] { m_search->findNext(Direction::Forwards); });
    search->addAction(tr("Find &Previous"), Qt::SHIFT | Qt::Key_F3, this,
                      [this] { m_search->findNext(Direction::Backwards); });
    menuBar()->addMenu(tr("&Help"))->addAction(tr("&About"), this, [this] {
        QMessageBox::about(
            this, tr("About Queuescope"),
            tr("Queuescope %1, a profiler for GPU compute.\nFree software under the GPL, version 3 or later.")
                .arg(QUEUESCOPE_VERSION));
    });

    QToolBar* tools = addToolBar(tr("Tools"));
    tools->setMovable(false);
    tools->toggleViewAction()->setVisible(false);
    tools->addActions({create, browse, m_pause, m_stop});
    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    tools->addWidget(gap);
    tools->addWidget(m_search);
    m_list->addAction(m_close);
    m_list->setContextMenuPolicy(Qt::ActionsContextMenu);

    auto* welcome = new WelcomePage({create, sample, example, browse});
    connect(welcome, &WelcomePage::openRequested, this, &MainWindow::open);
    m_pages->addWidget(welcome);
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
}

void MainWindow::open(const QString& path)
{
    for (RunPage* page : findChildren<RunPage*>()) {
        if (page->shows(path))
            return m_list->setCurrentRow(m_pages->indexOf(page));
    }
    addPage()->open(path);
}

void MainWindow::collect(const CollectionRequest& request)
{
    RunPage* page = addPage();
    connect(page, &RunPage::editRequested, this, [this, request] { askWhatToRun(request); });
    page->collect(request);
}

RunPage* MainWindow::currentPage() const
{
    return qobject_cast<RunPage*>(m_pages->currentWidget());
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(mayStop(findChildren<RunPage*>()));
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (!localPaths(*event->mimeData()).isEmpty())
        dropAsCopy(*event);
}

void MainWindow::dropEvent(QDropEvent* event)
{
    for (const QString& path : localPaths(*event->mimeData()))
        open(path);
    dropAsCopy(*event);
}

void MainWindow::askWhatToRun(const CollectionRequest& initial)
{
    auto* dialog = new LaunchDialog(initial, this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        settings::setLastRequest(dialog->request());
        collect(dialog->request());
    });
    dialog->open();
}

void MainWindow::askWhatToOpen()
{
    auto* dialog = new QFileDialog(this, tr("Open Results"), settings::lastRequest().projectFolder,
                                   tr("Queuescope results (*.qscope);;All files (*)"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFiles);
    connect(dialog, &QFileDialog::filesSelected, this, [this](const QStringList& paths) {
        for (const QString& path : paths)
            open(path);
    });
    dialog->open();
}

void MainWindow::profileSample()
{
    collect({.command = {QApplication::applicationDirPath() + "/queuescope-sample"},
             .projectFolder = settings::lastRequest().projectFolder});
}

RunPage* MainWindow::addPage()
{
    auto* page = new RunPage(m_firstView);
    auto* item = new QListWidgetItem(m_list);
    connect(page, &RunPage::changed, this, [this, page, item] {
        item->setText(page->title() + '\n' + page->subtitle());
        item->setToolTip(asToolTip(page->path()));
        showState();
    });
    connect(page, &RunPage::opened, this, &MainWindow::resultOpened);
    m_list->setCurrentRow(m_pages->addWidget(page));
    return page;
}

void MainWindow::closeCurrentPage()
{
    RunPage* page = currentPage();
    if (!mayStop({page}))
        return;
    const int row = m_pages->indexOf(page);
    m_list->setCurrentRow(row - 1);
    delete page;
    delete m_list->item(row);
}

bool MainWindow::mayStop(const QList<RunPage*>& pages)
{
    return std::none_of(pages.begin(), pages.end(), std::mem_fn(&RunPage::isCollecting)) ||
           QMessageBox::question(this, tr("Stop Collecting?"),
                                 tr("This ends a program that was started here; one that was attached to runs on. What "
                                    "was recorded is kept, and is "
                                    "finalised when you open its folder.")) == QMessageBox::Yes;
}

void MainWindow::showState()
{
    const RunPage* page = currentPage();
    m_pause->setText(page && page->isPaused() ? tr("Res&ume") : tr("&Pause"));
    m_pause->setEnabled(page && page->canSteer());
    m_mark->setEnabled(page && page->canSteer());
    m_detach->setEnabled(page && page->canSteer());
    m_stop->setEnabled(page && page->isCollecting());
    m_close->setEnabled(page != nullptr);
    m_searchFolders->setEnabled(page && page->tabs());
    m_search->attach(page && page->tabs() ? &page->tabs()->selection() : nullptr);
    setWindowTitle(page ? tr("%1 - Queuescope").arg(page->title()) : tr("Queuescope"));
}

} // namespace queuescope
