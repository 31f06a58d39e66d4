// The sizes of SPIR-V's types in memory.
#pragma once

#include "collector/instrument/spirv/module.h"

namespace queuescope::instrument {

struct TypeSize {
    std::uint64_t bytes = 0;
    std::uint64_t alignment = 1;
};

[[nodiscard]] TypeSize sizeOf(const Module& module, spv::Id type);
/// Returns the type of a vector's elements and their number. Any other type is its own one element.
[[nodiscard]] std::pair<const Instruction&, std::uint64_t> elementsOf(const Module& module, spv::Id type);

} // namespace queuescope::instrument
