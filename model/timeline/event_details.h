// Gathers all that is known about one call, command or bar of stacks, for the details panel and tooltips.
#pragma once

#include "model/table/table.h"
#include "model/timeline/lanes.h"

namespace queuescope {

/// Returns a title such as "matmul #41" for a command, or the function's name for anything else.
[[nodiscard]] QString titleOf(const Catalogue& catalogue, const Located& event);
/// Returns the event's properties, with the most important first.
[[nodiscard]] std::vector<Property> detailsOf(const Result& result, const Located& event);
/// Returns the events from which the timeline draws arrows to this one. For a command these are its wait list and its
/// enqueue call; for a call, the commands that it waited for.
[[nodiscard]] std::vector<Located> causesOf(const Result& result, const Located& event);

} // namespace queuescope
