#include "model/diagnosis/dependencies.h"

namespace queuescope {

namespace {

void addEdge(Dependencies& found, const Trace& trace, const Command& earlier, const Command& later, Tie tie)
{
    found.edges.push_back({&earlier, &later});
    const Hold& behindMarker = found.holds[trace.indexOf(earlier)];
    const Hold hold = trace.isWork(earlier) ? Hold{earlier.span.end, &earlier, {}, tie} : behindMarker;
    if (Hold& latest = found.holds[trace.indexOf(later)]; hold.until > latest.until)
        latest = hold;
}

void addStatedEdges(Dependencies& found, const Trace& trace)
{
    struct QueueState {
        const Command* barrier = nullptr;
        std::vector<const Command*> open; ///< That no later command has waited for as a whole.
    };
    std::map<QueueId, QueueState> queues;
    for (const Command& command : trace.commands) {
        for (const CommandId id : command.waitsFor) {
            if (const Command* earlier = trace.find(id))
                addEdge(found, trace, *earlier, command, Tie::WaitList);
        }
        for (const UserEventId event : command.waitsForUserEvents) {
            const Nanoseconds setAt = trace.catalogue.userEvents[event].setAt.value_or(0);
            if (Hold& hold = found.holds[trace.indexOf(command)]; setAt > hold.until)
                hold = {setAt, nullptr, event};
        }
        QueueState& queue = queues[command.queue];
        const bool isInOrder = !trace.catalogue.queues[command.queue].isOutOfOrder;
        const QString& name = trace.catalogue.tasks[command.task].name;
        const bool isBarrier = !trace.isWork(command) && (name.contains("Barrier") || name.contains("WaitOnEvents"));
        const bool isForAll = (isBarrier || (!trace.isWork(command) && name.contains("Marker"))) &&
                              command.waitsFor.empty() && command.waitsForUserEvents.empty();
        if (isInOrder || isForAll) {
            for (const Command* earlier : std::exchange(queue.open, {}))
                addEdge(found, trace, *earlier, command, Tie::QueueOrder);
        } else if (queue.barrier) {
            addEdge(found, trace, *queue.barrier, command, Tie::QueueOrder);
        }
        queue.open.push_back(&command);
        if (isBarrier)
            queue.barrier = &command;
    }
}

void addObservedEdges(Dependencies& found, const Trace& trace)
{
    std::vector<const Command*> byEnd;
    for (const Command& command : trace.commands) {
        if (trace.isWork(command))
            byEnd.push_back(&command);
    }
    std::stable_sort(byEnd.begin(), byEnd.end(),
                     [](const Command* one, const Command* other) { return one->span.end < other->span.end; });
    std::map<DeviceId, std::vector<const Command*>> onDevice;
    std::map<BufferId, std::vector<const Command*>> onBuffer;
    for (const Command* command : byEnd) {
        const auto tryLastOf = [&](std::vector<const Command*>& ended, Tie tie) {
            const TimeRange delay{std::max(command->call.start, found.holds[trace.indexOf(*command)].until),
                                  command->span.start};
            const auto after = std::partition_point(ended.begin(), ended.end(),
                                                    [&](const Command* other) { return other->span.end <= delay.end; });
            if (after != ended.begin() && explainsDelay(after[-1]->span.end, delay))
                addEdge(found, trace, *after[-1], *command, tie);
            ended.push_back(command);
        };
        tryLastOf(onDevice[trace.deviceOf(*command)], Tie::BusyDevice);
        for (const BufferId buffer : command->buffers)
            tryLastOf(onBuffer[buffer], Tie::SharedBuffer);
    }
}

void addWaits(Dependencies& found, const Trace& trace)
{
    for (const auto& [thread, own] : trace.threads) {
        for (const Call& call : own.calls) {
            if (trace.waitsIn(call))
                found.waits.push_back({thread, &call});
        }
    }
    std::stable_sort(found.waits.begin(), found.waits.end(), [](const HostWait& one, const HostWait& other) {
        return one.call->span.start < other.call->span.start;
    });

    struct QueueState {
        std::vector<const Command*> commands;
        std::size_t covered = 0;
        const Command* latest = nullptr;
    };
    std::map<QueueId, QueueState> queues;
    for (const Command& command : trace.commands)
        queues[command.queue].commands.push_back(&command);
    for (HostWait& wait : found.waits) {
        const Call& call = *wait.call;
        if (trace.roleOf(call) == CallRole::QueueWait) {
            QueueState& queue = queues[call.queue];
            for (; queue.covered < queue.commands.size() && queue.commands[queue.covered]->call.start < call.span.start;
                 ++queue.covered) {
                wait.awaited.push_back(queue.commands[queue.covered]);
                if (!queue.latest || wait.awaited.back()->span.end >= queue.latest->span.end)
                    queue.latest = wait.awaited.back();
            }
            if (queue.latest && std::find(wait.awaited.begin(), wait.awaited.end(), queue.latest) == wait.awaited.end())
                wait.awaited.push_back(queue.latest);
        }
        for (const CommandId id : call.enqueued ? std::vector{call.enqueued} : call.awaited) {
            if (const Command* command = trace.find(id))
                wait.awaited.push_back(command);
        }
        for (const Command* command : wait.awaited) {
            if (command->span.end <= call.span.end && (!wait.last || command->span.end > wait.last->span.end))
                wait.last = command;
        }
        found.waitOfCall[&call] = &wait;
    }
}

} // namespace

Dependencies::Dependencies(const Trace& trace) : holds(trace.commands.size())
{
    for (const auto add : {addStatedEdges, addObservedEdges, addWaits}) {
        trace.query.job.throwIfCancelled();
        add(*this, trace);
    }
}

} // namespace queuescope
