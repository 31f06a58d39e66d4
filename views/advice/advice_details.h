// Sets out one piece of advice in full, with the buttons that lead to its line, its events and a trial of the change.
#pragma once

#include "model/advice/rule.h"
#include "views/common/selection.h"

namespace queuescope {

/// Returns the name of the rule, with the kernel or, for a next step, the part of the budget that it is about.
[[nodiscard]] QString titleOf(const advice::Advice& advice, const Catalogue& catalogue);
/// Returns the link to the advice's evidence, which for advice on a kernel includes its launches.
[[nodiscard]] Link evidenceOf(const advice::Advice& advice);
[[nodiscard]] QWidget* makeAdviceDetails(const advice::Advice& advice, Selection& selection);

} // namespace queuescope
