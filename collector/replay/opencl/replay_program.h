// Makes a captured program again, with the calls that made the original.
#pragma once

#include "collector/replay/opencl/replay_device.h"

namespace queuescope::replay {

/// Says that a program did not build. The message has the compiler's first error.
struct BuildError : std::runtime_error {
    BuildError(const std::string& message, std::string wholeLog) : std::runtime_error(message), log(std::move(wholeLog))
    {
    }

    std::string log;
};

/// Uses the launch's units and link options. Throws a BuildError if the compiler refuses them.
[[nodiscard]] Owned<cl_program> buildProgram(const ReplayDevice& device, const wire::CapturedLaunch& launch);

} // namespace queuescope::replay
