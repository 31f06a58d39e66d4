// The operations, accesses and lines of SPIR-V instructions, as they were compiled.
#pragma once

#include "collector/instrument/plan/line_weights.h"
#include "collector/instrument/spirv/pointer_spaces.h"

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
    struct Size {
        std::uint64_t bytes = 0;
        std::uint64_t alignment = 1;
    };

    /// Tracks the current line. Returns true if the instruction only says where the next ones come from.
    bool followLines(const Instruction& instruction);
    void setPlace(spv::Id path, std::uint32_t line);
    /// Returns the current line, or if that is in a library's header, the line of the program that it was inlined at.
    [[nodiscard]] wire::SourcePlace placeInProgram();
    void charge(CountKind kind, std::uint64_t amount);
    void move(spv::Id pointer, Access access, std::uint64_t bytes);
    void operate(spv::Id type, std::uint64_t each, bool isBuiltIn = false);
    void builtIn(const Instruction& call);
    [[nodiscard]] Size sizeOf(spv::Id type) const;
    [[nodiscard]] std::pair<const Instruction&, std::uint64_t> elementsOf(spv::Id type) const;

    const Module& m_module;
    PlanBuilder& m_plan;
    std::set<spv::Id> m_globalVariables; ///< This includes the constants that hold their addresses.
    std::optional<PointerSpaces> m_spaces;
    Runs m_runs;
    LineWeights* m_weights = nullptr;
    wire::SourcePlace m_place;
    spv::Id m_path = 0;
    spv::Id m_inlinedAt = 0;
};

} // namespace queuescope::instrument
