// The table of the report programs.
#pragma once

#include "model/analysis/query.h"
#include "model/analysis/table.h"

namespace queuescope {

/// A row for each build, and for each program that was never built.
[[nodiscard]] Table programTable(const Query& query);

/// Of a linked program, that of its parts. Empty if it has none.
[[nodiscard]] QString sourceTextOf(const Catalogue& catalogue, ProgramId program);
[[nodiscard]] Label whyNoSource(const Program& program);

} // namespace queuescope
