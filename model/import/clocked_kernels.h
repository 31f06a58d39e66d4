// Adds the line times of kernels that read their device's clock, and the counts of those that could not.
#pragma once

#include "collector/format/kernel_analysis.h"
#include "model/import/replay/stream_replay.h"

namespace queuescope {

/// This serves the knob kernel-lines=time, with which the program's own launches have clocks.
void addClockedLaunches(SharedReplay& timed);

/// Adds the lines of a kernel that could not be sampled. `replays` holds the helper's instrumented launches.
void addClockedReplay(Id<AnalysedKernel> kernel, const wire::KernelAnalysis& analysis, SharedReplay& replays,
                      SharedReplay& timed);

/// Adds the counts of the kernel's captured launch, or why there are none.
void addCountedReplay(const AnalysedKernel& kernel, const wire::KernelAnalysis& analysis, SharedReplay& replays,
                      SharedReplay& timed);

} // namespace queuescope
