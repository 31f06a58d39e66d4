// Asks NVIDIA's compiler what it gave a kernel. That needs only OpenCL, and so works where sampling does not.
#pragma once

#include "collector/format/kernel_analysis.h"

namespace queuescope::replay {

/// Takes the log of a build with -cl-nv-verbose.
[[nodiscard]] wire::ReplayResources resourcesInLog(const std::string& log, const std::string& kernel);

/// Builds the PTX of the launch's program again. Nothing is known if that fails.
[[nodiscard]] wire::ReplayResources resourcesOfPtx(const std::string& ptx, const wire::CapturedLaunch& launch);

} // namespace queuescope::replay
