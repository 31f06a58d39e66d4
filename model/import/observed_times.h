#pragma once
// Times for commands whose queue gives none, from when the host saw them and the order that they had to keep.

#include "model/store/catalogue.h"
#include "model/store/events.h"

#include <deque>

namespace queuescope {

/// Narrows the spans of observed commands from index `first` on, which come as the widest that the host allows.
/// `commands` are in the order of their ids.
void settleObservedTimes(std::deque<Command>& commands, std::size_t first, const Catalogue& catalogue);

} // namespace queuescope
