// The table that says what a run would save if some of its parts were faster.
#pragma once

#include "model/query/query.h"
#include "model/table/table.h"

namespace queuescope {

/// Reads NAME=FACTOR. Throws a UsageError.
[[nodiscard]] Scale parseScale(const QString& text);

/// Returns the run as it was, a row for each of the query's scales, and a last row with all of them. Without scales, it
/// asks the usual questions. Throws a UsageError for a name that the result does not have.
[[nodiscard]] Table whatIfTable(const Query& query);

} // namespace queuescope
