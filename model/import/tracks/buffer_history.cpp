#include "model/import/tracks/buffer_history.h"

namespace queuescope {
namespace {

bool makesMemory(const ApiFunction& function)
{
    const bool isOfMemory =
        function.object == wire::ObjectKind::MemoryObject || function.object == wire::ObjectKind::Allocation;
    return isOfMemory && (function.role == FunctionRole::Create || function.role == FunctionRole::Allocate);
}

/// Returns the sum that a transfer adds to, or null if the activity is no transfer of a known direction.
std::optional<std::int64_t>* trafficOf(Buffer& buffer, Activity activity)
{
    // Host USM is the host's side of an upload or a download, whose bytes would otherwise count twice.
    const bool isOnHost = buffer.kind == wire::MemoryKind::HostUsm;
    switch (activity) {
    case Activity::Upload: return isOnHost ? &buffer.copied : &buffer.uploaded;
    case Activity::Download: return isOnHost ? &buffer.copied : &buffer.downloaded;
    case Activity::DeviceCopy:
    case Activity::HostCopy: return &buffer.copied;
    default: return nullptr;
    }
}

} // namespace

void BufferCreations::endCall(const Call& call, bool isEnqueue, Catalogue& catalogue)
{
    const BufferId described = std::exchange(m_described, {});
    m_creation = {};
    if (!call.returned || call.isError || !makesMemory(catalogue.functions[call.function]))
        return;
    const Creation creation{call.span.start, call.function, call.stack};
    // A call that also fills the buffer describes it before it returns, as that copy has to name it.
    if (isEnqueue && described)
        assign(creation, catalogue.buffers[described]);
    else
        m_creation = creation;
}

void BufferCreations::describe(BufferId id, Catalogue& catalogue)
{
    const BufferId before = std::exchange(m_described, id);
    if (!m_creation.function)
        return;
    // A parent from before an attach is described between the call and the buffer that it made.
    if (before && before == catalogue.buffers[id].parent && catalogue.wasAttached()) {
        assign({}, catalogue.buffers[before]);
    } else if (before) {
        m_creation = {};
        return;
    }
    assign(m_creation, catalogue.buffers[id]);
}

void BufferCreations::assign(const Creation& creation, Buffer& buffer)
{
    buffer.createdAt = creation.function ? std::optional(creation.time) : std::nullopt;
    buffer.createdBy = creation.function;
    buffer.stack = creation.stack;
}

void BufferTraffic::add(const Command& command)
{
    if (m_catalogue.tasks[command.task].activity != Activity::Kernel)
        return addTraffic(command, 1);
    for (const BufferId buffer : command.buffers)
        addLaunches(buffer, command.task, 1);
}

void BufferTraffic::addRun(const RecordedUses& contents, const Command& command)
{
    for (const auto& [buffer, launches] : contents.launchesWith)
        addLaunches(buffer, command.task, launches);
    if (contents.hasCopies) {
        const ProcessId process = m_catalogue.queues[command.queue].process;
        m_unseenCopies.try_emplace(process, command.call).first->second.end = command.call.end;
    }
}

void BufferTraffic::endStream()
{
    std::vector<std::pair<std::uint64_t, std::int64_t>> uses(m_launches.constKeyValueBegin(),
                                                             m_launches.constKeyValueEnd());
    m_launches = {};
    std::ranges::sort(uses);
    for (const auto& [key, launches] : uses) {
        m_catalogue.bufferUses.add(
            {{static_cast<std::uint32_t>(key >> 32)}, {static_cast<std::uint32_t>(key)}, launches});
    }
    for (const auto& [process, span] : std::exchange(m_unseenCopies, {})) {
        for (Buffer& buffer : m_catalogue.buffers) {
            const bool wasAlive =
                buffer.createdAt.value_or(0) <= span.end && buffer.releasedAt.value_or(span.end) >= span.start;
            if (buffer.process == process && wasAlive)
                buffer.copied.reset();
        }
    }
}

void BufferTraffic::addLaunches(BufferId buffer, TaskId task, std::int64_t launches)
{
    m_launches[std::uint64_t{buffer.number} << 32 | task.number] += launches;
}

void BufferTraffic::addTraffic(const Command& command, std::int64_t sign)
{
    const Activity activity = m_catalogue.tasks[command.task].activity;
    for (const BufferId id : command.buffers) {
        Buffer& buffer = m_catalogue.buffers[id];
        if (activity == Activity::UnknownCopy)
            buffer.uploaded = buffer.downloaded = buffer.copied = std::nullopt;
        std::optional<std::int64_t>* sum = trafficOf(buffer, activity);
        if (!sum || !*sum)
            continue;
        const std::optional<std::int64_t> bytes = bytesOf(command, buffer);
        if (!bytes || __builtin_add_overflow(**sum, sign * *bytes, &**sum))
            sum->reset();
    }
}

/// A copy moves all its bytes for each of its two buffers, but a migration shares them out among any number.
std::optional<std::int64_t> BufferTraffic::bytesOf(const Command& command, const Buffer& buffer) const
{
    if (!command.bytes || *command.bytes < 0)
        return std::nullopt;
    const Activity activity = m_catalogue.tasks[command.task].activity;
    std::uint64_t wholeBytes = 0;
    int onDevices = 0;
    for (const BufferId id : command.buffers) {
        wholeBytes += m_catalogue.buffers[id].bytes;
        if (m_catalogue.buffers[id].kind != wire::MemoryKind::HostUsm)
            ++onDevices;
    }
    if (activity == Activity::DeviceCopy || onDevices <= 1)
        return command.bytes;
    if (std::cmp_equal(wholeBytes, *command.bytes))
        return static_cast<std::int64_t>(buffer.bytes);
    return std::nullopt;
}

} // namespace queuescope
