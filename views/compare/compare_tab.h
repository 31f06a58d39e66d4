// The tab that compares a result with a baseline: as whole runs, and kernel by kernel.
#pragma once

#include "views/common/selection.h"

#include <QTabWidget>

namespace queuescope {

class CompareTab : public QTabWidget {
    Q_OBJECT

public:
    /// It opens on the kernel versions if a kernel is named, or if the baseline is the selection's own result.
    CompareTab(Selection& selection, const ResultPointer& baseline, const QString& kernel);
};

} // namespace queuescope
