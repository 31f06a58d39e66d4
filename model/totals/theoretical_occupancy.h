// Works out how many of a kernel's work-groups fit on one core of an NVIDIA or Intel GPU, and what keeps out the next.
#pragma once

#include "model/store/catalogue/catalogue.h"
#include "model/table/value.h"

namespace queuescope {

/// Holds a kernel's occupancy and what limits it. If an input is not known, both are blank with that reason.
struct TheoreticalOccupancy {
    /// This is the share of a core's threads that those work-groups fill. If they leave most lanes of each thread
    /// empty, it is the share of the core's lanes.
    Value share;
    Value limit;
};

[[nodiscard]] TheoreticalOccupancy theoreticalOccupancy(const Catalogue& catalogue, const Task& task, DeviceId device);
/// Returns why a kernel on this device has no count of registers.
[[nodiscard]] Label whyNoRegisters(const Catalogue& catalogue, DeviceId device);

} // namespace queuescope
