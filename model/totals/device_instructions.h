// Shares out a kernel's device time among its instructions, and tells whose a line's time is.
#pragma once

#include "model/totals/device_lines.h"

namespace queuescope {

using DeviceInstructionTimes = std::map<Id<DeviceInstruction>, DeviceTime>;

/// The times follow the rules of deviceLinesOf().
[[nodiscard]] DeviceInstructionTimes deviceInstructionTimesOf(const Query& query);

/// Returns the kernel that spends most time on each line. Kernels share the lines of the functions that they call.
[[nodiscard]] std::map<SourceLine, Id<AnalysedKernel>> mainKernelsOf(const Query& query);

} // namespace queuescope
