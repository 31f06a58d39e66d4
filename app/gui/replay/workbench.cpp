#include "app/gui/replay/workbench.h"

#include "app/gui/dialogs/dialogs.h"
#include "app/gui/replay/kernel_editor.h"
#include "app/gui/replay/trial_list.h"
#include "app/gui/replay/variant_form.h"
#include "app/gui/settings/requests.h"
#include "app/gui/settings/settings.h"
#include "app/replay/build_log.h"
#include "app/replay/trial_notes.h"
#include "app/replay/trust.h"
#include "model/table/names.h"
#include "views/common/widgets.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QMessageBox>
#include <QProgressBar>
#include <QPushButton>

namespace queuescope {

Workbench::Workbench(Capture capture, Selection& selection)
    : m_capture(std::move(capture)), m_resultName(selection.result()->name()), m_editor(new KernelEditor(m_capture)),
      m_form(new VariantForm(m_capture)), m_list(new TrialList(selection)), m_message(makeLabel({}, Emphasis::Problem)),
      m_run(new QPushButton(tr("Run"))), m_sweep(new QPushButton(tr("Sweep Local Sizes"))),
      m_stop(new QPushButton(tr("Stop"))), m_recall(new QPushButton(tr("Recall"))),
      m_compare(new QPushButton(tr("Compare With the Original")))
{
    auto* side = new QWidget;
    auto* layout = new QVBoxLayout(side);
    layout->addWidget(m_form);
    layout->addLayout(makeRunButtons());
    layout->addWidget(m_message);
    layout->addWidget(m_list, 1);
    layout->addLayout(makeVariantButtons());
    addWidget(m_editor);
    addWidget(side);
    setChildrenCollapsible(false);
    setSizes({5500, 4500});
    settings::rememberSizes(*this, "try");
    m_list->setHeadline(m_editor->isReadOnly() ? tr("Give other sizes and press Run, or sweep the local size.")
                                               : tr("Edit the kernel and press Run. The program does not run again."));

    connect(m_form, &VariantForm::returnPressed, m_run, &QPushButton::click);
    connect(m_list, &TrialList::activated, this, &Workbench::recall);
    connect(m_list, &TrialList::choiceChanged, this, &Workbench::showState);
    connect(&m_job, &LatestJob::runningChanged, this, &Workbench::showState);
    connect(&m_job, &LatestJob::runningChanged, &m_poll, &QTimer::stop);
    connect(&m_job, &LatestJob::failed, this, [this](const QString& message) {
        m_list->setHeadline({});
        showMessage(message);
    });
    connect(&m_poll, &QTimer::timeout, this, [this] {
        if (Trials trials = m_session->trials(); trials.all.size() != m_list->trials().all.size())
            m_list->setTrials(std::move(trials));
    });
    showMessage({});
    showState();
}

bool Workbench::saveOrGiveUpEdits()
{
    while (const std::optional<QString> edit = unsavedEdit()) {
        QMessageBox question(QMessageBox::Question, tr("Save the Edit?"),
                             tr("%1 was edited under Try a change in '%2', and that source has not been saved.")
                                 .arg(shortened(m_capture.kernel), m_resultName),
                             QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, this);
        question.setTextFormat(Qt::PlainText);
        if (const int answer = question.exec(); answer != QMessageBox::Save)
            return answer == QMessageBox::Discard;
        m_editor->recall(edit);
        if (askToSave()->exec() != QDialog::Accepted)
            return false;
    }
    return true;
}

bool Workbench::hasTrials() const
{
    return !m_list->trials().all.empty();
}

std::optional<QString> Workbench::unsavedEdit() const
{
    if (!m_editor->isKeptElsewhere(m_editor->toPlainText()))
        return m_editor->toPlainText();
    const Trial* best = m_list->trials().recommended();
    if (best && best->variant.source && !m_editor->isKeptElsewhere(*best->variant.source))
        return best->variant.source;
    return std::nullopt;
}

QDialog* Workbench::askToSave()
{
    return askWhereToSave(this, m_capture.kernel + ".cl", tr("OpenCL C"),
                          [this](const QString& path) { m_editor->saveAs(path); });
}

QBoxLayout* Workbench::makeRunButtons()
{
    constexpr int steps = 1000;
    auto* bar = new QProgressBar;
    bar->setTextVisible(false);
    bar->hide();
    connect(&m_job, &LatestJob::runningChanged, bar, [bar](bool isRunning) {
        bar->setRange(0, 0);
        bar->setVisible(isRunning);
    });
    connect(&m_job, &LatestJob::progressed, bar, [bar](double fraction) {
        bar->setRange(0, steps);
        bar->setValue(static_cast<int>(fraction * steps));
    });
    m_run->setShortcut(Qt::CTRL | Qt::Key_Return);
    m_run->setToolTip(m_run->shortcut().toString(QKeySequence::NativeText));
    m_sweep->setToolTip(tr("Run it with each of the usual work-group sizes"));
    connect(m_run, &QPushButton::clicked, this, [this] { run(false); });
    connect(m_sweep, &QPushButton::clicked, this, [this] { run(true); });
    connect(m_stop, &QPushButton::clicked, this, &Workbench::stop);
    auto* row = new QHBoxLayout;
    for (QPushButton* button : {m_run, m_sweep, m_stop})
        row->addWidget(button);
    row->addWidget(bar, 1);
    row->addStretch();
    return row;
}

QBoxLayout* Workbench::makeVariantButtons()
{
    auto* save = new QPushButton(tr("Save Source…"));
    save->setEnabled(!m_editor->isReadOnly());
    m_recall->setToolTip(tr("Put the chosen variant into the editor and the fields"));
    m_compare->setToolTip(tr("Analyse the chosen variant as a result of its own, and compare its lines"));
    connect(m_recall, &QPushButton::clicked, this, &Workbench::recall);
    connect(m_compare, &QPushButton::clicked, this, &Workbench::compare);
    connect(m_editor, &KernelEditor::saveRequested, save, &QPushButton::click);
    connect(save, &QPushButton::clicked, this, &Workbench::askToSave);
    auto* row = new QHBoxLayout;
    row->addWidget(m_recall);
    row->addWidget(m_compare);
    row->addStretch();
    row->addWidget(save);
    return row;
}

void Workbench::run(bool sweepsLocalSize)
try {
    Experiment experiment = m_form->experiment(sweepsLocalSize);
    m_editor->addEditTo(experiment);
    const std::vector<Variant> variants = experiment.variantsFor(m_capture);
    showMessage({});
    withSession([this, experiment, variants, tolerance = m_form->tolerance()] {
        constexpr int pollMs = 200;
        m_list->setHeadline(tr("Replaying…"));
        m_job.start([=, session = m_session](const Job& job) { return session->run(experiment, tolerance, job); },
                    [this, variants, swept = experiment.sweepsLocalSize](const QStringList& remarks) {
                        showOutcome(remarks, variants, swept);
                    });
        m_poll.start(pollMs);
    });
} catch (const Error& error) {
    showMessage(messageOf(error));
}

void Workbench::withSession(const std::function<void()>& proceed)
{
    if (m_session)
        return proceed();
    const auto begin = [this, proceed] {
        showingProblems(this, [&] {
            m_session = std::make_shared<ReplaySession>(m_capture);
            proceed();
        });
    };
    m_job.start([capture = m_capture](const Job& job) { return digestOfCapture(capture, job); },
                [this, begin](const QByteArray& digest) {
                    if (isTrusted(digest))
                        begin();
                    else
                        askToTrust(digest, begin);
                });
}

void Workbench::askToTrust(const QByteArray& digest, const std::function<void()>& proceed)
{
    auto* question = new QMessageBox(QMessageBox::Warning, "Queuescope",
                                     trustWarning(m_resultName) + ' ' + tr("Do you trust where it came from?"),
                                     QMessageBox::Yes | QMessageBox::No, this);
    question->setTextFormat(Qt::PlainText);
    question->setDefaultButton(QMessageBox::No);
    question->setCheckBox(new QCheckBox(tr("Do not ask again for this capture")));
    question->setAttribute(Qt::WA_DeleteOnClose);
    connect(question, &QDialog::finished, this, [question, digest, proceed](int answer) {
        if (answer != QMessageBox::Yes)
            return;
        if (question->checkBox()->isChecked())
            trust(digest);
        proceed();
    });
    question->open();
}

void Workbench::showOutcome(const QStringList& remarks, const std::vector<Variant>& variants, bool sweptLocalSize)
{
    m_list->setTrials(m_session->trials());
    const Trials& trials = m_list->trials();
    const bool noneBuilt = std::ranges::all_of(variants, [&](const Variant& variant) {
        const Trial* trial = trials.find(variant);
        return trial && !trial->answer.buildLog.empty();
    });
    const bool wasAlone = variants.size() == 1 && !sweptLocalSize;
    const Trial* shown = noneBuilt || wasAlone ? trials.find(variants.front()) : trials.recommended();
    m_list->setHeadline(noneBuilt ? tr("%1 does not build.").arg(shown->variant.name()) : recommendationOf(trials));
    showMessage(remarks.join('\n'));
    if (!shown)
        return;
    m_list->choose(*shown);
    if (const int line = firstErrorIn(QString::fromStdString(shown->answer.buildLog)).line; line > 0)
        m_editor->showLine(line);
}

void Workbench::stop()
{
    m_job.cancel();
    if (m_session)
        m_list->setTrials(m_session->trials());
    m_list->setHeadline(tr("Stopped."));
}

void Workbench::recall()
{
    if (const Trial* trial = m_list->chosen()) {
        m_editor->recall(trial->variant.source);
        m_form->showVariant(trial->variant);
    }
}

void Workbench::compare()
{
    showMessage({});
    const Variant variant = m_list->chosen()->variant;
    const QString pattern = QDir(settings::lastRequest().projectFolder).filePath("variant@@@");
    m_list->setHeadline(tr("Analysing %1…").arg(variant.name()));
    m_job.start([=, session = m_session](const Job& job) { return session->save(variant, pattern, job); },
                [this](const QString& folder) {
                    m_list->setHeadline(recommendationOf(m_list->trials()));
                    emit variantSaved(folder);
                });
}

void Workbench::showMessage(const QString& text)
{
    m_message->setText(text);
    m_message->setVisible(!text.isEmpty());
}

void Workbench::showState()
{
    const bool isIdle = !m_job.isRunning();
    const Trial* trial = m_list->chosen();
    m_run->setEnabled(isIdle);
    m_sweep->setEnabled(isIdle);
    m_stop->setEnabled(!isIdle);
    m_recall->setEnabled(trial != nullptr);
    m_compare->setEnabled(isIdle && trial && !trial->hasFailed());
}

} // namespace queuescope
