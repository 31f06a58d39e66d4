// Shortens stacks for a reader who looks for the program's own functions.
#pragma once

#include "model/totals/cpu_profile.h"

namespace queuescope {

/// Leaves out the callers above each stack's outermost frame of the program's own code, such as those that start a
/// thread. A stack without such a frame stays whole, so no time is lost.
[[nodiscard]] CpuProfile startingAtOwnCode(CpuProfile profile, const Catalogue& catalogue);

} // namespace queuescope
