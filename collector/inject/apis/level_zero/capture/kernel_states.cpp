#include "collector/inject/apis/level_zero/capture/kernel_states.h"

#include "collector/inject/capture/spirv_facts.h"
#include "collector/inject/core/process_recorder.h"

namespace queuescope::inject::ze {

using namespace wire;

namespace {

struct GuardedKernelStates {
    std::mutex mutex;
    KernelStates states;
};

} // namespace

LockedKernelStates lockKernelStates()
{
    auto& guarded = processWide<GuardedKernelStates>();
    return {std::unique_lock(guarded.mutex), &guarded.states};
}

ModuleRecipe recipeOf(const ze_module_desc_t& description)
{
    ModuleRecipe recipe;
    const auto addUnit = [&](const std::uint8_t* code, std::size_t bytes, const char* options,
                             const ze_module_constants_t* constants) {
        const bool isSpirv = description.format == ZE_MODULE_FORMAT_IL_SPIRV;
        recipe.units.push_back({isSpirv ? CodeKind::Spirv : CodeKind::Binary,
                                {reinterpret_cast<const char*>(code), bytes},
                                options ? options : ""});
        CapturedUnit& unit = recipe.units.back();
        const SpirvFacts facts = isSpirv ? factsOfSpirv(unit.code) : SpirvFacts();
        recipe.hasVariables |= facts.hasVariables;
        for (std::uint32_t index = 0; constants && index < constants->numConstants; ++index) {
            const std::uint32_t id = constants->pConstantIds[index];
            if (const auto size = facts.constantBytes.find(id); size != facts.constantBytes.end())
                unit.constants.push_back(
                    {id, {static_cast<const char*>(constants->pConstantValues[index]), size->second}});
        }
    };
    const auto* parts = reinterpret_cast<const ze_module_program_exp_desc_t*>(
        findExtension(description.pNext, ZE_STRUCTURE_TYPE_MODULE_PROGRAM_EXP_DESC));
    recipe.isLinked = parts != nullptr;
    if (!parts)
        addUnit(description.pInputModule, description.inputSize, description.pBuildFlags, description.pConstants);
    for (std::uint32_t index = 0; parts && index < parts->count; ++index) {
        addUnit(parts->pInputModules[index], parts->inputSizes[index],
                parts->pBuildFlags ? parts->pBuildFlags[index] : nullptr,
                parts->pConstants ? parts->pConstants[index] : nullptr);
    }
    return recipe;
}

CapturedArgument argumentFrom(std::size_t bytes, const void* value)
{
    if (!value)
        return {.kind = ArgumentKind::Local, .bytes = bytes};
    return {.value = {static_cast<const char*>(value), bytes}};
}

} // namespace queuescope::inject::ze
