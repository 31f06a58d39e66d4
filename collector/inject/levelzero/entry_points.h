// The way into a Level Zero program. A tracer can be made only once the loader is initialised, so we stand in front of
// the two functions that do that. All other calls come through the loader's tracing layer.
#pragma once

namespace queuescope::inject::ze {

[[nodiscard]] bool isEntryPoint(const char* name);
/// What dlsym should answer for an entry point. Null leaves the question to the C library.
[[nodiscard]] void* replacementFor(void* handle, const char* name);

// For the attendant.

void hideCallsOfThisThread();
/// False while the program has not initialised a loader.
[[nodiscard]] bool startTracingLate();
void collectFinished();
void stopTracing();

} // namespace queuescope::inject::ze
