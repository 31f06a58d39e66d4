// Traces a sample of a captured launch's work-groups, and models them on a SIMD device.
#pragma once

#include "collector/format/kernel_analysis.h"

namespace queuescope::replay {

struct TraceRequest {
    std::string session;       ///< The rewriter serves this folder.
    std::uint32_t width = 0;   ///< With 0, it is the device's own.
    bool outputVaries = false; ///< Even a plain replay does not give the captured output.
};

/// If there can be no trace, its problem says why.
[[nodiscard]] wire::KernelTrace traceOf(wire::CapturedLaunch launch, const std::string& folder,
                                        const TraceRequest& request);

} // namespace queuescope::replay
