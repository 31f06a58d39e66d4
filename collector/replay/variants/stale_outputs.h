// A program that repeats a launch has the results in its output before the captured one starts. A variant that left
// them out would then seem right, so those bytes are cleared first.
#pragma once

#include "collector/replay/variants/progress.h"

namespace queuescope::replay {

/// Replaces inputs in the job's folder, where the launch gives the captured output from the cleared ones too.
void clearStaleOutputs(wire::VariantJob job, Progress& progress);

} // namespace queuescope::replay
