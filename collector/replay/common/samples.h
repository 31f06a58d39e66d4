// Tidies the samples of an analysis, whichever vendor's they are.
#pragma once

#include "collector/format/kernel_analysis.h"

namespace queuescope::replay {

/// Merges the entries that differ only in their counts.
[[nodiscard]] std::vector<wire::StallSamples> addedUp(const std::vector<wire::StallSamples>& samples);

/// A scheduler prefers its oldest warps. If arithmetic keeps it busy, new warps can wait on a kernel's first lines for
/// most of their lives, although those lines cost nothing. Where that has happened, this moves the waits for a turn and
/// for arithmetic to the instructions that were issuing.
void chargeStarvationToIssuers(std::vector<wire::StallSamples>& samples);

/// Leaves out the assembly, and keeps the samples by line. `why` is a clause.
void dropInstructions(wire::KernelAnalysis& analysis, std::string why);

} // namespace queuescope::replay
