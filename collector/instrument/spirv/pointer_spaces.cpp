#include "collector/instrument/spirv/pointer_spaces.h"

namespace queuescope::instrument {

using namespace spv;

namespace {

Space spaceOf(std::uint32_t storage)
{
    switch (storage) {
    case StorageClassCrossWorkgroup:
    case StorageClassDeviceOnlyINTEL:
    case StorageClassHostOnlyINTEL: return Space::Global;
    case StorageClassWorkgroup: return Space::Local;
    case StorageClassUniformConstant: return Space::Constant;
    case StorageClassGeneric: return Space::Generic;
    default: return Space::Private;
    }
}

/// Returns the pointers that an instruction makes its own from.
std::span<const Id> sourcesOf(const Instruction& made)
{
    switch (made.op) {
    case OpPtrCastToGeneric:
    case OpBitcast:
    case OpCopyObject:
    case OpAccessChain:
    case OpInBoundsAccessChain:
    case OpPtrAccessChain:
    case OpInBoundsPtrAccessChain:
    case OpSpecConstantOp: return std::span(made.uses).first(1);
    case OpSelect: return std::span(made.uses).subspan(1);
    case OpPhi: return made.uses;
    default: return {};
    }
}

/// A work item's ids look like global variables, but are in no memory.
bool isBuiltIn(const Module& module, const Instruction& pointer)
{
    return pointer.op != OpPhi && !sourcesOf(pointer).empty() ? isBuiltIn(module, module[sourcesOf(pointer)[0]])
                                                              : module.isDecorated(pointer.id, DecorationBuiltIn);
}

} // namespace

PointerSpaces::PointerSpaces(const Module& module, const SpirvFunction& function, bool isKernel)
    : m_module(module), m_areOthersGlobal(isKernel)
{
    for (const Instruction& one : function.instructions()) {
        // The first id of a store is its address, and that of a call is its function.
        const bool skipsFirst = one.op == OpStore || one.op == OpFunctionCall;
        if (!skipsFirst && one.op != OpConvertPtrToU && one.op != OpCompositeInsert)
            continue;
        for (const Id value : std::span(one.uses).subspan(skipsFirst ? 1 : 0)) {
            if (module.typeOf(value).op != OpTypePointer)
                continue;
            const std::set<std::optional<Space>> origins = originsOf(value);
            m_areOthersGlobal &= !origins.contains(Space::Private) && !origins.contains(Space::Local);
        }
    }
}

Space PointerSpaces::of(Id pointer) const
{
    std::set<Space> spaces;
    for (const std::optional<Space> origin : originsOf(pointer))
        spaces.insert(origin.value_or(m_areOthersGlobal ? Space::Global : Space::Generic));
    return spaces.size() == 1 ? *spaces.begin() : Space::Generic;
}

std::vector<const Instruction*> PointerSpaces::traceBack(Id pointer, auto stops) const
{
    std::vector<const Instruction*> ends;
    std::set<Id> seen;
    for (std::vector<Id> open{pointer}; !open.empty();) {
        const Instruction& made = m_module[open.back()];
        open.pop_back();
        if (made.op == OpLabel || made.op == OpConstantNull || made.op == OpUndef || !seen.insert(made.id).second)
            continue;
        const bool goesOn = m_module[made.type].op == OpTypePointer && !stops(made);
        const std::span<const Id> sources = goesOn ? sourcesOf(made) : std::span<const Id>();
        if (sources.empty())
            ends.push_back(&made);
        open.insert(open.end(), sources.begin(), sources.end());
    }
    return ends;
}

const Instruction* PointerSpaces::rootOf(Id pointer) const
{
    const std::vector<const Instruction*> roots = traceBack(pointer, [](const Instruction&) { return false; });
    const bool isOne = roots.size() == 1 && (roots[0]->op == OpVariable || roots[0]->op == OpFunctionParameter);
    return isOne ? roots[0] : nullptr;
}

std::set<std::optional<Space>> PointerSpaces::originsOf(Id pointer) const
{
    const auto hasOwnSpace = [this](const Instruction& made) {
        const Instruction& type = m_module[made.type];
        return type.op == OpTypePointer && type.operands[0] != StorageClassGeneric;
    };
    std::set<std::optional<Space>> origins;
    for (const Instruction* made : traceBack(pointer, hasOwnSpace)) {
        if (!hasOwnSpace(*made))
            origins.insert(std::nullopt);
        else
            origins.insert(isBuiltIn(m_module, *made) ? Space::Private : spaceOf(m_module[made->type].operands[0]));
    }
    return origins;
}

} // namespace queuescope::instrument
