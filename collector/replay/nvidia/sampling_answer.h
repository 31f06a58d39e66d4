// Reads the answer of queuescope-cupti, whose lines collector/cupti/main.cpp describes.
#pragma once

#include "collector/replay/common/samples.h"

#include <map>

namespace queuescope::replay {

/// Maps each function's name to its offset among the instructions, in which the functions follow one another.
using FunctionOffsets = std::map<std::string, std::uint64_t>;

struct SamplingAnswer {
    std::uint64_t durationNs = 0;
    std::uint32_t registers = 0; ///< It is 0 if the kernel may have spilled.
    std::vector<wire::StallSamples> samples;
    std::vector<wire::KernelInstruction> instructions; ///< They have no text.
    FunctionOffsets functions;
    std::string problem; ///< It is empty only if the answer is whole.
};

/// Takes the text of the helper's answer. A stall for a scoreboard gets the line of the load that it waited for.
[[nodiscard]] SamplingAnswer readSamplingAnswer(const std::string& text);

} // namespace queuescope::replay
