// Follows which line of the source a SPIR-V function's instructions come from.
#pragma once

#include "collector/instrument/plan/plan_builder.h"
#include "collector/instrument/spirv/module.h"

namespace queuescope::instrument {

class SourceLines {
public:
    SourceLines(const Module& module, PlanBuilder& plan) : m_module(module), m_plan(plan) {}

    /// Takes a block's instructions in their order. Returns true if the instruction only says where the next ones come
    /// from.
    bool follow(const Instruction& instruction);

    [[nodiscard]] wire::SourcePlace place() const { return m_place; }
    /// Returns the current line, or if that is in a library's header, the line of the program that it was inlined at.
    [[nodiscard]] wire::SourcePlace placeInProgram();
    /// Returns a number for this inlined copy of the line's code, or 0.
    [[nodiscard]] spv::Id inlinedAt() const { return m_inlinedAt; }

private:
    void setPlace(spv::Id path, std::uint32_t line);

    const Module& m_module;
    PlanBuilder& m_plan;
    wire::SourcePlace m_place;
    spv::Id m_path = 0;
    spv::Id m_inlinedAt = 0;
};

} // namespace queuescope::instrument
