#include "model/diagnosis/trace.h"

#include "model/analysis/statistics.h"
#include "model/analysis/value.h"

#include <QRegularExpression>

namespace queuescope {

namespace {

constexpr std::int64_t mostEvents = 20'000'000;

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

/// With one more at each end of each track, which holds the neighbours of the first and last event.
std::vector<ChunkId> chunksAround(const Query& query)
{
    const Catalogue& catalogue = query.catalogue();
    const TimeRange range = query.filter.range();
    std::vector<ChunkId> chunks;
    for (const Track& track : catalogue.tracks) {
        if (!track.queue && (!track.thread || track.row > 0))
            continue;
        const std::span<const ChunkId> all = query.result->chunks(catalogue.tracks.idOf(track));
        for (std::size_t index = 0; index < all.size(); ++index) {
            if ((index + 1 == all.size() || catalogue.chunks[all[index + 1]].end >= range.start) &&
                (index == 0 || catalogue.chunks[all[index - 1]].start <= range.end))
                chunks.push_back(all[index]);
        }
    }
    return chunks;
}

template <typename Event>
void append(std::vector<Event>& events, const Result& result, ChunkId chunk)
{
    const EventList<Event> more = result.events<Event>(chunk);
    events.insert(events.end(), more->begin(), more->end());
}

} // namespace

QString whyTooLargeToDiagnose(const Query& query)
{
    std::int64_t count = 0;
    for (const ChunkId chunk : chunksAround(query))
        count += query.catalogue().chunks[chunk].eventCount;
    if (count <= mostEvents)
        return {};
    return Text::tr("Causes are worked out for up to %1 events, and there are %2. Filter to a shorter time.")
        .arg(readable(asCount(mostEvents)), readable(asCount(count)));
}

Trace::Trace(const Query& asked)
    : query(asked), catalogue(asked.catalogue()), range(asked.filter.rangeIn(catalogue)),
      pauses(catalogue), m_roles{CallRole::Other}
{
    if (const QString reason = whyTooLargeToDiagnose(query); !reason.isEmpty())
        throw Error(reason);
    for (const ApiFunction& function : catalogue.functions)
        m_roles.push_back(roleOfFunction(function.name));

    std::vector<EventList<Command>> commandLists;
    const std::vector<ChunkId> chunks = chunksAround(query);
    for (std::size_t index = 0; index < chunks.size(); ++index) {
        query.job.report(static_cast<double>(index) / static_cast<double>(chunks.size()));
        const Track& track = catalogue.tracks[catalogue.chunks[chunks[index]].track];
        if (track.kind == TrackKind::Commands || track.kind == TrackKind::UntimedCommands)
            commandLists.push_back(query.result->events<Command>(chunks[index]));
        else if (track.kind == TrackKind::Calls)
            append(threads[track.thread].calls, *query.result, chunks[index]);
        else if (track.kind == TrackKind::Samples)
            append(threads[track.thread].samples, *query.result, chunks[index]);
        else if (track.kind == TrackKind::ThreadStates)
            append(threads[track.thread].states, *query.result, chunks[index]);
    }
    addCommands(commandLists);
}

void Trace::addCommands(const std::vector<EventList<Command>>& lists)
{
    // Commands are large, so they are sorted by pointer and copied once.
    std::vector<std::pair<CommandId, const Command*>> timed;
    for (const EventList<Command>& list : lists) {
        for (const Command& command : *list) {
            if (command.isTimed())
                timed.emplace_back(command.id, &command);
            else if (isWork(command))
                untimedEnqueues[deviceOf(command)].push_back(command.call.start);
        }
    }
    std::stable_sort(timed.begin(), timed.end());
    commands.reserve(timed.size());
    for (const auto& entry : timed) {
        const Command& command = commands.emplace_back(*entry.second);
        m_ids.push_back(command.id);
        if (isWork(command) && admits(command))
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

bool Trace::admits(const Command& command) const
{
    const Filter& filter = query.filter;
    return command.span.overlaps(range) && filter.admitsQueue(catalogue, command.queue) &&
           filter.tasks.admits(command.task) && filter.threads.admits(command.thread);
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
    TimeRange span = chosen.empty() ? TimeRange() : chosen.front()->span;
    for (const Command* command : chosen)
        span = span.united({command->call.start, command->span.end});
    return span.clippedTo(range);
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
