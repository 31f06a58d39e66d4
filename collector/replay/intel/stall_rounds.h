// Repeats a launch while its GPU's stalls are streamed.
#pragma once

#include "collector/replay/intel/kernel_code.h"
#include "collector/replay/intel/stall_stream.h"

namespace queuescope::replay {

/// Calls `launch`, on another thread, until the code has enough samples. The counts are of whole launches. Throws a
/// std::runtime_error that says, as a clause, why there are none that can be trusted.
[[nodiscard]] StallCounts sampleLaunches(StallStream& stream, const std::vector<CodeSection>& code,
                                         const std::function<void()>& launch);

} // namespace queuescope::replay
