#include "model/import/replay/stream_replay.h"

namespace queuescope {
namespace {

using namespace wire;

constexpr std::size_t bytesBetweenReports = 1 << 20;
constexpr double shareOfRecords = 0.85;

/// Returns the run's clock pairs, with each host time converted to the result's time.
std::vector<ClockPair> clockPairsOf(const PlacedStream& stream, const RawRun& run)
{
    std::vector<ClockPair> pairs = run.clockPairs;
    for (ClockPair& pair : pairs)
        pair.hostNs = std::max<Nanoseconds>(0, stream.timeOf(pair.hostNs));
    return pairs;
}

void replayEventsOfExecution(const RawRecord& record, PendingExecution& execution)
{
    for (RawBytes rest = record.tailAfter<RecordHeader>(); !rest.empty(); rest = rest.subspan(sizeof(Handle))) {
        if (static_cast<HandleList>(record.header.code) == HandleList::ExecutionWaitList)
            execution.waitList.push_back(readAs<Handle>(rest));
        else
            execution.signalled = readAs<Handle>(rest);
    }
}

} // namespace

StreamReplay::StreamReplay(const PlacedStream& stream, const RawRun& run, SharedReplay& shared)
    : m_stream(stream), m_run(run), m_shared(shared), m_catalogue(shared.writer.catalogue()),
      m_listedFunctions(shared.functions.tableOfNames(stream.raw->allFacts(Fact::Function))),
      m_clock(clockPairsOf(stream, run), 0), m_rings(run.rings.size()), m_keepsTrace(m_catalogue.hasTrace()),
      m_wasAttached(m_catalogue.wasAttached())
{
}

std::size_t StreamReplay::run(const Job& job)
{
    const RawStream& raw = *m_stream.raw;
    RecordMerge records(m_run);
    std::size_t doneBytes = 0;
    std::size_t nextReport = 0;
    while (const RawRecord* record = records.next()) {
        replay(*record);
        doneBytes += record->bytes.size();
        if (doneBytes >= nextReport) {
            nextReport += bytesBetweenReports;
            raw.noteRead(bytesBetweenReports);
            job.report(shareOfRecords * static_cast<double>(doneBytes) / static_cast<double>(m_run.recordBytes));
        }
    }
    for (auto& track : m_callTracks)
        track.second.flush();
    for (auto& track : m_overheadTracks)
        track.second.flush();
    for (const auto& [image, handles] : m_images) {
        m_shared.objects.memory().endProcess(handles.process, handles.lastSeen);
        m_shared.annotations.endProcess(handles.process, handles.lastSeen);
    }
    m_shared.annotations.flush();
    m_shared.commands.endStream(m_stream.firstNs() - m_stream.span().start, job.part(shareOfRecords, 1));
    // A truncated stream may end in part of one record, which does not count as damage.
    const bool isOnlyCut = !raw.isComplete() && records.skippedBytes() < maxRecordBytes;
    return isOnlyCut ? 0 : records.skippedBytes();
}

void StreamReplay::replay(const RawRecord& record)
{
    RingState& ring = m_rings[record.ringIndex];
    if (!ring.handles) {
        ring.handles = &m_images[record.image];
        if (!ring.handles->process) {
            ring.handles->process = m_catalogue.processes.add({.rank = m_stream.rank});
            ring.handles->functions = m_listedFunctions;
        }
    }
    const RecordOrigin origin{*ring.handles, ring.thread, m_clock(record.header.time)};
    origin.handles.lastSeen = std::max(origin.handles.lastSeen, origin.time);
    switch (record.header.type) {
    case RecordType::Call:
    case RecordType::EnqueueCall:
    case RecordType::QueueCall:
    case RecordType::WaitCall:
    case RecordType::ArgumentCall:
    case RecordType::UnfinishedCall: return replayCall(record, ring, origin);
    case RecordType::Command: return ring.enqueues.push_back({record.as<LaunchRecord>()});
    case RecordType::Handles: return replayHandles(record, ring);
    case RecordType::Text: return replayText(record, ring, origin);
    case RecordType::Process: return replayProcess(record.as<ProcessRecord>(), origin.handles);
    case RecordType::Thread: return replayThread(record.header.value, ring);
    case RecordType::Completion:
        if (m_shared.commands.complete(record.as<CompletionRecord>(), m_clock, origin.handles))
            return;
        if (!m_wasAttached)
            ++m_shared.unresolvedRecords;
        return;
    case RecordType::CallSite: return ring.sites.beginCall(record.header);
    case RecordType::SiteFrames:
        if (m_keepsTrace)
            ring.sites.describe(record, origin.handles);
        return;
    case RecordType::Transfer:
        if (!ring.enqueues.empty() && ring.enqueues.back().record.command.header.time == record.header.time)
            ring.enqueues.back().transfer = record.as<TransferRecord>();
        return;
    case RecordType::Object: return replayObject(record.as<ObjectRecord>(), ring, origin);
    case RecordType::KernelResources: {
        const auto resources = record.as<KernelResourcesRecord>();
        origin.handles.kernels[resources.kernel].resources[lookUp(origin.handles.devices, resources.device)] = {
            resources.header.value > 0 ? resources.header.value : -1, resources.localBytes, resources.privateBytes};
        return;
    }
    case RecordType::Annotation:
        if (!m_shared.annotations.replay(record.as<AnnotationRecord>(), m_clock, origin))
            ++m_shared.unresolvedRecords;
        return;
    case RecordType::Overhead: return replayOverhead(record.as<OverheadRecord>(), origin);
    }
    ++m_shared.unresolvedRecords;
}

void StreamReplay::replayOverhead(const OverheadRecord& record, const RecordOrigin& origin)
{
    // Shorter times are left in the sum alone, which keeps the result small.
    constexpr Nanoseconds shortestKept = 1000;
    TimeRange span{m_clock(record.start), origin.time};
    m_shared.overhead[static_cast<OverheadKind>(record.header.code)] += span.length();
    if (!m_keepsTrace || !origin.thread || span.length() < shortestKept)
        return;
    const Track owner{.kind = TrackKind::Overhead, .thread = origin.thread};
    TrackWriter<Bar>& track = m_overheadTracks.try_emplace(origin.thread, m_shared.writer, owner).first->second;
    span.start = std::max({span.start, track.end(), Nanoseconds{0}}); // One may enclose another.
    if (span.length() > 0)
        track.append(Bar::single(span));
}

void StreamReplay::replayProcess(const ProcessRecord& record, Handles& handles)
{
    const ProcessId process = handles.process;
    if (const auto parent = m_images.find(record.forkedFromImage); parent != m_images.end()) {
        handles = parent->second;
        handles.process = process;
        for (auto& queue : handles.queues) {
            Queue copy = m_catalogue.queues[queue.second];
            copy.process = process;
            queue.second = m_catalogue.queues.add(copy);
        }
    }
    m_catalogue.processes[process].pid = record.header.value;
    m_catalogue.processes[process].parentPid = record.parentPid;
}

void StreamReplay::replayThread(std::int32_t tid, RingState& ring)
{
    ThreadId& thread = m_threads[{ring.handles->process, tid}];
    if (!thread)
        thread = m_catalogue.threads.add({ring.handles->process, tid});
    ring = {ring.handles, thread, std::move(ring.sites)};
}

void StreamReplay::replayText(const RawRecord& record, RingState& ring, const RecordOrigin& origin)
{
    const auto part = record.as<TextRecord>();
    const RawBytes tail = record.tailAfter<TextRecord>();
    // A full ring may have dropped any piece. The agent has counted those as lost.
    const TextRecord& last = ring.text.lastPiece;
    const bool isSameText = last.remaining != 0 && last.header.time == part.header.time &&
                            last.header.code == part.header.code && last.subject == part.subject;
    if (!isSameText)
        ring.text = {};
    else if (last.remaining != part.remaining + part.header.value)
        ring.text.hasGap = true;
    ring.text.lastPiece = part;
    ring.text.bytes += QByteArrayView(tail.first(std::min<std::size_t>(tail.size(), record.header.value)));
    if (part.remaining != 0 || ring.text.hasGap)
        return;
    const QByteArray text = std::exchange(ring.text.bytes, {});
    const auto field = static_cast<TextField>(record.header.code);
    if (field == TextField::Api) {
        const bool wasAdded = m_shared.functions.addDescriptor(text, origin.handles.functions);
        if (!wasAdded)
            ++m_shared.unresolvedRecords;
    }
    if (field == TextField::Name)
        origin.handles.names[part.subject] = m_shared.annotations.intern(QString::fromUtf8(text));
    if (field == TextField::Module && m_keepsTrace)
        origin.handles.modules[part.subject] = m_shared.stacks.addModule(text);
    if (field == TextField::PythonLine && m_keepsTrace)
        origin.handles.pythonLines[part.subject] = m_shared.stacks.addPythonLine(text);
    if (field == TextField::CountPlan)
        origin.handles.countPlans[part.subject] = readCountPlan(text);
    if (field == TextField::Counts)
        replayCounts(part.subject, text, origin.handles);
    m_shared.objects.replayText(field, part.subject, text, origin);
}

void StreamReplay::replayCounts(Handle event, const QByteArray& packed, const Handles& handles)
{
    const auto meaning = handles.events.value(event);
    const auto* command = std::get_if<CommandId>(&meaning);
    if (!command)
        return;
    const bool wasAdded = m_shared.counts.add(m_shared.commands.all()[*command], packed, handles);
    if (!wasAdded)
        ++m_shared.unresolvedRecords;
}

void StreamReplay::replayHandles(const RawRecord& record, RingState& ring)
{
    const auto list = static_cast<HandleList>(record.header.code);
    if (list == HandleList::ExecutionWaitList || list == HandleList::ExecutionSignalled)
        return replayEventsOfExecution(record, ring.execution);
    if (list != HandleList::Awaited && ring.enqueues.empty()) {
        ++m_shared.unresolvedRecords;
        return;
    }
    if (list == HandleList::HostStack) {
        ring.enqueues.back().stack = m_shared.stacks.intern(locationsIn(record, *ring.handles));
        return;
    }
    for (RawBytes rest = record.tailAfter<RecordHeader>(); !rest.empty(); rest = rest.subspan(sizeof(Handle))) {
        const auto handle = readAs<Handle>(rest);
        if (list == HandleList::Awaited) {
            const auto event = ring.handles->events.value(handle);
            if (const auto* command = std::get_if<CommandId>(&event))
                ring.awaited[record.header.time].push_back(*command);
            continue;
        }
        PendingCommand& pending = ring.enqueues.back();
        if (list == HandleList::Buffers)
            pending.buffers.push_back(handle);
        else if (list == HandleList::Signalled)
            pending.signalled = handle;
        else if (list == HandleList::Semaphores)
            pending.semaphores.push_back(handle);
        else if (ring.handles->commandLists.contains(pending.record.command.queue))
            pending.laterWaits.push_back(handle);
        else
            addWaitOf(pending, handle, *ring.handles);
    }
}

void StreamReplay::addWaitOf(PendingCommand& pending, Handle event, const Handles& handles) const
{
    const std::size_t commandsBefore = pending.waitsFor.size();
    const std::size_t userEventsBefore = pending.waitsForUserEvents.size();
    addWait(pending, event, handles);
    if (pending.waitsForUserEvents.size() > userEventsBefore)
        pending.awaitsHost |= !m_catalogue.userEvents[pending.waitsForUserEvents.back()].setAt;
    else
        pending.awaitsHost |= pending.waitsFor.size() == commandsBefore;
}

void StreamReplay::replayObject(const ObjectRecord& record, RingState& ring, const RecordOrigin& origin)
{
    m_shared.objects.replay(record, origin);
    Handles& handles = origin.handles;
    const auto event = static_cast<ObjectEvent>(record.header.code);
    if (event == ObjectEvent::ListExecution) {
        ring.execution.lists.push_back(record);
    } else if (event == ObjectEvent::Memory) {
        ring.creations.describe({static_cast<std::uint32_t>(m_catalogue.buffers.size())}, m_catalogue);
    } else if (event == ObjectEvent::Mapping && record.owner != 0) {
        handles.hostMemory.addMapping({record.handle, lookUp(handles.memoryObjects, record.owner).bytes});
    } else if (event == ObjectEvent::Mapping && !ring.enqueues.empty()) {
        ring.enqueues.back().mappedAddress = record.handle;
    } else if (event == ObjectEvent::HostMemory || event == ObjectEvent::MemoryReleased) {
        const MemoryState memory = lookUp(handles.memoryObjects, record.handle);
        if (memory.buffer && m_shared.objects.memory().hasEnded(memory.buffer))
            handles.hostMemory.removeBuffer(memory.buffer);
        else if (memory.buffer && event == ObjectEvent::HostMemory)
            handles.hostMemory.addBuffer(memory.buffer, {record.owner, memory.bytes});
    }
}

void StreamReplay::replayCall(const RawRecord& record, RingState& ring, const RecordOrigin& origin)
{
    const RecordType type = record.header.type;
    const Ticks startTicks = record.as<CallRecord>().start;
    Call call{.function = functionAt(origin.handles.functions, record.header.code & ((1U << functionBits) - 1)),
              .result = record.header.value,
              .returned = type != RecordType::UnfinishedCall};
    if (!ring.thread || !call.function) {
        ++m_shared.unresolvedRecords;
        return;
    }
    call.stack = ring.sites.endCall(startTicks, m_shared.stacks);
    call.isError = m_shared.functions.isError(call.function, call.result);
    TrackWriter<Call>& track =
        callTrack(ring, std::min<unsigned>(record.header.code >> functionBits, maxCallDepth - 1));
    const Nanoseconds start = m_clock(startTicks);
    if (!call.returned && start < track.end())
        return; // The process died just after recording the return.
    call.span.start = std::max(start, track.end());
    call.span.end = std::max(call.span.start, origin.time);

    const bool isEnqueue = !ring.enqueues.empty() && ring.enqueues.back().record.command.header.time == startTicks;
    if (type == RecordType::EnqueueCall || (!call.returned && isEnqueue)) {
        replayEnqueue(record.as<SubjectCallRecord>(), ring, origin, call);
    } else if (type == RecordType::QueueCall) {
        call.queue = queueOfCall(record.as<SubjectCallRecord>().subject, call.function, ring);
        m_shared.commands.execute(std::exchange(ring.execution, {}), call, origin);
    } else if (type == RecordType::ArgumentCall && !call.isError) {
        const auto argument = record.as<ArgumentCallRecord>();
        origin.handles.kernels[argument.kernel].arguments[argument.index] =
            origin.handles.bufferOfArgument(argument.value);
    } else if (!ring.awaited.empty()) {
        if (auto awaited = ring.awaited.extract(startTicks))
            call.awaited = std::move(awaited.mapped());
    }
    ring.creations.endCall(call, type == RecordType::EnqueueCall, m_catalogue);
    if (m_keepsTrace && m_shared.commands.wasCollected(call))
        track.append(std::move(call));
}

QueueId StreamReplay::queueOfCall(Handle subject, FunctionId function, RingState& ring)
{
    if (!ring.execution.lists.empty())
        return m_shared.objects.queueFor(subject, *ring.handles);
    // A call has no field for a device, so one of the device's queues stands for it.
    if (m_catalogue.functions[function].role == FunctionRole::WaitForDevice)
        return ring.handles->firstQueueOn(subject, m_catalogue);
    return lookUp(ring.handles->queues, subject);
}

void StreamReplay::replayEnqueue(const SubjectCallRecord& record, RingState& ring, const RecordOrigin& origin,
                                 Call& call)
{
    // Pending enqueues that started later belong to calls that were left by an exception.
    while (!ring.enqueues.empty() && ring.enqueues.back().record.command.header.time > record.call.start)
        ring.enqueues.pop_back();
    if (ring.enqueues.empty() || ring.enqueues.back().record.command.header.time != record.call.start) {
        ++m_shared.unresolvedRecords;
        return;
    }
    PendingCommand pending = std::move(ring.enqueues.back());
    ring.enqueues.pop_back();
    if (call.stack)
        pending.stack = call.stack;
    if (!origin.handles.commandLists.contains(pending.record.command.queue))
        call.queue = lookUp(origin.handles.queues, pending.record.command.queue);
    if (call.returned && !call.isError)
        m_shared.commands.enqueue(std::move(pending), call, record.subject, origin);
}

TrackWriter<Call>& StreamReplay::callTrack(RingState& ring, unsigned depth)
{
    if (!ring.tracks[depth]) {
        const Track track{.kind = TrackKind::Calls, .thread = ring.thread, .row = static_cast<std::int32_t>(depth)};
        ring.tracks[depth] = &m_callTracks.try_emplace({ring.thread, depth}, m_shared.writer, track).first->second;
    }
    return *ring.tracks[depth];
}

} // namespace queuescope
