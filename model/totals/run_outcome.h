// Explains how a run ended, and why it may have left no calls or commands.
#pragma once

#include "model/store/result.h"
#include "model/table/value.h"

namespace queuescope {

/// Returns why the whole result has no calls, or an empty text if it has some.
[[nodiscard]] QString whyNoCalls(const Result& result);
/// Returns why the whole result has no commands, or an empty text if it has some.
[[nodiscard]] QString whyNoCommands(const Result& result);
/// Returns how the launched program ended.
[[nodiscard]] Value exitStatus(const Catalogue& catalogue);
[[nodiscard]] Value exitStatus(const JobRank& rank);
[[nodiscard]] bool endedInFailure(const JobRank& rank);
/// Returns a sentence for each way in which the program, or ranks of it, failed. One that was stopped did not fail.
[[nodiscard]] QStringList failuresOf(const Catalogue& catalogue);
/// Returns true if the program crashed or exited with an error, and not because its collection was stopped.
[[nodiscard]] bool programFailed(const Catalogue& catalogue);

} // namespace queuescope
