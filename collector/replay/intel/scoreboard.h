// Works out from Intel's assembly what a stalled instruction waits for.
//
// An instruction whose latency varies takes a scoreboard token, written {$3}. A later one waits for its result with
// {$3.dst}, for its operands to be read with {$3.src}, or for both by taking the same token.
#pragma once

#include "collector/format/analysis_kinds.h"
#include "collector/replay/intel/disassembler.h"

#include <optional>

namespace queuescope::replay {

struct AwaitedInstruction {
    std::size_t index = 0;
    bool isForResult = false; ///< It is false if only the operands have to be read.
};

class Scoreboard {
public:
    explicit Scoreboard(const std::vector<EuInstruction>& instructions);

    /// Returns the nearest earlier instruction, along the jumps, that took a token which this one waits for.
    [[nodiscard]] std::optional<AwaitedInstruction> awaitedBy(std::size_t index) const;
    /// Says what waiting for the instruction means, which depends on the unit that executes it.
    [[nodiscard]] wire::StallReason reasonOfWaitingFor(std::size_t index) const { return m_steps[index].unit; }

private:
    /// Each mask has a bit for each token.
    struct Step {
        wire::StallReason unit = wire::StallReason::Other;
        std::uint32_t taken = 0;
        std::uint32_t awaitedResults = 0;
        std::uint32_t awaitedOperands = 0;
        std::vector<std::size_t> predecessors;
    };

    [[nodiscard]] static Step stepOf(const std::string& text);
    [[nodiscard]] std::optional<std::size_t> nearestTaker(std::size_t index, std::uint32_t tokens) const;

    std::vector<Step> m_steps;
};

} // namespace queuescope::replay
