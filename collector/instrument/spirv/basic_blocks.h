// A SPIR-V function's basic blocks, and the jumps between them.
#pragma once

#include "collector/instrument/spirv/module.h"

#include <set>

namespace queuescope::instrument {

struct BasicBlock {
    std::span<Instruction> instructions; ///< The first is its label.
    Instruction* first = nullptr;        ///< This follows the block's phis and variables.
    Instruction* last = nullptr;         ///< Nothing may be added after this one.
    const Instruction* branch = nullptr; ///< It is null if the block leaves the function.
    std::set<std::size_t> predecessors;
    std::set<std::size_t> successors;
};

/// Returns them in the function's order, in which a block comes after those that dominate it.
[[nodiscard]] std::vector<BasicBlock> basicBlocksOf(const SpirvFunction& function);

struct OrderedBlock {
    std::size_t number = 0;
    bool leavesLoop = false; ///< It is in a loop, and can jump out of that.
};

/// Returns the blocks that can be reached, so that those of a loop are together, with its header first. Only the jumps
/// to a loop's header go backwards.
[[nodiscard]] std::vector<OrderedBlock> inRunningOrder(const std::vector<BasicBlock>& blocks);

} // namespace queuescope::instrument
