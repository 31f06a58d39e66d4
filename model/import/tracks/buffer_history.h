// Works out which call made each buffer, what was moved to and from it, and which kernels had it as an argument.
#pragma once

#include "model/store/catalogue/catalogue.h"
#include "model/store/catalogue/events.h"

#include <QHash>
#include <map>

namespace queuescope {

/// Pairs the buffers that one thread describes with the calls that made them. A description follows its call, but a
/// buffer is also described without one: in a pause, and at its first use after an attach.
class BufferCreations {
public:
    /// Takes each call of the thread.
    void endCall(const Call& call, bool isEnqueue, Catalogue& catalogue);
    /// Takes each buffer that the thread describes.
    void describe(BufferId id, Catalogue& catalogue);

private:
    struct Creation {
        Nanoseconds time = 0;
        FunctionId function;
        StackId stack;
    };

    static void assign(const Creation& creation, Buffer& buffer);

    Creation m_creation;  ///< It has no function unless the last call made a buffer.
    BufferId m_described; ///< This is the last buffer that was described since that call.
};

/// Says what the commands in a command buffer do with buffers.
struct RecordedUses {
    std::map<BufferId, int> launchesWith; ///< This many launches have the buffer as an argument.
    bool hasCopies = false;
};

/// Adds up each buffer's transfers and launches.
class BufferTraffic {
public:
    explicit BufferTraffic(Catalogue& catalogue) : m_catalogue(catalogue) {}

    /// Takes a command each time that it is enqueued, or that its list is executed.
    void add(const Command& command);
    /// Takes back the bytes of a transfer that turned out to have moved nothing.
    void takeBack(const Command& command) { addTraffic(command, -1); }
    /// Takes each run of a command buffer, with the command that stands for it.
    void addRun(const RecordedUses& contents, const Command& command);
    /// Writes the stream's uses into the catalogue, ordered by buffer and task.
    void endStream();

private:
    void addLaunches(BufferId buffer, TaskId task, std::int64_t launches);
    void addTraffic(const Command& command, std::int64_t sign);
    [[nodiscard]] std::optional<std::int64_t> bytesOf(const Command& command, const Buffer& buffer) const;

    Catalogue& m_catalogue;
    /// The key holds the buffer's number above the task's. This is a QHash because every launch looks into it.
    QHash<std::uint64_t, std::int64_t> m_launches;
    /// In these spans, each process ran command buffers with copies, whose buffers are not recorded.
    std::map<ProcessId, TimeRange> m_unseenCopies;
};

} // namespace queuescope
