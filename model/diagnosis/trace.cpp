#include "model/diagnosis/trace.h"

#include "model/analysis/statistics.h"
#include "model/analysis/value.h"
#include "model/diagnosis/extent.h"

#include <QRegularExpression>

namespace queuescope {

namespace {

CallRole roleOfFunction(const QString& name)
{
    static const std::vector<std::pair<QRegularExpression, CallRole>> roles{
        {QRegularExpression("^(cl(Build|Compile|Link)Program|zeModuleCreate)$"), CallRole::Build},
        {QRegularExpression("^(clFinish|zeCommandQueueSynchronize|ze(CommandList|Fence)HostSynchronize)$"),
         CallRole::QueueWait},
        {QRegularExpression("^(clWaitForEvents|zeEventHostSynchronize)$"), CallRole::EventWait},
        {QRegularExpression("^clFlush$"), CallRole::Flush},
        {QRegularExpression("^(clSetKernelArg|zeKernelSetArgumentValue)"), CallRole::SetArgument},
        {QRegularExpression("^(clCreate(Buffer|Image)|clSVMAlloc|cl.*MemAlloc|zeMemAlloc)"), CallRole::Allocate},
        {QRegularExpression("^(clReleaseMemObject|clSVMFree|clMem.*Free|zeMemFree)"), CallRole::Free}};
    for (const auto& role : roles) {
        if (name.contains(role.first))
            return role.second;
    }
    return CallRole::Other;
}

/// The track's events in the range, and some neighbours on both sides.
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

DiagnosisTurn::DiagnosisTurn(const Job& job)
{
    static std::recursive_timed_mutex mutex;
    m_lock = {mutex, std::defer_lock};
    while (!m_lock.try_lock_until(std::chrono::system_clock::now() + std::chrono::milliseconds(20)))
        job.throwIfCancelled();
}

Trace::Trace(const Query& asked)
    : DiagnosisTurn(asked.job), query(asked), catalogue(asked.catalogue()), range(asked.filter.rangeIn(catalogue)),
      pauses(catalogue), m_roles{CallRole::Other}
{
    if (const QString reason = whyTooLargeToDiagnose(query); !reason.isEmpty())
        throw Unavailable(reason);
    for (const ApiFunction& function : catalogue.functions)
        m_roles.push_back(roleOfFunction(function.name));

    // Over hundreds of tracks, a chunk's worth of neighbours would outweigh what was asked for.
    const std::size_t neighbours = fitsDiagnosis(query, TimeRange::all()) ? eventsPerChunk : 128;
    std::deque<Command> unsorted;
    for (const Track& track : catalogue.tracks) {
        const TrackId id = catalogue.tracks.idOf(track);
        query.job.report(static_cast<double>(id.number - 1) / static_cast<double>(catalogue.tracks.size()));
        const auto read = [&](auto& events) {
            readAround(events, *query.result, id, query.filter.range(), neighbours);
        };
        if (track.kind == TrackKind::Commands || track.kind == TrackKind::UntimedCommands)
            read(unsorted);
        else if (track.kind == TrackKind::Calls && isDiagnosed(track))
            read(threads[track.thread].calls);
        else if (track.kind == TrackKind::Samples)
            read(threads[track.thread].samples);
        else if (track.kind == TrackKind::ThreadStates)
            read(threads[track.thread].states);
    }
    for (auto& entry : threads)
        entry.second.calls.shrink_to_fit();
    addCommands(unsorted);
}

void Trace::addCommands(std::deque<Command>& unsorted)
{
    // Commands are large, so they are sorted by pointer and moved once.
    std::vector<std::pair<CommandId, Command*>> timed;
    for (Command& command : unsorted) {
        if (command.isTimed())
            timed.emplace_back(command.id, &command);
        else if (isWork(command))
            untimedEnqueues[deviceOf(command)].push_back(command.call.start);
        if (isWork(command) && hasLostTimes(command.timing) && command.call.overlaps(range))
            lost.push_back({command.call, isKernel(command), command.isBlocking});
    }
    std::sort(lost.begin(), lost.end(),
              [](const LostCommand& one, const LostCommand& other) { return one.call.start < other.call.start; });
    std::stable_sort(timed.begin(), timed.end());
    commands.reserve(timed.size());
    for (const auto& entry : timed) {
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
    // Numbers are consecutive unless commands lack times.
    if (const std::size_t guess = m_ids.empty() ? 0 : id.number - m_ids.front().number;
        guess < m_ids.size() && m_ids[guess] == id)
        return &commands[guess];
    const auto found = std::lower_bound(m_ids.begin(), m_ids.end(), id);
    return found != m_ids.end() && *found == id ? &commands[found - m_ids.begin()] : nullptr;
}

bool Trace::waitsIn(const Call& call) const
{
    const Command* command = call.enqueued ? find(call.enqueued) : nullptr;
    return command ? command->isBlocking : roleOf(call) == CallRole::QueueWait || roleOf(call) == CallRole::EventWait;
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
