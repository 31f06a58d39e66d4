// Empties the other kernels of a source. NVIDIA's compiler fails on some kernels when it adds line information, and
// then refuses their whole program.
#pragma once

#include <string>

namespace queuescope::replay {

/// Returns the source with blanks in the bodies of all kernels but the named one. Every line keeps its number.
[[nodiscard]] std::string withOnlyKernel(const std::string& source, const std::string& kernel);

} // namespace queuescope::replay
