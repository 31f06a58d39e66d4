// Makes commands from enqueues that succeeded, and attaches the completions that come for them later.
#pragma once

#include "model/import/replay/object_replay.h"
#include "model/import/replay/pending_command.h"
#include "model/import/replay/stack_resolver.h"
#include "model/import/replay/zero_copy.h"
#include "model/import/stream/host_clock.h"
#include "model/import/tracks/command_store.h"
#include "model/store/catalogue/build_options.h"
#include "model/store/catalogue/pauses.h"

#include <deque>
#include <unordered_map>

namespace queuescope {

/// Collects the records that the target wrote during a call that executes command lists.
struct PendingExecution {
    std::vector<wire::ObjectRecord> lists; ///< Each is a ListExecution.
    std::vector<wire::Handle> waitList;
    wire::Handle signalled = 0;
};

/// Adds the command or user event that the handle stands for, if any.
void addWait(auto& command, wire::Handle event, const Handles& handles)
{
    const auto meaning = handles.events.value(event);
    if (const auto* id = std::get_if<CommandId>(&meaning))
        command.waitsFor.push_back(*id);
    else if (const auto* user = std::get_if<UserEventId>(&meaning))
        command.waitsForUserEvents.push_back(*user);
}

class CommandReplay {
public:
    CommandReplay(Catalogue& catalogue, ObjectReplay& objects, StackResolver& stacks, const Pauses& pauses,
                  const QString& spillFolder)
        : m_catalogue(catalogue), m_objects(objects), m_stacks(stacks), m_pauses(pauses), m_commands(spillFolder)
    {
    }

    /// Fills in the call's queue, task and command, unless the command only went into a list.
    void enqueue(PendingCommand pending, Call& call, wire::Handle event, const RecordOrigin& origin);
    /// Adds the commands of the lists. The call must have its queue.
    void execute(const PendingExecution& execution, Call& call, const RecordOrigin& origin);
    /// Returns false for a call in a pause, or in the moments before an attach was complete.
    [[nodiscard]] bool wasCollected(const Call& call) const
    {
        return !m_pauses.contain(call.span.start) && (!m_wasAttached || call.span.start > 0);
    }
    /// Applies a completion record to its command. Returns false if the event is unknown.
    bool complete(const wire::CompletionRecord& record, HostClock& clock, Handles& handles);

    /// Gives the commands of the stream that has just been replayed their times.
    void endStream(std::uint64_t hostOriginNs, const Job& job);
    [[nodiscard]] const CommandStore& all() const { return m_commands; }
    /// Returns the latest end time of any command in the streams that have ended.
    [[nodiscard]] Nanoseconds latestEnd() const { return m_latestEnd; }
    [[nodiscard]] const std::map<TaskId, QString>& whyUncounted() const { return m_whyUncounted; }

private:
    struct TaskKey {
        QString name;
        Activity activity;
        std::array<std::uint64_t, 6> sizes{};
        ProgramId program;
        QString contents;
        KernelResources resources;
        QString buildOptions;

        bool operator==(const TaskKey&) const = default;
        struct Hash {
            std::size_t operator()(const TaskKey& key) const
            {
                return qHashMulti(qHashRange(key.sizes.begin(), key.sizes.end()), key.name, key.program.number,
                                  key.contents, key.buildOptions);
            }
        };
    };

    /// A copy that filled a buffer with host data when the buffer was created.
    struct InitialCopy {
        CommandId command;
        BufferId buffer;
        ProcessId process;
        DeviceId firstOfContext;
    };

    void addInitialCopy(const PendingCommand& pending, Call& call, const RecordOrigin& origin);
    void placeInitialCopies();
    void reclassifyZeroCopies(std::size_t first);
    void add(Command command, Call& call, wire::Handle event, wire::Handle signalled,
             std::span<const wire::Handle> semaphores, HostWrites writes, const RecordOrigin& origin);
    TaskId kernelTask(const wire::LaunchRecord& record, const Handles& handles, Command& command);
    TaskId otherTask(const PendingCommand& pending, const RecordOrigin& origin, Command& command);
    TaskId intern(const TaskKey& key);

    Catalogue& m_catalogue;
    ObjectReplay& m_objects;
    StackResolver& m_stacks;
    const Pauses& m_pauses;
    bool m_wasAttached = m_catalogue.wasAttached();
    CommandStore m_commands;
    LatestBuilds m_builds{m_catalogue};
    BufferTraffic m_buffers{m_catalogue};
    ZeroCopy m_zeroCopy{m_catalogue};
    std::set<TaskId> m_mayBeZeroCopy;
    std::vector<InitialCopy> m_initialCopies;
    std::size_t m_firstOfStream = 0;
    Nanoseconds m_latestEnd = 0;
    std::unordered_map<TaskKey, TaskId, TaskKey::Hash> m_tasks;
    std::map<TaskId, QString> m_whyUncounted;
};

} // namespace queuescope
