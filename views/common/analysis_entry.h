// Offers to run the program again, for the time and the stalls of one kernel's lines.
#pragma once

#include "views/common/selection.h"

class QMenu;

namespace queuescope {

/// Returns a clause, or nothing if the result's program can be started again.
[[nodiscard]] QString whyNoKernelCanBeAnalysed(const Catalogue& catalogue);

/// Adds "Open Kernel Page" and "Analyse This Kernel" if the task is a kernel. Where an analysis cannot work, its entry
/// is disabled and says why.
void addAnalysisEntry(QMenu& menu, Selection& selection, TaskId task);

} // namespace queuescope
