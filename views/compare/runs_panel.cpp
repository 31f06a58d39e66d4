#include "views/compare/runs_panel.h"

#include "views/compare/budget_pair.h"
#include "views/compare/change_tree.h"
#include "views/compare/trend_colours.h"

#include <QBoxLayout>

namespace queuescope {

RunsPanel::RunsPanel(Selection& selection, ComparedRuns runs)
    : Panel(selection), m_runs(std::move(runs)), m_layout(fill<QVBoxLayout>(this)), m_lead(new QWidget),
      m_changes(new ChangeTree)
{
    m_layout->setSpacing(0);
    m_layout->addWidget(makeProgress(m_job, [this](const QString& text) { showMessage(text); }), 0, Qt::AlignCenter);
    m_layout->addWidget(m_lead);
    m_layout->addWidget(m_changes, 1);
    m_changes->hide();
    connect(&m_job, &LatestJob::failed, this, &RunsPanel::showMessage);
    connect(&selection, &Selection::searchTextChanged, this, &RunsPanel::followSearch);
    connect(m_changes, &ChangeTree::kernelActivated, this, [this](const QString& title) {
        const auto renaming = std::ranges::find(m_renamings, title, &KernelPair::title);
        emit kernelActivated(renaming == m_renamings.end() ? title : renaming->b);
    });
}

Panel::TableMaker RunsPanel::tableMaker() const
{
    return [both = queries(), renamings = m_renamings](const Job& job) {
        auto [a, b] = both;
        a.job = b.job = job;
        return comparisonTable({&a, 1}, b, allComparedKinds, {}, renamings);
    };
}

std::pair<Query, Query> RunsPanel::queries() const
{
    return m_runs.queries({selection().result(), selection().filter()});
}

void RunsPanel::refresh()
{
    m_job.start(
        [both = queries()](const Job& job) {
            auto [a, b] = both;
            a.job = b.job = job;
            RunComparison comparison = compareRuns(a, b);
            std::vector<ChangeGroup> groups(std::move_iterator(comparison.groups.begin()),
                                            std::move_iterator(comparison.groups.end()));
            return std::pair(std::move(comparison), std::move(groups));
        },
        [this](std::pair<RunComparison, std::vector<ChangeGroup>> found) {
            showLead(found.first);
            m_changes->showGroups(std::move(found.second));
            followSearch();
            m_changes->show();
        });
}

void RunsPanel::showEvent(QShowEvent* event)
{
    Panel::showEvent(event);
    followSearch();
}

void RunsPanel::followSearch()
{
    if (isVisible())
        m_changes->search(selection().searchText());
}

void RunsPanel::showLead(const RunComparison& comparison)
{
    m_renamings = comparison.renamings;
    auto* lead = new QWidget;
    auto* layout = new QVBoxLayout(lead);
    layout->setContentsMargins(16, 10, 16, 10);
    layout->setSpacing(4);
    layout->addWidget(withTrend(makeLabel(comparison.headline, Emphasis::Title), comparison.trend));
    if (!comparison.explanation.isEmpty())
        layout->addWidget(makeLabel(comparison.explanation, Emphasis::Heading));
    if (!comparison.caveats.isEmpty())
        layout->addWidget(makeLabel(comparison.caveats.join(' '), Emphasis::Problem));
    layout->addSpacing(6);
    layout->addWidget(makeBudgetPair(comparison.a, comparison.b));
    replaceLead(lead);
}

void RunsPanel::showMessage(const QString& text)
{
    QLabel* message = makeMessage();
    message->setText(text);
    replaceLead(message);
    m_changes->hide();
}

void RunsPanel::replaceLead(QWidget* lead)
{
    delete std::exchange(m_lead, lead);
    m_layout->insertWidget(1, lead);
}

} // namespace queuescope
