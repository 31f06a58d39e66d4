#include "app/gui/main_window.h"

#include "app/collection/result_files.h"
#include "app/gui/dialogs/dialogs.h"
#include "app/gui/export_menu.h"
#include "app/gui/pages/result_tabs.h"
#include "app/gui/pages/run_page.h"
#include "app/gui/replay/replay_panel.h"
#include "app/gui/search_field.h"
#include "app/gui/settings/settings.h"
#include "app/gui/sidebar.h"
#include "app/gui/view_menu.h"

#include <QCloseEvent>
#include <QDir>
#include <QInputDialog>
#include <QMessageBox>
#include <QMimeData>
#include <QScopedValueRollback>
#include <QSplitter>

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

/// Accepts a drop as a copy, because a file manager deletes what it thinks was moved.
void dropAsCopy(QDropEvent& event)
{
    event.setDropAction(Qt::CopyAction);
    event.accept();
}

} // namespace

MainWindow::MainWindow(QString firstView)
    : m_firstView(std::move(firstView)), m_list(new Sidebar), m_pages(new QStackedWidget), m_search(new SearchField)
{
    setAcceptDrops(true);
    auto* splitter = new QSplitter;
    splitter->addWidget(m_list);
    splitter->addWidget(m_pages);
    splitter->setStretchFactor(1, 1);
    splitter->setSizes({190, 1});
    settings::rememberSizes(*splitter, "results");
    splitter->setChildrenCollapsible(false);
    setCentralWidget(splitter);
    createActions();
    connect(m_list, &QListWidget::currentRowChanged, this, [this](int row) {
        m_pages->setCurrentIndex(row);
        showState();
    });
    m_list->setCurrentRow(0);
}

void MainWindow::open(const QString& path)
{
    for (RunPage* page : findChildren<RunPage*>()) {
        if (page->shows(path))
            return m_list->setCurrentRow(m_pages->indexOf(page));
    }
    const bool isTrace = (path.endsWith(".json") || path.endsWith(".json.gz")) && !QDir(path).exists();
    if (isTrace)
        addPage()->importTrace(path);
    else
        addPage()->open(path);
}

void MainWindow::reopen(const QStringList& files, const QString& view)
{
    const QScopedValueRollback usualView(m_firstView, view);
    for (const QString& file : files)
        open(file);
}

