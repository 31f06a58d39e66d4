// Replays a launch with one more argument, which points to memory of our own.
#pragma once

#include "collector/replay/common/replay.h"

#include <memory>

namespace queuescope::replay {

/// Returns a replay under the launch's own API.
[[nodiscard]] std::unique_ptr<Replay> replayUnderItsApi(const wire::CapturedLaunch& launch, const std::string& folder);

/// The added memory is the launch's last. It starts with `start`, and is otherwise 0. Returns the replay after one
/// launch. `folder` holds the inputs, and for a moment also that of the added memory.
[[nodiscard]] std::unique_ptr<Replay> runExtended(wire::CapturedLaunch launch, const std::string& folder,
                                                  std::string_view start, std::uint64_t bytes);

} // namespace queuescope::replay
