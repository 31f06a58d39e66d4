// Says what one SM of an NVIDIA GPU holds, as given in the CUDA C++ Programming Guide.
#pragma once

#include "model/store/catalogue/catalogue.h"

namespace queuescope {

struct NvidiaLimits {
    int computeCapability; ///< It is one number, such as 86 for 8.6.
    std::int64_t warps;
    std::int64_t blocks;
    std::int64_t sharedKibibytes;
    std::int64_t registers = 65536;
    /// The registers are split evenly among the warp schedulers, and a warp's must all lie with one of them.
    std::int64_t schedulers = 4;
};

/// Returns nothing for a device of another vendor, or of an unknown compute capability.
[[nodiscard]] std::optional<NvidiaLimits> nvidiaLimitsOf(const Catalogue& catalogue, DeviceId device);

} // namespace queuescope
