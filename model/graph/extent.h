// Limits how much of a result is diagnosed at once, because diagnosis holds its events in memory.
#pragma once

#include "model/query/query.h"

namespace queuescope {

/// Returns true if the diagnosis reads this track. Of a thread's calls, it reads only the outermost.
inline bool isDiagnosed(const Track& track)
{
    return typeOf(track).isDiagnosed && (track.queue || track.row == 0);
}

constexpr Label importsHaveNoCauses = label("An imported trace does not say what waited for what, so it has no causes, "
                                            "concurrency, critical path or advice. Collect with Queuescope for those.");

[[nodiscard]] bool fitsDiagnosis(const Query& query, const TimeRange& range);
/// Returns why the filter's time holds too many events to diagnose, or an empty text if it fits.
[[nodiscard]] QString whyTooLargeToDiagnose(const Query& query);
/// Returns the query unchanged if it can be diagnosed. Otherwise its time is narrowed to as much as fits around the
/// middle of its commands.
[[nodiscard]] Query diagnosablePart(const Query& query);

} // namespace queuescope
