// Holds the commands of a run while it is being finalised, in id order. Past a memory budget, they spill to a file.
#pragma once

#include "model/import/tracks/paged_list.h"
#include "model/job.h"
#include "model/store/catalogue/events.h"

namespace queuescope {

/// Holds the timestamps that the runtime reported for one command, on the device's clock. A missing one is 0.
struct DeviceTimes {
    std::uint64_t queued = 0;
    std::uint64_t submitted = 0;
    std::uint64_t start = 0;
    std::uint64_t end = 0;
};

/// A fixed-size form of Command, without its lists but with the raw data of its completion.
struct ReplayedCommand {
    static constexpr Nanoseconds unknown = std::numeric_limits<Nanoseconds>::min();

    TimeRange span;
    TimeRange call;
    Nanoseconds queued = unknown;
    Nanoseconds submitted = unknown;
    std::int64_t bytes = unknown;
    Nanoseconds duration = 0;
    DeviceTimes device;
    Nanoseconds seenFinished = TimeRange::all().end;
    std::uint64_t listsAt = 0;
    CommandId id;
    TaskId task;
    QueueId queue;
    ThreadId thread;
    FunctionId function;
    StackId stack;
    std::int32_t error = 0;
    Timing timing = Timing::NotFinished;
    std::uint32_t checksum = 0;
    bool hasChecksum = false;
    bool usesPageableMemory = false;
    bool isBlocking = false;
    bool isBracketed = false; ///< If true, the device times come from barriers before and after the command.

    [[nodiscard]] bool isTimed() const { return hasTimes(timing); }
};

class CommandStore {
public:
    static constexpr std::size_t usualMemoryBytes = std::size_t{160} << 20;

    explicit CommandStore(const QString& spillFolder, std::size_t memoryBytes = usualMemoryBytes)
        : m_commands(spillFolder, memoryBytes), m_lists(spillFolder, memoryBytes / 8)
    {
    }

    [[nodiscard]] std::size_t size() const { return m_commands.size(); }
    /// Adds the command and returns its new id. None of its times may later be set to before the start of its call.
    CommandId add(const Command& command);
    /// The reference that this or edit() returns is valid only until the store is next used.
    const ReplayedCommand& operator[](CommandId id) const { return m_commands[id.number - 1]; }
    ReplayedCommand& edit(CommandId id) { return m_commands.edit(id.number - 1); }
    /// Returns a copy of the command, including its lists.
    [[nodiscard]] Command whole(CommandId id) const;

    /// Visits the commands from the index `first` on. `visit` must not use the store.
    void forEach(const Job& job, auto visit, std::size_t first = 0) const
    {
        for (std::size_t index = first; index < size(); ++index) {
            if (index % batchSize == 0)
                job.report(static_cast<double>(index - first) / static_cast<double>(size() - first));
            visit(m_commands[index]);
        }
    }

    /// Visits all commands in batches, for a caller that sorts them by time. After each batch, `flushBefore` gets a
    /// time that no time of any later command precedes. `flushBefore` may use the store.
    void sweep(const Job& job, auto visit, auto flushBefore) const
    {
        std::vector<Nanoseconds> earliest = m_earliestTimes;
        earliest.push_back(std::numeric_limits<Nanoseconds>::max());
        for (std::size_t batch = earliest.size() - 1; batch-- > 0;)
            earliest[batch] = std::min(earliest[batch], earliest[batch + 1]);
        for (std::size_t first = 0; first < size(); first += batchSize) {
            job.report(static_cast<double>(first) / static_cast<double>(size()));
            for (std::size_t index = first; index < std::min(size(), first + batchSize); ++index)
                visit(m_commands[index]);
            flushBefore(earliest[first / batchSize + 1]);
        }
    }

private:
    static constexpr std::size_t batchSize = 128;

    PagedList<ReplayedCommand> m_commands;
    PagedList<std::uint32_t> m_lists;         ///< Each list is stored as its length followed by its members.
    std::vector<Nanoseconds> m_earliestTimes; ///< Holds the earliest time of each batch of commands.
};

} // namespace queuescope
