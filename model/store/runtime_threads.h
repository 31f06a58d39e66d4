// Tells the threads that a compute runtime started from the program's own.
#pragma once

#include "model/store/result.h"

namespace queuescope {

/// A thread inherits its creator's name, so a runtime's workers would all be called like the program. This names them
/// after the library that their first stacks start in, as in "PoCL worker". `catalogue` is that of the result.
void nameRuntimeThreads(const Result& result, Catalogue& catalogue);

/// Returns true if the thread has such a name, or one that a runtime is known to give.
[[nodiscard]] bool isRuntimeThread(const Thread& thread);
/// Returns the name that the system knew the thread by.
[[nodiscard]] QString systemNameOf(const Catalogue& catalogue, const Thread& thread);
/// Returns the thread's name, in the user's language if it is one of those above.
[[nodiscard]] QString translatedNameOf(const Thread& thread);

} // namespace queuescope
