// Builds the table of source lines, each with its sampled time and its counts where it has them.
#pragma once

#include "model/query/query.h"
#include "model/table/table.h"

namespace queuescope {

[[nodiscard]] Table sourceLineTable(const Query& query);
/// Returns the same table, with only the source that sourceToSend() gives.
[[nodiscard]] Table sourceLineTableToSend(const Query& query);

} // namespace queuescope
