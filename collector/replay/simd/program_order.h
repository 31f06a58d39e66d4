// Gives each event its position in the kernel as if all calls were inlined, and finds the loops among those positions.
#pragma once

#include "collector/replay/simd/item_logs.h"

namespace queuescope::replay {

/// A position is a site under one chain of calls.
struct Position {
    const wire::TraceSite* site = nullptr;
    std::uint32_t call = 0;    ///< Only the positions of one inlined call share this number.
    std::uint32_t loopEnd = 0; ///< If work items jump back to here, this is the last position of that loop.
};

struct ItemPath {
    ItemLog log;
    std::vector<std::uint32_t> positions; ///< It has the index of each event's position.
};

struct ProgramOrder {
    std::vector<Position> positions;
    std::vector<std::vector<ItemPath>> groups;
};

/// The order refers to the logs' events and to the sites. Throws a std::runtime_error if an event names no site.
[[nodiscard]] ProgramOrder programOrderOf(const std::vector<GroupLogs>& groups, std::span<const wire::TraceSite> sites);

} // namespace queuescope::replay
