// Finds the kernel's own names for an array that a helper function knows by the name of its parameter.
#pragma once

#include "model/advice/kernels/kernel_profile.h"

namespace queuescope::advice {

/// Returns what the kernel calls the arrays of these sites. It reads the calls in the source without compiling it, and
/// keeps a site's own name if it cannot follow them all.
[[nodiscard]] QStringList arrayNamesOf(const KernelProfile& kernel, const Sites& sites);

} // namespace queuescope::advice
