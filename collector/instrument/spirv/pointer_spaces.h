// Where a function's pointers point. SYCL's are generic, so that has to be worked out from where they come from.
#pragma once

#include "collector/instrument/plan/plan_builder.h"
#include "collector/instrument/spirv/module.h"

namespace queuescope::instrument {

class PointerSpaces {
public:
    PointerSpaces(const Module& module, const SpirvFunction& function, bool isKernel);

    [[nodiscard]] Space of(spv::Id pointer) const;
    /// Returns the variable or parameter that the pointer is made from, or null if there is not exactly one.
    [[nodiscard]] const Instruction* rootOf(spv::Id pointer) const;

private:
    /// Follows a pointer back to where it comes from, and returns those instructions. `stops` may end a path sooner.
    [[nodiscard]] std::vector<const Instruction*> traceBack(spv::Id pointer, auto stops) const;
    /// Returns the spaces that a pointer may point into. An empty entry stands for one that comes from memory, an
    /// integer or a call.
    [[nodiscard]] std::set<std::optional<Space>> originsOf(spv::Id pointer) const;

    const Module& m_module;
    /// Pointers of unknown origin are global in a kernel that lets no address of its private or local memory escape.
    bool m_areOthersGlobal;
};

} // namespace queuescope::instrument
