#pragma once

#include "model/timeline/lanes.h"

namespace queuescope {

/// Returns the next time after `from` that a thread was in one of the functions, or the first if there is no `from`.
[[nodiscard]] std::optional<Located> findStackBar(const Query& query, const std::set<SymbolId>& functions,
                                                  const std::optional<Located>& from, Direction direction);

} // namespace queuescope
