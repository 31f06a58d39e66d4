// Finds the one source line that a user should read first.
#pragma once

#include "model/diagnosis/time_budget.h"

namespace queuescope {

struct HotLine {
    QString place; ///< It has the form "solver.cl:41".
    QString code;  ///< It is empty if the result does not hold the file.
    QString meaning;
    Link link;
    bool isInKernel = false;
};

/// Returns the hottest line of the part's largest place. For a kernel, that is a line of the kernel if samples show
/// one, and otherwise the line that launches it.
[[nodiscard]] std::optional<HotLine> hottestLineOf(const DiagnosisContext& context, const BudgetPart& part);

} // namespace queuescope
