// Finds the loads that a stalled instruction of an NVIDIA GPU waits for.
//
// From Volta on, an instruction has 128 bits. One whose result comes late raises one of six counters, the scoreboards,
// until it is done. Each instruction has a mask of the scoreboards that must be 0 before it issues.
#pragma once

#include <cstdint>
#include <map>
#include <vector>

namespace queuescope::replay {

constexpr std::uint64_t sassInstructionBytes = 16;

struct SassInstruction {
    std::uint64_t low = 0;
    std::uint64_t high = 0;
    std::uint64_t issueSamples = 0; ///< These grow with the number of times that it ran.
};

/// NVIDIA calls a wait for global, private or image memory long, and one for any other late result short.
enum class ScoreboardWait { Long, Short };

class AwaitedLoads {
public:
    /// Takes the code of one function. The architecture is 90 for compute capability 9.0.
    AwaitedLoads(std::vector<SassInstruction> code, unsigned architecture);

    /// Shares out an instruction's stall samples among the indices of the instructions that it may be waiting for. Each
    /// counts by how often it ran, so a load in a loop outweighs one before it. It is empty if none is found.
    [[nodiscard]] std::map<std::size_t, std::uint64_t> shareOut(std::size_t waiter, ScoreboardWait wait,
                                                                std::uint64_t samples) const;

private:
    enum class Awaited { Result, Operands };

    void linkInstructions(unsigned architecture);
    void estimateRates();
    [[nodiscard]] std::vector<std::size_t> outstanding(std::size_t waiter, ScoreboardWait wait, Awaited awaited) const;

    std::vector<SassInstruction> m_code;
    std::vector<std::vector<std::size_t>> m_predecessors;
    std::vector<double> m_rates; ///< Holds the mean of the issue samples over each instruction's basic block.
};

} // namespace queuescope::replay
