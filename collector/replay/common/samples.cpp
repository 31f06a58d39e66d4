#include "collector/replay/common/samples.h"

#include <map>

namespace queuescope::replay {

using namespace wire;

std::vector<StallSamples> addedUp(const std::vector<StallSamples>& samples)
{
    std::map<std::tuple<std::uint32_t, CompilerLine, StallReason, CompilerLine>, std::uint64_t> sums;
    for (const StallSamples& some : samples)
        sums[{some.instruction, some.line, some.reason, some.load}] += some.count;
    std::vector<StallSamples> merged;
    for (const auto& [key, count] : sums) {
        const auto& [instruction, line, reason, load] = key;
        merged.push_back({line, reason, count, instruction, load});
    }
    return merged;
}

void dropInstructions(KernelAnalysis& analysis, std::string why)
{
    analysis.instructions.clear();
    analysis.whyNoInstructions = std::move(why);
    for (StallSamples& samples : analysis.samples)
        samples.instruction = 0;
    analysis.samples = addedUp(analysis.samples);
}

} // namespace queuescope::replay
