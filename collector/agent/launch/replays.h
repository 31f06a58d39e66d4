// Prepares the run in which launches are captured, and has each capture replayed afterwards.
#pragma once

#include "collector/agent/recording/recording.h"

namespace queuescope::agent {

/// Chooses the launches from those of the timed run, and tells the programs that start from now on about them.
[[nodiscard]] std::vector<wire::WantedLaunch> prepareCaptures(const CollectionOptions& options, Recording& recording,
                                                              std::chrono::nanoseconds timedLength);

/// Records an analysis, or why there is none, for each wanted launch. Call it once the target has ended.
void recordReplays(const std::vector<wire::WantedLaunch>& launches, const wire::KnobSettings& knobs,
                   Recording& recording, StreamWriter& stream);

} // namespace queuescope::agent
