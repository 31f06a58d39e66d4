// The tab that compares a result with a baseline: as whole runs, and kernel by kernel.
#pragma once

#include "model/reports/comparison/kernel_pairs.h"
#include "views/common/selection.h"
#include "views/compare/compared_runs.h"

#include <QTabWidget>

class QLabel;

namespace queuescope {

class VersionsPanel;

class CompareTab : public QTabWidget {
    Q_OBJECT

public:
    /// It opens on the kernel versions if a kernel is named, or if the baseline is the selection's own result.
    CompareTab(Selection& selection, const ResultPointer& baseline, const QString& kernel);

    /// Makes the other run the baseline, and keeps the chosen kernels.
    void swapRuns();
    /// Steps through the changes of the kernel's code. From the whole runs, it first turns to the kernel versions.
    void stepToChange(Direction direction);

private:
    enum Page { WholeRuns, KernelVersions };

    /// Makes both pages anew, and shows that one.
    void showPage(Page page, const KernelPair& pair = {});

    Selection& m_selection;
    ComparedRuns m_runs;
    QString m_kernel;
    QLabel* m_roles;
    VersionsPanel* m_versions = nullptr;
};

} // namespace queuescope
