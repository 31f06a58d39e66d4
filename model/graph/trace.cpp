#include "model/graph/trace.h"

#include "model/graph/extent.h"
#include "model/query/statistics.h"
#include "model/table/value.h"

#include <QHash>

namespace queuescope {

namespace {

/// Returns the function role of each task. A task that is not a kernel is named after the function that made its
/// commands, so its role is found by that name.
std::vector<FunctionRole> rolesOfTasks(const Catalogue& catalogue)
{
    QHash<QString, FunctionRole> byName;
    for (const ApiFunction& function : catalogue.functions)
        byName.insert(function.name, function.role);
    std::vector<FunctionRole> roles;
    for (const Task& task : catalogue.tasks)
        roles.push_back(task.activity == Activity::Kernel ? FunctionRole::EnqueueKernel : byName.value(task.name));
    return roles;
}

/// Appends the track's events in the range, and up to `neighbours` more on each side.
template <typename Events>
void readAround(Events& events, const Result& result, TrackId track, const TimeRange& range, std::size_t neighbours)
{
    using Event = typename Events::value_type;
    const ChunkRun all = result.chunks(track);
    const ChunkRun inside = result.chunks(track, range);
    const std::size_t first = inside.data() - all.data();
    std::deque<Event> before;
    std::size_t after = 0;
    for (std::size_t index = first - std::min<std::size_t>(first, 1); index < all.size() && after < neighbours;
         ++index) {
        const EventList<Event> chunk = result.events<Event>(all[index], Caching::Once);
        const auto start = std::partition_point(chunk->begin(), chunk->end(),
                                                [&](const Event& event) { return event.span.end < range.start; });
        before.insert(before.end(), start - std::min<std::ptrdiff_t>(start - chunk->begin(), neighbours), start);
        if (start == chunk->end() && index + 1 < all.size())
            continue;
        events.insert(events.end(), before.end() - std::min(before.size(), neighbours), before.end());
        before.clear();
        for (auto event = start; event != chunk->end() && after < neighbours; ++event) {
            after += event->span.start > range.end ? 1 : 0;
            events.push_back(*event);
        }
    }
}

} // namespace

DiagnosisLock::DiagnosisLock(const Job& job)
{
    static std::recursive_timed_mutex mutex;
    m_lock = {mutex, std::defer_lock};
    while (!m_lock.try_lock_until(std::chrono::system_clock::now() + std::chrono::milliseconds(20)))
        job.throwIfCancelled();
}

Trace::Trace(const Query& asked)
    : DiagnosisLock(asked.job), query(asked), catalogue(asked.catalogue()), range(asked.filter.rangeIn(catalogue)),
      pauses(catalogue), m_rolesOfTasks(rolesOfTasks(catalogue))
{
    if (const QString reason = whyTooLargeToDiagnose(query); !reason.isEmpty())
        throw Unavailable(reason);

    // Over hundreds of tracks, a chunk's worth of neighbours would outweigh what was asked for.
    const std::size_t neighbours = fitsDiagnosis(query, TimeRange::all()) ? eventsPerChunk : 128;
    std::deque<Command> unsorted;
    for (const Track& track : catalogue.tracks) {
        const TrackId id = catalogue.tracks.idOf(track);
        query.job.report(static_cast<double>(id.number - 1) / static_cast<double>(catalogue.tracks.size()));
        const auto read = [&](auto& events) {
            readAround(events, *query.result, id, query.filter.range(), neighbours);
        };
        if (!isDiagnosed(track))
            continue;
        switch (typeOf(track).events) {
        case EventType::Command: read(unsorted); break;
        case EventType::Call: read(threads[track.thread].calls); break;
        case EventType::Sample:
            read(track.kind == TrackKind::Samples ? threads[track.thread].samples
                                                  : threads[track.thread].blockedStacks);
            break;
        case EventType::Bar:
            read(track.kind == TrackKind::Overhead ? threads[track.thread].overhead : threads[track.thread].states);
            break;
        case EventType::Reading: break;
        }
    }
    for (auto& entry : threads)
        entry.second.calls.shrink_to_fit();
    addCommands(unsorted);
}

void Trace::addCommands(std::deque<Command>& unsorted)
{
    // Commands are large, so they are sorted by pointer and moved once.
    std::vector<std::pair<CommandId, Command*>> byId;
    for (Command& command : unsorted) {
        byId.emplace_back(command.id, &command);
        if (command.isTimed() || activityOf(command) == Activity::Synchronization)
            continue;
        untimedEnqueues[deviceOf(command)].push_back(command.call.start);
        if (hasLostTimes(command.timing) && command.call.overlaps(range))
            lost.push_back({command.call, activityOf(command) == Activity::Kernel, command.isBlocking});
    }
    std::sort(lost.begin(), lost.end(),
              [](const LostCommand& one, const LostCommand& other) { return one.call.start < other.call.start; });
    std::stable_sort(byId.begin(), byId.end());
    commands.reserve(byId.size());
    for (const auto& entry : byId) {
        const Command& command = commands.emplace_back(std::move(*entry.second));
        m_ids.push_back(command.id);
        if (isWork(command) && query.admits(command))
            chosen.push_back(&command);
    }
    for (auto& entry : untimedEnqueues)
        std::sort(entry.second.begin(), entry.second.end());
}

const Command* Trace::find(CommandId id) const
{
    // Numbers are consecutive unless the filter's time has left some out.
    if (const std::size_t guess = m_ids.empty() ? 0 : id.number - m_ids.front().number;
        guess < m_ids.size() && m_ids[guess] == id)
        return &commands[guess];
    const auto found = std::lower_bound(m_ids.begin(), m_ids.end(), id);
    return found != m_ids.end() && *found == id ? &commands[found - m_ids.begin()] : nullptr;
}

bool Trace::waitsIn(const Call& call) const
{
    const Command* command = call.enqueued ? find(call.enqueued) : nullptr;
    return command ? command->isBlocking : functionOf(call).isWait();
}

const ThreadTrace& Trace::of(ThreadId thread) const
{
    static const ThreadTrace none;
    const auto found = threads.find(thread);
    return found == threads.end() ? none : found->second;
}

TimeRange Trace::activeSpan() const
{
    std::optional<TimeRange> span;
    for (const Command* command : chosen) {
        if (!isInitialCopy(*command) || command->duration > longestLatency)
            span = span.value_or(command->span).united({command->call.start, command->span.end});
    }
    return span.value_or(TimeRange()).clippedTo(range);
}

std::vector<TimeRange> Trace::collected(std::vector<TimeRange> spans) const
{
    query.job.throwIfCancelled();
    std::vector<TimeRange> parts;
    for (const TimeRange& span : unionOf(std::move(spans)))
        pauses.forEachCollected(span.clippedTo(range), [&](const TimeRange& part) { parts.push_back(part); });
    return parts;
}

} // namespace queuescope
