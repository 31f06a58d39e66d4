// Finds when and why each device stood idle, between the first and the last command on any device.
#pragma once

#include "model/diagnosis/causes.h"

namespace queuescope {

struct IdleGap {
    TimeRange span;
    DeviceId device;
    CommandRef next;         ///< This command ended the gap. It is unset after the device's last command.
    Explanation explanation; ///< This is the cause with the most time.
    std::vector<Explanation> otherCauses;
    /// This is how long the thread that feeds the device was preempted, whatever the leading cause.
    Nanoseconds preemptedTime = 0;
};

/// Returns the gaps device by device, each device's in time order.
[[nodiscard]] std::vector<IdleGap> idleGapsOf(const DiagnosisContext& context);

} // namespace queuescope
