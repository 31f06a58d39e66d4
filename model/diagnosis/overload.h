// Tells whether other programs took so much of the machine that a run's times mislead.
#pragma once

#include "model/query/query.h"

namespace queuescope {

/// Returns a sentence that says so, or an empty text. It is about the whole run, whatever the filter.
[[nodiscard]] QString overloadWarning(const Query& query);

} // namespace queuescope
