// Works out from the logs of work items what their kernel would do on a SIMD device.
#pragma once

#include "collector/replay/simd/program_order.h"

namespace queuescope::replay {

/// Returns the sites that were reached. An access comes once for each chain of calls that leads to it, since each
/// caller gives it other addresses.
[[nodiscard]] std::vector<wire::ModelledSite> modelledSites(const std::vector<GroupLogs>& groups, GroupShape shape,
                                                            std::uint32_t width,
                                                            std::span<const wire::TraceSite> sites);

} // namespace queuescope::replay
