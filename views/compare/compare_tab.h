// The tab that compares a result with a baseline: as whole runs, and kernel by kernel.
#pragma once

#include "views/common/selection.h"
#include "views/compare/compared_runs.h"

#include <QTabWidget>

class QLabel;

namespace queuescope {

class CompareTab : public QTabWidget {
    Q_OBJECT

public:
    /// It opens on the kernel versions if a kernel is named, or if the baseline is the selection's own result.
    CompareTab(Selection& selection, const ResultPointer& baseline, const QString& kernel);

private:
    enum Page { WholeRuns, KernelVersions };

    /// Makes both pages anew, and shows that one.
    void showPage(Page page);

    Selection& m_selection;
    ComparedRuns m_runs;
    QString m_kernel;
    QLabel* m_roles;
};

} // namespace queuescope
