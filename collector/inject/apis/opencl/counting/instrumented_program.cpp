#include "collector/inject/apis/opencl/counting/instrumented_program.h"

#include "collector/devices/device_identity.h"
#include "collector/inject/apis/opencl/counting/device_clock.h"
#include "collector/inject/apis/opencl/runtime/devices.h"
#include "collector/inject/apis/opencl/runtime/kernel_lines.h"
#include "collector/inject/core/rewriter.h"

#include <utility>

namespace queuescope::inject {

using namespace wire;

namespace {

/// Mesa's Clover compiles through SPIR-V for all but AMD's cards, and then aborts the process at any atomic function.
bool crashesOnAtomics(cl_device_id device)
{
    return platformNameOf(device) == "Clover" &&
           queryText(runtime().clGetDeviceInfo, device, CL_DEVICE_VENDOR).find("AMD") == std::string::npos;
}

} // namespace

InstrumentedProgram::InstrumentedProgram(cl_context context, cl_device_id device, const Recipe& recipe,
                                         CounterStorage storage)
    : m_compiler(context, device)
{
    noteUsedDevice(identityOf(runtime().clGetDeviceInfo, device));
    if (!recipe.problem.empty())
        throw std::runtime_error(recipe.problem);
    if (crashesOnAtomics(device))
        throw std::runtime_error("counters need atomic functions, on which Clover's compiler crashes. Use rusticl");
    Rewrite request{
        .step = Rewrite::Step::AddCounters, .isCpu = isCpu(device), .takesPtx = takesPtx(device), .storage = storage};
    for (const RecipeUnit& unit : recipe.units) {
        if (unit.source().isSpirv != recipe.units[0].source().isSpirv)
            throw std::runtime_error("it is linked from both source and SPIR-V");
        const CompilationUnit& expanded = request.units.emplace_back(unit.expandedFor(device, m_compiler));
        for (const char* name : {"get_local_", "get_enqueued_local_size", "get_group_id", "get_num_groups"})
            m_asksAboutGroups |= !expanded.isSpirv && expanded.text.find(name) != std::string::npos;
    }
    request.sparesRegisters = request.takesPtx && storage == CounterStorage::Private;
    if (isClocking() && makeWithClocks(request, recipe, clockOf(device, request.units.at(0).isSpirv)))
        return;
    try {
        make(request, recipe);
    } catch (const std::runtime_error&) {
        // The kernel may leave no local memory for counters.
        if (!std::exchange(request.sparesRegisters, false))
            throw;
        make(request, recipe);
    }
}

bool InstrumentedProgram::makeWithClocks(Rewrite request, const Recipe& recipe, DeviceClock clock)
{
    request.clock = clock;
    if (clock == DeviceClock::CycleCounter && !request.units.at(0).isSpirv)
        request.storage = CounterStorage::Direct;
    if (clock == DeviceClock::None) {
        m_whyNoClocks = noClock;
    } else {
        try {
            make(request, recipe);
        } catch (const std::runtime_error& error) {
            m_whyNoClocks = error.what();
        }
    }
    return m_whyNoClocks.empty();
}

void InstrumentedProgram::make(const Rewrite& request, const Recipe& recipe)
{
    Rewrite answer = rewritten(request);
    if (!answer.problem.empty())
        throw std::runtime_error(answer.problem);
    m_program = build(answer, recipe);
    m_planNumber = recordPlan(answer.plan);
    m_plan = {.counters = answer.plan.counters, .kernels = std::move(answer.plan.kernels)};
    m_layout = CounterLayout::of(m_plan.counters, request.isCpu);
    if (request.isCpu && request.storage == CounterStorage::Private)
        m_countersOnStack = std::move(answer.countersAcrossBarriers);
}

std::uint32_t InstrumentedProgram::findKernel(const std::string& name) const
{
    const auto found = std::find_if(m_plan.kernels.begin(), m_plan.kernels.end(),
                                    [&](const PlannedKernel& kernel) { return kernel.name == name; });
    if (found == m_plan.kernels.end())
        throw std::runtime_error("it was not found in the program's text");
    if (!found->problem.empty())
        throw std::runtime_error(found->problem);
    return static_cast<std::uint32_t>(found - m_plan.kernels.begin());
}

bool InstrumentedProgram::hasRoomFor(std::uint32_t kernel, std::size_t groupSize) const
{
    // A worker's stack may have only 2 MiB, and a compiler may keep several copies of a value.
    constexpr std::size_t mostStackBytes = 256 << 10;
    return m_countersOnStack.empty() || m_countersOnStack[kernel] * sizeof(std::uint64_t) * groupSize <= mostStackBytes;
}

Owned<cl_program> InstrumentedProgram::build(const Rewrite& rewrite, const Recipe& recipe) const
{
    std::vector<Owned<cl_program>> parts;
    std::vector<cl_program> handles;
    for (const CompilationUnit& unit : rewrite.units) {
        cl_program part = parts.emplace_back(m_compiler.create(unit.text, unit.isSpirv)).get();
        for (const auto& [number, value] : recipe.units.at(handles.size()).constants())
            m_compiler.specialise(part, number, value);
        if (recipe.linkOptions)
            m_compiler.compile(part, unit.options);
        else
            m_compiler.build(part, unit.options + (unit.isSpirv ? "" : linesOption(part, unit.options)));
        handles.push_back(part);
    }
    return recipe.linkOptions ? m_compiler.link(handles, *recipe.linkOptions) : std::move(parts.at(0));
}

} // namespace queuescope::inject
