// The operations, accesses and lines of SPIR-V instructions, as they were compiled.
#pragma once

#include "collector/instrument/plan/line_weights.h"
#include "collector/instrument/spirv/pointer_spaces.h"
#include "collector/instrument/spirv/source_lines.h"

namespace queuescope::instrument {

class InstructionCosts {
public:
    InstructionCosts(Module& module, PlanBuilder& plan);

    void enter(const SpirvFunction& function, bool isKernel) { m_spaces.emplace(m_module, function, isKernel); }
    /// Takes a function's instructions in their order. For a copy whose size is not constant, returns a new counter, to
    /// which that size has to be added.
    std::optional<std::uint32_t> add(const Instruction& instruction, const Runs& runs);
    /// Takes them in the same way, but only adds their weights to `weights`.
    void weigh(const Instruction& instruction, LineWeights& weights);

private:
    void charge(CountKind kind, std::uint64_t amount);
    std::optional<std::uint32_t> move(const Instruction& instruction);
    void operate(spv::Id type, std::uint64_t each, bool isBuiltIn = false);

    const Module& m_module;
    PlanBuilder& m_plan;
    SourceLines m_lines{m_module, m_plan};
    std::set<spv::Id> m_globalVariables; ///< This includes the constants that hold their addresses.
    std::optional<PointerSpaces> m_spaces;
    Runs m_runs;
    LineWeights* m_weights = nullptr;
};

} // namespace queuescope::instrument
