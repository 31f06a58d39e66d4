// Finds what keeps a GPU's stalls from being sampled. Intel's driver gives one error for every cause, and it retries
// without end while another program has the stream. So this asks the kernel first.
#pragma once

#include "collector/replay/intel/level_zero_gpu.h"

namespace queuescope::replay {

/// Returns a clause with the cause and its remedy, or nothing if no obstacle is known.
[[nodiscard]] std::string whyNoStallSampling(GpuDesign design, const std::string& pciAddress);

/// Returns such a clause for a driver that offers no stall sampling although no obstacle was known.
[[nodiscard]] std::string whyDriverOffersNoStalls(GpuDesign design);

} // namespace queuescope::replay
