// The OpenCL C that reads a device's clock around a block. counter_code.h says how its names are written.
#pragma once

#include "collector/ipc/rewriting.h"

namespace queuescope::instrument {

/// Returns the definitions of the names that code::clockVariables, beginBlock and endBlock() use.
[[nodiscard]] std::string clockCode(wire::DeviceClock clock);

/// With a CPU's cycle counter, a kernel starts with this in place of its counters.
constexpr const char* groupClockStart =
    " volatile __local unsigned long @counts[2]; @start_group(@counts, @is_first, @slot_number);";

} // namespace queuescope::instrument
