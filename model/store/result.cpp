#include "model/store/result.h"

#include "model/store/bar_events.h"
#include "model/store/event_codec.h"
#include "model/store/event_validation.h"
#include "model/store/pyramid.h"
#include "model/store/runtime_threads.h"
#include "model/store/schema.h"
#include "model/store/summaries.h"

#include <QCache>
#include <QDir>
#include <mutex>

namespace queuescope {
namespace {

constexpr qsizetype cacheBytes = 80 << 20;
/// Sets the resolution of one more zoom level between a chunk's summary and its events, which is computed on demand.
constexpr Nanoseconds fineParts = 8 * summaryParts;

enum class Blob { CallTotals, Summary, Events, RunSummary, TaskTotals };
constexpr std::array blobQueries{
    "SELECT totals FROM chunk_data WHERE id = ?", "SELECT summary FROM chunk_data WHERE id = ?",
    "SELECT events FROM chunk_data WHERE id = ?", "SELECT summary FROM zoom_data WHERE id = ?",
    "SELECT totals FROM period_data WHERE id = ?"};

/// Identifies a blob and the type that it is cached as, since a damaged catalogue may make us read one blob as two
/// types.
struct CacheKey {
    Blob blob;
    std::int64_t id;
    std::size_t type;
    Nanoseconds parts = 0;

    bool operator==(const CacheKey&) const = default;
};

std::size_t qHash(const CacheKey& key, std::size_t seed)
{
    return qHashMulti(seed, static_cast<int>(key.blob), key.id, key.parts);
}

QString locateFile(const QString& path)
{
    const QFileInfo place(path);
    if (!place.exists())
        throw Error(Text::tr("There is no result at '%1': no such file or folder.").arg(path));
    if (place.isFile())
        return path;
    if (!place.isDir())
        throw Error(Text::tr("'%1' is not a Queuescope result.").arg(path));
    const QDir folder(path);
    if (folder.exists(wire::resultFileName))
        return folder.filePath(wire::resultFileName);
    if (!place.isExecutable())
        throw Error(Text::tr("Cannot read '%1': %2.").arg(path, qt_error_string(EACCES)));
    if (folder.exists(wire::rawFolderName)) {
        throw Error(
            Text::tr("The result '%1' is not finalised yet. Run 'queuescope-cl -finalize -r' on it.").arg(path));
    }
    throw Error(Text::tr("'%1' is not a Queuescope result: it holds no %2.").arg(path, wire::resultFileName));
}

} // namespace

class Result::File {
public:
    /// `catalogue` must have been read before any events are.
    File(const QString& path, const Catalogue& catalogue)
        : m_database(locateFile(path), Database::Access::Read), m_catalogue(catalogue)
    {
    }

    [[nodiscard]] Database& database() { return m_database; }

    template <typename Event>
    EventList<Event> read(Blob blob, std::int64_t id, Caching caching = Caching::Keep)
    {
        return cached<Event>({blob, id, typeid(Event).hash_code()}, caching, [&] { return decode<Event>(blob, id); });
    }

    template <typename Event>
    EventList<Event> cached(const CacheKey& key, Caching caching, auto make)
    {
        std::unique_lock lock(m_mutex);
        if (const auto* known = m_cache.object(key))
            return std::static_pointer_cast<const std::vector<Event>>(*known);
        lock.unlock();
        std::vector<Event> made = make();
        if (caching == Caching::Keep && made.capacity() > made.size() + made.size() / 4)
            made.shrink_to_fit();
        const auto events = std::make_shared<const std::vector<Event>>(std::move(made));
        if (caching == Caching::Keep) {
            // The cost includes an estimate for a command's lists and for the cache's own bookkeeping.
            constexpr std::size_t eventBytes = sizeof(Event) + (std::is_same_v<Event, Command> ? 48 : 0);
            lock.lock();
            m_cache.insert(key, new std::shared_ptr<const void>(events), events->capacity() * eventBytes + 200);
        }
        return events;
    }

