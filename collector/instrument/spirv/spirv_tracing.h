// Makes the kernels of SPIR-V log their blocks, branches, accesses and maths, as collector/format/kernel_trace.h says.
#pragma once

#include "collector/ipc/rewriting.h"

namespace queuescope::instrument {

/// Adds tracing to the units. Those without a kernel, such as libraries, stay as they are. Throws a Refusal if it
/// cannot.
void addSpirvTracing(wire::Rewrite& rewrite);

} // namespace queuescope::instrument
