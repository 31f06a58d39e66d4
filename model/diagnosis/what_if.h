// Replays the execution graph with changed durations, to tell what a change would save.
#pragma once

#include "model/diagnosis/schedule.h"

namespace queuescope {

struct Scenario {
    /// Returns what the time of a charge is multiplied by.
    std::function<double(const Charge&, const TimeRange&)> factorOf;
    /// Returns true if the host would not make that wait at all. It may be empty.
    std::function<bool(const HostWait&)> skipsWait;
};

/// Returns how much sooner the run would end. It is negative if the run would take longer.
[[nodiscard]] Nanoseconds savingOf(const Schedule& schedule, const Scenario& scenario);

/// Returns the scenario in which the charges that `matches` accepts take `factor` times as long.
[[nodiscard]] Scenario scaling(double factor, std::function<bool(const Charge&)> matches);

} // namespace queuescope
