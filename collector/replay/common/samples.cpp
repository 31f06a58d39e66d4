#include "collector/replay/common/samples.h"

#include <cmath>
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

void chargeStarvationToIssuers(std::vector<StallSamples>& samples)
{
    using enum StallReason;
    std::map<StallReason, double> ofReason;
    std::map<CompilerLine, std::map<StallReason, double>> ofLine;
    double all = 0;
    for (const StallSamples& some : samples) {
        ofReason[some.reason] += static_cast<double>(some.count);
        ofLine[some.line][some.reason] += static_cast<double>(some.count);
        all += static_cast<double>(some.count);
    }
    if (ofReason[Issuing] == 0)
        return;
    // A line is starved if its instructions wait for their turn four times as long as the kernel's do on average.
    const double longestWait = 4 * ofReason[Scheduler] / ofReason[Issuing];
    double starved = 0;
    for (auto& [line, counts] : ofLine)
        starved += std::max(0.0, counts[Scheduler] - longestWait * counts[Issuing]);
    if (starved < all / 20)
        return;
    std::vector<StallSamples> moved;
    for (const StallSamples& some : samples) {
        if (some.reason != Scheduler && some.reason != Arithmetic)
            moved.push_back(some);
        if (some.reason != Issuing)
            continue;
        for (const StallReason wait : {Scheduler, Arithmetic}) {
            const double share = static_cast<double>(some.count) / ofReason[Issuing];
            moved.push_back(
                {some.line, wait, static_cast<std::uint64_t>(std::llround(share * ofReason[wait])), some.instruction});
        }
    }
    samples = addedUp(moved);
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
