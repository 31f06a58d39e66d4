// The libraries that the agent puts into a target.
#pragma once

#include <filesystem>

namespace queuescope::agent {

constexpr const char* collectorLibrary = "libqueuescope-inject.so";
constexpr const char* timersLibrary = "libqueuescope-timers.so";
/// These programs lie beside them.
constexpr const char* rewritingHelper = "queuescope-instrument";
constexpr const char* roofsHelper = "queuescope-roofs";

/// Throws if it is missing.
[[nodiscard]] std::filesystem::path findLibrary(const char* name);
/// Loads it into every program started from now on, and returns the path used. That may be a link in `folder`.
std::filesystem::path preload(const char* name, const std::filesystem::path& folder);
/// Does the same for the collector, and tells the runtimes' loaders.
void preloadCollector(const std::filesystem::path& folder);

} // namespace queuescope::agent
