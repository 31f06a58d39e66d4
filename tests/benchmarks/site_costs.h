#pragma once

#include <string>

namespace queuescope::benchmark {

/// Prints what a call site adds to a launch for a direct caller, through SYCL and through Python, and what a checksum
/// costs beside its upload.
void compareSiteCosts();

/// This is the child's side for a direct caller. `what` starts with "sites".
[[nodiscard]] double measureSiteCost(const std::string& what);

} // namespace queuescope::benchmark
