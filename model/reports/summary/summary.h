// Builds the summary of a run: the answer first, then the hottest work, then the platform.
#pragma once

#include "model/query/query.h"
#include "model/table/section.h"

namespace queuescope {

[[nodiscard]] std::vector<Section> summarySections(const Query& query);
/// Returns the summary as one table of Section, Subject, Name, Value, Unit and Note, for CSV and JSON.
[[nodiscard]] Table summaryTable(const Query& query);
/// Returns any sections in that form.
[[nodiscard]] Table flatTableOf(std::vector<Section> sections);

} // namespace queuescope
