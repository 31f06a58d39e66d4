#include "collector/replay/common/replay.h"

#include "collector/format/require.h"
#include "collector/os/files.h"
#include "collector/replay/common/outputs.h"

namespace queuescope::replay {

using namespace wire;

std::string inputOf(const CapturedLaunch& launch, const std::string& folder, std::uint32_t memory)
{
    std::string contents = os::contentsOf(folder + '/' + inputFileOf(memory));
    require(contents.size() == launch.memories.at(memory).bytes, "a file of its capture is missing or cut short");
    return contents;
}

void verify(Replay& replay, const CapturedLaunch& launch, const std::string& folder, KernelAnalysis& analysis)
{
    const std::uint64_t first = replay.run();
    ReplayOutput output = ReplayOutput::Same;
    std::vector<std::pair<std::uint32_t, std::size_t>> differing;
    for (std::uint32_t memory = 0; memory < launch.memories.size(); ++memory) {
        const std::string found = replay.contentsOf(memory);
        const ReplayOutput own = compareOutputs(os::contentsOf(expectedFileOf(folder, memory)), found);
        if (own == ReplayOutput::Different)
            differing.emplace_back(memory, std::hash<std::string>()(found));
        else
            output = std::max(output, own);
    }
    require(differing.empty() || launch.omission.empty(), "its replay gave other results, and " + launch.omission);
    analysis.replayNs = std::min(first, replay.run());
    for (const auto& [memory, hash] : differing) {
        const bool repeats = std::hash<std::string>()(replay.contentsOf(memory)) == hash;
        output = std::max(output, repeats ? ReplayOutput::Different : ReplayOutput::Varies);
    }
    analysis.output = output;
}

} // namespace queuescope::replay
