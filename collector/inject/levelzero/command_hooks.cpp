// The calls that append commands, execute them and wait for them.
#include "collector/inject/common_records.h"
#include "collector/inject/levelzero/callbacks.h"
#include "collector/inject/levelzero/command_lists.h"
#include "collector/inject/levelzero/earlier_objects.h"

namespace queuescope::inject::ze {

using namespace wire;

namespace {

using Sizes = std::array<std::size_t, 3>;

/// A description, with the arrays that it points into.
struct Described {
    CommandDescription command;
    Sizes globalSize{};
    Sizes localSize{};
    ze_image_handle_t wholeImage = nullptr;
    ze_kernel_handle_t* kernelPlace = nullptr; ///< For a launch that can be counted, where the call has these.
    void*** argumentsPlace = nullptr;
};

struct HostState {

    std::mutex mutex;
    std::unordered_map<ze_kernel_handle_t, Sizes> groupSizes;
    std::unordered_map<ze_fence_handle_t, Proof> fences;
};

auto withHostState(auto work)
{
    auto& state = processWide<HostState>();
    const std::lock_guard lock(state.mutex);
    return work(state);
}

/// Without `counts`, only the device knows how many groups there are.
Described launchOf(ze_kernel_handle_t kernel, const ze_group_count_t* counts, std::optional<Sizes> groupSize = {})
{
    Described launch{{Operation::Kernel, 0, kernel}};
    launch.localSize =
        groupSize ? *groupSize : withHostState([kernel](HostState& state) { return state.groupSizes[kernel]; });
    if (counts) {
        launch.globalSize = {counts->groupCountX * launch.localSize[0], counts->groupCountY * launch.localSize[1],
                             counts->groupCountZ * launch.localSize[2]};
    }
    const Sizes& sizes = counts ? launch.globalSize : launch.localSize;
    launch.command.amount = sizes[2] > 1 ? 3 : sizes[1] > 1 ? 2 : 1;
    return launch;
}

Described countable(Described launch, ze_kernel_handle_t* kernel, void*** arguments = nullptr)
{
    launch.kernelPlace = kernel;
    launch.argumentsPlace = arguments;
    return launch;
}

Described copyOf(const void* source, const void* target, std::uint64_t bytes)
{
    return {{Operation::Copy, CommandFlag::Addresses, source, target, bytes}};
}

std::uint64_t volumeOf(const auto* region)
{
    return region ? std::uint64_t{region->width} * std::max(1U, region->height) * std::max(1U, region->depth) : 0;
}

Described imageCopyOf(Operation operation, ze_image_handle_t source, ze_image_handle_t target,
                      const ze_image_region_t* region)
{
    return {.command = {operation, CommandFlag::Pixels, source, target, volumeOf(region)},
            .wholeImage = region   ? nullptr
                          : source ? source
                                   : target};
}

void beginAppend(ActiveCall& call, ze_command_list_handle_t list, Described described, ze_event_handle_t* signal,
                 std::span<const ze_event_handle_t> waitList, ze_event_handle_t untimedSignal = nullptr)
{
    ThreadRecorder* recorder = call.traced.recorder();
    if (!recorder)
        return CommandLists::lock()->noteUnseenCommand(list);
    if (recorder->hasJoinedLate()) [[unlikely]]
        adopt(list, described.command);
    TwinLaunch twin =
        described.kernelPlace && recorder->wantsCounts()
            ? prepareTwinLaunch(*described.kernelPlace, described.argumentsPlace ? *described.argumentsPlace : nullptr)
            : TwinLaunch();
    auto append = std::make_unique<Append>();
    const ze_event_handle_t programsEvent = signal ? *signal : untimedSignal;
    {
        const auto lists = CommandLists::lock();
        const ListTraits* traits = lists->traitsOf(list);
        if (!traits)
            return;
        described.command.flags |= traits->isSynchronous ? CommandFlag::Blocking : 0;
        lists->beforeDeviceChange(list, untimedSignal, false);
        *append = lists->beginAppend(list, signal, std::move(twin));
        if (append->twin.kernel)
            *described.kernelPlace = append->twin.kernel;
        if (!append->twin.arguments.empty())
            *described.argumentsPlace = append->twin.arguments.data();
        call.state = append.release();
    }
    CommandDescription& command = described.command;
    command.globalSize = described.globalSize.data();
    command.localSize = described.localSize.data();
    command.buffers = &described.wholeImage;
    command.bufferCount = described.wholeImage ? 1 : 0;
    recordCommand(*recorder, call.traced.start(), list, command, waitList.data(), waitList.size());
    recorder->appendHandles(HandleList::Signalled, call.traced.start(), &programsEvent, programsEvent ? 1 : 0);
}

void endAppend(void*, ActiveCall& call)
{
    if (!call.state)
        return;
    const auto lists = CommandLists::lock();
    const std::unique_ptr<Append> append(static_cast<Append*>(call.state));
    if (call.succeeded())
        lists->forwardSignal(*append);
    call.end(RecordType::EnqueueCall, append->token);
    lists->endAppend(std::move(*append), call.succeeded(), call.returned);
}

/// For the appends that end with a signal event and a wait list.
template <typename Parameters>
void addAppend(Hooks& hooks, Z function, auto describeCommand)
{
    hooks.before<Parameters>(function, [describeCommand](Parameters& p, ActiveCall& call) {
        beginAppend(call, *p.phCommandList, describeCommand(p), p.phSignalEvent, {*p.pphWaitEvents, *p.pnumWaitEvents});
    });
    hooks.of(function).onReturn = endAppend;
}

#define OF(name) ze_command_list_append_##name##_params_t

void addKernels(Hooks& hooks)
{
    const auto launch = [](auto& p) { return launchOf(*p.phKernel, *p.ppLaunchFuncArgs); };
    // Not the cooperative ones: with counters, fewer groups may fit than the program was told.
    const auto plainLaunch = [launch](auto& p) { return countable(launch(p), p.phKernel); };
    const auto several = [](auto&) { return Described{{Operation::CommandBuffer}}; };
    addAppend<OF(launch_kernel)>(hooks, Z::zeCommandListAppendLaunchKernel, plainLaunch);
    addAppend<OF(launch_cooperative_kernel)>(hooks, Z::zeCommandListAppendLaunchCooperativeKernel, launch);
    addAppend<LaunchWithParameters>(hooks, Z::zeCommandListAppendLaunchKernelWithParameters, plainLaunch);
    addAppend<LaunchWithArguments>(hooks, Z::zeCommandListAppendLaunchKernelWithArguments, [](auto& p) {
        return countable(
            launchOf(*p.phKernel, p.pgroupCounts, Sizes{(*p.pgroupSizes)[0], (*p.pgroupSizes)[1], (*p.pgroupSizes)[2]}),
            p.phKernel, p.ppArguments);
    });
    addAppend<OF(launch_kernel_indirect)>(hooks, Z::zeCommandListAppendLaunchKernelIndirect,
                                          [](auto& p) { return launchOf(*p.phKernel, nullptr); });
    addAppend<OF(launch_multiple_kernels_indirect)>(hooks, Z::zeCommandListAppendLaunchMultipleKernelsIndirect,
                                                    several);
    addAppend<AppendGraph>(hooks, Z::zeCommandListAppendGraphExt, several);
    hooks.onSuccess<ze_kernel_set_group_size_params_t>(Z::zeKernelSetGroupSize, [](auto& p) {
        withHostState([&](HostState& state) {
            state.groupSizes[*p.phKernel] = {*p.pgroupSizeX, *p.pgroupSizeY, *p.pgroupSizeZ};
        });
    });
    hooks.before<ze_kernel_destroy_params_t>(Z::zeKernelDestroy, [](auto& p) {
        withHostState([&](HostState& state) { state.groupSizes.erase(*p.phKernel); });
    });
}

void addTransfers(Hooks& hooks)
{
    const auto copy = [](auto& p) { return copyOf(*p.psrcptr, *p.pdstptr, *p.psize); };
    const auto fill = [](auto& p) {
        return Described{{Operation::Fill, CommandFlag::Addresses, nullptr, *p.pptr, *p.psize}};
    };
    const auto read = [](auto& p) { return imageCopyOf(Operation::Read, *p.phSrcImage, nullptr, *p.ppSrcRegion); };
    const auto write = [](auto& p) { return imageCopyOf(Operation::Write, nullptr, *p.phDstImage, *p.ppDstRegion); };
    addAppend<OF(memory_copy)>(hooks, Z::zeCommandListAppendMemoryCopy, copy);
    addAppend<OF(memory_copy_from_context)>(hooks, Z::zeCommandListAppendMemoryCopyFromContext, copy);
    addAppend<CopyWithParameters>(hooks, Z::zeCommandListAppendMemoryCopyWithParameters, copy);
    addAppend<OF(memory_copy_region)>(hooks, Z::zeCommandListAppendMemoryCopyRegion,
                                      [](auto& p) { return copyOf(*p.psrcptr, *p.pdstptr, volumeOf(*p.psrcRegion)); });
    addAppend<OF(memory_fill)>(hooks, Z::zeCommandListAppendMemoryFill, fill);
    addAppend<FillWithParameters>(hooks, Z::zeCommandListAppendMemoryFillWithParameters, fill);
    addAppend<OF(image_copy)>(hooks, Z::zeCommandListAppendImageCopy, [](auto& p) {
        return imageCopyOf(Operation::Copy, *p.phSrcImage, *p.phDstImage, nullptr);
    });
    addAppend<OF(image_copy_region)>(hooks, Z::zeCommandListAppendImageCopyRegion, [](auto& p) {
        return imageCopyOf(Operation::Copy, *p.phSrcImage, *p.phDstImage, *p.ppSrcRegion);
    });
    addAppend<OF(image_copy_to_memory)>(hooks, Z::zeCommandListAppendImageCopyToMemory, read);
    addAppend<OF(image_copy_to_memory_ext)>(hooks, Z::zeCommandListAppendImageCopyToMemoryExt, read);
    addAppend<OF(image_copy_from_memory)>(hooks, Z::zeCommandListAppendImageCopyFromMemory, write);
    addAppend<OF(image_copy_from_memory_ext)>(hooks, Z::zeCommandListAppendImageCopyFromMemoryExt, write);
    hooks.before<OF(memory_prefetch)>(Z::zeCommandListAppendMemoryPrefetch, [](auto& p, ActiveCall& call) {
        const std::int32_t flags = CommandFlag::Addresses | CommandFlag::ToDevice;
        beginAppend(call, *p.phCommandList, {{Operation::Migrate, flags, *p.pptr, nullptr, *p.psize}}, nullptr, {});
    });
    hooks.of(Z::zeCommandListAppendMemoryPrefetch).onReturn = endAppend;
}

void addOrdering(Hooks& hooks)
{
    const auto barrier = [](auto&) { return Described{{Operation::Barrier}}; };
    const auto other = [](auto&) { return Described{{Operation::Other}}; };
    addAppend<OF(barrier)>(hooks, Z::zeCommandListAppendBarrier, barrier);
    addAppend<OF(memory_ranges_barrier)>(hooks, Z::zeCommandListAppendMemoryRangesBarrier, barrier);
    addAppend<OF(write_global_timestamp)>(hooks, Z::zeCommandListAppendWriteGlobalTimestamp, other);
    addAppend<OF(query_kernel_timestamps)>(hooks, Z::zeCommandListAppendQueryKernelTimestamps, other);
    hooks.before<OF(wait_on_events)>(Z::zeCommandListAppendWaitOnEvents, [](auto& p, ActiveCall& call) {
        beginAppend(call, *p.phCommandList, {{Operation::Barrier}}, nullptr, {*p.pphEvents, *p.pnumEvents});
    });
    hooks.before<OF(signal_event)>(Z::zeCommandListAppendSignalEvent, [](auto& p, ActiveCall& call) {
        beginAppend(call, *p.phCommandList, {{Operation::Marker}}, nullptr, {}, *p.phEvent);
    });
    hooks.of(Z::zeCommandListAppendWaitOnEvents).onReturn = endAppend;
    hooks.of(Z::zeCommandListAppendSignalEvent).onReturn = endAppend;
    for (const Z function : {Z::zeCommandListAppendHostFunction, Z::zeCommandListAppendSignalExternalSemaphoreExt,
                             Z::zeCommandListAppendWaitExternalSemaphoreExt}) {
        hooks.before<UntimedAppend>(function, [](auto& p) {
            CommandLists::lock()->beforeDeviceChange(*p.phCommandList, *p.phSignalEvent, false);
        });
    }
    hooks.before<OF(event_reset)>(Z::zeCommandListAppendEventReset, [](auto& p) {
        CommandLists::lock()->beforeDeviceChange(*p.phCommandList, *p.phEvent, true);
    });
}

void beginExecution(ActiveCall& call, const void* queue, std::uint32_t& count, ze_command_list_handle_t*& lists)
{
    const ThreadRecorder* recorder = call.traced.recorder();
    if (!lists || !recorder)
        return;
    if (recorder->hasJoinedLate()) [[unlikely]]
        adopt(queue, {lists, count});
    auto* execution = new Execution(CommandLists::lock()->beginExecution(queue, {lists, count}));
    call.state = execution;
    count = static_cast<std::uint32_t>(execution->lists.size());
    lists = execution->lists.data();
}

void endExecution(ActiveCall& call, ze_fence_handle_t fence = nullptr)
{
    const std::unique_ptr<Execution> execution(static_cast<Execution*>(call.state));
    if (!execution)
        return;
    if (ThreadRecorder* recorder = call.traced.recorder(); recorder && call.succeeded()) {
        for (const auto& [list, firstToken] : execution->firstTokens)
            recorder->appendObject(ObjectEvent::ListExecution, handleOf(list), {.size = firstToken});
    }
    call.end(RecordType::QueueCall, handleOf(execution->queue));
    const Proof proof = CommandLists::lock()->endExecution(*execution, call.succeeded(), call.returned);
    if (fence && call.succeeded())
        withHostState([&](HostState& state) { state.fences[fence] = proof; });
}

void addExecutions(Hooks& hooks)
{
    using Execute = ze_command_queue_execute_command_lists_params_t;
    hooks.before<Execute>(Z::zeCommandQueueExecuteCommandLists, [](auto& p, ActiveCall& call) {
        beginExecution(call, *p.phCommandQueue, *p.pnumCommandLists, *p.pphCommandLists);
    });
    hooks.onReturn<Execute>(Z::zeCommandQueueExecuteCommandLists,
                            [](auto& p, ActiveCall& call) { endExecution(call, *p.phFence); });
    const auto begin = [](auto& p, ActiveCall& call) {
        CommandLists::lock()->beforeDeviceChange(*p.phCommandListImmediate, *p.phSignalEvent, false);
        beginExecution(call, *p.phCommandListImmediate, *p.pnumCommandLists, *p.pphCommandLists);
    };
    hooks.before<AppendLists>(Z::zeCommandListImmediateAppendCommandListsExp, begin);
    hooks.before<AppendListsWithParameters>(Z::zeCommandListImmediateAppendCommandListsWithParameters, begin);
    for (const Z function :
         {Z::zeCommandListImmediateAppendCommandListsExp, Z::zeCommandListImmediateAppendCommandListsWithParameters})
        hooks.of(function).onReturn = [](void*, ActiveCall& call) { endExecution(call); };
}

/// A wait for all that a queue holds when the wait begins.
template <typename Parameters>
void addQueueWait(Hooks& hooks, Z function, auto queueOf)
{
    hooks.of(function).before = [](void*, ActiveCall& call) {
        call.state = reinterpret_cast<void*>(CommandLists::lock()->lastSubmission());
    };
    hooks.onReturn<Parameters>(function, [queueOf](Parameters& p, ActiveCall& call) {
        call.end(RecordType::QueueCall, handleOf(queueOf(p)));
        if (call.succeeded())
            CommandLists::lock()->watches.sweep({call.returned, queueOf(p), handleOf(call.state)});
    });
}

void addWaits(Hooks& hooks)
{
    addQueueWait<ze_command_queue_synchronize_params_t>(hooks, Z::zeCommandQueueSynchronize,
                                                        [](auto& p) { return *p.phCommandQueue; });
    addQueueWait<OnList>(hooks, Z::zeCommandListHostSynchronize, [](auto& p) { return *p.phCommandList; });
    // The blocks of a wait and of a query both begin with their fence or event.
    for (const Z function : {Z::zeFenceHostSynchronize, Z::zeFenceQueryStatus}) {
        hooks.onReturn<ze_fence_query_status_params_t>(function, [](auto& p, ActiveCall& call) {
            Proof fence = withHostState([&](HostState& state) { return state.fences[*p.phFence]; });
            call.end(RecordType::QueueCall, handleOf(fence.queue));
            fence.time = call.returned;
            if (call.succeeded())
                CommandLists::lock()->watches.sweep(fence);
        });
    }
    using EventQuery = ze_event_query_status_params_t;
    hooks.before<EventQuery>(Z::zeEventHostSynchronize, [](auto& p, ActiveCall& call) {
        if (ThreadRecorder* recorder = call.traced.recorder())
            recorder->appendHandles(HandleList::Awaited, call.traced.start(), p.phEvent, 1);
    });
    for (const Z function : {Z::zeEventHostSynchronize, Z::zeEventQueryStatus, Z::zeEventQueryKernelTimestamp}) {
        hooks.onSuccess<EventQuery>(function, [](auto& p, ActiveCall& call) {
            const auto lists = CommandLists::lock();
            if (Watch* watch = lists->watches.on(*p.phEvent))
                lists->watches.read(*watch, false, call.returned);
            lists->watches.sweep();
        });
    }
    hooks.of(Z::zeDeviceSynchronize).onSuccess = [](void*, ActiveCall&) { CommandLists::lock()->watches.sweep(); };
}

} // namespace

void forgetHostState()
{
    withHostState([](HostState& state) {
        state.groupSizes.clear();
        state.fences.clear();
    });
}

void addCommandHooks(Hooks& hooks)
{
    addKernels(hooks);
    addTransfers(hooks);
    addOrdering(hooks);
    addExecutions(hooks);
    addWaits(hooks);
}

} // namespace queuescope::inject::ze
