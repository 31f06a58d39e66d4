// Makes a captured program again, with the calls that made the original.
#pragma once

#include "collector/replay/opencl/replay_device.h"

namespace queuescope::replay {

/// Uses the launch's units and link options. Throws a std::runtime_error with the compiler's first error.
[[nodiscard]] Owned<cl_program> buildProgram(const ReplayDevice& device, const wire::CapturedLaunch& launch);

} // namespace queuescope::replay
