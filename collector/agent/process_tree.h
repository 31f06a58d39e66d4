#pragma once

#include <sys/types.h>
#include <vector>

namespace queuescope::agent {

/// Every process below this one, parents first.
[[nodiscard]] std::vector<pid_t> descendants();

} // namespace queuescope::agent
