// Builds the table of the report kernel-analysis.
#pragma once

#include "model/query/query.h"
#include "model/table/table.h"

namespace queuescope {

/// Returns a row for each kernel that was to be captured and replayed.
[[nodiscard]] Table kernelAnalysisTable(const Query& query);

[[nodiscard]] QString whyNoKernelAnalysis(const Result& result);

} // namespace queuescope
