#include "views/compare/compare_tab.h"

#include "views/compare/difference_view.h"
#include "views/compare/runs_panel.h"
#include "views/compare/versions_panel.h"

#include <QBoxLayout>
#include <QTabBar>
#include <QToolButton>

namespace queuescope {

CompareTab::CompareTab(Selection& selection, const ResultPointer& baseline, const QString& kernel)
    : m_selection(selection), m_runs{baseline}, m_kernel(kernel), m_roles(new QLabel)
{
    setDocumentMode(true);
    tabBar()->setAccessibleName(tr("What to compare"));
    m_roles->setTextFormat(Qt::PlainText);
    auto* swap = new QToolButton;
    swap->setText(tr("Swap A and B"));
    connect(swap, &QToolButton::clicked, this, &CompareTab::swapRuns);
    auto* corner = new QWidget;
    auto* layout = new QHBoxLayout(corner);
    layout->setContentsMargins(12, 2, 12, 2);
    layout->addWidget(m_roles);
    layout->addWidget(swap);
    setCornerWidget(corner);
    const bool isWithinOneResult = baseline == selection.result();
    corner->setVisible(!isWithinOneResult);
    showPage(!kernel.isEmpty() || isWithinOneResult ? KernelVersions : WholeRuns);
}

void CompareTab::swapRuns()
{
    const KernelPair pair = m_versions->chosenPair();
    m_runs.isOtherTheBaseline = !m_runs.isOtherTheBaseline;
    showPage(static_cast<Page>(currentIndex()), {pair.b, pair.a});
}

void CompareTab::stepToChange(Direction direction)
{
    if (currentIndex() == KernelVersions)
        m_versions->difference().stepBy(direction == Direction::Forwards ? 1 : -1);
    else
        setCurrentIndex(KernelVersions);
}

void CompareTab::showPage(Page page, const KernelPair& pair)
{
    const auto [a, b] = m_runs.queries({m_selection.result()});
    const auto nameOf = [this](const Query& run) {
        return fontMetrics().elidedText(run.result->name(), Qt::ElideMiddle, 12 * fontMetrics().height());
    };
    m_roles->setText(tr("A is %1, the baseline. B is %2.").arg(nameOf(a), nameOf(b)));
    m_roles->setToolTip(asToolTip(QString("A: %1\nB: %2").arg(a.result->filePath(), b.result->filePath())));

    // The hidden page goes first, as it would otherwise come up and start its work.
    for (const int old : {1 - currentIndex(), 0})
        delete widget(old);
    auto* runs = new RunsPanel(m_selection, m_runs);
    m_versions = new VersionsPanel(m_selection, m_runs, m_kernel, pair);
    addTab(runs, tr("Whole runs"));
    addTab(m_versions, tr("Kernel versions"));
    setCurrentIndex(page);
    connect(runs, &RunsPanel::kernelActivated, this, [this](const QString& kernel) {
        m_kernel = kernel;
        m_versions->showKernel(kernel);
        setCurrentIndex(KernelVersions);
    });
}

} // namespace queuescope
