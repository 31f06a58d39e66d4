// Finds out what kind of numbers a captured memory holds, from the types of the kernel's arguments.
#pragma once

#include "collector/format/variant.h"

namespace queuescope::replay {

/// For a typedef, this builds the launch's source once more. The type is unknown for a structure, for memory that no
/// named argument points to, and for memory that arguments of different types share.
[[nodiscard]] wire::ElementType elementTypeOf(const wire::CapturedLaunch& launch, std::uint32_t memory);

} // namespace queuescope::replay
