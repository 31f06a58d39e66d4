// Puts trials into words, for the command line and the window alike.
#pragma once

#include "app/replay/trials.h"

namespace queuescope {

/// Says why the trial failed, where its output differs, and what else had to change for it.
[[nodiscard]] QString noteOn(const Trial& trial, const Trials& trials);
/// Returns one or two sentences that say which variant to use, or why none.
[[nodiscard]] QString recommendationOf(const Trials& trials);

} // namespace queuescope
