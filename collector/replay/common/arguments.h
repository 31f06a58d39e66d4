// Describes a captured launch's arguments for the result, without the memory behind them.
#pragma once

#include "collector/format/kernel_analysis.h"

namespace queuescope::replay {

[[nodiscard]] std::vector<wire::ArgumentSummary> summariseArguments(const wire::CapturedLaunch& launch,
                                                                    const std::string& folder);

} // namespace queuescope::replay
