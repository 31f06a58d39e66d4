// Whether a run is bound by the host, the device, transfers or launches.
#pragma once

#include "model/analysis/verdict.h"
#include "model/diagnosis/critical_path.h"

namespace queuescope {

/// None without commands.
[[nodiscard]] std::optional<Finding> boundOf(const Evidence& evidence, const CriticalPath& path);

} // namespace queuescope
