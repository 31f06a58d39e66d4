// Adds counters to OpenCL C. Each work item counts in private memory, and adds to the sums once, as it ends. Every
// kernel takes those as one more argument.
#pragma once

#include "collector/wire/rewriting.h"

namespace queuescope::instrument {

/// The units must have their includes read and their probes answered. Throws a Refusal.
void addSourceCounters(wire::Rewrite& rewrite);

} // namespace queuescope::instrument
