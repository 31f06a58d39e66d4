#include "views/compare/versions_panel.h"

#include "model/reports/versions/version_tables.h"
#include "model/table/names.h"
#include "views/compare/difference_view.h"
#include "views/compare/version_roofline.h"
#include "views/compare/version_summary.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QScrollArea>
#include <QSplitter>

namespace queuescope {
namespace {

QComboBox* makeKernelChooser(const QString& accessibleName)
{
    auto* chooser = new QComboBox;
    chooser->setAccessibleName(accessibleName);
    chooser->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    chooser->setMinimumContentsLength(8);
    return chooser;
}

void listKernels(QComboBox& chooser, const std::vector<NamedKernel>& kernels)
{
    chooser.clear();
    for (const NamedKernel& kernel : kernels)
        chooser.addItem(shortened(kernel.name), kernel.name);
}

} // namespace

VersionsPanel::VersionsPanel(Selection& selection, ComparedRuns runs, QString kernel, KernelPair pair)
    : Panel(selection), m_runs(std::move(runs)), m_firstKernel(std::move(kernel)), m_wantedPair(std::move(pair)),
      m_a(makeKernelChooser(tr("Kernel of A"))), m_b(makeKernelChooser(tr("Kernel of B"))), m_summary(new QScrollArea),
      m_roofline(new VersionRoofline), m_difference(new DifferenceView), m_message(makeMessage())
{
    m_summary->setWidgetResizable(true);
    m_summary->setFrameShape(QFrame::NoFrame);
    auto* choosers = new QHBoxLayout;
    choosers->setContentsMargins(12, 6, 12, 4);
    choosers->setSpacing(8);
    choosers->addWidget(new QLabel("A"));
    choosers->addWidget(m_a, 1);
    choosers->addWidget(new QLabel("B"));
    choosers->addWidget(m_b, 1);
    auto* top = new QWidget;
    auto* grid = new QGridLayout(top);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setSpacing(0);
    grid->addLayout(choosers, 0, 0);
    grid->addWidget(m_summary, 1, 0);
    grid->addWidget(m_roofline, 0, 1, 2, 1);
    grid->setColumnStretch(0, 58);
    grid->setColumnStretch(1, 42);
    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->addWidget(top);
    splitter->addWidget(m_difference);
    splitter->setChildrenCollapsible(false);
    splitter->setSizes({4200, 5800});
    m_content = splitter;
    m_content->hide();

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(m_content, 1);
    layout->addWidget(m_message, 1);
    layout->addWidget(makeProgress(m_job, [this](const QString& text) { showMessage(text); }), 0, Qt::AlignCenter);

    // B leads, and takes its partner along. A can then be set to any other kernel.
    connect(m_b, &QComboBox::activated, this,
            [this] { choose(pairWith(chosenPair().b, &KernelPair::b).value_or(chosenPair())); });
    connect(m_a, &QComboBox::activated, this, [this] { choose(chosenPair()); });
    connect(&m_job, &LatestJob::failed, this, &VersionsPanel::showMessage);
}

Panel::TableMaker VersionsPanel::tableMaker() const
{
    if (!m_comparison)
        return {};
    return [comparison = m_comparison](const Job&) { return lineVersionTable({comparison}); };
}

void VersionsPanel::showKernel(const QString& kernel)
{
    m_firstKernel = kernel;
    m_wantedPair = {};
    m_a->clear();
    invalidate();
}

std::pair<Query, Query> VersionsPanel::queries() const
{
    Query own{selection().result(), selection().filter(), {}, {}, selection().sourceFolders()};
    // The choosers pick the kernels, and a filter on one task would hide its renamed partner.
    own.filter.tasks = {};
    return m_runs.queries(own);
}

void VersionsPanel::refresh()
{
    m_job.start(
        [both = queries()](const Job& job) {
            auto [a, b] = both;
            a.job = b.job = job;
            return Choices{namedKernels(a), namedKernels(b), pairKernels(a, b)};
        },
        [this](Choices choices) { showChoices(std::move(choices)); });
}

void VersionsPanel::showChoices(Choices choices)
{
    m_choices = std::move(choices);
    if (m_choices.ofA.empty() || m_choices.ofB.empty()) {
        showMessage(tr("No kernel of %1 was launched, or passes the filter.").arg(m_choices.ofA.empty() ? "A" : "B"));
        return;
    }
    const KernelPair before = chosenPair();
    listKernels(*m_a, m_choices.ofA);
    listKernels(*m_b, m_choices.ofB);
    choose(m_a->findData(before.a) >= 0 && m_b->findData(before.b) >= 0 ? before : firstPair());
}

KernelPair VersionsPanel::chosenPair() const
{
    if (m_a->count() == 0)
        return m_wantedPair;
    return {m_a->currentData().toString(), m_b->currentData().toString()};
}

KernelPair VersionsPanel::firstPair() const
{
    const auto namedOrLongest = [this](const std::vector<NamedKernel>& kernels) {
        return std::ranges::count(kernels, m_firstKernel, &NamedKernel::name) > 0 ? m_firstKernel
                                                                                  : kernels.front().name;
    };
    KernelPair pair{namedOrLongest(m_choices.ofA), namedOrLongest(m_choices.ofB)};
    if (isWithinOneResult() && m_choices.ofB.size() > 1) {
        pair.b = m_choices.ofB[pair.a == m_choices.ofB.front().name ? 1 : 0].name;
        return pair;
    }
    if (pair.a == m_firstKernel && pair.b != m_firstKernel)
        return pairWith(pair.a, &KernelPair::a).value_or(pair);
    return pairWith(pair.b, &KernelPair::b).value_or(pair);
}

std::optional<KernelPair> VersionsPanel::pairWith(const QString& kernel, QString KernelPair::*side) const
{
    std::vector<KernelPair> pairs = m_choices.pairing.pairs;
    if (const std::optional<KernelPair> renaming = m_choices.pairing.likelyRenaming())
        pairs.push_back(*renaming);
    const auto found = std::ranges::find(pairs, kernel, side);
    return found == pairs.end() || isWithinOneResult() ? std::nullopt : std::optional(*found);
}

void VersionsPanel::choose(const KernelPair& pair)
{
    m_a->setCurrentIndex(m_a->findData(pair.a));
    m_b->setCurrentIndex(m_b->findData(pair.b));
    m_job.start(
        [both = queries(), pair](const Job& job) {
            auto [a, b] = both;
            a.job = b.job = job;
            return std::make_shared<const VersionComparison>(a, b, pair);
        },
        [this](const VersionComparisonPointer& comparison) { showComparison(comparison); });
}

void VersionsPanel::showComparison(const VersionComparisonPointer& comparison)
{
    m_comparison = comparison;
    m_message->hide();
    m_content->show();
    QStringList notes;
    if (m_choices.pairing.likelyRenaming() == comparison->pair())
        notes << describeRenaming(comparison->pair());
    showParts(true);
    m_summary->setWidget(makeVersionSummary(*comparison, notes));
    m_roofline->showComparison(*comparison);
    m_difference->showComparison(comparison);
}

void VersionsPanel::showParts(bool areShown)
{
    for (QWidget* part : std::initializer_list<QWidget*>{m_summary, m_roofline, m_difference})
        part->setVisible(areShown);
}

void VersionsPanel::showMessage(const QString& text)
{
    m_comparison.reset();
    // The choosers stay, so that another pair can be tried.
    m_content->setVisible(m_a->count() > 0 && m_b->count() > 0);
    showParts(false);
    m_message->setText(text);
    m_message->show();
}

} // namespace queuescope
