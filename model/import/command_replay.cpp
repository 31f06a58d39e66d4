#include "model/import/command_replay.h"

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

QString sizeText(std::span<const std::uint64_t> sizes)
{
    QStringList parts;
    for (const std::uint64_t size : sizes) {
        if (size != 0)
            parts << QString::number(size);
    }
    return parts.join(" x ");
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
    if (source.isOnHost)
        return target.isOnHost ? Activity::HostCopy : Activity::Upload;
    return target.isOnHost ? Activity::Download : Activity::DeviceCopy;
}

MappingState takeMapping(Handles& handles, Handle address)
{
    const auto node = handles.mappings.extract(address);
    return node ? node.mapped() : MappingState{};
}

} // namespace

const Command& CommandReplay::enqueue(PendingCommand pending, const Call& call, Handle event,
                                      const RecordOrigin& origin)
{
    Handles& handles = origin.handles;
    const CommandRecord& record = pending.record.command;
    const auto operation = static_cast<Operation>(record.header.code);
    Command& command = m_commands.emplace_back();
    m_completions.emplace_back();
    command.id = {static_cast<std::uint32_t>(m_commands.size())};
    command.span = {call.span.start, call.span.start};
    command.queue = m_objects.queueFor(
        record.queue != 0 ? record.queue : lookUp(handles.commandBuffers, record.source).queue, handles);
    command.thread = origin.thread;
    command.function = call.function;
    command.call = call.span;
    command.timing = event != 0 ? Timing::NotFinished : Timing::NoEvent;
    command.isBlocking = has(record, CommandFlag::Blocking);
    command.task = operation == Operation::Kernel ? kernelTask(pending.record, handles, command)
                                                  : otherTask(pending, handles, command);
    if (pending.stack)
        command.stack = m_stacks.withTask(pending.stack, command.task);
    command.waitsFor = std::move(pending.waitsFor);
    command.waitsForUserEvents = std::move(pending.waitsForUserEvents);
    if (event != 0)
        handles.events[event] = command.id;
    return command;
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
    return intern(
        {kernel.name.isEmpty() ? "[Unknown kernel]" : kernel.name, Activity::Kernel, sizes, kernel.program, {}});
}

TaskId CommandReplay::otherTask(const PendingCommand& pending, Handles& handles, Command& command)
{
    const CommandRecord& record = pending.record.command;
    const auto operation = static_cast<Operation>(record.header.code);
    const MemoryState source = memoryOf(record, record.source, handles);
    const MemoryState target = memoryOf(record, record.target, handles);
    addBuffer(command, source.buffer);
    addBuffer(command, target.buffer);
    std::uint64_t listedBytes = 0;
    for (const Handle handle : pending.buffers) {
        const MemoryState listed = memoryOf(record, handle, handles);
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
    case Operation::Migrate:
        activity = has(record, CommandFlag::ToHost)     ? Activity::Download
                   : has(record, CommandFlag::ToDevice) ? Activity::Upload
                                                        : Activity::Mapping;
        break;
    case Operation::Free:
        for (const Handle address : pending.buffers)
            handles.allocations.erase(address);
        break;
    case Operation::Marker:
    case Operation::Barrier:
    case Operation::Other: break;
    }
    if (activity != Activity::Kernel && activity != Activity::Mapping && activity != Activity::Synchronization)
        command.bytes = bytes;
    return intern({m_catalogue.functions[command.function].name, activity, {}, {}, contents});
}

TaskId CommandReplay::intern(const TaskKey& key)
{
    TaskId& task = m_tasks[key];
    if (!task) {
        const auto& [name, activity, sizes, program, contents] = key;
        task = m_catalogue.tasks.add({name, activity, sizeText(std::span(sizes).first<3>()),
                                      sizeText(std::span(sizes).last<3>()), program, contents});
    }
    return task;
}

bool CommandReplay::complete(const CompletionRecord& record, Nanoseconds seenFinished, const Handles& handles)
{
    const auto event = lookUp(handles.events, record.event);
    const auto* id = std::get_if<CommandId>(&event);
    if (!id)
        return std::holds_alternative<UserEventId>(event);
    Command& command = m_commands[id->number - 1];
    Completion& completion = m_completions[id->number - 1];
    completion.seenFinished = std::min(completion.seenFinished, seenFinished);
    if (command.isTimed())
        return true;
    const auto outcome = static_cast<Outcome>(record.header.code);
    command.timing = outcome == Outcome::Timed    ? Timing::Measured
                     : outcome == Outcome::Failed ? Timing::Failed
                                                  : Timing::NoTimes;
    command.error = record.header.value;
    completion.times = {record.queuedNs, record.submittedNs, record.startNs, record.endNs};
    return true;
}

std::deque<Command> CommandReplay::finish(std::uint64_t hostOriginNs)
{
    // A runtime may give each process its own zero for a device's clock.
    std::map<std::pair<DeviceId, ProcessId>, std::vector<ObservedCommand>> clocks;
    for (Command& command : m_commands) {
        const Queue& queue = m_catalogue.queues[command.queue];
        const Completion& completion = m_completions[command.id.number - 1];
        if (command.isTimed())
            clocks[{queue.device, queue.process}].push_back({&command, completion.times, completion.seenFinished});
    }
    m_completions.clear();
    for (const auto& clock : clocks) {
        std::optional<Nanoseconds>& error = m_catalogue.devices[clock.first.first].clockError;
        error = std::max(error, placeOnHostClock(clock.second, hostOriginNs));
    }
    return std::move(m_commands);
}

} // namespace queuescope
