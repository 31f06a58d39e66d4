// Cuts a SPIR-V function into the blocks around which a clock is read: small loops, and runs of instructions.
#pragma once

#include "collector/instrument/spirv/instruction_costs.h"

namespace queuescope::instrument {

struct Beginning {
    Instruction* next;
    spv::Id condition = 0; ///< If this is set, the block begins only if it has the value `entersIf`.
    bool entersIf = true;
};

/// The clock is read in front of each of these instructions. An end can be reached without a beginning.
struct TimedBlock {
    std::vector<Beginning> begins;
    std::vector<Instruction*> ends;
    LineWeights weights;
};

/// On a CPU, other work items run during a barrier, so there it must not be timed.
[[nodiscard]] std::vector<TimedBlock> timedBlocksOf(const SpirvFunction& function, const Module& module,
                                                    InstructionCosts& costs, bool timesBarriers);

} // namespace queuescope::instrument
