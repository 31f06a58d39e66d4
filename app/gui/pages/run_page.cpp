#include "app/gui/pages/run_page.h"

#include "app/collection/kept_output.h"
#include "app/collection/live_status.h"
#include "app/collection/local_program.h"
#include "app/collection/result_folders.h"
#include "app/gui/dialogs/search_folders_dialog.h"
#include "app/gui/pages/live_figures.h"
#include "app/gui/pages/output_view.h"
#include "app/gui/pages/result_tabs.h"
#include "app/gui/replay/replay_panel.h"
#include "app/gui/settings/requests.h"
#include "app/gui/settings/settings.h"
#include "app/replay/trust.h"
#include "model/import/finalize.h"
#include "model/import/resolve_again.h"
#include "model/table/names.h"
#include "model/totals/run_outcome.h"
#include "views/common/widgets.h"

#include <QBoxLayout>
#include <QDir>
#include <QPushButton>

namespace queuescope {
namespace {

QString programNameOf(const Result& result)
{
    return result.catalogue()
        .allFacts(Fact::Argument)
        .value(0, result.catalogue().fact(Fact::ImportedFrom))
        .section('/', -1);
}

/// Returns the same path for a result, whether its folder or its file was named.
QString identityOf(const QString& path)
{
    const QFileInfo place(QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
    return place.fileName() == wire::resultFileName ? place.path() : place.filePath();
}

} // namespace

RunPage::RunPage(QString view)
    : m_view(std::move(view)), m_heading(makeLabel({}, Emphasis::Title)), m_detail(makeLabel({}, Emphasis::Faint)),
      m_problem(makeLabel({}, Emphasis::Problem)), m_status(new LiveFigures), m_pause(new QPushButton),
      m_mark(new QPushButton(tr("Mark"))), m_detach(new QPushButton(tr("Detach"))), m_stop(new QPushButton(tr("Stop"))),
      m_edit(new QPushButton(tr("Change and Run Again…"))), m_output(new OutputView)
{
    auto* top = new QHBoxLayout;
    top->addWidget(m_heading, 1);
    top->addWidget(makeProgressIndicator(m_job, [this] { fail(tr("Cancelled. Open '%1' to go on.").arg(m_path)); }));
    top->addWidget(m_pause);
    top->addWidget(m_mark);
    top->addWidget(m_detach);
    top->addWidget(m_stop);
    top->addWidget(m_edit);
    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins(24, 20, 24, 20);
    layout->setSpacing(10);
    layout->addLayout(top);
    layout->addWidget(m_problem);
    layout->addWidget(m_detail);
    layout->addWidget(m_status);
    layout->addWidget(m_output, 1);
    layout->addStretch();
    addWidget(page);
    for (QWidget* widget :
         std::initializer_list<QWidget*>{m_problem, m_status, m_pause, m_mark, m_detach, m_stop, m_edit, m_output})
        widget->hide();

    connect(m_pause, &QPushButton::clicked, this, &RunPage::togglePause);
    connect(m_mark, &QPushButton::clicked, this, &RunPage::mark);
    connect(m_detach, &QPushButton::clicked, this, &RunPage::detach);
    m_detach->setToolTip(tr("End the collection, and leave the program running"));
    m_pause->setToolTip(tr("The program runs on while nothing is recorded"));
    m_mark->setToolTip(tr("Put a numbered line on the timeline"));
    m_stop->setToolTip(tr("End the program, and keep the result"));
    connect(m_stop, &QPushButton::clicked, this, &RunPage::stop);
    connect(m_edit, &QPushButton::clicked, this, &RunPage::editRequested);
    connect(&m_job, &LatestJob::failed, this, &RunPage::fail);
    connect(&m_job, &LatestJob::runningChanged, this, &RunPage::changed);
    connect(&m_clock, &QTimer::timeout, this, &RunPage::showProgress);
    connect(&m_agent.output(), &OutputRecorder::changed, this, [this] {
        const QString text = m_agent.output().text();
        m_output->setOutput(text);
        if (!m_tabs && !text.isEmpty()) // It may be all that explains a failure.
            m_output->show();
    });
    connect(&m_agent.output(), &OutputRecorder::failed, this, [this](const QString& message) {
        m_outputProblem = message;
        showOutputProblem();
    });
    connect(&m_agent, &AgentProcess::messageArrived, this, &RunPage::showMessage);
    connect(&m_agent, &AgentProcess::finished, this, [this](const QString& error) {
        if (error.isEmpty())
            open(m_path, m_agent.ownCapturesFolder());
        else
            fail(error);
    });
}

void RunPage::collect(const CollectionRequest& request, const QString& kernel)
{
    m_request = request;
    m_kernel = kernel;
    m_isAttached = request.attaches();
    m_isLaunched = !m_isAttached;
    m_hasOutput = m_isLaunched;
    m_title = m_isAttached ? request.targetPid + request.targetProcess : QFileInfo(request.command.value(0)).fileName();
    m_output->setVisible(m_hasOutput);
    try {
        m_detail->setText(request.commandLine());
        // An attached process keeps writing to where it wrote before.
        m_agent.start(request, m_isAttached ? AgentProcess::Output::Captured : AgentProcess::Output::Kept);
    } catch (const Error& error) {
        return fail(messageOf(error));
    }
    m_path = identityOf(m_agent.resultFolder());
    m_title = QFileInfo(m_path).fileName();
    setState(tr("Collecting"), tr("Collecting…"));
    m_clock.start(250);
}

void RunPage::open(const QString& path, const QString& ownCaptures)
{
    m_path = identityOf(path);
    m_title = QFileInfo(m_path).fileName();
    m_view = m_tabs ? m_tabs->currentView() : m_view;
    if (needsFinalizing(m_path))
        setState(tr("Finalising"), tr("Finalising…"));
    else
        setState(tr("Opening"), tr("Opening…"));
    m_job.start(
        [path = m_path, ownCaptures, folders = settings::searchFolders(), readsOutput = !m_isLaunched](const Job& job) {
            trustCollectedCaptures(ownCaptures, job);
            if (needsFinalizing(path))
                finalizeResult(path, job, folders);
            const auto result = std::make_shared<const Result>(path);
            return OpenedResult{result, readsOutput ? readKeptOutput(result->filePath()) : std::nullopt};
        },
        [this](const OpenedResult& found) {
            if (found.output) {
                m_output->setOutput(*found.output);
                m_hasOutput = true;
            }
            showResult(found.result);
        });
}

void RunPage::importTrace(const QString& file)
{
    m_path = file;
    m_title = QFileInfo(file).fileName();
    m_job.start([file, project = settings::lastRequest().projectFolder](
                    const Job& job) { return importIntoProject(file, project, {}, job); },
                [this](const QString& folder) { open(folder); });
    setState(tr("Importing"), tr("Importing…"));
}

void RunPage::stop()
{
    if (!isCollecting())
        return;
    m_agent.stop();
    setState(tr("Stopping"), tr("Stopping…"));
}

void RunPage::togglePause()
{
    steer(m_isPaused ? "resume" : "pause");
}

void RunPage::mark()
{
    steer("mark");
}

void RunPage::detach()
{
    if (m_isAttached)
        stop();
    else
        steer("detach");
}

void RunPage::steer(std::string_view command)
{
    if (!m_remote)
        return;
    m_remote->steering().request(command);
    m_remote->send();
    showProgress();
}

void RunPage::showProgress()
{
    const bool wasSteerable = canSteer();
    if (!m_remote)
        m_remote = wire::RemoteControl::find(QFile::encodeName(m_path).toStdString());
    if (!m_remote)
        return;
    const std::vector<Property> status = statusOf(m_remote->steering());
    m_heading->setText(readable(status.front().value));
    m_status->setFigures(std::span(status).subspan(1));
    // The collection can be paused from a terminal too.
    const bool wasPaused = std::exchange(m_isPaused, m_remote->steering().wantsPause);
    if (wasSteerable && wasPaused == m_isPaused)
        return;
    m_pause->setText(m_isPaused ? tr("Resume") : tr("Pause"));
    m_subtitle = m_isPaused ? tr("Paused") : tr("Collecting…");
    for (QWidget* widget : std::initializer_list<QWidget*>{m_status, m_pause, m_mark, m_detach})
        widget->show();
    emit changed();
}

void RunPage::chooseSearchFolders()
{
    if (!ReplayPanel::mayDiscardEditsIn(*this))
        return;
    const QString file = m_tabs->selection().result()->filePath();
    auto* dialog = new SearchFoldersDialog(settings::searchFolders(file), this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog, file] {
        const SearchFolders folders = dialog->folders();
        settings::setSearchFolders(folders, file);
        if (dialog->isForAllResults())
            settings::setSearchFolders(folders);
        m_view = m_tabs->currentView();
        setCurrentIndex(0);
        setState(tr("Resolving"), tr("Resolving…"));
        const auto work = [file, folders](const Job& job) {
            resolveAgain(file, folders, job);
            return std::make_shared<const Result>(file);
        };
        m_job.start(work, [this](const ResultPointer& result) { showResult(result); });
    });
    dialog->open();
}

bool RunPage::shows(const QString& path) const
{
    return (m_tabs || m_error.isEmpty()) && m_path == identityOf(path);
}

void RunPage::setState(const QString& heading, const QString& subtitle)
{
    m_clock.stop();
    m_remote.reset();
    m_isPaused = false;
    for (QWidget* widget : std::initializer_list<QWidget*>{m_status, m_pause, m_mark})
        widget->hide();
    m_heading->setText(heading);
    m_subtitle = subtitle;
    m_stop->setVisible(isCollecting() && !m_isAttached);
    m_detach->setVisible(isCollecting() && m_isAttached);
    emit changed();
}

void RunPage::showResult(const ResultPointer& result)
{
    rememberOrRecallRequest(result->catalogue());
    if (!m_tabs && m_isLaunched && programFailed(result->catalogue())) {
        m_view = "summary";
        m_kernel.clear();
    }
    delete std::exchange(m_tabs, new ResultTabs(result, m_hasOutput ? m_output : nullptr));
    m_tabs->showView(m_view); // This comes first, or the Summary would start its work.
    setCurrentIndex(addWidget(m_tabs));
    m_tabs->focusView();
    connect(&m_tabs->selection(), &Selection::failed, this, [this](const QString& message) { m_error = message; });
    connect(&m_tabs->selection(), &Selection::analysisRequested, this,
            [this](TaskId task) { emit analysisRequested(m_tabs->selection().catalogue().tasks[task].name); });
    connect(m_tabs->findChild<ReplayPanel*>(), &ReplayPanel::variantSaved, this, &RunPage::variantSaved);
    showHottestLine(std::exchange(m_kernel, {}));
    showOutputProblem();
    m_error.clear();
    m_title = result->name();
    setState({}, programNameOf(*result));
    emit opened(result->filePath());
}

void RunPage::rememberOrRecallRequest(const Catalogue& catalogue)
{
    if (m_tabs)
        return;
    if (m_request)
        settings::rememberRequest(catalogue, withAbsolutePaths(*m_request));
    else
        m_request = settings::rememberedRequest(catalogue);
}

void RunPage::showMessage(wire::Severity severity, const QString& text)
{
    QLabel* place = severity == wire::Severity::Note ? m_detail : m_problem;
    place->setText((place->text() + '\n' + text).trimmed());
    place->show();
}

void RunPage::showOutputProblem()
{
    if (m_outputProblem.isEmpty())
        return;
    if (m_tabs)
        emit m_tabs->selection().failed(m_outputProblem);
    else
        showMessage(wire::Severity::Warning, m_outputProblem);
}

void RunPage::showHottestLine(const QString& kernel)
{
    const Catalogue& catalogue = m_tabs->selection().catalogue();
    for (const AnalysedKernel& analysed : catalogue.analysedKernels) {
        if (const Task& task = catalogue.tasks[analysed.task]; task.name == kernel) {
            emit m_tabs->selection().sourceRequested(
                {.filter = {.tasks = {namesakesOf(catalogue, analysed.task)}}, .program = task.program});
            return;
        }
    }
}

void RunPage::fail(const QString& message)
{
    if (m_tabs) { // Resolving again failed, and the result is as it was.
        setCurrentWidget(m_tabs);
        setState({}, programNameOf(*m_tabs->selection().result()));
        emit m_tabs->selection().failed(message);
        return;
    }
    m_error = message;
    m_problem->setText(message);
    m_problem->show();
    m_output->setVisible(!m_agent.output().text().isEmpty());
    m_edit->setVisible(m_request.has_value());
    setState(m_request ? tr("The analysis failed") : tr("This result cannot be opened"), tr("Failed"));
}

} // namespace queuescope
