// Finds where and by how much two contents of a memory differ.
#pragma once

#include "collector/format/variant.h"

namespace queuescope::replay {

enum class TypeOrigin {
    Declared,
    Assumed, ///< The user gave the type, so there may be integers among the numbers.
};

/// The contents have the same size. Bytes after the last whole element are compared as bytes.
[[nodiscard]] wire::OutputDifference differenceBetween(std::string_view expected, std::string_view found,
                                                       wire::ElementType type, TypeOrigin origin);

} // namespace queuescope::replay
