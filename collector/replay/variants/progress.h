// Keeps the answer on disk and a time limit running, as a variant may crash or hang at any moment.
#pragma once

#include "collector/format/variant.h"

namespace queuescope::replay {

class Progress {
public:
    /// With an empty path, the answer is not written.
    Progress(std::string answerFile, double longestLaunchSeconds);

    /// Writes the answer so far, and starts the stage's time limit anew.
    void enter(wire::VariantStage stage);

    wire::VariantAnswer answer;

private:
    std::string m_answerFile;
    double m_longestLaunchSeconds;
};

} // namespace queuescope::replay
