// The page that compares two whole runs: the headline, the two time budgets, and what changed.
#pragma once

#include "model/reports/comparison/run_comparison.h"
#include "views/common/panel.h"
#include "views/compare/compared_runs.h"

class QVBoxLayout;

namespace queuescope {

class ChangeTree;

class RunsPanel : public Panel {
    Q_OBJECT

public:
    RunsPanel(Selection& selection, ComparedRuns runs);

    [[nodiscard]] TableMaker tableMaker() const override;

signals:
    /// Asks for the two versions of that kernel.
    void kernelActivated(const QString& kernel);

private:
    void refresh() override;
    void showEvent(QShowEvent* event) override;
    void followSearch();
    [[nodiscard]] std::pair<Query, Query> queries() const;
    void showLead(const RunComparison& comparison);
    void showMessage(const QString& text);
    void replaceLead(QWidget* lead);

    ComparedRuns m_runs;
    std::vector<KernelPair> m_renamings;
    QVBoxLayout* m_layout;
    QWidget* m_lead;
    ChangeTree* m_changes;
    LatestJob m_job;
};

} // namespace queuescope
