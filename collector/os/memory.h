#pragma once

#include <cstdint>

namespace queuescope::os {

/// Returns whether the aligned word that holds the address can be read. The system is asked, so no signal is raised,
/// and no handler of a runtime's takes the question for an access.
[[nodiscard]] bool isReadable(std::uintptr_t address);

} // namespace queuescope::os
