// Asks Linux's xe driver whether a GPU's stalls can be sampled. With metrics on, Intel's Level Zero driver opens that
// stream as it starts, and retries without end while another program has it.
#pragma once

#include <string>

namespace queuescope::os {

/// Opens the stream of the GPU at that address, and closes it again. Returns the kernel's error number, or 0 if that
/// worked or xe drives no such GPU. Without an address, it takes xe's first GPU.
[[nodiscard]] int errorOfXeStallStream(const std::string& pciAddress);

} // namespace queuescope::os
