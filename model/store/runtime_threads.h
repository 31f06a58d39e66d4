// Tells the threads that a compute runtime started from the program's own.
#pragma once

#include "model/store/result.h"

namespace queuescope {

/// A thread inherits its creator's name, so a runtime's workers would all be called like the program. This adds a role
/// to their `name`, after the library that their first stacks start in. Read such a name only through the functions
/// below. `catalogue` is that of the result.
void markRuntimeThreads(const Result& result, Catalogue& catalogue);

/// Returns the name that the system knew the thread by.
[[nodiscard]] QString systemNameOf(const Thread& thread);
/// Returns a role such as "PoCL worker", or nothing for a thread that was not marked.
[[nodiscard]] std::optional<Label> runtimeRoleOf(const Thread& thread);
/// Returns true if the thread has such a role, or a name that a runtime is known to give.
[[nodiscard]] bool isRuntimeThread(const Thread& thread);
[[nodiscard]] bool isMainThread(const Catalogue& catalogue, const Thread& thread);

} // namespace queuescope
