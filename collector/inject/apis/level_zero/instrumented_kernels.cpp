#include "collector/inject/apis/level_zero/instrumented_kernels.h"

#include "collector/inject/apis/level_zero/callbacks.h"
#include "collector/inject/apis/level_zero/driver/newer_api.h"
#include "collector/inject/core/rewriter.h"

#include <unordered_map>

namespace queuescope::inject::ze {

using namespace wire;

struct InstrumentedModule {
    ze_context_handle_t context = nullptr;
    ze_device_handle_t device = nullptr;
    ze_module_handle_t handle = nullptr;
    CountPlan plan;
    std::uint64_t planNumber = 0;
    CounterLayout layout;
    bool lacksClock = false; ///< It counts, although clocks were asked for.
    std::string problem;
};

namespace {

struct InstrumentedKernel {
    std::shared_ptr<const InstrumentedModule> module;
    ze_kernel_handle_t handle = nullptr;
    std::uint32_t place = 0; ///< This is the kernel's index in the plan.
    std::uint32_t ownArguments = 0;
    std::string problem;
    std::mutex mutex;
};

struct InstrumentedRegistry {
    std::mutex mutex;
    std::unordered_map<ze_module_handle_t, std::shared_ptr<const InstrumentedModule>> modules;
    std::unordered_map<ze_kernel_handle_t, std::shared_ptr<InstrumentedKernel>> kernels;
};

auto withRegistry(auto work)
{
    auto& registry = processWide<InstrumentedRegistry>();
    const std::lock_guard lock(registry.mutex);
    return work(registry);
}

auto entryIn(auto InstrumentedRegistry::*map, auto handle)
{
    return withRegistry([&](InstrumentedRegistry& registry) {
        return (registry.*map).contains(handle) ? (registry.*map).at(handle) : nullptr;
    });
}

/// Builds the instrumented module. Returns why that failed, or an empty text.
std::string build(InstrumentedModule& instrumented, ze_module_desc_t description, DeviceClock clock)
{
    if (description.format != ZE_MODULE_FORMAT_IL_SPIRV)
        return "the program gave its runtime a native binary. For SYCL, compile to SPIR-V and set "
               "SYCL_CACHE_PERSISTENT=0";
    ze_module_program_exp_desc_t linked{
        .count = 1, .inputSizes = &description.inputSize, .pInputModules = &description.pInputModule};
    if (description.pNext &&
        findExtension(description.pNext, ZE_STRUCTURE_TYPE_MODULE_PROGRAM_EXP_DESC) != description.pNext)
        return "its module was made with an extension that is not known";
    if (description.pNext)
        linked = *static_cast<const ze_module_program_exp_desc_t*>(std::exchange(description.pNext, &linked));
    Rewrite request{.step = Rewrite::Step::AddCounters, .clock = clock};
    for (std::uint32_t index = 0; index < linked.count; ++index)
        request.units.push_back(
            {{reinterpret_cast<const char*>(linked.pInputModules[index]), linked.inputSizes[index]}, true});
    Rewrite answer = rewritten(request);
    if (!answer.problem.empty())
        return answer.problem;
    std::vector<std::size_t> sizes;
    std::vector<const std::uint8_t*> codes;
    for (const CompilationUnit& unit : answer.units) {
        sizes.push_back(unit.text.size());
        codes.push_back(reinterpret_cast<const std::uint8_t*>(unit.text.data()));
    }
    std::tie(linked.inputSizes, linked.pInputModules, description.inputSize, description.pInputModule) =
        std::tuple(sizes.data(), codes.data(), sizes.at(0), codes.at(0));
    if (loader.zeModuleCreate(instrumented.context, instrumented.device, &description, &instrumented.handle, nullptr) !=
        ZE_RESULT_SUCCESS)
        return "the device's compiler refused the counted copy";
    instrumented.planNumber = recordPlan(answer.plan);
    instrumented.plan = {.counters = answer.plan.counters, .kernels = std::move(answer.plan.kernels)};
    instrumented.layout = CounterLayout::of(instrumented.plan.counters, false);
    return {};
}

/// Creates the instrumented kernel. Returns why that failed, or an empty text.
std::string create(InstrumentedKernel& instrumented, ze_kernel_handle_t original, const ze_kernel_desc_t& description)
{
    if (!isOfInterest(description.pKernelName))
        return notOfInterest;
    const InstrumentedModule& module = *instrumented.module;
    const auto planned = std::find_if(module.plan.kernels.begin(), module.plan.kernels.end(),
                                      [&](const PlannedKernel& one) { return one.name == description.pKernelName; });
    if (!module.problem.empty() || planned == module.plan.kernels.end())
        return module.problem.empty() ? "it was not found in its module" : module.problem;
    if (!planned->problem.empty())
        return planned->problem;
    ze_kernel_properties_t properties{ZE_STRUCTURE_TYPE_KERNEL_PROPERTIES};
    if (loader.zeKernelGetProperties(original, &properties) != ZE_RESULT_SUCCESS ||
        loader.zeKernelCreate(module.handle, &description, &instrumented.handle) != ZE_RESULT_SUCCESS)
        return "the driver gave no counted copy of it. It may need other modules that are linked in later";
    instrumented.place = static_cast<std::uint32_t>(planned - module.plan.kernels.begin());
    instrumented.ownArguments = properties.numKernelArgs;
    return {};
}

/// Adds a hook that runs after the function's own, if the call succeeded while kernels are counted.
template <typename Parameters>
void also(Hooks& hooks, Z function, auto hook)
{
    hooks.of(function).onSuccess = [before = hooks.of(function).onSuccess, hook](void* parameters, ActiveCall& call) {
        if (before)
            before(parameters, call);
        if (isCounting())
            hook(*static_cast<Parameters*>(parameters));
    };
}

/// Adds a hook in which `set` does to the instrumented kernel what the call has done to its original.
template <typename Parameters>
void mirror(Hooks& hooks, Z function, auto set)
{
    also<Parameters>(hooks, function, [set](Parameters& p) {
        const std::shared_ptr<InstrumentedKernel> instrumented = entryIn(&InstrumentedRegistry::kernels, *p.phKernel);
        if (instrumented && instrumented->problem.empty() && set(instrumented->handle, p) != ZE_RESULT_SUCCESS)
            instrumented->problem = "the counted copy did not take its arguments or its group size";
    });
}

} // namespace

CountedAppend::CountedAppend(std::shared_ptr<const InstrumentedModule> module, std::uint32_t kernel)
    : m_module(std::move(module)), m_kernel(kernel)
{
    const ze_device_mem_alloc_desc_t onDevice{ZE_STRUCTURE_TYPE_DEVICE_MEM_ALLOC_DESC};
    const ze_host_mem_alloc_desc_t onHost{ZE_STRUCTURE_TYPE_HOST_MEM_ALLOC_DESC};
    if (loader.zeMemAllocShared(m_module->context, &onDevice, &onHost, words() * sizeof(std::uint32_t), 64,
                                m_module->device, &m_sums) == ZE_RESULT_SUCCESS)
        std::fill_n(static_cast<std::uint32_t*>(m_sums), words(), 0);
    else
        m_sums = nullptr;
}

CountedAppend::~CountedAppend()
{
    if (m_sums && m_running == 0) // Otherwise the device may still write there.
        loader.zeMemFree(m_module->context, m_sums);
}

std::size_t CountedAppend::words() const
{
    return 2 * m_module->layout.sums(m_module->plan.counters);
}

void CountedAppend::finished(Handle token)
{
    ++m_finished;
    --m_running;
    if (m_running != 0)
        return;
    const std::span sums(static_cast<std::uint32_t*>(m_sums), words());
    recordCounts(token,
                 {m_module->planNumber, m_kernel, std::vector<std::uint64_t>(m_module->plan.counters),
                  std::exchange(m_finished, 0)},
                 m_module->layout, sums);
    std::fill(sums.begin(), sums.end(), 0);
}

InstrumentedLaunch prepareInstrumentedLaunch(ze_kernel_handle_t kernel, void** arguments)
{
    const auto refuse = [kernel](std::string_view reason) {
        recordWhyUncounted(kernel, reason);
        return InstrumentedLaunch();
    };
    const std::shared_ptr<InstrumentedKernel> instrumented = entryIn(&InstrumentedRegistry::kernels, kernel);
    if (!instrumented || !instrumented->problem.empty())
        return refuse(instrumented ? instrumented->problem : "it was not seen being made");
    InstrumentedLaunch launch{instrumented->handle,
                              std::make_shared<CountedAppend>(instrumented->module, instrumented->place),
                              {},
                              instrumented,
                              std::unique_lock(instrumented->mutex, std::try_to_lock)};
    void** sums = launch.counted->sums();
    if (!launch.lock)
        return refuse("two threads appended it at once");
    if (!*sums || loader.zeKernelSetArgumentValue(instrumented->handle, instrumented->ownArguments, sizeof *sums,
                                                  sums) != ZE_RESULT_SUCCESS)
        return refuse("the device has no shared memory for its counters");
    if (instrumented->module->lacksClock)
        recordWhyUncounted(kernel, noClock);
    if (arguments) {
        launch.arguments.assign(arguments, arguments + instrumented->ownArguments);
        launch.arguments.push_back(sums);
    }
    return launch;
}

void addInstrumentationHooks(Hooks& hooks)
{
    also<ze_module_create_params_t>(hooks, Z::zeModuleCreate, [](auto& p) {
        const auto instrumented = std::make_shared<InstrumentedModule>(InstrumentedModule{*p.phContext, *p.phDevice});
        noteUsedDevice(std::string(loader.propertiesOf(*p.phDevice).name) + '\t' + anyDriver + '\t');
        // Level Zero does not say whether a device has a clock, so its compiler has to.
        const bool hasClock = isClocking() && build(*instrumented, **p.pdesc, DeviceClock::KernelClock).empty();
        instrumented->lacksClock = isClocking() && !hasClock;
        if (!hasClock)
            instrumented->problem = build(*instrumented, **p.pdesc, DeviceClock::None);
        withRegistry([&](InstrumentedRegistry& registry) { registry.modules[**p.pphModule] = instrumented; });
    });
    also<ze_kernel_create_params_t>(hooks, Z::zeKernelCreate, [](auto& p) {
        const auto instrumented = std::make_shared<InstrumentedKernel>();
        instrumented->module = entryIn(&InstrumentedRegistry::modules, *p.phModule);
        instrumented->problem = instrumented->module ? create(*instrumented, **p.pphKernel, **p.pdesc)
                                                     : "its module was not seen being made";
        withRegistry([&](InstrumentedRegistry& registry) { registry.kernels[**p.pphKernel] = instrumented; });
    });
    // This is done first, as another thread may get the same address before the call returns.
    hooks.of(Z::zeKernelDestroy).before = [before = hooks.of(Z::zeKernelDestroy).before](void* parameters,
                                                                                         ActiveCall& call) {
        before(parameters, call);
        const auto gone = withRegistry([&](InstrumentedRegistry& registry) {
            return registry.kernels.extract(*static_cast<ze_kernel_destroy_params_t*>(parameters)->phKernel);
        });
        if (gone && gone.mapped()->handle)
            loader.zeKernelDestroy(gone.mapped()->handle);
    };
    hooks.before<ze_module_destroy_params_t>(Z::zeModuleDestroy, [](auto& p) {
        if (const auto gone =
                withRegistry([&](InstrumentedRegistry& registry) { return registry.modules.extract(*p.phModule); });
            gone && gone.mapped()->handle)
            loader.zeModuleDestroy(gone.mapped()->handle);
    });
    mirror<ze_kernel_set_argument_value_params_t>(hooks, Z::zeKernelSetArgumentValue, [](auto instrumented, auto& p) {
        return loader.zeKernelSetArgumentValue(instrumented, *p.pargIndex, *p.pargSize, *p.ppArgValue);
    });
    mirror<ze_kernel_set_group_size_params_t>(hooks, Z::zeKernelSetGroupSize, [](auto instrumented, auto& p) {
        return loader.zeKernelSetGroupSize(instrumented, *p.pgroupSizeX, *p.pgroupSizeY, *p.pgroupSizeZ);
    });
    mirror<ze_kernel_set_indirect_access_params_t>(hooks, Z::zeKernelSetIndirectAccess, [](auto instrumented, auto& p) {
        return loader.zeKernelSetIndirectAccess(instrumented, *p.pflags);
    });
    mirror<ze_kernel_set_cache_config_params_t>(hooks, Z::zeKernelSetCacheConfig, [](auto instrumented, auto& p) {
        return loader.zeKernelSetCacheConfig(instrumented, *p.pflags);
    });
    mirror<ze_kernel_set_global_offset_exp_params_t>(
        hooks, Z::zeKernelSetGlobalOffsetExp, [](auto instrumented, auto& p) {
            return loader.zeKernelSetGlobalOffsetExp(instrumented, *p.poffsetX, *p.poffsetY, *p.poffsetZ);
        });
}

} // namespace queuescope::inject::ze
