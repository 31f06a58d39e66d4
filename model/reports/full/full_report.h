// Gathers the other reports into one, for a reader who does not have the result: the answer first, then its evidence.
#pragma once

#include "model/reports/full/chapter.h"

namespace queuescope {

/// The chapters refer to the query's result.
[[nodiscard]] std::vector<Chapter> fullReportOf(const Query& query);
/// Returns all of the full report but its charts.
[[nodiscard]] std::vector<Section> fullReportSections(const Query& query);
/// Returns those sections as one table, with the columns of the summary's.
[[nodiscard]] Table fullReportTable(const Query& query);

/// Returns a sentence that says what the filter keeps, or an empty text if it keeps everything.
[[nodiscard]] QString describeFilter(const Query& query);

} // namespace queuescope
