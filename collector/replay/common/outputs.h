// Compares what a replay left in a buffer with what the captured launch did.
#pragma once

#include "collector/format/analysis_kinds.h"
#include "collector/format/capture.h"

namespace queuescope::replay {

/// Returns Same, Close or Different. A buffer has no type, so it is close if it is so as floats or as doubles.
[[nodiscard]] wire::ReplayOutput compareOutputs(std::string_view expected, std::string_view found);

/// Returns the file in the capture's folder that holds the buffer's contents after the launch.
[[nodiscard]] std::string expectedFileOf(const std::string& folder, std::uint32_t buffer);

} // namespace queuescope::replay
