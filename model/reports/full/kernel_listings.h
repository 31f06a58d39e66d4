// Cuts a kernel's source down to what a reader needs.
#pragma once

#include "model/limits/launched_kernel.h"
#include "model/reports/full/source_listing.h"

namespace queuescope {

/// Returns a listing for each file that matters to the kernel, or none if its source is not known.
[[nodiscard]] std::vector<SourceListing> listingsOf(const Query& query, const LaunchedKernel& kernel);

} // namespace queuescope
