// Starts the programs that work for the agent: they rewrite kernels, measure devices' roofs and replay launches.
#pragma once

#include "collector/agent/recording/recording.h"

namespace queuescope::agent {

struct HelperRun {
    const char* program;
    std::string argument;
    std::vector<std::string> environment;
    unsigned longestSeconds;
    bool keepsOutput = false;
    bool isTraced = false; ///< If its environment preloads the collector, it is the only process that is traced.
};

/// Runs a helper until it ends, its time is up, or the collection is stopped. Returns its output, if that is kept.
std::string runHelper(const HelperRun& run, Recording& recording);

/// Starts the helper that rewrites kernels, which runs for as long as the returned descriptor is open. It is not our
/// child, so it is not taken for a part of the target. Throws if it cannot be started.
[[nodiscard]] os::FileDescriptor startRewriter(const std::filesystem::path& sessionFolder);
/// Returns whether the helper has ended. `life` is the descriptor that startRewriter() returned.
[[nodiscard]] bool hasRewriterEnded(const os::FileDescriptor& life);

/// Says what to do if the only roofs that are remembered were measured on a busy machine.
enum class BusyRoofs { MeasureAgain, TakeRecent };

/// Records the roofs of each device that the target counted kernels on. Call it once the target has ended.
void recordRoofs(BusyRoofs busyRoofs, Recording& recording, StreamWriter& stream);

} // namespace queuescope::agent
