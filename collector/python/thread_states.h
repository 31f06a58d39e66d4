// Finds the state of a thread from outside it.
#pragma once

#include "collector/python/layout.h"
#include "collector/python/memory.h"

#include <map>

namespace queuescope::python {

/// Returns the state of each thread that is running Python code, by an address in that thread's native stack. Thread
/// ids would serve less well: they differ between PID namespaces, and some versions keep the parent's after a fork.
[[nodiscard]] std::map<Address, Address> threadStatesByStack(CheckedMemory& memory, const Layout& layout,
                                                             Address runtime);

} // namespace queuescope::python
