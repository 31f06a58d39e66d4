// The hooks that capture launches. They do nothing in other runs.
#include "collector/inject/apis/level_zero/callbacks.h"
#include "collector/inject/apis/level_zero/capture/append_capture.h"
#include "collector/inject/apis/level_zero/command_lists.h"
#include "collector/inject/apis/level_zero/devices.h"

namespace queuescope::inject::ze {

using namespace wire;

namespace {

/// Adds a hook that runs before the function's other prologues.
template <typename Parameters>
void beforeIfCapturing(Hooks& hooks, Z function, auto hook)
{
    hooks.of(function).before = [others = hooks.of(function).before, hook](void* parameters, ActiveCall& call) {
        if (isCapturing()) [[unlikely]]
            hook(*static_cast<Parameters*>(parameters), call);
        if (others)
            others(parameters, call);
    };
}

/// Adds a hook that runs after the function's other epilogues, if the call has succeeded.
template <typename Parameters>
void afterIfCapturing(Hooks& hooks, Z function, auto hook)
{
    hooks.of(function).onSuccess = [others = hooks.of(function).onSuccess, hook](void* parameters, ActiveCall& call) {
        if (others)
            others(parameters, call);
        if (isCapturing()) [[unlikely]]
            hook(*static_cast<Parameters*>(parameters));
    };
}

void followAllocations(Hooks& hooks)
{
    using Kind = CapturedMemoryKind;
    const auto noting = [](Kind kind) {
        return [kind](auto& p) { noteAllocation(*p.phContext, **p.ppptr, *p.psize, kind); };
    };
    afterIfCapturing<ze_mem_alloc_host_params_t>(hooks, Z::zeMemAllocHost, noting(Kind::HostUsm));
    afterIfCapturing<ze_mem_alloc_device_params_t>(hooks, Z::zeMemAllocDevice, noting(Kind::DeviceUsm));
    afterIfCapturing<ze_mem_alloc_shared_params_t>(hooks, Z::zeMemAllocShared, noting(Kind::SharedUsm));
    afterIfCapturing<ze_mem_open_ipc_handle_params_t>(hooks, Z::zeMemOpenIpcHandle, [](auto& p) {
        if (const std::optional<Allocation> allocation = allocationAt(*p.phContext, **p.ppptr))
            noteAllocation(*p.phContext, allocation->base, allocation->bytes, Kind::DeviceUsm);
    });
    afterIfCapturing<ze_virtual_mem_reserve_params_t>(hooks, Z::zeVirtualMemReserve, [](auto& p) {
        noteAllocation(*p.phContext, **p.ppptr, *p.psize, Kind::DeviceUsm,
                       "it reaches reserved virtual memory, which cannot be captured");
    });
    const auto forget = [](auto& p, ActiveCall&) { forgetAllocation(*p.pptr); };
    beforeIfCapturing<ze_mem_free_params_t>(hooks, Z::zeMemFree, forget);
    beforeIfCapturing<ze_mem_free_ext_params_t>(hooks, Z::zeMemFreeExt, forget);
    beforeIfCapturing<ze_mem_close_ipc_handle_params_t>(hooks, Z::zeMemCloseIpcHandle, forget);
    beforeIfCapturing<ze_virtual_mem_free_params_t>(hooks, Z::zeVirtualMemFree, forget);
}

void followImagesAndSamplers(Hooks& hooks)
{
    const auto note = [](const void* handle) { lockKernelStates()->imagesAndSamplers.insert(handleOf(handle)); };
    const auto forget = [](const void* handle) { lockKernelStates()->imagesAndSamplers.erase(handleOf(handle)); };
    afterIfCapturing<ze_image_create_params_t>(hooks, Z::zeImageCreate, [note](auto& p) { note(**p.pphImage); });
    for (const Z function : {Z::zeImageViewCreateExp, Z::zeImageViewCreateExt})
        afterIfCapturing<ze_image_view_create_exp_params_t>(hooks, function,
                                                            [note](auto& p) { note(**p.pphImageView); });
    afterIfCapturing<ze_sampler_create_params_t>(hooks, Z::zeSamplerCreate, [note](auto& p) { note(**p.pphSampler); });
    beforeIfCapturing<ze_image_destroy_params_t>(hooks, Z::zeImageDestroy,
                                                 [forget](auto& p, ActiveCall&) { forget(*p.phImage); });
    beforeIfCapturing<ze_sampler_destroy_params_t>(hooks, Z::zeSamplerDestroy,
                                                   [forget](auto& p, ActiveCall&) { forget(*p.phSampler); });
}

void followModules(Hooks& hooks)
{
    afterIfCapturing<ze_device_get_params_t>(hooks, Z::zeDeviceGet, [](auto& p) {
        for (ze_device_handle_t device : std::span(*p.pphDevices, *p.pphDevices ? **p.ppCount : 0))
            lockKernelStates()->drivers[device] = *p.phDriver;
    });
    afterIfCapturing<ze_module_create_params_t>(hooks, Z::zeModuleCreate, [](auto& p) {
        const auto recipe = std::make_shared<const ModuleRecipe>(recipeOf(**p.pdesc));
        lockKernelStates()->modules[**p.pphModule] = {recipe};
    });
    afterIfCapturing<ze_module_dynamic_link_params_t>(hooks, Z::zeModuleDynamicLink, [](auto& p) {
        for (ze_module_handle_t module : std::span(*p.pphModules, *p.pnumModules > 1 ? *p.pnumModules : 0))
            lockKernelStates()->modules[module].problem =
                "its module is linked with others at run time, which cannot be captured";
    });
    // Such a variable may hold a pointer, and a replay without it would fault on the device.
    afterIfCapturing<ze_module_get_global_pointer_params_t>(hooks, Z::zeModuleGetGlobalPointer, [](auto& p) {
        lockKernelStates()->modules[*p.phModule].problem = lacksProgramVariables;
    });
    beforeIfCapturing<ze_module_destroy_params_t>(
        hooks, Z::zeModuleDestroy, [](auto& p, ActiveCall&) { lockKernelStates()->modules.erase(*p.phModule); });
}

void followKernels(Hooks& hooks)
{
    afterIfCapturing<ze_kernel_create_params_t>(hooks, Z::zeKernelCreate, [](auto& p) {
        lockKernelStates()->kernels[**p.pphKernel] = {*p.phModule, (*p.pdesc)->pKernelName};
    });
    afterIfCapturing<ze_kernel_set_argument_value_params_t>(hooks, Z::zeKernelSetArgumentValue, [](auto& p) {
        lockKernelStates()->kernels[*p.phKernel].arguments[*p.pargIndex] = argumentFrom(*p.pargSize, *p.ppArgValue);
    });
    afterIfCapturing<ze_kernel_set_group_size_params_t>(hooks, Z::zeKernelSetGroupSize, [](auto& p) {
        lockKernelStates()->kernels[*p.phKernel].groupSize = {*p.pgroupSizeX, *p.pgroupSizeY, *p.pgroupSizeZ};
    });
    afterIfCapturing<ze_kernel_set_global_offset_exp_params_t>(hooks, Z::zeKernelSetGlobalOffsetExp, [](auto& p) {
        lockKernelStates()->kernels[*p.phKernel].offset = {*p.poffsetX, *p.poffsetY, *p.poffsetZ};
    });
    beforeIfCapturing<ze_kernel_destroy_params_t>(
        hooks, Z::zeKernelDestroy, [](auto& p, ActiveCall&) { lockKernelStates()->kernels.erase(*p.phKernel); });
}

/// Holds each capture for as long as its list has commands of ours.
class ListedCaptures {
public:
    struct Entry {
        ze_context_handle_t context;
        ze_command_list_handle_t list;
        std::shared_ptr<AppendCapture> capture;
    };

