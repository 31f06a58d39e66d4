#include "model/import/observed_times.h"

#include <map>

namespace queuescope {

void settleObservedTimes(std::deque<Command>& commands, std::size_t first, const Catalogue& catalogue)
{
    struct Observed {
        Command* command;
        std::vector<Command*> follows;
    };
    std::vector<Observed> all;
    std::map<QueueId, Command*> lastInQueue;
    for (std::size_t index = first; index < commands.size(); ++index) {
        Command& command = commands[index];
        if (command.timing != Timing::Observed)
            continue;
        Observed& observed = all.emplace_back(Observed{&command});
        for (const CommandId id : command.waitsFor)
            observed.follows.push_back(&commands[id.number - 1]);
        if (Command* before = std::exchange(lastInQueue[command.queue], &command);
            before && !catalogue.queues[command.queue].isOutOfOrder)
            observed.follows.push_back(before);
    }
    // Once a command has been seen to end, so have all that it follows.
    for (auto observed = all.rbegin(); observed != all.rend(); ++observed) {
        for (Command* earlier : observed->follows) {
            if (earlier->timing == Timing::Observed)
                earlier->span.end = std::min(earlier->span.end, observed->command->span.end);
        }
    }
    for (const auto& [command, follows] : all) {
        for (const Command* earlier : follows)
            command->span.start = std::max(command->span.start, earlier->span.end);
        for (const UserEventId event : command->waitsForUserEvents)
            command->span.start = std::max(command->span.start, catalogue.userEvents[event].setAt.value_or(0));
    }
    for (const Observed& observed : all) {
        Command& command = *observed.command;
        command.duration = std::max<Nanoseconds>(0, command.span.length());
        if (command.duration == 0) {
            command.timing = Timing::Unobserved;
            command.span = {command.call.start, command.call.start};
        }
    }
}

} // namespace queuescope
