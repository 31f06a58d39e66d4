// The window's ways to start a collection: from nothing, or from a result that is open.
#include "app/collection/kernel_request.h"
#include "app/common/shared_files.h"
#include "app/gui/dialogs/launch_dialog.h"
#include "app/gui/main_window.h"
#include "app/gui/pages/result_tabs.h"
#include "app/gui/pages/run_page.h"
#include "app/gui/settings/requests.h"
#include "app/gui/settings/settings.h"
#include "model/shell_words.h"
#include "model/totals/run_outcome.h"
#include "views/common/analysis_entry.h"

#include <QApplication>

namespace queuescope {
namespace {

QString sampleProgram()
{
    return QApplication::applicationDirPath() + "/queuescope-sample";
}

QString sampleResult()
{
    return sharedFile("queuescope/sample-on-gpu.qscope");
}

bool showsSampleResult(const RunPage& page)
{
    return page.tabs() && QFileInfo(page.path()) == QFileInfo(sampleResult());
}

/// Returns the request that repeats the page's collection into a new result.
CollectionRequest repeatedRequestOf(const RunPage& page)
{
    CollectionRequest request =
        page.request() ? *page.request() : recordedRequestOf(page.tabs()->selection().catalogue());
    request.resultPattern.clear();
    if (showsSampleResult(page)) {
        request.command = {sampleProgram()};
        request.workingFolder.clear();
    }
    if (request.projectFolder.isEmpty())
        request.projectFolder = settings::lastRequest().projectFolder;
    return request;
}

QString noteOnRecordedCommand(const Catalogue& catalogue)
{
    // The dialog's fields show only the end of a long command.
    constexpr qsizetype mostLetters = 500;
    QString command = joinShellWords(recordedRequestOf(catalogue).command).simplified();
    if (command.size() > mostLetters)
        command = MainWindow::tr("%1… and more, which is under Command line").arg(command.left(mostLetters));
    QString note =
        MainWindow::tr("This command comes from the result, so check it before you start it: %1").arg(command);
    note += '\n' + MainWindow::tr("A result does not record the environment.");
    if (const QString computer = catalogue.fact(Fact::ComputerName).left(100);
        !computer.isEmpty() && computer != QSysInfo::machineHostName())
        note += ' ' + MainWindow::tr("It was collected on %1. To run it there, fill in the machine.").arg(computer);
    return note;
}

/// Returns how the next run of the page's program opens: on the same view, and with this run to compare with.
Opening openingAfter(const RunPage& page)
{
    if (!page.tabs())
        return {};
    return {.view = page.tabs()->currentView(), .baseline = page.tabs()->selection().result()};
}

} // namespace

void MainWindow::collect(const CollectionRequest& request, const Opening& opening)
{
    RunPage* page = addPage(opening.view);
    connect(page, &RunPage::editRequested, this, [this, request, opening] { askWhatToRun(request, opening); });
    if (opening.baseline) {
        const auto offerComparison = [page, opening] {
            page->tabs()->addComparison(opening.baseline);
            if (opening.view == "compare" && !programFailed(page->tabs()->selection().catalogue()))
                page->tabs()->showView(opening.view);
        };
        connect(page, &RunPage::opened, this, offerComparison, Qt::SingleShotConnection);
    }
    page->collect(request, opening.kernel);
}

void MainWindow::profileSample()
{
    collect({.command = {sampleProgram()}, .projectFolder = settings::lastRequest().projectFolder});
}

void MainWindow::openSampleResult()
{
    open(sampleResult());
}

LaunchDialog* MainWindow::askWhatToRun(const CollectionRequest& initial, const Opening& opening)
{
    auto* dialog = new LaunchDialog(initial, this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog, opening] {
        settings::setLastRequest(dialog->request());
        collect(dialog->request(), opening);
    });
    dialog->open();
    return dialog;
}

void MainWindow::askToRepeat(const RunPage& page, const CollectionRequest& request, const Opening& opening)
{
    LaunchDialog* dialog = askWhatToRun(request, opening);
    if (!page.request() && !showsSampleResult(page))
        dialog->showNote(noteOnRecordedCommand(page.tabs()->selection().catalogue()));
}

void MainWindow::askToAnalyse(const RunPage& page, const QString& kernel)
{
    askToRepeat(page, withKernelAnalysis(repeatedRequestOf(page), kernel), {.kernel = kernel});
}

void MainWindow::askToCollect(const RunPage& page, const QString& analysis)
{
    CollectionRequest request = repeatedRequestOf(page);
    request.analysis = analysis;
    request.knobs.clear(); // They may belong to another type, or be what left the data out.
    askToRepeat(page, request, {.view = page.tabs()->currentView()});
}

void MainWindow::runAgain()
{
    const RunPage& page = *currentPage();
    // A result can come from anywhere, so its command never runs unseen. A process's number may be another's by now.
    if (page.request() && !page.request()->attaches())
        collect(repeatedRequestOf(page), openingAfter(page));
    else
        changeAndRunAgain();
}

void MainWindow::changeAndRunAgain()
{
    const RunPage& page = *currentPage();
    askToRepeat(page, repeatedRequestOf(page), openingAfter(page));
}

void MainWindow::showRunAgainState()
{
    const RunPage* page = currentPage();
    QString obstacle;
    if (page && page->tabs() && !page->request())
        obstacle = whyNoKernelCanBeAnalysed(page->tabs()->selection().catalogue());
    const bool isPossible = page && !page->isBusy() && (page->request() || page->tabs()) && obstacle.isEmpty();
    m_runAgain->setEnabled(isPossible);
    m_changeAndRun->setEnabled(isPossible);
    m_runAgain->setToolTip(obstacle.isEmpty() ? tr("Run the same analysis again, into a new result (%1)")
                                                    .arg(m_runAgain->shortcut().toString(QKeySequence::NativeText))
                                              : tr("It cannot be run again from here, as %1.").arg(obstacle));
}

} // namespace queuescope
