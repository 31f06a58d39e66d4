// The way into an OpenCL program that was running before we came. Every object begins with a pointer to its vendor's
// table of functions, through which any loader calls. So swapping the entries catches calls on existing objects.
#pragma once

namespace queuescope::inject {

/// Puts the hooks into the tables. Returns false while the program has not loaded a vendor's runtime.
[[nodiscard]] bool patchVendorTables();
void restoreVendorTables();

} // namespace queuescope::inject
