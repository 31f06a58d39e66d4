// The libraries that the agent puts into a target.
#pragma once

#include <filesystem>

namespace queuescope::agent {

constexpr const char* collectorLibrary = "libqueuescope-inject.so";
constexpr const char* timersLibrary = "libqueuescope-timers.so";
constexpr const char* quietLibrary = "libqueuescope-quiet.so";
/// These helper programs are installed beside the libraries.
constexpr const char* rewritingHelper = "queuescope-instrument";
constexpr const char* roofsHelper = "queuescope-roofs";
constexpr const char* replayHelper = "queuescope-replay";
constexpr const char* cuptiHelper = "queuescope-cupti";           ///< A build may lack it.
constexpr const char* pmSamplingHelper = "queuescope-pm-sampler"; ///< A build may lack it.

/// Returns the path of one of the collector's files. Throws if it is missing.
[[nodiscard]] std::filesystem::path findLibrary(const char* name);
/// Returns a path of the library that can stand in LD_PRELOAD. That may be a new link in `folder`.
[[nodiscard]] std::filesystem::path pathToPreload(const char* name, const std::filesystem::path& folder);
/// Loads the library into every program started from now on, and returns the path used.
std::filesystem::path preload(const char* name, const std::filesystem::path& folder);
/// Preloads the collector into every program started from now on, and tells the runtimes' loaders about it.
void preloadCollector(const std::filesystem::path& folder);

} // namespace queuescope::agent
