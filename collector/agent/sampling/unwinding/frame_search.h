// Reads x86-64 code to find a frame whose frame pointer is not known.
#pragma once

#include "collector/agent/sampling/unwinding/code_module.h"

namespace queuescope::agent {

[[nodiscard]] bool needsFramePointer(const FrameRule& rule);
/// Returns how far the frame pointer lies above the stack pointer, going by the prologue of the function at the
/// address. It lies higher if the function also allocates on the stack as it runs.
[[nodiscard]] std::uint64_t leastFrameBytes(const CodeModule& module, std::uint64_t address, const FrameRule& rule);
/// Returns true if the bytes before the address can be a call instruction.
[[nodiscard]] bool followsCall(const CodeModule& module, std::uint64_t address);

} // namespace queuescope::agent
