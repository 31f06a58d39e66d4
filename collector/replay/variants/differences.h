// Finds where and by how much two contents of a memory differ.
#pragma once

#include "collector/format/variant.h"

namespace queuescope::replay {

/// The contents have the same size. Bytes after the last whole element are compared as bytes.
[[nodiscard]] wire::OutputDifference differenceBetween(std::string_view expected, std::string_view found,
                                                       wire::ElementType type);

} // namespace queuescope::replay
