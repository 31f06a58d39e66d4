// The verdict is the few sentences that lead a summary. Each states something that was measured.
#pragma once

#include "model/table/section.h"
#include "model/totals/call_groups.h"
#include "model/totals/command_groups.h"
#include "model/totals/run_outcome.h"

namespace queuescope {

/// Holds the totals that the summary computes anyway, so that the verdict need not compute them again.
struct RunTotals {
    std::vector<CommandGroup> tasks;
    std::vector<CommandGroup> devices;
    std::vector<CallGroup> calls;
    Table functions;
    Table ranks;
    Table roofline;
    std::vector<Finding> diagnosis;
    /// This is true if so much work has no times that shares of the device's time would mislead.
    bool lacksTimes = false;
};

/// Returns what bounds the run, and whatever makes the whole result doubtful.
[[nodiscard]] std::vector<Finding> verdictOf(const Query& query, const RunTotals& totals);
[[nodiscard]] std::vector<Finding> furtherFindingsOf(const Query& query, const RunTotals& totals);

} // namespace queuescope
