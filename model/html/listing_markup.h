// Sets out a kernel's source with each line's figures.
#pragma once

#include "model/html/markup.h"
#include "model/reports/full/source_listing.h"

namespace queuescope::html {

/// The colour is the kernel's. Bars have it where there are no stall reasons.
[[nodiscard]] Markup markupOf(const SourceListing& listing, Rgb colour);

} // namespace queuescope::html
