// The calls that append commands.
#include "collector/inject/apis/level_zero/callbacks.h"
#include "collector/inject/apis/level_zero/command_lists.h"
#include "collector/inject/apis/level_zero/earlier_objects.h"
#include "collector/inject/apis/level_zero/images.h"
#include "collector/inject/core/common_records.h"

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
    ze_kernel_handle_t* kernelPlace = nullptr; ///< For a countable launch, these point at the call's parameters.
    void*** argumentsPlace = nullptr;
    Transfer transfer;
};

/// A host function, or whoever signals an external semaphore, may fill the source of a later upload. We do not see when
/// those have run.
constinit std::atomic<bool> hasUnseenWriters{false};

struct GroupSizes {
    std::mutex mutex;
    std::unordered_map<ze_kernel_handle_t, Sizes> ofKernel;
};

auto withGroupSizes(auto work)
{
    auto& sizes = processWide<GroupSizes>();
    const std::lock_guard lock(sizes.mutex);
    return work(sizes.ofKernel);
}

/// Without `counts`, only the device knows how many groups there are.
Described launchOf(ze_kernel_handle_t kernel, const ze_group_count_t* counts, std::optional<Sizes> groupSize = {})
{
    Described launch{{Operation::Kernel, 0, kernel}};
    launch.localSize = groupSize ? *groupSize : withGroupSizes([kernel](auto& sizes) { return sizes[kernel]; });
    if (counts) {
        launch.globalSize = {counts->groupCountX * launch.localSize[0], counts->groupCountY * launch.localSize[1],
                             counts->groupCountZ * launch.localSize[2]};
    }
    const Sizes& sizes = counts ? launch.globalSize : launch.localSize;
    launch.command.amount = sizes.size();
    while (launch.command.amount > 1 && sizes[launch.command.amount - 1] <= 1)
        --launch.command.amount;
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
    return {.command = {Operation::Copy, CommandFlag::Addresses, source, target, bytes},
            .transfer = {{source, bytes}, {target, bytes}}};
}

std::uint64_t volumeOf(const auto* region)
{
    return region ? std::uint64_t{region->width} * std::max(1U, region->height) * std::max(1U, region->depth) : 0;
}

Described imageCopyOf(Operation operation, ze_image_handle_t source, ze_image_handle_t target,
                      const ze_image_region_t* region)
{
    ze_image_handle_t image = source ? source : target;
    return {.command = {operation, CommandFlag::Pixels, source, target, volumeOf(region)},
            .wholeImage = region ? nullptr : image};
}

MemoryRegion regionAt(const void* start, const ze_copy_region_t* region, std::uint32_t pitch, std::uint32_t slicePitch)
{
    if (!region)
        return {};
    const MemoryRegion rows{start, region->width, std::max(1U, region->height), std::max(1U, region->depth),
                            pitch, slicePitch};
    // Drivers may take a missing pitch literally, so a region that would need one has no known bytes.
    const std::uint32_t firstSlice = region->depth == 0 ? 0 : region->originZ;
    if ((pitch == 0 && (rows.rows > 1 || region->originY != 0)) ||
        (slicePitch == 0 && (rows.slices > 1 || firstSlice != 0)))
        return {start, 0};
    return rows.movedBy(region->originX, region->originY, firstSlice);
}

Described regionCopyOf(const ze_command_list_append_memory_copy_region_params_t& p)
{
    Described copy = copyOf(*p.psrcptr, *p.pdstptr, volumeOf(*p.psrcRegion));
    copy.transfer = {regionAt(*p.psrcptr, *p.psrcRegion, *p.psrcPitch, *p.psrcSlicePitch),
                     regionAt(*p.pdstptr, *p.pdstRegion, *p.pdstPitch, *p.pdstSlicePitch)};
    return copy;
}

