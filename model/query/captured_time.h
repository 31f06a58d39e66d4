// The time of a captured launch, as the base of its rates.
#pragma once

#include "model/store/catalogue/catalogue.h"

namespace queuescope {

/// Returns true if the launch took 3 times as long as its replay, as after a cold start or a wait for a core.
inline bool wasHeldUp(const AnalysedKernel& kernel)
{
    return kernel.launchTime && kernel.replayTime && *kernel.launchTime / 3 >= *kernel.replayTime;
}

/// Returns how long the work of the captured launch takes. Its counts are the replay's, so that time fits them too.
inline std::optional<Nanoseconds> timeOfCapturedWork(const AnalysedKernel& kernel)
{
    return wasHeldUp(kernel) ? kernel.replayTime : kernel.launchTime;
}

} // namespace queuescope
