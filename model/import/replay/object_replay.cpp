#include "model/import/replay/object_replay.h"

#include "model/shell_words.h"
#include "model/symbols/demangling.h"

namespace queuescope {

using namespace wire;

namespace {

/// AMD's runtime names a device by its instruction set, such as gfx1100, and gives the product's name apart.
QString deviceNameIn(const QList<std::pair<QString, QString>>& facts)
{
    QString name = "[Unknown device]";
    QString board;
    for (const auto& [fact, value] : facts) {
        if (fact == "Name")
            name = value;
        else if (fact == "Board Name")
            board = value;
    }
    return board.isEmpty() || board == name ? name : QString("%1 (%2)").arg(board, name);
}

} // namespace

void ObjectReplay::replay(const ObjectRecord& record, const RecordOrigin& origin)
{
    Handles& handles = origin.handles;
    const std::int32_t detail = record.header.value;
    switch (static_cast<ObjectEvent>(record.header.code)) {
    case ObjectEvent::Device:
        handles.devices[record.handle] =
            addDevice(std::exchange(m_threads[origin.thread].deviceFacts, {}), static_cast<DeviceKind>(detail),
                      lookUp(handles.devices, record.owner), handles.process);
        break;
    case ObjectEvent::Queue: addQueue(record, handles); break;
    case ObjectEvent::Program:
        handles.programs[record.handle] =
            m_catalogue.programs.add({handles.process, static_cast<ProgramOrigin>(detail), {}, record.size});
        break;
    case ObjectEvent::Build: {
        const ProgramId program = lookUp(handles.programs, record.handle);
        Id<Build> build;
        if (program)
            build = m_catalogue.builds.add({program, deviceFor(record.owner, handles), origin.time, detail != 0});
        if (build && record.size != 0)
            m_catalogue.builds[build].linesTime = static_cast<Nanoseconds>(record.size);
        m_threads[origin.thread].build = build;
        break;
    }
    case ObjectEvent::LinkedInput:
        if (handles.programs.contains(record.handle) && handles.programs.contains(record.owner))
            m_catalogue.linkedInputs.add({handles.programs[record.handle], handles.programs[record.owner]});
        break;
    case ObjectEvent::Kernel: {
        // A kernel created before tracing began is described at its first launch, after its arguments have been set.
        KernelState& kernel = handles.kernels[record.handle];
        if (detail == 0)
            kernel = {};
        kernel.program = lookUp(handles.programs, record.owner);
        kernel.isOlderThanRun = detail != 0;
        break;
    }
    case ObjectEvent::KernelClone: handles.kernels[record.handle] = lookUp(handles.kernels, record.owner); break;
    case ObjectEvent::LocalArgument: handles.kernels[record.handle].localArguments[detail] = record.size; break;
    case ObjectEvent::Memory: addMemory(record, origin); break;
    case ObjectEvent::MemoryFreed: freeAllocation(record.handle, origin); break;
    case ObjectEvent::MemoryRetained: m_memory.retain(lookUp(handles.memoryObjects, record.handle).buffer); break;
    case ObjectEvent::MemoryReleased:
        m_memory.release(lookUp(handles.memoryObjects, record.handle).buffer, origin.time);
        break;
    case ObjectEvent::MemoryHome: {
        const BufferId object = lookUp(handles.memoryObjects, record.handle).buffer;
        m_memory.setHome(object ? object : handles.allocationAt(record.handle).buffer,
                         lookUp(handles.devices, record.owner));
        break;
    }
    case ObjectEvent::CommandList:
        handles.commandLists[record.handle] = lookUp(handles.commandLists, record.owner);
        break;
    case ObjectEvent::UntracedEvent: handles.events[record.handle] = {}; break;
    case ObjectEvent::EventReset: handles.events.remove(record.handle); break;
    case ObjectEvent::UserEvent: handles.events[record.handle] = m_catalogue.userEvents.add({}); break;
    case ObjectEvent::UserEventSet: setUserEvent(record, origin); break;
    case ObjectEvent::CommandBuffer:
        handles.commandBuffers[record.handle] = lookUp(handles.commandBuffers, record.size);
        handles.commandBuffers[record.handle].queue = record.owner;
        break;
    case ObjectEvent::DeviceAddress: handles.addDeviceAddress(record.owner, record.handle); break;
    case ObjectEvent::RecordedCommand: addRecordedCommand(record, handles); break;
    case ObjectEvent::HostMemory: setHostMemory(record, handles); break;
    case ObjectEvent::ImportedMemory:
        if (const BufferId buffer = handles.allocationAt(record.handle).buffer)
            m_memory.markAsAlias(buffer);
        break;
    case ObjectEvent::KernelRegisters: {
        KernelResources& resources = handles.kernels[record.handle].resources[lookUp(handles.devices, record.owner)];
        resources.registers = detail > 0 ? detail : -1;
        resources.spillBytes = static_cast<std::int64_t>(record.size);
        break;
    }
    case ObjectEvent::ListExecution:
    case ObjectEvent::Mapping: break; // StreamReplay handles these as part of a call.
    }
}

void ObjectReplay::replayText(TextField field, Handle subject, const QByteArray& text, const RecordOrigin& origin)
{
    const QString string = field == TextField::DebugInfo || field == TextField::Counts || field == TextField::Api
                               ? QString()
                               : QString::fromUtf8(text);
    ThreadState& thread = m_threads[origin.thread];
    switch (field) {
    case TextField::CommandLine: {
        const QStringList words = string.chopped(string.endsWith(QChar()) ? 1 : 0).split(QChar());
        m_catalogue.processes[origin.handles.process].name = words.first().section('/', -1);
        m_catalogue.processes[origin.handles.process].commandLine = joinShellWords(words);
        break;
    }
    case TextField::ThreadName:
        if (origin.thread)
            m_catalogue.threads[origin.thread].name = string;
        break;
    case TextField::DeviceFact:
        thread.deviceFacts.append({string.section('\t', 0, 0), string.section('\t', 1).trimmed()});
        break;
    case TextField::Source: setSource(lookUp(origin.handles.programs, subject), string); break;
    case TextField::BuildOptions:
        if (thread.build)
            m_catalogue.builds[thread.build].options = string;
        break;
    case TextField::BuildLog:
        if (thread.build)
            m_catalogue.builds[thread.build].log = string;
        break;
    case TextField::KernelName: nameKernel(origin.handles.kernels[subject], text); break;
    case TextField::DebugInfo: readDebugInfo(lookUp(origin.handles.programs, subject), text); break;
    case TextField::Rank: setRank(origin.handles.process, string.toInt()); break;
    case TextField::RankCount: m_rankCount = string.toInt(); break;
    case TextField::WhyUncounted: origin.handles.kernels[subject].whyUncounted = string; break;
    case TextField::OpenedDriver:
    case TextField::ShadowingLibrary: m_bypasses.try_emplace(origin.handles.process, field, string); break;
    case TextField::CountPlan:
    case TextField::Counts:
    case TextField::Api:
    case TextField::Name:
    case TextField::PythonLine:
    case TextField::Module: break; // StreamReplay has passed these on.
    case TextField::UntracedFunction:
    case TextField::Warning:
        if (const auto key = field == TextField::Warning ? Fact::Warning : Fact::UntracedFunction;
            !m_catalogue.allFacts(key).contains(string))
            m_catalogue.addFact(key, string);
        break;
    }
}

void ObjectReplay::warnOfUntracedLoaders()
{
    if (!m_catalogue.hasTrace() || m_catalogue.numberFact(Fact::PausedAtNs))
        return;
    for (const Track& track : m_catalogue.tracks) {
        if (track.kind == TrackKind::Calls)
            m_bypasses.erase(m_catalogue.threads[track.thread].process);
    }
    std::set<QString> warnings;
    for (const auto& [process, bypass] : m_bypasses) {
        const QString text =
            bypass.first == TextField::OpenedDriver
                ? Text::tr("The OpenCL calls of %1 were not traced. It opened the driver '%2' by itself, or through a "
                           "built-in loader "
                           "that takes no layers. Link it to the shared libOpenCL.so, or to a static loader that has "
                           "layers.")
                : Text::tr(
                      "The OpenCL calls of %1 were not traced. '%2' is loaded ahead of the collector and takes the "
                      "loader's place. Choose that runtime with OCL_ICD_VENDORS instead of preloading it.");
        warnings.insert(text.arg(m_catalogue.processes[process].name, bypass.second));
    }
    for (const QString& warning : warnings)
        m_catalogue.addFact(Fact::Warning, warning);
}

void ObjectReplay::warnOfMissingRanks()
{
    if (m_ranks.empty() || std::ssize(m_ranks) >= m_rankCount)
        return;
    m_catalogue.addFact(Fact::Warning,
                        Text::tr("This result holds %1 of the job's %2 ranks. The others made no traced calls, or ran "
                                 "on other hosts. To record those too, let the launcher start queuescope-cl.")
                            .arg(m_ranks.size())
                            .arg(m_rankCount));
}

void ObjectReplay::addQueue(const ObjectRecord& record, Handles& handles)
{
    const auto has = [&](std::int32_t flag) { return (record.header.value & flag) != 0; };
    handles.commandLists.erase(record.handle);
    handles.queues[record.handle] =
        m_catalogue.queues.add({handles.process, deviceFor(record.owner, handles), has(QueueFlag::OutOfOrder),
                                has(QueueFlag::ProfilingRequested), has(QueueFlag::HostTimed),
                                has(QueueFlag::OnDevice) ? QueueRole::OnDevice : QueueRole::Host,
                                has(QueueFlag::NoTimer) ? TimingFlaw::NoTimer : TimingFlaw::None});
}

QueueId ObjectReplay::queueFor(Handle handle, Handles& handles)
{
    QueueId& queue = handles.queues[handle];
    if (!queue)
        queue = m_catalogue.queues.add({handles.process, deviceFor(0, handles)});
    return queue;
}

DeviceId ObjectReplay::addDevice(const FactList& facts, DeviceKind kind, DeviceId parent, ProcessId process)
{
    // Only stable facts identify a device, as some runtimes report the free memory or the current clock rate.
    FactList identity = facts;
    identity.removeIf([](const auto& fact) {
        return !QStringList{"Platform",         "Name", "Driver", "UUID", "PCI Address", "Index in Platform",
                            "Max Compute Units"}
                    .contains(fact.first);
    });
    const HostId host = m_catalogue.hostOf(process);
    std::vector<DeviceId>& identical = m_identicalDevices[{identity, parent, host}];
    const std::size_t seen = identical.empty() ? 0 : m_identicalDevicesSeen[{process, identical.front()}];
    if (seen == identical.size()) {
        QString name = deviceNameIn(facts);
        if (parent)
            name = m_catalogue.devices[parent].name + " part";
        else if (m_catalogue.hosts.size() > 1)
            name += " on " + m_catalogue.hosts[host].name;
        const int use = ++m_deviceNameUses[name];
        if (use > 1 || parent)
            name += QString(" #%1").arg(use);
        identical.push_back(m_catalogue.devices.add({name, kind, parent, {}, host}));
        for (const auto& fact : facts)
            m_catalogue.deviceFacts.add({identical.back(), fact.first, fact.second});
    }
    // A whole device is described again after a fork, so within one process only sub-devices can be identical.
    m_identicalDevicesSeen[{process, identical.front()}] = parent ? seen + 1 : 0;
    return identical[seen];
}

DeviceId ObjectReplay::deviceFor(Handle handle, Handles& handles)
{
    DeviceId& device = handles.devices[handle];
    if (!device)
        device = addDevice({}, DeviceKind::Other, {}, handles.process);
    return device;
}

void ObjectReplay::freeAllocation(Handle address, const RecordOrigin& origin)
{
    if (const auto allocation = origin.handles.allocations.extract(address))
        m_memory.release(allocation.mapped().buffer, origin.time);
}

void ObjectReplay::readDebugInfo(ProgramId program, const QByteArray& image)
{
    const ElfFile file = ElfFile::fromImage(image);
    if (!program || !file)
        return;
    m_definitions[program] = definitionsIn(file);
    m_catalogue.programs[program].name = m_definitions[program].units.join(", ");
}

void ObjectReplay::nameKernel(KernelState& kernel, const QByteArray& name)
{
    kernel.name = demangleKernelName(name);
    const ResolvedFrame definition = m_definitions[kernel.program].functions.value(name);
    kernel.file = definition.file;
    kernel.line = definition.line;
}

void ObjectReplay::addMemory(const ObjectRecord& record, const RecordOrigin& origin)
{
    Handles& handles = origin.handles;
    const auto kind = static_cast<MemoryKind>(record.header.value);
    const BufferId parent = lookUp(handles.memoryObjects, record.owner).buffer;
    Buffer buffer{handles.process, kind, record.size, parent};
    buffer.uploaded = buffer.downloaded = buffer.copied = 0;
    // Only after an attach may a buffer be described later than it was made.
    if (!m_wasAttached)
        buffer.createdAt = origin.time;
    const MemoryState memory{m_catalogue.buffers.add(buffer), record.size, record.pixelBytes,
                             kind == MemoryKind::HostUsm};
    m_memory.add(memory.buffer, origin.time);
    if (kind < MemoryKind::Svm) {
        handles.memoryObjects[record.handle] = memory;
        return;
    }
    handles.memoryObjects.erase(record.handle);
    handles.allocations[record.handle] = memory;
}

void ObjectReplay::setHostMemory(const ObjectRecord& record, Handles& handles)
{
    const auto memory = handles.memoryObjects.find(record.handle);
    if (memory == handles.memoryObjects.end())
        return;
    memory->second.hostAddress = record.owner;
    if (const MemoryState allocation = handles.allocationAt(record.owner); !allocation.isOnHost)
        m_memory.markAsAlias(memory->second.buffer);
}

void ObjectReplay::addRecordedCommand(const ObjectRecord& record, Handles& handles)
{
    const FunctionId function = functionAt(handles.functions, static_cast<std::size_t>(record.header.value));
    CommandBufferState& state = handles.commandBuffers[record.handle];
    if (record.owner != 0) {
        const KernelState kernel = lookUp(handles.kernels, record.owner);
        ++state.contents[kernel.name];
        std::set<BufferId> buffers;
        for (const auto& [index, buffer] : kernel.arguments) {
            if (buffer && buffers.insert(buffer).second)
                ++state.uses.launchesWith[buffer];
        }
    } else if (function) {
        const QString& name = m_catalogue.functions[function].name;
        ++state.contents[name];
        // The functions that record commands have no roles, so only their names tell.
        state.uses.hasCopies |= name.contains("Copy") || name.contains("Memcpy");
    }
}

void ObjectReplay::setUserEvent(const ObjectRecord& record, const RecordOrigin& origin)
{
    const auto event = origin.handles.events.value(record.handle);
    if (const auto* id = std::get_if<UserEventId>(&event); id && !m_catalogue.userEvents[*id].setAt)
        m_catalogue.userEvents[*id] = {origin.thread, origin.time, record.header.value};
}

void ObjectReplay::setSource(ProgramId program, const QString& text)
{
    if (!program)
        return;
    SourceId& source = m_sources[text];
    if (!source)
        source = m_catalogue.sources.add({text});
    m_catalogue.programs[program].source = source;
}

void ObjectReplay::setRank(ProcessId process, std::int32_t number)
{
    RankId& rank = m_catalogue.processes[process].rank;
    if (rank)
        return;
    // The launcher runs under this agent, and its ranks with it.
    if (!m_ranks.contains(number))
        m_ranks[number] = m_catalogue.ranks.add({number});
    rank = m_ranks[number];
}

} // namespace queuescope
