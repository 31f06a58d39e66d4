// Shortens stacks for a reader who looks for the program's own functions.
#pragma once

#include "model/query/code_owners.h"
#include "model/totals/cpu_profile.h"

namespace queuescope {

/// Returns true for the program's functions and for its kernels, even those without source lines.
[[nodiscard]] bool isOwnCode(CodeOwner owner);

/// Leaves out the callers above each stack's outermost frame of the program's own code, such as those that start a
/// thread. A stack without such a frame stays whole, so no time is lost.
[[nodiscard]] CpuProfile startingAtOwnCode(CpuProfile profile, const Catalogue& catalogue);

} // namespace queuescope
