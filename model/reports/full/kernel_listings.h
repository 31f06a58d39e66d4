// Cuts a kernel's source down to what a reader needs.
#pragma once

#include "model/limits/launched_kernel.h"
#include "model/reports/full/source_listing.h"

namespace queuescope {

struct KernelListings {
    std::vector<SourceListing> listings; ///< There is one for each file that matters to the kernel.
    QStringList whyMissing;              ///< It has a sentence for each such file whose text may not or cannot be read.
};

[[nodiscard]] KernelListings listingsOf(const Query& query, const LaunchedKernel& kernel);

} // namespace queuescope
