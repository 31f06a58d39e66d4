#include "model/import/replay/command_replay.h"

#include "model/import/clocks/command_times.h"
#include "model/import/replay/transfer_facts.h"
#include "model/size_text.h"

namespace queuescope {
namespace {

using namespace wire;

bool has(const CommandRecord& record, std::int32_t flag)
{
    return (record.header.value & flag) != 0;
}

MemoryState memoryOf(const CommandRecord& record, Handle handle, const Handles& handles)
{
    return has(record, CommandFlag::Addresses) ? handles.allocationAt(handle) : lookUp(handles.memoryObjects, handle);
}

void addBuffer(Command& command, BufferId buffer)
{
    if (buffer && std::find(command.buffers.begin(), command.buffers.end(), buffer) == command.buffers.end())
        command.buffers.push_back(buffer);
}

QString contentsText(const CommandBufferState& buffer)
{
    QStringList parts;
    for (const auto& entry : buffer.contents)
        parts << QString("%1 x %2").arg(QString::number(entry.second), entry.first);
    return parts.join(", ");
}

Activity copyActivity(const CommandRecord& record, const MemoryState& source, const MemoryState& target)
{
    if (!has(record, CommandFlag::Addresses))
        return Activity::DeviceCopy;
    if (has(record, CommandFlag::UnseenMemory) && (!source.buffer || !target.buffer))
        return Activity::UnknownCopy;
    if (source.isOnHost)
        return target.isOnHost ? Activity::HostCopy : Activity::Upload;
    return target.isOnHost ? Activity::Download : Activity::DeviceCopy;
}

Activity migrationActivity(const CommandRecord& record)
{
    if (has(record, CommandFlag::ToHost))
        return Activity::Download;
    return has(record, CommandFlag::ToDevice) ? Activity::Upload : Activity::Mapping;
}

/// Returns the kernel's resources on the queue's device or a parent of it, or null. Without a queue, it is a Level Zero
/// kernel, which has only one device.
const KernelResources* resourcesOf(const KernelState& kernel, const Catalogue& catalogue, QueueId queue)
{
    if (!queue)
        return kernel.resources.empty() ? nullptr : &kernel.resources.begin()->second;
    for (DeviceId device = catalogue.queues[queue].device; device; device = catalogue.devices[device].parent) {
        if (const auto found = kernel.resources.find(device); found != kernel.resources.end())
            return &found->second;
    }
    return nullptr;
}

Timing timingOf(Outcome outcome)
{
    switch (outcome) {
    case Outcome::Timed:
    case Outcome::Bracketed: return Timing::Measured;
    case Outcome::Failed: return Timing::Failed;
    case Outcome::Overwritten: return Timing::Overwritten;
    default: return Timing::NoTimes;
    }
}

MappingState takeMapping(Handles& handles, Handle address)
{
    const auto node = handles.mappings.extract(address);
    return node ? node.mapped() : MappingState{};
}

} // namespace

void CommandReplay::enqueue(PendingCommand pending, Call& call, Handle event, const RecordOrigin& origin)
{
    Handles& handles = origin.handles;
    const CommandRecord& record = pending.record.command;
    if (static_cast<Operation>(record.header.code) == Operation::InitialCopy)
        return addInitialCopy(pending, call, origin);
    const auto list = handles.commandLists.find(record.queue);
    Command command;
    if (list == handles.commandLists.end()) {
        command.queue = m_objects.queueFor(
            record.queue != 0 ? record.queue : lookUp(handles.commandBuffers, record.source).queue, handles);
    }
    command.function = call.function;
    command.timing = event != 0 ? Timing::NotFinished : Timing::NoEvent;
    command.isBlocking = has(record, CommandFlag::Blocking);
    command.task = static_cast<Operation>(record.header.code) == Operation::Kernel
                       ? kernelTask(pending.record, handles, command)
                       : otherTask(pending, origin, command);
    if (pending.stack)
        command.stack = m_stacks.withTask(pending.stack, command.task);
    command.waitsFor = std::move(pending.waitsFor);
    command.waitsForUserEvents = std::move(pending.waitsForUserEvents);
    const Activity activity = m_catalogue.tasks[command.task].activity;
    command.usesPageableMemory = !m_wasAttached && usesPageableMemory(pending, activity, handles);
    HostWrites writes = hostWritesOf(pending, command, handles);
    followMappings(pending, handles);
    if (list != handles.commandLists.end()) {
        list->second.push_back({std::move(command), std::move(pending.laterWaits), pending.signalled,
                                std::move(pending.semaphores), std::move(writes)});
        return;
    }
    if (activity == Activity::Upload)
        command.checksum = checksumOf(pending, command, handles);
    call.task = command.task;
    call.queue = command.queue;
    add(std::move(command), call, event, pending.signalled, pending.semaphores, std::move(writes), origin);
    if (call.enqueued && static_cast<Operation>(record.header.code) == Operation::CommandBuffer)
        m_buffers.addRun(lookUp(handles.commandBuffers, record.source).uses, m_commands.whole(call.enqueued));
}

void CommandReplay::execute(const PendingExecution& execution, Call& call, const RecordOrigin& origin)
{
    const std::size_t countBefore = m_commands.size();
    for (const ObjectRecord& list : execution.lists) {
        Handle token = list.size;
        for (const ListedCommand& listed : origin.handles.commandLists[list.handle]) {
            Command command = listed.command;
            command.queue = call.queue;
            for (const Handle event : listed.waitList)
                addWait(command, event, origin.handles);
            for (const Handle event : execution.waitList)
                addWait(command, event, origin.handles);
            add(std::move(command), call, token++, listed.signalled, listed.semaphores, listed.writes, origin);
        }
    }
    if (execution.signalled == 0)
        return;
    if (m_commands.size() > countBefore)
        origin.handles.events[execution.signalled] = CommandId{static_cast<std::uint32_t>(m_commands.size())};
    else
        origin.handles.events.remove(execution.signalled);
}

void CommandReplay::add(Command command, Call& call, Handle event, Handle signalled, std::span<const Handle> semaphores,
                        HostWrites writes, const RecordOrigin& origin)
{
    if (!wasCollected(call)) {
        origin.handles.events.insert(event, {});
        origin.handles.events.insert(signalled, {});
        for (const Handle semaphore : semaphores)
            origin.handles.events.remove(semaphore);
        return;
    }

    command.span = {call.span.start, call.span.start};
    command.thread = origin.thread;
    command.function = call.function;
    command.call = call.span;
    command.id = m_commands.add(command);
    if (!call.enqueued)
        call.enqueued = command.id;
    if (command.timing != Timing::NoEvent)
        origin.handles.events[event] = command.id;
    else
        writes = {.awaitsHost = writes.awaitsHost}; // Its end will never be seen.
    if (!command.isBlocking)
        origin.handles.hostMemory.begin(command.id, command.queue, std::move(writes));
    if (signalled != 0)
        origin.handles.events[signalled] = command.id;
    // A wait names a semaphore in its wait list, as it would an event.
    for (const Handle semaphore : semaphores)
        origin.handles.events[semaphore] = command.id;
    for (const BufferId buffer : command.buffers)
        m_objects.memory().use(buffer, m_catalogue.queues[command.queue].device);
    m_buffers.add(command);
}

TaskId CommandReplay::kernelTask(const LaunchRecord& record, const Handles& handles, Command& command)
{
    static const KernelState unknown;
    const auto found = handles.kernels.find(record.command.source);
    const KernelState& kernel = found == handles.kernels.end() ? unknown : found->second;
    for (const auto& argument : kernel.arguments)
        addBuffer(command, argument.second);
    std::array<std::uint64_t, 6> sizes{};
    std::copy(record.localSize.begin(), record.localSize.end(),
              std::copy(record.globalSize.begin(), record.globalSize.end(), sizes.begin()));
    TaskKey key{kernel.name.isEmpty() ? "[Unknown kernel]" : kernel.name, Activity::Kernel, sizes, kernel.program};
    key.buildOptions =
        m_builds.optionsOf(kernel.program, command.queue ? m_catalogue.queues[command.queue].device : DeviceId());
    if (const KernelResources* resources = resourcesOf(kernel, m_catalogue, command.queue)) {
        key.resources = *resources;
        std::int64_t& localBytes = key.resources.localBytes;
        if (kernel.isOlderThanRun)
            localBytes = -1;
        for (const auto& argument : kernel.localArguments)
            localBytes += localBytes < 0 ? 0 : static_cast<std::uint32_t>(argument.second);
    }
    const TaskId id = intern(key);
    if (!kernel.whyUncounted.isEmpty())
        m_whyUncounted[id] = kernel.whyUncounted;
    if (Task& task = m_catalogue.tasks[id]; !task.file && !kernel.file.isEmpty()) {
        task.file = m_stacks.sourceFiles().fileAt(kernel.file, true);
        task.line = kernel.line;
    }
    return id;
}

TaskId CommandReplay::otherTask(const PendingCommand& pending, const RecordOrigin& origin, Command& command)
{
    Handles& handles = origin.handles;
    const CommandRecord& record = pending.record.command;
    const auto operation = static_cast<Operation>(record.header.code);
    const MemoryState source = memoryOf(record, record.source, handles);
    const MemoryState target = memoryOf(record, record.target, handles);
    addBuffer(command, source.buffer);
    addBuffer(command, target.buffer);
    std::uint64_t listedBytes = 0;
    MemoryState first = source;
    for (const Handle handle : pending.buffers) {
        const MemoryState listed = memoryOf(record, handle, handles);
        if (!first.buffer)
            first = listed;
        addBuffer(command, listed.buffer);
        listedBytes += listed.bytes;
    }
    const std::uint64_t unit = has(record, CommandFlag::Pixels) ? std::max(source.pixelBytes, target.pixelBytes) : 1;
    std::optional<std::int64_t> bytes;
    if (unit != 0)
        bytes = record.amount * unit + (record.amount == 0 ? listedBytes : 0);

    Activity activity = Activity::Synchronization;
    QString contents;
    switch (operation) {
    case Operation::CommandBuffer:
        contents = contentsText(lookUp(handles.commandBuffers, record.source));
        [[fallthrough]];
    case Operation::Kernel:
    case Operation::HostFunction: activity = Activity::Kernel; break;
    case Operation::Read: activity = Activity::Download; break;
    case Operation::InitialCopy:
    case Operation::Write: activity = Activity::Upload; break;
    case Operation::Copy: activity = copyActivity(record, source, target); break;
    case Operation::Fill: activity = Activity::Fill; break;
    case Operation::Map:
        activity = has(record, CommandFlag::ToHost) ? Activity::Download : Activity::Mapping;
        handles.mappings.insert({has(record, CommandFlag::Addresses) ? record.source : pending.mappedAddress,
                                 {bytes, has(record, CommandFlag::ToDevice)}});
        break;
    case Operation::Unmap: {
        const MappingState mapping = takeMapping(handles, record.target);
        activity = mapping.writesBack ? Activity::Upload : Activity::Mapping;
        bytes = mapping.bytes;
        break;
    }
    case Operation::Migrate: activity = migrationActivity(record); break;
    case Operation::Free:
        for (const Handle address : pending.buffers)
            m_objects.freeAllocation(address, origin);
        break;
    case Operation::Marker:
    case Operation::Barrier:
    case Operation::Other: break;
    }
    const bool copiesOnlyIfNeeded =
        operation == Operation::Map || operation == Operation::Unmap || operation == Operation::Migrate;
    if (copiesOnlyIfNeeded && command.queue && m_zeroCopy.isCertain(first, m_catalogue.queues[command.queue].device))
        activity = Activity::Mapping;
    if (activity != Activity::Kernel && activity != Activity::Mapping && activity != Activity::Synchronization)
        command.bytes = bytes;
    const TaskId task = intern({m_catalogue.functions[command.function].name, activity, {}, {}, contents});
    if (copiesOnlyIfNeeded && command.bytes)
        m_mayBeZeroCopy.insert(task);
    return task;
}

TaskId CommandReplay::intern(const TaskKey& key)
{
    TaskId& task = m_tasks[key];
    if (!task) {
        const auto known = [](std::int64_t number) { return number < 0 ? std::nullopt : std::optional(number); };
        task = m_catalogue.tasks.add({key.name, key.activity, sizeText(std::span(key.sizes).first<3>()),
                                      sizeText(std::span(key.sizes).last<3>()), key.program, key.contents,
                                      known(key.resources.simdWidth), known(key.resources.localBytes),
                                      known(key.resources.privateBytes)});
        m_catalogue.tasks[task].buildOptions = key.buildOptions;
        m_catalogue.tasks[task].registers = known(key.resources.registers);
        m_catalogue.tasks[task].spillBytes = known(key.resources.spillBytes);
    }
    return task;
}

bool CommandReplay::complete(const CompletionRecord& record, HostClock& clock, Handles& handles)
{
    const auto event = handles.events.value(record.event);
    const bool isKnown = event.index() != 0 || handles.events.contains(record.event);
    if ((record.event & tokenBit) != 0)
        handles.events.remove(record.event);
    const auto* id = std::get_if<CommandId>(&event);
    if (!id)
        return isKnown;
    ReplayedCommand& command = m_commands.edit(*id);
    handles.hostMemory.finish(*id, command.queue);
    command.seenFinished = std::min(command.seenFinished, clock(record.seenFinished));
    const auto outcome = static_cast<Outcome>(record.header.code);
    if (outcome == Outcome::Observed ||
        (outcome == Outcome::NoTimes && m_catalogue.queues[command.queue].isHostTimed)) {
        command.timing = Timing::Observed;
        command.span = {std::max(command.span.start, outcome == Outcome::Observed ? clock(record.startNs) : 0),
                        command.seenFinished};
        return true;
    }
    if (command.isTimed())
        return true;
    command.timing = timingOf(outcome);
    command.isBracketed = outcome == Outcome::Bracketed;
    command.error = record.header.value;
    command.device = {record.queuedNs, record.submittedNs, record.startNs, record.endNs};
    return true;
}

void CommandReplay::endStream(std::uint64_t hostOriginNs, const Job& job)
{
    const std::size_t first = std::exchange(m_firstOfStream, m_commands.size());
    placeInitialCopies();
    m_latestEnd = std::max(m_latestEnd, timeCommands(m_commands, first, m_catalogue, hostOriginNs, job));
    reclassifyZeroCopies(first);
    m_buffers.endStream();
}

void CommandReplay::addInitialCopy(const PendingCommand& pending, Call& call, const RecordOrigin& origin)
{
    const CommandRecord& record = pending.record.command;
    const MemoryState memory = lookUp(origin.handles.memoryObjects, record.target);
    if (!memory.buffer || m_pauses.contain(call.span.start))
        return;
    call.task = intern({m_catalogue.functions[call.function].name, Activity::Upload});
    Command command{.span = call.span,
                    .task = call.task,
                    .thread = origin.thread,
                    .function = call.function,
                    .call = call.span,
                    .timing = Timing::Observed,
                    .isBlocking = true,
                    .duration = call.span.length(),
                    .bytes = static_cast<std::int64_t>(memory.bytes),
                    .buffers = {memory.buffer},
                    .stack = pending.stack ? m_stacks.withTask(pending.stack, call.task) : StackId()};
    command.checksum = checksumOf(pending, command, origin.handles);
    command.usesPageableMemory = !m_wasAttached && usesPageableMemory(pending, Activity::Upload, origin.handles);
    call.enqueued = m_commands.add(command);
    m_buffers.add(command);
    m_initialCopies.push_back(
        {call.enqueued, memory.buffer, origin.handles.process, m_objects.deviceFor(record.queue, origin.handles)});
}

/// Gives each initial copy a queue. These queues are added last, so that the program's own are numbered in the order in
/// which it created them.
void CommandReplay::placeInitialCopies()
{
    std::map<std::pair<ProcessId, DeviceId>, QueueId> queues;
    for (const InitialCopy& copy : std::exchange(m_initialCopies, {})) {
        const DeviceId user = m_objects.memory().deviceOf(copy.buffer);
        const DeviceId device = user ? user : copy.firstOfContext;
        QueueId& queue = queues[{copy.process, device}];
        if (!queue) {
            queue = m_catalogue.queues.add(
                {.process = copy.process, .device = device, .isOutOfOrder = true, .role = QueueRole::BufferCreation});
        }
        m_commands.edit(copy.command).queue = queue;
    }
}

void CommandReplay::reclassifyZeroCopies(std::size_t first)
{
    if (m_mayBeZeroCopy.empty())
        return;
    for (std::size_t index = first; index < m_commands.size(); ++index) {
        const CommandId id{static_cast<std::uint32_t>(index + 1)};
        if (!m_mayBeZeroCopy.contains(m_commands[id].task) || !m_zeroCopy.wasTooFastToCopy(m_commands[id]))
            continue;
        m_buffers.takeBack(m_commands.whole(id));
        ReplayedCommand& command = m_commands.edit(id);
        command.task = intern({m_catalogue.tasks[command.task].name, Activity::Mapping});
        command.bytes = ReplayedCommand::unknown;
    }
}

} // namespace queuescope
