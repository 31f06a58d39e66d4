// Makes the work items of a program in OpenCL C log their steps and their addresses.
#pragma once

#include "collector/ipc/rewriting.h"

namespace queuescope::instrument {

/// Takes expanded units. Replaces their texts, and sets the sites and the plan's files. Throws a Refusal if it cannot.
void addSourceTracing(wire::Rewrite& rewrite);

} // namespace queuescope::instrument
