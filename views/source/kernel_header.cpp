#include "views/source/kernel_header.h"

#include "model/table/names.h"
#include "model/totals/device_lines.h"
#include "model/totals/theoretical_occupancy.h"
#include "views/common/analysis_entry.h"
#include "views/common/widgets.h"

#include <QBoxLayout>
#include <QPushButton>

namespace queuescope {

namespace {

QString describeReplay(const AnalysedKernel& kernel)
{
    if (kernel.launch == 0)
        return kernel.method == wire::LineMethod::Clocks ? KernelHeader::tr("Timed by clocks in its launches") : "";
    constexpr std::array outcomes{label("Replayed launch %1 of %2: the same output"),
                                  label("Replayed launch %1 of %2: nearly the same output"),
                                  label("Replayed launch %1 of %2: its output varies from run to run"),
                                  label("Replayed launch %1 of %2: a different output, so it may have done other work"),
                                  label("Launch %1 of %2 could not be replayed")};
    return outcomes.at(static_cast<std::size_t>(kernel.output)).translated().arg(kernel.launch).arg(kernel.launches);
}

} // namespace

QString describeResources(const Catalogue& catalogue, const Task& task, DeviceId device)
{
    QStringList parts;
    if (task.registers)
        parts << KernelHeader::tr("%1 registers").arg(*task.registers);
    if (task.spillBytes == 0)
        parts << KernelHeader::tr("no spills");
    else if (task.spillBytes)
        parts << KernelHeader::tr("%1 spilled").arg(readable(asBytes(*task.spillBytes)));
    const TheoreticalOccupancy occupancy =
        device ? theoreticalOccupancy(catalogue, task, device) : TheoreticalOccupancy();
    if (std::holds_alternative<Quantity>(occupancy.share))
        parts << KernelHeader::tr("theoretical occupancy %1 (limit: %2)")
                     .arg(readable(occupancy.share), readable(occupancy.limit));
    return parts.join("  ·  ");
}

const AnalysedKernel* analysisOfTask(const Catalogue& catalogue, TaskId task)
{
    const std::set<TaskId> namesakes = task ? namesakesOf(catalogue, task) : std::set<TaskId>();
    const AnalysedKernel* found = nullptr;
    for (const AnalysedKernel& kernel : catalogue.analysedKernels) {
        if (kernel.task == task || (!found && namesakes.contains(kernel.task)))
            found = &kernel;
    }
    return found;
}

KernelHeader::KernelHeader(Selection& selection)
    : m_selection(selection), m_name(makeLabel({}, Emphasis::Heading)), m_resources(makeLabel({})),
      m_replay(makeLabel({}, Emphasis::Faint)), m_doubt(makeLabel({}, Emphasis::Problem)),
      m_analyse(new QPushButton(tr("Analyse This Kernel…")))
{
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(16);
    m_name->setWordWrap(false);
    m_name->setMinimumWidth(0);
    row->addWidget(m_name);
    m_resources->setWordWrap(false);
    row->addWidget(m_resources);
    for (QLabel* label : {m_replay, m_doubt}) {
        label->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
        row->addWidget(label, 1);
    }
    row->addWidget(m_analyse);
    // The code must not jump when the cursor enters a kernel that has the button.
    row->addStrut(m_analyse->sizeHint().height());
    connect(m_analyse, &QPushButton::clicked, this, [this] { emit m_selection.analysisRequested(m_task); });
    hide();
}

void KernelHeader::showKernel(TaskId task, DeviceId device)
{
    m_task = task;
    setVisible(bool(task));
    if (!task)
        return;
    const Catalogue& catalogue = m_selection.catalogue();
    const QString name = nameOf(catalogue, task);
    m_name->setText(m_name->fontMetrics().elidedText(name, Qt::ElideMiddle, 14 * m_name->fontMetrics().height()));
    m_name->setToolTip(asToolTip(name));
    m_resources->setText(describeResources(catalogue, catalogue.tasks[task], device));

    const AnalysedKernel* analysis = analysisOfTask(catalogue, task);
    const bool lacksTimes = (!analysis || analysis->method == wire::LineMethod::None) && device &&
                            catalogue.devices[device].kind == wire::DeviceKind::Gpu;
    const QString obstacle = whyNoKernelCanBeAnalysed(catalogue);
    QString sentence = analysis ? describeReplay(*analysis) : QString();
    if (analysis && analysis->modelledWidth > 0)
        sentence += "  ·  " + tr("Modelled for %1 lanes").arg(analysis->modelledWidth);
    if (!analysis && lacksTimes)
        sentence = obstacle.isEmpty() ? tr("Its lines have no device time yet.")
                                      : tr("It cannot be analysed, as %1.").arg(obstacle);
    const bool isDoubtful = analysis && analysis->launch != 0 && analysis->output >= wire::ReplayOutput::Different;
    for (QLabel* label : {m_replay, m_doubt}) {
        label->setText(sentence);
        label->setToolTip(analysis ? asToolTip(analysis->problem) : QString());
        label->setVisible(isDoubtful == (label == m_doubt));
    }
    m_analyse->setVisible(lacksTimes);
    m_analyse->setEnabled(obstacle.isEmpty());
}

} // namespace queuescope
