// Lists the program's buffers: who made them, how long they lived, their traffic and the kernels that used them.
#pragma once

#include "model/query/query.h"
#include "model/table/table.h"

namespace queuescope {

/// Returns a row for each buffer, in the order in which they were made.
[[nodiscard]] Table bufferTable(const Query& query);
/// Returns a row for each line that made buffers, with the most bytes first.
[[nodiscard]] Table bufferSiteTable(const Query& query);
[[nodiscard]] QString whyNoBuffers(const Result& result);

} // namespace queuescope
