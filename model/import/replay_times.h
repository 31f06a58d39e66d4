// Compares the times of one launch in its runs and replays.
#pragma once

#include "model/store/catalogue/catalogue.h"

namespace queuescope {

inline bool ranOnGpu(const AnalysedKernel& kernel, const Catalogue& catalogue)
{
    return kernel.device && catalogue.devices[kernel.device].kind == wire::DeviceKind::Gpu;
}

/// Returns how many whole times `shorter` fits into `longer`, beyond what chance adds to a launch. On a GPU that is a
/// cold cache, and on a CPU a wait for a core.
inline std::int64_t factorBetween(Nanoseconds longer, Nanoseconds shorter, bool isOnGpu)
{
    const Nanoseconds slack = isOnGpu ? 200'000 : 8'000'000;
    return (longer - slack) / shorter;
}

} // namespace queuescope