Described imageReadOf(const auto& p)
{
    Described read = imageCopyOf(Operation::Read, *p.phSrcImage, nullptr, *p.ppSrcRegion);
    read.transfer.target = hostSideOf(*p.phSrcImage, *p.ppSrcRegion, *p.pdstptr);
    if constexpr (requires { p.pdestRowPitch; }) {
        read.transfer.target.rowPitch = *p.pdestRowPitch;
        read.transfer.target.slicePitch = *p.pdestSlicePitch;
    }
    return read;
}

Described imageWriteOf(const auto& p)
{
    const ze_image_region_t* region = *p.ppDstRegion;
    Described write = imageCopyOf(Operation::Write, nullptr, *p.phDstImage, region);
    write.transfer.source = hostSideOf(*p.phDstImage, region, *p.psrcptr);
    write.transfer.targetOffset = region ? offsetOfOrigin(region->originX, region->originY, region->originZ) : 0;
    if constexpr (requires { p.psrcRowPitch; }) {
        write.transfer.source.rowPitch = *p.psrcRowPitch;
        write.transfer.source.slicePitch = *p.psrcSlicePitch;
    }
    return write;
}

void beginAppend(ActiveCall& call, ze_command_list_handle_t list, Described described, ze_event_handle_t* signal,
                 std::span<const ze_event_handle_t> waitList, ze_event_handle_t untimedSignal = nullptr)
{
    ThreadRecorder* recorder = call.traced.recorder();
    if (!recorder) {
        const auto lists = CommandLists::lock();
        return lists->noteUnseenCommand(lists->holderFor(list, waitList));
    }
    if (recorder->hasJoinedLate()) [[unlikely]]
        registerOnFirstUse(list, described.command);
    InstrumentedLaunch instrumented;
    if (described.kernelPlace && recorder->wantsCounts()) {
        void** arguments = described.argumentsPlace ? *described.argumentsPlace : nullptr;
        instrumented = prepareInstrumentedLaunch(*described.kernelPlace, arguments);
    }
    auto append = std::make_unique<Append>();
    const ze_event_handle_t programsEvent = signal ? *signal : untimedSignal;
    const void* holder = nullptr;
    {
        const auto lists = CommandLists::lock();
        holder = lists->holderFor(list, waitList);
        if (!holder)
            return;
        described.command.flags |= lists->traitsOf(list)->isSynchronous ? CommandFlag::Blocking : 0;
        lists->beforeDeviceChange(list, holder, untimedSignal, false);
        *append = lists->beginAppend(list, holder, {signal, waitList, described.command.operation == Operation::Kernel},
                                     std::move(instrumented));
        append->transfer = described.transfer;
        const ListTraits& traits = *lists->traitsOf(list);
        if (holder == list && traits.isImmediate && (traits.isSynchronous || !hasUnseenWriters))
            append->sourceState = SourceState::Current;
        if (append->instrumented.kernel)
            *described.kernelPlace = append->instrumented.kernel;
        if (!append->instrumented.arguments.empty())
            *described.argumentsPlace = append->instrumented.arguments.data();
        call.state = append.release();
    }
    CommandDescription& command = described.command;
    command.globalSize = described.globalSize.data();
    command.localSize = described.localSize.data();
    command.buffers = &described.wholeImage;
    command.bufferCount = described.wholeImage ? 1 : 0;
    recordCommand(*recorder, call.traced.start(), holder, command, waitList.data(), waitList.size());
    recorder->appendHandles(HandleList::Signalled, call.traced.start(), &programsEvent, programsEvent ? 1 : 0);
}

void endAppend(void*, ActiveCall& call)
{
    if (!call.state)
        return;
    if (const auto& done = *static_cast<const Append*>(call.state); call.succeeded())
        recordTransfer(*call.traced.recorder(), call.traced.start(), done.transfer, done.sourceState);
    const auto lists = CommandLists::lock();
    const std::unique_ptr<Append> append(static_cast<Append*>(call.state));
    if (call.succeeded())
        lists->followAppend(*append);
    call.end(RecordType::EnqueueCall, append->token);
    lists->endAppend(std::move(*append), call.succeeded(), call.returned);
}

