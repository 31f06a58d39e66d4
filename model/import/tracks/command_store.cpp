#include "model/import/tracks/command_store.h"

namespace queuescope {

CommandId CommandStore::add(const Command& command)
{
    if (size() == std::numeric_limits<std::uint32_t>::max())
        throw Error(Text::tr("A result holds at most %1 commands.").arg(size()));
    const Nanoseconds earliest = std::min(command.call.start, command.span.start);
    if (size() % batchSize == 0)
        m_earliestTimes.push_back(earliest);
    m_earliestTimes.back() = std::min(m_earliestTimes.back(), earliest);

    const CommandId id{static_cast<std::uint32_t>(size() + 1)};
    m_commands.append({.span = command.span,
                       .call = command.call,
                       .queued = command.queued.value_or(ReplayedCommand::unknown),
                       .submitted = command.submitted.value_or(ReplayedCommand::unknown),
                       .bytes = command.bytes.value_or(ReplayedCommand::unknown),
                       .duration = command.duration,
                       .listsAt = m_lists.size(),
                       .id = id,
                       .task = command.task,
                       .queue = command.queue,
                       .thread = command.thread,
                       .function = command.function,
                       .stack = command.stack,
                       .error = command.error,
                       .timing = command.timing,
                       .checksum = command.checksum.value_or(0),
                       .hasChecksum = command.checksum.has_value(),
                       .usesPageableMemory = command.usesPageableMemory,
                       .isBlocking = command.isBlocking});
    const auto addList = [this](const auto& list) {
        m_lists.append(static_cast<std::uint32_t>(list.size()));
        for (const auto member : list)
            m_lists.append(member.number);
    };
    addList(command.waitsFor);
    addList(command.waitsForUserEvents);
    addList(command.buffers);
    return id;
}

Command CommandStore::whole(CommandId id) const
{
    const auto known = [](std::int64_t number) {
        return number == ReplayedCommand::unknown ? std::nullopt : std::optional(number);
    };
    const ReplayedCommand& stored = (*this)[id];
    Command command{.span = stored.span,
                    .id = id,
                    .task = stored.task,
                    .queue = stored.queue,
                    .thread = stored.thread,
                    .function = stored.function,
                    .call = stored.call,
                    .timing = stored.timing,
                    .error = stored.error,
                    .isBlocking = stored.isBlocking,
                    .queued = known(stored.queued),
                    .submitted = known(stored.submitted),
                    .duration = stored.duration,
                    .bytes = known(stored.bytes),
                    .stack = stored.stack,
                    .checksum = stored.hasChecksum ? std::optional(stored.checksum) : std::nullopt,
                    .usesPageableMemory = stored.usesPageableMemory};
    std::size_t next = stored.listsAt;
    const auto readList = [&](auto& list) {
        list.resize(m_lists[next++]);
        for (auto& member : list)
            member.number = m_lists[next++];
    };
    readList(command.waitsFor);
    readList(command.waitsForUserEvents);
    readList(command.buffers);
    return command;
}

} // namespace queuescope