    template <typename Event>
    std::vector<Event> decode(Blob blob, std::int64_t id)
    {
        const QByteArray packed = readBlob(blob, id);
        try {
            std::vector<Event> events = decodeEvents<Event>(packed);
            for (const Event& event : events)
                check(event);
            return events;
        } catch (const DamagedBlock& error) {
            throw m_database.damage(messageOf(error));
        }
    }

    template <typename Event>
    void scan(Blob blob, std::int64_t id, const auto& visit)
    {
        try {
            visitEvents<Event>(readBlob(blob, id), [&](const Event& event) {
                check(event);
                visit(event);
            });
        } catch (const DamagedBlock& error) {
            throw m_database.damage(messageOf(error));
        }
    }

private:
    void check(const auto& event) const
    {
        if (!isValid(m_catalogue, event))
            throw DamagedBlock();
    }

    QByteArray readBlob(Blob blob, std::int64_t id)
    {
        const std::lock_guard lock(m_mutex);
        std::optional<Statement>& query = m_queries[static_cast<std::size_t>(blob)];
        if (!query)
            query.emplace(m_database, blobQueries[static_cast<std::size_t>(blob)]);
        return query->blobOf(id);
    }

    std::mutex m_mutex;
    Database m_database;
    const Catalogue& m_catalogue;
    std::array<std::optional<Statement>, blobQueries.size()> m_queries;
    QCache<CacheKey, std::shared_ptr<const void>> m_cache{cacheBytes};
};

Result::Result(const QString& path)
    : m_file(std::make_unique<File>(path, m_catalogue)), m_catalogue(readCatalogue(m_file->database())),
      m_chunksOfTrack(chunksByTrack(m_catalogue)), m_hasRunSummaries(m_file->database().pragma("user_version") >= 4)
{
    markRuntimeThreads(*this, m_catalogue);
}

Result::~Result() = default;

const QString& Result::filePath() const
{
    return m_file->database().path();
}

QString Result::name() const
{
    const QFileInfo file(filePath());
    return file.fileName() == wire::resultFileName ? file.dir().dirName() : file.completeBaseName();
}

std::span<const ChunkId> Result::chunks(TrackId track, const TimeRange& range) const
{
    const std::vector<ChunkId>& all = m_chunksOfTrack.at(track.number);
    const auto first = std::partition_point(all.begin(), all.end(),
                                            [&](ChunkId chunk) { return m_catalogue.chunks[chunk].end < range.start; });
    const auto last = std::partition_point(first, all.end(),
                                           [&](ChunkId chunk) { return m_catalogue.chunks[chunk].start <= range.end; });
    return {all.data() + (first - all.begin()), static_cast<std::size_t>(last - first)};
}

template <typename Event>
EventList<Event> Result::events(ChunkId chunk, Caching caching) const
{
    return m_file->read<Event>(Blob::Events, chunk.number, caching);
}

template EventList<Call> Result::events(ChunkId, Caching) const;
template EventList<Command> Result::events(ChunkId, Caching) const;
template EventList<Sample> Result::events(ChunkId, Caching) const;
template EventList<Bar> Result::events(ChunkId, Caching) const;
template EventList<Reading> Result::events(ChunkId, Caching) const;

template <typename Event>
void Result::scan(ChunkId chunk, const std::function<void(const Event&)>& visit) const
{
    m_file->scan<Event>(Blob::Events, chunk.number, visit);
}

template void Result::scan(ChunkId, const std::function<void(const Call&)>&) const;
template void Result::scan(ChunkId, const std::function<void(const Command&)>&) const;
template void Result::scan(ChunkId, const std::function<void(const Sample&)>&) const;
template void Result::scan(ChunkId, const std::function<void(const Bar&)>&) const;

std::vector<ChunkRun> Result::runsFor(TrackId track, const TimeRange& range, Nanoseconds resolution) const
{
    const ChunkRun all = m_chunksOfTrack.at(track.number);
    std::vector<ChunkRun> runs;
    const auto cover = [&](const auto& self, const ItemRun& items) -> void {
        const ChunkRun run = all.subspan(items.first, items.count);
        const TimeRange span = spanOf(run);
        if (span.end < range.start || span.start > range.end)
            return;
        if (run.size() == 1 || (m_hasRunSummaries && resolution > 0 && span.length() / summaryParts <= resolution))
            runs.push_back(run);
        else
            items.forEachPart([&](const ItemRun& part) { self(self, part); });
    };
    if (!all.empty())
        cover(cover, {0, all.size()});
    return runs;
}

TimeRange Result::spanOf(ChunkRun run) const
{
    return {m_catalogue.chunks[run.front()].start, m_catalogue.chunks[run.back()].end};
}

template <typename Summary>
EventList<Summary> Result::summary(ChunkRun run) const
{
    return run.size() == 1 ? m_file->read<Summary>(Blob::Summary, run.front().number)
                           : m_file->read<Summary>(Blob::RunSummary, runKey(run.front().number, run.back().number));
}

template EventList<Bar> Result::summary(ChunkRun) const;
template EventList<Reading> Result::summary(ChunkRun) const;

EventList<Bar> Result::bars(ChunkRun run, Nanoseconds resolution) const
{
    const Track& track = m_catalogue.tracks[m_catalogue.chunks[run.front()].track];
    if (typeOf(track).events == EventType::Sample || typeOf(track).events == EventType::Reading)
        return std::make_shared<const std::vector<Bar>>();
    const Nanoseconds length = spanOf(run).length();
    if (run.size() > 1 || length / summaryParts <= resolution)
        return summary(run);

    const std::int64_t id = run.front().number;
    const bool isFineEnough = length / fineParts <= resolution;
    const CacheKey key{Blob::Events, id, typeid(Bar).hash_code(), isFineEnough ? fineParts : -1};
    return m_file->cached<Bar>(key, Caching::Keep, [&] {
        const Nanoseconds joined = isFineEnough ? length / fineParts : -1;
        std::vector<Bar> bars;
        const auto add = [&](const auto& event) { appendBar(bars, barOf(event), joined); };
        visitBarEventType(
            track, [&]<typename Event>(std::type_identity<Event>) { m_file->scan<Event>(Blob::Events, id, add); });
        return bars;
    });
}

EventList<CallTotals> Result::callTotals(ChunkId chunk) const
{
    return m_file->read<CallTotals>(Blob::CallTotals, chunk.number);
}

TimeRange Result::timeOfPeriodsIn(const TimeRange& range) const
{
    const Entities<Period>& periods = m_catalogue.periods;
    const auto first = std::partition_point(periods.begin(), periods.end(),
                                            [&](const Period& period) { return period.start < range.start; });
    const auto last =
        std::partition_point(first, periods.end(), [&](const Period& period) { return period.end <= range.end; });
    return first == last ? TimeRange{range.start, range.start} : TimeRange{first->start, last[-1].end};
}

void Result::forEachTaskTotals(const TimeRange& range, const std::function<void(const TaskTotals&)>& visit) const
{
    const auto periods = m_catalogue.periods.begin();
    const auto cover = [&](const auto& self, const ItemRun& run) -> void {
        const TimeRange span{periods[run.first].start, periods[run.last()].end};
        if (range.contains(span)) {
            m_file->scan<TaskTotals>(Blob::TaskTotals, runKey(run.first + 1, run.last() + 1), visit);
        } else if (run.count > 1 && range.overlaps(span)) {
            run.forEachPart([&](const ItemRun& part) { self(self, part); });
        }
    };
    if (!m_catalogue.periods.empty())
        cover(cover, {0, m_catalogue.periods.size()});
}

std::int64_t Result::eventCount(TrackKind kind) const
{
    std::int64_t count = 0;
    for (const Chunk& chunk : m_catalogue.chunks)
        count += m_catalogue.tracks[chunk.track].kind == kind ? chunk.eventCount : 0;
    return count;
}

} // namespace queuescope
