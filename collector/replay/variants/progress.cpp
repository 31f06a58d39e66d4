#include "collector/replay/variants/progress.h"

#include "collector/os/files.h"

#include <cmath>
#include <unistd.h>

namespace queuescope::replay {

using namespace wire;

Progress::Progress(std::string answerFile, double longestLaunchSeconds)
    : m_answerFile(std::move(answerFile)), m_longestLaunchSeconds(longestLaunchSeconds)
{
}

void Progress::enter(VariantStage stage)
{
    answer.stage = stage;
    if (!m_answerFile.empty())
        os::publishFile(m_answerFile, packed(answer));
    const double seconds = stage == VariantStage::Launching ? m_longestLaunchSeconds : longestVariantBuildSeconds;
    alarm(static_cast<unsigned>(std::ceil(seconds)));
}

} // namespace queuescope::replay
