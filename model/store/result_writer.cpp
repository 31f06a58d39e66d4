#include "model/store/result_writer.h"

#include "model/store/bars.h"
#include "model/store/event_codec.h"
#include "model/store/readings.h"
#include "model/store/schema.h"

#include <QFileInfo>
#include <map>
#include <unistd.h>

namespace queuescope {
namespace {

QString create(QTemporaryFile& draft, const QString& path)
{
    if (!draft.open())
        throw Error(Text::tr("Cannot write '%1': %2.").arg(path, draft.errorString()));
    return draft.fileName();
}

template <typename Event>
std::vector<Bar> summaryOf(const std::vector<Event>& events, Nanoseconds resolution)
{
    std::vector<Bar> summary;
    for (const Event& event : events)
        appendBar(summary, barOf(event), resolution);
    return summary;
}

std::vector<Reading> summaryOf(const std::vector<Reading>& readings, Nanoseconds resolution)
{
    ReadingReducer summary(resolution);
    for (const Reading& reading : readings)
        summary.add(reading);
    return summary.take();
}

std::vector<CallTotals> totalsOf(const std::vector<Call>& calls)
{
    std::map<FunctionId, CallTotals> byFunction;
    for (const Call& call : calls)
        byFunction[call.function].add(CallTotals::of(call));
    std::vector<CallTotals> totals;
    for (const auto& entry : byFunction)
        totals.push_back(entry.second);
    return totals;
}

} // namespace

ResultWriter::ResultWriter(const QString& path)
    : m_path(path), m_draft(path + ".draft-XXXXXX"), m_database(create(m_draft, path), Database::Access::Create)
{
    // No journal: a draft that fails is thrown away.
    m_database.execute("PRAGMA journal_mode = OFF; BEGIN;"
                       "CREATE TABLE chunk_data (id INTEGER PRIMARY KEY, totals BLOB, summary BLOB, events BLOB)");
}

template <typename Event>
void ResultWriter::writeChunk(TrackId track, const std::vector<Event>& events)
{
    Chunk chunk{track, events.front().span.start, events.back().span.end, static_cast<std::uint32_t>(events.size())};
    Statement insert(m_database, "INSERT INTO chunk_data VALUES (?, ?, ?, ?)");
    if constexpr (std::is_same_v<Event, Call>)
        insert.bind(1, encodeEvents(totalsOf(events)));
    if constexpr (std::is_same_v<Event, Command>) {
        const auto [lowest, highest] = std::minmax_element(
            events.begin(), events.end(), [](const Command& one, const Command& other) { return one.id < other.id; });
        chunk.lowestCommand = lowest->id;
        chunk.highestCommand = highest->id;
    }

    insert.bind(0, m_catalogue.chunks.add(chunk).number);
    insert.bind(2, encodeEvents(summaryOf(events, chunk.span().length() / summaryParts)));
    insert.bind(3, encodeEvents(events));
    insert.step();
}

template void ResultWriter::writeChunk(TrackId, const std::vector<Call>&);
template void ResultWriter::writeChunk(TrackId, const std::vector<Command>&);
template void ResultWriter::writeChunk(TrackId, const std::vector<Sample>&);
template void ResultWriter::writeChunk(TrackId, const std::vector<Bar>&);
template void ResultWriter::writeChunk(TrackId, const std::vector<Reading>&);

void ResultWriter::copyChunksFrom(const QString& resultFile)
{
    Database source(resultFile, Database::Access::Read);
    Statement query(source, "SELECT id, totals, summary, events FROM chunk_data");
    Statement insert(m_database, "INSERT INTO chunk_data VALUES (?, ?, ?, ?)");
    while (query.step()) {
        insert.bind(0, query.integer(0));
        for (const int column : {1, 2, 3})
            insert.bind(column, query.blob(column));
        insert.step();
    }
}

void ResultWriter::commit()
{
    writeCatalogue(m_database, m_catalogue);
    m_database.execute("COMMIT");
    // A temporary file is private. The result should be as open to others as its folder is.
    constexpr QFile::Permissions executable = QFile::ExeOwner | QFile::ExeUser | QFile::ExeGroup | QFile::ExeOther;
    m_draft.setPermissions(QFileInfo(QFileInfo(m_path).path()).permissions() & ~executable & ~QFile::WriteOther);
    if (rename(QFile::encodeName(m_draft.fileName()).constData(), QFile::encodeName(m_path).constData()) != 0)
        throw Error(Text::tr("Cannot write '%1': %2.").arg(m_path, qt_error_string(errno)));
    m_draft.setAutoRemove(false);
}

} // namespace queuescope
