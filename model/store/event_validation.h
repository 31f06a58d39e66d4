// Checks that an event from a file refers only to entities in the catalogue, so that its ids are safe as indices.
#pragma once

#include "model/store/catalogue/catalogue.h"
#include "model/store/catalogue/task_totals.h"

namespace queuescope {

template <typename Entity>
bool isNoneOrIn(const Entities<Entity>& entities, Id<Entity> id)
{
    return id.number <= entities.size();
}

template <typename Entity>
bool areIn(const Entities<Entity>& entities, const std::vector<Id<Entity>>& ids)
{
    return std::all_of(ids.begin(), ids.end(), [&](Id<Entity> id) { return isNoneOrIn(entities, id); });
}

constexpr bool exists(Timing timing)
{
    return Timing::Measured <= timing && timing <= Timing::Batched;
}

inline bool isValid(const Catalogue& catalogue, const Call& call)
{
    return catalogue.functions.contains(call.function) && isNoneOrIn(catalogue.queues, call.queue) &&
           isNoneOrIn(catalogue.tasks, call.task) && isNoneOrIn(catalogue.stacks, call.stack);
}

inline bool isValid(const Catalogue& catalogue, const Command& command)
{
    return catalogue.tasks.contains(command.task) && catalogue.queues.contains(command.queue) &&
           isNoneOrIn(catalogue.threads, command.thread) && isNoneOrIn(catalogue.functions, command.function) &&
           isNoneOrIn(catalogue.stacks, command.stack) && areIn(catalogue.buffers, command.buffers) &&
           areIn(catalogue.userEvents, command.waitsForUserEvents) && exists(command.timing);
}

inline bool isValid(const Catalogue& catalogue, const Sample& sample)
{
    return isNoneOrIn(catalogue.stacks, sample.stack) && isNoneOrIn(catalogue.tasks, sample.task) &&
           isNoneOrIn(catalogue.queues, sample.queue);
}

inline bool isValid(const Catalogue& catalogue, const CallTotals& totals)
{
    return catalogue.functions.contains(totals.function);
}

inline bool isValid(const Catalogue& catalogue, const TaskTotals& totals)
{
    return catalogue.tasks.contains(totals.task) && catalogue.queues.contains(totals.queue) &&
           exists(totals.missingBecause);
}

/// Accepts any bar. What its key identifies depends on the track, so the code that reads the key checks it.
inline bool isValid(const Catalogue&, const Bar&)
{
    return true;
}

inline bool isValid(const Catalogue&, const Reading&)
{
    return true;
}

} // namespace queuescope
