// Disassembles a kernel with the user's own libiga64, which comes with the compiler of Intel's driver.
#pragma once

#include "collector/replay/intel/level_zero_gpu.h"

namespace queuescope::replay {

struct EuInstruction {
    std::uint64_t offset = 0;
    std::string text;
    std::vector<std::uint64_t> targets; ///< These are the offsets that it may jump to.
};

/// All offsets, also those in the text, count from `firstOffset`. Throws a std::runtime_error with a clause.
[[nodiscard]] std::vector<EuInstruction> disassembleForIntel(const std::string& code, GpuDesign design,
                                                             std::uint64_t firstOffset);

} // namespace queuescope::replay