/// Adds the hooks for an append that ends with a signal event and a wait list.
template <typename Parameters>
void addAppend(Hooks& hooks, Z function, auto describeCommand)
{
    hooks.before<Parameters>(function, [describeCommand](Parameters& p, ActiveCall& call) {
        beginAppend(call, *p.phCommandList, describeCommand(p), p.phSignalEvent, waitListOf(p));
    });
    hooks.of(function).onReturn = endAppend;
}

#define OF(name) ze_command_list_append_##name##_params_t

void addKernels(Hooks& hooks)
{
    const auto launch = [](auto& p) { return launchOf(*p.phKernel, *p.ppLaunchFuncArgs); };
    // Cooperative launches are not counted: with counters, fewer groups may fit than the program was told.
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
    for (const Z function : {Z::zeCommandListAppendGraphExt, Z::zeCommandListAppendGraphExp})
        addAppend<AppendGraph>(hooks, function, several);
    hooks.onSuccess<ze_kernel_set_group_size_params_t>(Z::zeKernelSetGroupSize, [](auto& p) {
        withGroupSizes([&](auto& sizes) { sizes[*p.phKernel] = {*p.pgroupSizeX, *p.pgroupSizeY, *p.pgroupSizeZ}; });
    });
    hooks.before<ze_kernel_destroy_params_t>(
        Z::zeKernelDestroy, [](auto& p) { withGroupSizes([&](auto& sizes) { sizes.erase(*p.phKernel); }); });
}

void addTransfers(Hooks& hooks)
{
    const auto copy = [](auto& p) { return copyOf(*p.psrcptr, *p.pdstptr, *p.psize); };
    const auto fill = [](auto& p) {
        return Described{{Operation::Fill, CommandFlag::Addresses, nullptr, *p.pptr, *p.psize}};
    };
    const auto read = [](auto& p) { return imageReadOf(p); };
    const auto write = [](auto& p) { return imageWriteOf(p); };
    addAppend<OF(memory_copy)>(hooks, Z::zeCommandListAppendMemoryCopy, copy);
    addAppend<OF(memory_copy_from_context)>(hooks, Z::zeCommandListAppendMemoryCopyFromContext, copy);
    addAppend<CopyWithParameters>(hooks, Z::zeCommandListAppendMemoryCopyWithParameters, copy);
    addAppend<IntelsCopyWithParameters>(hooks, Z::zexCommandListAppendMemoryCopyWithParameters, copy);
    addAppend<OF(memory_copy_region)>(hooks, Z::zeCommandListAppendMemoryCopyRegion, regionCopyOf);
    addAppend<OF(memory_fill)>(hooks, Z::zeCommandListAppendMemoryFill, fill);
    addAppend<FillWithParameters>(hooks, Z::zeCommandListAppendMemoryFillWithParameters, fill);
    addAppend<FillWithParameters>(hooks, Z::zexCommandListAppendMemoryFillWithParameters, fill);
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
        hooks.before<UntimedAppend>(function, [function](auto& p) {
            if (function != Z::zeCommandListAppendSignalExternalSemaphoreExt)
                hasUnseenWriters = true;
            const auto lists = CommandLists::lock();
            const void* holder = lists->holderFor(*p.phCommandList, waitListOf(p));
            lists->beforeDeviceChange(*p.phCommandList, holder, *p.phSignalEvent, false);
        });
    }
    hooks.before<OF(event_reset)>(Z::zeCommandListAppendEventReset, [](auto& p) {
        const auto lists = CommandLists::lock();
        lists->beforeDeviceChange(*p.phCommandList, lists->holderFor(*p.phCommandList), *p.phEvent, true);
    });
}

} // namespace

void forgetGroupSizes()
{
    withGroupSizes([](auto& sizes) { sizes.clear(); });
}

void addCommandHooks(Hooks& hooks)
{
    addKernels(hooks);
    addTransfers(hooks);
    addOrdering(hooks);
}

} // namespace queuescope::inject::ze