RunPage* MainWindow::currentPage() const
{
    return qobject_cast<RunPage*>(m_pages->currentWidget());
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(ReplayPanel::mayDiscardEditsIn(*this) && mayStop(findChildren<RunPage*>()));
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

void MainWindow::openVariant(const QString& folder, const RunPage& original)
{
    RunPage* page = addPage();
    const auto compare = [page, baseline = original.tabs()->selection().result()] {
        const Catalogue& variant = page->tabs()->selection().catalogue();
        const auto& kernels = variant.analysedKernels;
        page->tabs()->compareWith(baseline, kernels.empty() ? QString() : variant.tasks[kernels.begin()->task].name);
    };
    connect(page, &RunPage::opened, this, compare, Qt::SingleShotConnection);
    page->open(folder);
}

QStringList MainWindow::openResults() const
{
    QList<RunPage*> pages = findChildren<RunPage*>();
    std::ranges::sort(pages, {}, [this](RunPage* page) { return m_pages->indexOf(page); });
    QStringList files;
    for (const RunPage* page : pages + QList{currentPage()}) {
        if (page && page->tabs())
            files << page->tabs()->selection().result()->filePath();
    }
    return files;
}

void MainWindow::askForNewName()
{
    const QString file = currentPage()->tabs()->selection().result()->filePath();
    auto* dialog = new QInputDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Rename"));
    dialog->setLabelText(tr("New name:"));
    dialog->setTextValue(currentPage()->title());
    connect(dialog, &QInputDialog::textValueSelected, this, [this, file](const QString& name) {
        if (name.trimmed() == currentPage()->title() || !ReplayPanel::mayDiscardEditsIn(*currentPage()))
            return;
        showingProblems(this, [&] {
            const QString renamed = renameResult(file, name.trimmed());
            settings::noteMovedResult(file, renamed);
            currentPage()->open(renamed);
        });
    });
    dialog->open();
}

void MainWindow::trashCurrentResult()
{
    const QString file = currentPage()->tabs()->selection().result()->filePath();
    auto* question =
        new QMessageBox(QMessageBox::Question, "Queuescope", tr("Move '%1' to the trash?").arg(currentPage()->title()),
                        QMessageBox::Yes | QMessageBox::Cancel, this);
    question->setTextFormat(Qt::PlainText);
    question->setAttribute(Qt::WA_DeleteOnClose);
    connect(question, &QDialog::finished, this, [this, file](int answer) {
        if (answer != QMessageBox::Yes)
            return;
        showingProblems(this, [&] {
            moveResultToTrash(file);
            settings::noteMovedResult(file, {});
            closeCurrentPage();
        });
    });
    question->open();
}

RunPage* MainWindow::addPage(const QString& view)
{
    auto* page = new RunPage(view.isEmpty() ? m_firstView : view);
    m_list->add(*page);
    connect(page, &RunPage::changed, this, &MainWindow::showState);
    connect(page, &RunPage::opened, this, [this, page] {
        connect(&page->tabs()->selection(), &Selection::collectionRequested, this,
                [this, page](const QString& analysis) { askToCollect(*page, analysis); });
    });
    connect(page, &RunPage::analysisRequested, this,
            [this, page](const QString& kernel) { askToAnalyse(*page, kernel); });
    connect(page, &RunPage::variantSaved, this, [this, page](const QString& folder) { openVariant(folder, *page); });
    connect(page, &RunPage::opened, this, &MainWindow::resultOpened);
    m_list->setCurrentRow(m_pages->addWidget(page));
    return page;
}

void MainWindow::closeCurrentPage()
{
    RunPage* page = currentPage();
    if (!ReplayPanel::mayDiscardEditsIn(*page) || !mayStop({page}))
        return;
    const int row = m_pages->indexOf(page);
    m_list->setCurrentRow(row - 1);
    delete page;
    delete m_list->item(row);
    showState();
}

void MainWindow::offerNewWindow()
{
    const QList<RunPage*> pages = findChildren<RunPage*>();
    const auto holdsWork = [](const RunPage* page) { return !page->tabs() || page->tabs()->holdsWork(); };
    const bool hasTrials = ReplayPanel::hasTrialsIn(*this);
    if (hasTrials || m_export->isExporting() || std::any_of(pages.begin(), pages.end(), holdsWork)) {
        QString question = tr("Apply this now? The results are opened again, without their filters and "
                              "comparisons, and exports are cancelled. Otherwise it applies at the next start.");
        if (hasTrials)
            question += "\n\n" + tr("The variants that were measured under Try a change would be lost too.");
        if (QMessageBox::question(this, "Queuescope", question) != QMessageBox::Yes)
            return;
    }
    if (ReplayPanel::mayDiscardEditsIn(*this))
        emit newWindowRequested();
}

bool MainWindow::mayStop(const QList<RunPage*>& pages)
{
    if (std::none_of(pages.begin(), pages.end(), std::mem_fn(&RunPage::isCollecting)))
        return true;
    return QMessageBox::question(this, tr("Stop Collecting?"),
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
    showRunAgainState();
    m_close->setEnabled(page != nullptr);
    for (QAction* action : {m_searchFolders, m_rename, m_trash})
        action->setEnabled(page && page->tabs() && !page->isBusy());
    const QList<RunPage*> pages = findChildren<RunPage*>();
    m_view->attach(page ? page->tabs() : nullptr,
                   std::none_of(pages.begin(), pages.end(), std::mem_fn(&RunPage::isBusy)));
    m_export->attach(page ? page->tabs() : nullptr);
    m_search->attach(page ? page->tabs() : nullptr);
    setWindowTitle(page ? tr("%1 - Queuescope").arg(page->title()) : tr("Queuescope"));
}

} // namespace queuescope
