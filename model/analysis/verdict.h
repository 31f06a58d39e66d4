// The few sentences that lead a summary. Each states something that was measured.
#pragma once

#include "model/analysis/call_tables.h"
#include "model/analysis/command_groups.h"

namespace queuescope {

struct Finding {
    bool isProblem = false;
    QString text;
    Link link;
};

/// The totals that the summary has made anyway.
struct RunTotals {
    std::vector<CommandGroup> tasks;
    std::vector<CommandGroup> devices;
    std::vector<CallGroup> calls;
    Table functions;
    Table ranks;
    Table roofline;
    std::vector<Finding> diagnosis;
    bool lacksTimes = false; ///< So much work has no times that shares of the device's time would mislead.
};

[[nodiscard]] std::vector<Finding> verdictOf(const Query& query, const RunTotals& totals);
/// Why the whole result has no calls, or no commands. Empty if it has them.
[[nodiscard]] QString whyNoCalls(const Result& result);
[[nodiscard]] QString whyNoCommands(const Result& result);
/// How the launched program ended.
[[nodiscard]] Value exitStatus(const Catalogue& catalogue);
[[nodiscard]] Value exitStatus(const JobRank& rank);
[[nodiscard]] bool endedInFailure(const JobRank& rank);

} // namespace queuescope
