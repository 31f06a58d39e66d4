// Has queuescope-instrument make the traced copy of a captured program.
#pragma once

#include "collector/format/capture.h"
#include "collector/replay/common/replay.h"

namespace queuescope::replay {

struct TracedProgram {
    std::vector<wire::CapturedUnit> units;
    std::vector<wire::TraceSite> sites;
    std::vector<wire::SourceText> files;
};

/// `session` is the folder that the rewriter serves. Throws a std::runtime_error that says, as a clause, why not.
[[nodiscard]] TracedProgram tracedProgramOf(const wire::CapturedLaunch& launch, const LaneLayout& lanes,
                                            const std::string& session);

} // namespace queuescope::replay