    void add(Entry entry)
    {
        const std::lock_guard lock(m_mutex);
        m_entries.push_back(std::move(entry));
    }

    [[nodiscard]] std::vector<std::shared_ptr<AppendCapture>> of(ze_command_list_handle_t list)
    {
        const std::lock_guard lock(m_mutex);
        std::vector<std::shared_ptr<AppendCapture>> captures;
        for (const Entry& entry : m_entries) {
            if (entry.list == list)
                captures.push_back(entry.capture);
        }
        return captures;
    }

    void end(const void* listOrContext)
    {
        const std::lock_guard lock(m_mutex);
        std::erase_if(m_entries, [listOrContext](const Entry& entry) {
            const bool ends = entry.list == listOrContext || entry.context == listOrContext;
            if (ends)
                entry.capture->giveUp();
            return ends;
        });
    }

private:
    std::mutex m_mutex;
    std::vector<Entry> m_entries;
};

void describeList(AppendedLaunch& launch)
{
    const auto lists = CommandLists::lock();
    const std::optional<Engine> engine = lists->engineOf(launch.list);
    if (!engine) {
        launch.problem = "its list was not seen being made";
        return;
    }
    std::tie(launch.context, launch.device, launch.ordinal) =
        std::tie(engine->context, engine->device, engine->ordinal);
    const ListTraits traits = *lists->traitsOf(launch.list);
    launch.isImmediate = traits.isImmediate;
    launch.signalsWithTimes = *launch.signal && lists->events[*launch.signal].programReadsTimes;
    if (lists->holderFor(launch.list, launch.waitList) != launch.list)
        launch.problem = "it was recorded into a graph, which cannot be captured";
    else if (traits.isMutable)
        launch.problem = "it is in a mutable list, which cannot be captured";
}

/// `describeLaunch` gives what differs between the functions. All are counted, as the timed run counts them all.
template <typename Parameters>
void captureLaunches(Hooks& hooks, Z function, auto describeLaunch)
{
    beforeIfCapturing<Parameters>(hooks, function, [describeLaunch](Parameters& p, ActiveCall& call) {
        const std::string name = lockKernelStates()->kernels[*p.phKernel].name;
        std::optional<WantedLaunch> wanted = claimIfWanted(name);
        if (!wanted)
            return;
        AppendedLaunch launch = describeLaunch(p);
        launch.kernel = *p.phKernel;
        launch.list = *p.phCommandList;
        launch.signal = p.phSignalEvent;
        launch.waitList = waitListOf(p);
        describeList(launch);
        const auto capture = std::make_shared<AppendCapture>(std::move(*wanted), launch);
        processWide<ListedCaptures>().add({launch.context, launch.list, capture});
        call.capture = capture.get();
        capture->beforeAppend(launch);
    });
    hooks.of(function).onReturn = [others = hooks.of(function).onReturn](void* parameters, ActiveCall& call) {
        if (call.capture) [[unlikely]]
            call.capture->afterAppend(call.succeeded());
        others(parameters, call);
    };
}

const char* problemWithExtension(const void* extension)
{
    return extension ? "it was launched with an extension, which cannot be captured" : nullptr;
}

void captureAppends(Hooks& hooks)
{
    captureLaunches<ze_command_list_append_launch_kernel_params_t>(
        hooks, Z::zeCommandListAppendLaunchKernel,
        [](auto& p) { return AppendedLaunch{.groups = *p.ppLaunchFuncArgs}; });
    captureLaunches<LaunchWithParameters>(hooks, Z::zeCommandListAppendLaunchKernelWithParameters, [](auto& p) {
        return AppendedLaunch{.groups = *p.ppLaunchFuncArgs, .problem = problemWithExtension(*p.ppNext)};
    });
    captureLaunches<LaunchWithArguments>(hooks, Z::zeCommandListAppendLaunchKernelWithArguments, [](auto& p) {
        return AppendedLaunch{.groups = p.pgroupCounts,
                              .groupSize = std::to_array(*p.pgroupSizes),
                              .arguments = *p.ppArguments,
                              .problem = problemWithExtension(*p.ppNext)};
    });
    captureLaunches<ze_command_list_append_launch_cooperative_kernel_params_t>(
        hooks, Z::zeCommandListAppendLaunchCooperativeKernel, [](auto& p) {
            return AppendedLaunch{.groups = *p.ppLaunchFuncArgs,
                                  .problem = "it is a cooperative launch, which cannot be captured"};
        });
    captureLaunches<ze_command_list_append_launch_kernel_indirect_params_t>(
        hooks, Z::zeCommandListAppendLaunchKernelIndirect,
        [](auto&) { return AppendedLaunch{.problem = "it is an indirect launch, whose size only the device knows"}; });
}

template <typename Parameters>
void captureExecutions(Hooks& hooks, Z function)
{
    // The other hooks pass on an array of their own, which is gone by the end of the call.
    beforeIfCapturing<Parameters>(hooks, function, [](Parameters& p, ActiveCall& call) {
        call.programsLists = {*p.pphCommandLists, *p.pphCommandLists ? *p.pnumCommandLists : 0};
    });
    hooks.onSuccess<Parameters>(function, [](Parameters&, ActiveCall& call) {
        for (ze_command_list_handle_t list : call.programsLists) {
            for (const std::shared_ptr<AppendCapture>& capture : processWide<ListedCaptures>().of(list))
                capture->afterExecution();
        }
    });
}

void followLists(Hooks& hooks)
{
    captureExecutions<ze_command_queue_execute_command_lists_params_t>(hooks, Z::zeCommandQueueExecuteCommandLists);
    captureExecutions<AppendLists>(hooks, Z::zeCommandListImmediateAppendCommandListsExp);
    captureExecutions<AppendListsWithParameters>(hooks, Z::zeCommandListImmediateAppendCommandListsWithParameters);
    afterIfCapturing<CloneList>(hooks, Z::zeCommandListCreateCloneExp, [](auto& p) {
        for (const std::shared_ptr<AppendCapture>& capture : processWide<ListedCaptures>().of(*p.phCommandList))
            capture->keepForever();
    });
    // This is done first, as another thread may get the same address before the call returns.
    for (const Z function : {Z::zeCommandListReset, Z::zeCommandListDestroy}) {
        beforeIfCapturing<OnList>(hooks, function,
                                  [](auto& p, ActiveCall&) { processWide<ListedCaptures>().end(*p.phCommandList); });
    }
    beforeIfCapturing<ze_context_destroy_params_t>(hooks, Z::zeContextDestroy, [](auto& p, ActiveCall&) {
        processWide<ListedCaptures>().end(*p.phContext);
        forgetAllocationsOf(*p.phContext);
    });
}

} // namespace

void addCaptureHooks(Hooks& hooks)
{
    followAllocations(hooks);
    followImagesAndSamplers(hooks);
    followModules(hooks);
    followKernels(hooks);
    captureAppends(hooks);
    followLists(hooks);
}

} // namespace queuescope::inject::ze
