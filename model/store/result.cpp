#include "model/store/result.h"

#include "model/store/event_codec.h"
#include "model/store/schema.h"

#include <QCache>
#include <QDir>
#include <mutex>

namespace queuescope {
namespace {

constexpr qsizetype cacheBytes = 192 << 20;

enum class Part { Totals, Summary, Events };

QString locateFile(const QString& path)
{
    const QFileInfo place(path);
    if (!place.exists())
        throw Error(Text::tr("There is no result at '%1': no such file or folder.").arg(path));
    if (!place.isDir())
        return path;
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
    explicit File(const QString& path) : m_database(locateFile(path), Database::Access::Read) {}

    [[nodiscard]] Database& database() { return m_database; }

    template <typename Event>
    EventList<Event> read(ChunkId chunk, Part part)
    {
        const std::uint64_t key = std::uint64_t{chunk.number} << 2 | static_cast<unsigned>(part);
        std::unique_lock lock(m_mutex);
        if (const auto* cached = m_cache.object(key))
            return std::static_pointer_cast<const std::vector<Event>>(*cached);
        const QByteArray packed = readBlob(chunk, part);
        lock.unlock();
        EventList<Event> events;
        try {
            events = std::make_shared<const std::vector<Event>>(decodeEvents<Event>(packed));
        } catch (const Error& error) {
            throw m_database.damage(messageOf(error));
        }
        lock.lock();
        m_cache.insert(key, new std::shared_ptr<const void>(events), events->capacity() * sizeof(Event));
        return events;
    }

private:
    QByteArray readBlob(ChunkId chunk, Part part)
    {
        const char* column = part == Part::Totals ? "totals" : part == Part::Summary ? "summary" : "events";
        Statement query(m_database, QString("SELECT %1 FROM chunk_data WHERE id = ?").arg(column));
        query.bind(0, chunk.number);
        return query.step() ? query.blob(0) : QByteArray();
    }

    std::mutex m_mutex;
    Database m_database;
    QCache<std::uint64_t, std::shared_ptr<const void>> m_cache{cacheBytes};
};

Result::Result(const QString& path)
    : m_file(std::make_unique<File>(path)), m_catalogue(readCatalogue(m_file->database())),
      m_chunksOfTrack(m_catalogue.tracks.size() + 1)
{
    for (const Chunk& chunk : m_catalogue.chunks)
        m_chunksOfTrack[chunk.track.number].push_back(m_catalogue.chunks.idOf(chunk));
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
EventList<Event> Result::events(ChunkId chunk) const
{
    return m_file->read<Event>(chunk, Part::Events);
}

template EventList<Call> Result::events(ChunkId) const;
template EventList<Command> Result::events(ChunkId) const;
template EventList<Sample> Result::events(ChunkId) const;
template EventList<Bar> Result::events(ChunkId) const;
template EventList<Reading> Result::events(ChunkId) const;

template <typename Summary>
EventList<Summary> Result::summary(ChunkId chunk) const
{
    return m_file->read<Summary>(chunk, Part::Summary);
}

template EventList<Bar> Result::summary(ChunkId) const;
template EventList<Reading> Result::summary(ChunkId) const;

EventList<CallTotals> Result::callTotals(ChunkId chunk) const
{
    return m_file->read<CallTotals>(chunk, Part::Totals);
}

std::int64_t Result::eventCount(TrackKind kind) const
{
    std::int64_t count = 0;
    for (const Chunk& chunk : m_catalogue.chunks)
        count += m_catalogue.tracks[chunk.track].kind == kind ? chunk.eventCount : 0;
    return count;
}

} // namespace queuescope
