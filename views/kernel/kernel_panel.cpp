#include "views/kernel/kernel_panel.h"

#include "model/reports/kernels/kernel_tables.h"
#include "model/store/catalogue/build_key.h"
#include "views/kernel/kernel_page.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QPushButton>
#include <QScrollArea>

namespace queuescope {

KernelPanel::KernelPanel(Selection& selection)
    : Panel(selection), m_choice(new QComboBox), m_openSource(new QPushButton(tr("Open Source"))),
      m_tryChange(new QPushButton(tr("Try a Change…"))), m_scroller(new QScrollArea)
{
    m_choice->setAccessibleName(tr("Kernel"));
    m_choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_scroller->setAccessibleName(tr("The kernel's page"));
    m_scroller->setWidgetResizable(true);
    m_scroller->setFrameShape(QFrame::NoFrame);
    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(12, 6, 12, 6);
    bar->setSpacing(6);
    bar->addWidget(m_choice, 1);
    bar->addWidget(makeProgress(m_job, [this](const QString& text) {
        showMessage(text);
        m_choice->setEnabled(!m_kernels.empty());
    }));
    bar->addWidget(m_openSource);
    bar->addWidget(m_tryChange);
    auto* layout = fill<QVBoxLayout>(this);
    layout->setSpacing(0);
    layout->addLayout(bar);
    layout->addWidget(m_scroller, 1);

    connect(m_choice, &QComboBox::activated, this, [this] {
        m_wantedTask = chosen().task;
        m_wantedDevice = chosen().device;
        if (m_isListStale)
            refresh();
        else
            showChosen();
    });
    connect(m_openSource, &QPushButton::clicked, this,
            [this, &selection] { emit selection.sourceRequested(chosen().link(selection.catalogue())); });
    connect(m_tryChange, &QPushButton::clicked, this, [this, &selection] {
        emit selection.editRequested(selection.catalogue().analysedKernels[chosen().analysis].task);
    });
    connect(&selection, &Selection::kernelRequested, this, [this](TaskId task) {
        m_wantedTask = task;
        m_wantedDevice = {};
        m_isRequested = true;
        invalidate();
    });
    connect(&m_job, &LatestJob::failed, this, &KernelPanel::showMessage);
    connect(&m_job, &LatestJob::failed, &selection, &Selection::failed);
}

Panel::TableMaker KernelPanel::tableMaker() const
{
    return makerOf(kernelLimitTable);
}

const LaunchedKernel& KernelPanel::chosen() const
{
    return m_kernels.at(static_cast<std::size_t>(m_choice->currentIndex()));
}

void KernelPanel::refresh()
{
    m_isListStale = true;
    for (QWidget* control : std::initializer_list<QWidget*>{m_choice, m_openSource, m_tryChange})
        control->setEnabled(false);
    m_job.start(
        [result = selection().result(), filter = selection().filter()](const Job& job) {
            return launchedKernelsOf({result, filter, job});
        },
        [this](std::vector<LaunchedKernel> kernels) { listKernels(std::move(kernels)); });
}

void KernelPanel::listKernels(std::vector<LaunchedKernel> kernels)
{
    const Catalogue& catalogue = selection().catalogue();
    m_kernels = std::move(kernels);
    m_isListStale = false;
    const bool isRequested = std::exchange(m_isRequested, false);
    m_choice->clear();
    if (m_kernels.empty()) {
        const QString reason = whyNoKernels(*selection().result());
        return showMessage(reason.isEmpty() ? tr("No kernel passes the filter.") : reason);
    }
    Nanoseconds allTime = 0;
    for (const LaunchedKernel& kernel : m_kernels)
        allTime += kernel.all.sums.total;
    for (const LaunchedKernel& kernel : m_kernels) {
        QStringList parts{shortened(nameOf(catalogue, kernel.task))};
        if (kernel.all.sums.total > 0)
            parts << tr("%1, or %2 of the kernels' time")
                         .arg(readable(asDuration(kernel.all.sums.total)),
                              readable(asShare(kernel.all.sums.total, allTime)));
        parts << catalogue.devices[kernel.device].name;
        if (kernel.wasReplayed(catalogue))
            parts << tr("analysed");
        m_choice->addItem(parts.join("  ·  "));
    }
    const auto wanted = std::ranges::find_if(m_kernels, [&](const LaunchedKernel& kernel) {
        if (!m_wantedTask)
            return kernel.wasReplayed(catalogue);
        return buildKeyOf(catalogue, kernel.task) == buildKeyOf(catalogue, m_wantedTask) &&
               (!m_wantedDevice || kernel.device == m_wantedDevice);
    });
    m_choice->setEnabled(true);
    if (wanted == m_kernels.end() && isRequested && m_wantedTask) {
        m_choice->setCurrentIndex(-1);
        return showMessage(tr("%1 does not pass the filter.").arg(shortened(nameOf(catalogue, m_wantedTask))));
    }
    m_choice->setCurrentIndex(wanted == m_kernels.end() ? 0 : static_cast<int>(wanted - m_kernels.begin()));
    showChosen();
}

void KernelPanel::showChosen()
{
    const Catalogue& catalogue = selection().catalogue();
    const bool hasCapture = chosen().analysis && catalogue.analysedKernels[chosen().analysis].capture > 0;
    m_openSource->setEnabled(chosen().link(catalogue).leadsToSource());
    m_tryChange->setEnabled(hasCapture);
    m_tryChange->setToolTip(hasCapture ? tr("Edit the kernel, and run its captured launch again.")
                                       : tr("This needs a captured launch. Analyse the kernel first."));
    m_job.start(
        [result = selection().result(), filter = selection().filter(), kernel = chosen()](const Job& job) {
            return KernelPageContent({result, filter, job}, kernel);
        },
        [this](KernelPageContent content) { m_scroller->setWidget(new KernelPage(selection(), std::move(content))); });
}

void KernelPanel::showMessage(const QString& text)
{
    QLabel* message = makeMessage();
    message->setText(text);
    m_scroller->setWidget(message);
}

} // namespace queuescope
