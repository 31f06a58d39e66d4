// Tells from a kernel's source whether each work item touches only its own element of each array.
#pragma once

#include <QString>

namespace queuescope::advice {

/// Returns true if all subscripts in the kernel's body are one and the same variable, and it neither synchronises nor
/// uses atomics. It is false if the source has no such kernel.
[[nodiscard]] bool isElementWise(const QString& source, const QString& kernel);

} // namespace queuescope::advice
