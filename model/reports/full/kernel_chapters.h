// Makes the chapters of the full report that are about kernels.
#pragma once

#include "model/reports/full/chapter.h"

namespace queuescope {

/// Returns a chapter that lists the kernels, and then one for each of the hottest.
[[nodiscard]] std::vector<Chapter> kernelChapters(const Query& query);
[[nodiscard]] Chapter rooflineChapter(const Query& query);

} // namespace queuescope
