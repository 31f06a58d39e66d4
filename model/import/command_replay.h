// Makes commands from enqueues that succeeded, and attaches the completions that come for them later.
#pragma once

#include "model/import/device_clock.h"
#include "model/import/object_replay.h"
#include "model/import/stack_resolver.h"

#include <deque>

namespace queuescope {

/// What the target wrote before and during an enqueue call.
struct PendingCommand {
    wire::LaunchRecord record{};
    std::vector<CommandId> waitsFor;
    std::vector<UserEventId> waitsForUserEvents;
    std::vector<wire::Handle> buffers;
    wire::Handle mappedAddress = 0;
    StackId stack;
};

class CommandReplay {
public:
    CommandReplay(Catalogue& catalogue, ObjectReplay& objects, StackResolver& stacks)
        : m_catalogue(catalogue), m_objects(objects), m_stacks(stacks)
    {
    }

    const Command& enqueue(PendingCommand pending, const Call& call, wire::Handle event, const RecordOrigin& origin);
    /// False if the event is not that of a known command.
    bool complete(const wire::CompletionRecord& record, Nanoseconds seenFinished, const Handles& handles);

    /// Gives up all commands, on the host's clock and in the order of their ids.
    [[nodiscard]] std::deque<Command> finish(std::uint64_t hostOriginNs);

private:
    struct Completion {
        DeviceTimes times;
        Nanoseconds seenFinished = TimeRange::all().end;
    };
    using TaskKey = std::tuple<QString, Activity, std::array<std::uint64_t, 6>, ProgramId, QString>;

    TaskId kernelTask(const wire::LaunchRecord& record, const Handles& handles, Command& command);
    TaskId otherTask(const PendingCommand& pending, Handles& handles, Command& command);
    TaskId intern(const TaskKey& key);

    Catalogue& m_catalogue;
    ObjectReplay& m_objects;
    StackResolver& m_stacks;
    std::deque<Command> m_commands;
    std::deque<Completion> m_completions;
    std::map<TaskKey, TaskId> m_tasks;
};

} // namespace queuescope
