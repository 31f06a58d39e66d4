// Adds what the replays of captured launches found to the catalogue.
#pragma once

#include "model/import/replay/stream_replay.h"

namespace queuescope {

/// Takes the values of the facts Fact::KernelAnalysis. `replays` holds the instrumented replays, and is null if there
/// were none.
void addKernelAnalyses(const QStringList& facts, SharedReplay& timed, SharedReplay* replays);

} // namespace queuescope
