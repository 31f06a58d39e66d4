// Replays a launch on an Intel GPU, and samples its stalls by line.
#pragma once

#include "collector/format/kernel_analysis.h"

namespace queuescope::replay {

/// Takes a capture of either API. Fills in the analysis as far as it gets, and then throws a std::runtime_error that
/// says, as a clause, why there are no samples.
void analyseOnIntel(const wire::CapturedLaunch& launch, const std::string& folder, wire::KernelAnalysis& analysis);

} // namespace queuescope::replay
