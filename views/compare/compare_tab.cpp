#include "views/compare/compare_tab.h"

#include "model/reports/comparison/comparison.h"
#include "views/compare/versions_panel.h"
#include "views/grids/report_panel.h"

#include <QBoxLayout>
#include <QTabBar>

namespace queuescope {
namespace {

ReportType comparisonReport(const ResultPointer& baseline)
{
    const auto of = [&](Label title, const std::set<Compared>& kinds) {
        return Grouping{{}, title, [baseline, kinds](const Query& query) {
                            const Query before{baseline, sameFilterIn(baseline->catalogue(), query), query.job};
                            std::vector<KernelPair> pairs;
                            if (const auto renaming = pairKernels({baseline}, {query.result}).likelyRenaming())
                                pairs.push_back(*renaming);
                            return comparisonTable({&before, 1}, query, kinds, {}, pairs);
                        }};
    };
    using enum Compared;
    return {.groupings = {of(label("Everything"), {Kernel, Transfer, Interval, Call, Function}),
                          of(label("Kernels"), {Kernel, Interval}), of(label("Transfers"), {Transfer}),
                          of(label("API calls"), {Call}), of(label("CPU functions"), {Function})}};
}

QWidget* makeRunsPage(Selection& selection, const ResultPointer& baseline)
{
    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins(0, 0, 0, 0);
    const auto addSentence = [layout](const QString& sentence, Emphasis emphasis) {
        QLabel* label = makeLabel(sentence, emphasis);
        label->setContentsMargins(12, layout->isEmpty() ? 8 : 0, 12, 0);
        layout->addWidget(label);
    };
    addSentence(CompareTab::tr("A is %1, the baseline. B is this result, %2.")
                    .arg(baseline->name(), selection.result()->name()),
                Emphasis::Plain);
    const Query before{baseline};
    for (const QString& sentence : comparisonCaveats({&before, 1}, {selection.result()}))
        addSentence(sentence, Emphasis::Problem);
    layout->addWidget(new ReportPanel(selection, comparisonReport(baseline)), 1);
    return page;
}

} // namespace

CompareTab::CompareTab(Selection& selection, const ResultPointer& baseline, const QString& kernel)
{
    setDocumentMode(true);
    tabBar()->setAccessibleName(tr("What to compare"));
    addTab(makeRunsPage(selection, baseline), tr("Whole runs"));
    const int versions = addTab(new VersionsPanel(selection, baseline, kernel), tr("Kernel versions"));
    if (!kernel.isEmpty() || baseline == selection.result())
        setCurrentIndex(versions);
}

} // namespace queuescope
