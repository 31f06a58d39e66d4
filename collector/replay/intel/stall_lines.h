// Turns a GPU's stall counts into the samples of one kernel's lines and instructions.
#pragma once

#include "collector/replay/common/samples.h"
#include "collector/replay/intel/kernel_code.h"
#include "collector/replay/intel/stall_stream.h"

namespace queuescope::replay {

/// Returns how many of the samples lie in the code.
[[nodiscard]] std::uint64_t samplesIn(const std::vector<CodeSection>& code, const StallCounts& counts);

/// Sets the analysis's samples, and its instructions or why it has none. Samples outside the code are left out.
void addStallLines(const std::vector<CodeSection>& code, const StallCounts& counts, GpuDesign design,
                   wire::KernelAnalysis& analysis);

} // namespace queuescope::replay
