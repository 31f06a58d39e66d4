// Tells from a kernel's source how it uses its arrays. It reads the text without compiling it, so it is cautious.
#pragma once

#include <QString>
#include <vector>

namespace queuescope::advice {

/// Returns true if all subscripts in the kernel's body are one and the same variable, and it neither synchronises nor
/// uses atomics. It is false if the source has no such kernel.
[[nodiscard]] bool isElementWise(const QString& source, const QString& kernel);

/// The values are in rising order of what a kernel may do to a buffer.
enum class BufferUse { OnlyRead, Unknown, Written };

/// Returns the use of each buffer and image among the kernel's parameters, in order. It is empty if the source has no
/// such kernel.
[[nodiscard]] std::vector<BufferUse> bufferUsesOf(const QString& source, const QString& kernel);

} // namespace queuescope::advice
