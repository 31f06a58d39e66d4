// A replay repeats one launch on restored inputs, so its time compares only with that of another replay.
#pragma once

#include "model/totals/command_groups.h"

namespace queuescope {

struct ReplayedTime {
    Nanoseconds median = 0;
    Nanoseconds spread = 0; ///< The middle half of the launches lie within this much.
};

/// Returns the times that replays measured for A and for B, if one is a saved variant of the other's launches, or both
/// are variants of one capture.
[[nodiscard]] std::optional<std::pair<ReplayedTime, ReplayedTime>> replayedTimesOf(const Catalogue& a,
                                                                                   const CommandGroup& launchesOfA,
                                                                                   const Catalogue& b,
                                                                                   const CommandGroup& launchesOfB);

} // namespace queuescope
