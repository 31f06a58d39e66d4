// Gives each event its position in the kernel as if all calls were inlined, and finds the loops among those positions.
#pragma once

#include "collector/replay/simd/item_logs.h"

namespace queuescope::replay {

/// A position is a site under one chain of calls.
struct Position {
    std::uint32_t site = 0;
    std::uint32_t call = 0;    ///< Only the positions of one inlined call share this number.
    std::uint32_t loopEnd = 0; ///< If work items jump back to here, this is the last position of that loop.
};

struct ProgramOrder {
    std::vector<Position> positions;
    /// Holds the index of each event's position, for each work item of each group.
    std::vector<std::vector<std::vector<std::uint32_t>>> paths;
};

/// Throws a std::runtime_error if an event names no site.
[[nodiscard]] ProgramOrder programOrderOf(const std::vector<GroupLogs>& groups, std::span<const wire::TraceSite> sites);

} // namespace queuescope::replay
