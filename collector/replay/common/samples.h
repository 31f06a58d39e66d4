// Tidies the samples of an analysis, whichever vendor's they are.
#pragma once

#include "collector/format/kernel_analysis.h"

namespace queuescope::replay {

/// Merges the entries that differ only in their counts.
[[nodiscard]] std::vector<wire::StallSamples> addedUp(const std::vector<wire::StallSamples>& samples);

/// Leaves out the assembly, and keeps the samples by line. `why` is a clause.
void dropInstructions(wire::KernelAnalysis& analysis, std::string why);

} // namespace queuescope::replay
