#include "app/gui/replay/replay_panel.h"

#include "app/gui/replay/workbench.h"
#include "model/table/names.h"
#include "views/common/analysis_entry.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QMenu>
#include <QPushButton>
#include <QStackedWidget>

namespace queuescope {
namespace {

/// Makes a button that offers to analyse each kernel, or returns null if none can be.
QPushButton* makeAnalysisButton(Selection& selection)
{
    constexpr int mostEntries = 30;
    const Catalogue& catalogue = selection.catalogue();
    QMap<QString, TaskId> kernels;
    for (const Task& task : catalogue.tasks) {
        if (task.activity == Activity::Kernel && task.contents.isEmpty() && kernels.size() < mostEntries)
            kernels.insert(shortened(task.name), catalogue.tasks.idOf(task));
    }
    if (kernels.isEmpty() || !whyNoKernelCanBeAnalysed(catalogue).isEmpty())
        return nullptr;
    auto* button = new QPushButton(ReplayPanel::tr("Analyse a Kernel"));
    button->setMenu(new QMenu(button));
    for (auto kernel = kernels.begin(); kernel != kernels.end(); ++kernel) {
        button->menu()->addAction(QString(kernel.key()).replace('&', "&&"), &selection,
                                  [&selection, task = kernel.value()] { emit selection.analysisRequested(task); });
    }
    return button;
}

QWidget* makeNotice(const QString& text, QPushButton* button)
{
    auto* page = new QWidget;
    QLabel* message = makeMessage();
    message->setText(text);
    auto* layout = new QVBoxLayout(page);
    layout->addStretch();
    layout->addWidget(message);
    if (button)
        layout->addWidget(button, 0, Qt::AlignHCenter);
    layout->addStretch();
    return page;
}

} // namespace

ReplayPanel::ReplayPanel(Selection& selection)
    : Panel(selection), m_header(new QWidget), m_chooser(new QComboBox), m_details(makeLabel({}, Emphasis::Faint)),
      m_pages(new QStackedWidget)
{
    m_chooser->setAccessibleName(tr("Kernel"));
    m_chooser->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    // A name or its build options can be far wider than the window.
    constexpr int narrowestChooser = 160;
    m_chooser->setMinimumWidth(narrowestChooser);
    m_details->setMinimumWidth(narrowestChooser);
    m_details->setWordWrap(false);
    auto* row = new QHBoxLayout(m_header);
    row->addWidget(m_chooser);
    row->addWidget(m_details, 1);
    m_header->hide();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(m_header);
    layout->addWidget(m_pages, 1);
    connect(m_chooser, &QComboBox::currentIndexChanged, this, &ReplayPanel::showCapture);
    connect(&m_job, &LatestJob::declined, this, &ReplayPanel::explainAbsence);
    connect(&m_job, &LatestJob::failed, this, &ReplayPanel::explainAbsence);
    connect(&selection, &Selection::editRequested, this, [this](TaskId kernel) {
        m_wantedKernel = kernel;
        chooseWantedKernel();
    });
}

bool ReplayPanel::mayDiscardEditsIn(const QWidget& parent)
{
    return std::ranges::all_of(parent.findChildren<Workbench*>(), &Workbench::saveOrGiveUpEdits);
}

bool ReplayPanel::hasTrialsIn(const QWidget& parent)
{
    return std::ranges::any_of(parent.findChildren<Workbench*>(), &Workbench::hasTrials);
}

void ReplayPanel::refresh()
{
    // A filter changes nothing here.
    if (m_hasLooked)
        return;
    m_hasLooked = true;
    m_job.start([result = selection().result()](const Job&) { return capturesOf(*result); },
                [this](std::vector<Capture> captures) { listCaptures(std::move(captures)); });
}

void ReplayPanel::listCaptures(std::vector<Capture> captures)
{
    m_captures = std::move(captures);
    for (const Capture& capture : m_captures) {
        const QString name = shortened(capture.kernel);
        const bool isUnique = !name.isEmpty() && std::ranges::count(m_captures, capture.kernel, &Capture::kernel) == 1;
        m_chooser->addItem(isUnique ? name : tr("%1 (capture %2)").arg(name).arg(capture.number), capture.number);
    }
    m_header->show();
    chooseWantedKernel();
}

void ReplayPanel::explainAbsence(const QString& reason)
{
    m_pages->addWidget(makeNotice(reason, makeAnalysisButton(selection())));
}

void ReplayPanel::chooseWantedKernel()
{
    if (!m_wantedKernel)
        return;
    const Catalogue& catalogue = selection().catalogue();
    const std::set<TaskId> namesakes = namesakesOf(catalogue, m_wantedKernel);
    for (const AnalysedKernel& kernel : catalogue.analysedKernels) {
        const int index = m_chooser->findData(static_cast<int>(kernel.capture));
        if (namesakes.contains(kernel.task) && index >= 0)
            m_chooser->setCurrentIndex(index);
    }
}

void ReplayPanel::showCapture(int index)
{
    const Capture& capture = m_captures.at(index);
    QWidget*& page = m_pageOfCapture[index];
    if (!page && capture.problem.isEmpty()) {
        auto* workbench = new Workbench(capture, selection());
        connect(workbench, &Workbench::variantSaved, this, &ReplayPanel::variantSaved);
        page = workbench;
    } else if (!page) {
        page = makeNotice(capture.problem, makeAnalysisButton(selection()));
    }
    if (m_pages->indexOf(page) < 0)
        m_pages->addWidget(page);
    m_pages->setCurrentWidget(page);
    m_details->setText(capture.problem.isEmpty() ? tr("On %1: %2").arg(capture.deviceName(), capture.details()) : "");
}

} // namespace queuescope
