#include "model/store/result_writer.h"

#include "model/store/event_codec.h"
#include "model/store/pyramid.h"
#include "model/store/runtime_threads.h"
#include "model/store/schema.h"
#include "model/store/summaries.h"

#include <QDirIterator>
#include <QFileInfo>
#include <unistd.h>

namespace queuescope {
namespace {

QString create(QTemporaryFile& draft, const QString& path)
{
    checkFolderName(path);
    if (!draft.open())
        throw Error(Text::tr("Cannot write '%1': %2.").arg(path, draft.errorString()));
    return draft.fileName();
}

/// Removes the drafts that killed writers left behind. A writer that is still alive has modified its draft since
/// `begun`.
void removeStaleDrafts(const QFileInfo& result, const QDateTime& begun)
{
    for (QDirIterator drafts(result.path(), {"*.draft-??????"}, QDir::Files); drafts.hasNext();) {
        const QFileInfo draft = drafts.nextFileInfo();
        if (draft.completeBaseName() == result.fileName() && draft.lastModified() <= begun)
            QFile::remove(draft.filePath());
    }
}

std::vector<CallTotals> totalsOf(const std::vector<Call>& calls)
{
    std::vector<CallTotals> totals;
    for (const Call& call : calls) {
        if (call.function.number >= totals.size())
            totals.resize(call.function.number + 1);
        totals[call.function.number].add(CallTotals::of(call));
    }
    std::erase_if(totals, [](const CallTotals& one) { return one.count == 0; });
    return totals;
}

} // namespace

void checkFolderName(const QString& path)
{
    // Qt cannot represent a folder name that is not UTF-8, and it makes paths absolute when it creates files.
    std::error_code error;
    const QByteArray current = QByteArray::fromStdString(std::filesystem::current_path(error));
    if (QDir::isRelativePath(path) && !current.isValidUtf8()) {
        throw Error(
            Text::tr("A result cannot be kept under '%1', as that name is not UTF-8. Rename the folder, or give "
                     "-r an absolute path elsewhere.")
                .arg(QString::fromUtf8(current)));
    }
}

ResultWriter::ResultWriter(const QString& path)
    : m_path(path), m_draft(path + ".draft-XXXXXX"), m_database(create(m_draft, path), Database::Access::Create)
{
    // No journal is needed, as a draft that fails is thrown away.
    m_database.execute("PRAGMA journal_mode = OFF; BEGIN;"
                       "CREATE TABLE chunk_data (id INTEGER PRIMARY KEY, totals BLOB, summary BLOB, events BLOB);"
                       "CREATE TABLE zoom_data (id INTEGER PRIMARY KEY, summary BLOB);"
                       "CREATE TABLE period_data (id INTEGER PRIMARY KEY, totals BLOB)");
    m_insertChunk.emplace(m_database, "INSERT INTO chunk_data VALUES (?, ?, ?, ?)");
}

template <typename Event>
void ResultWriter::writeChunk(TrackId track, std::vector<Event> events)
{
    Chunk chunk{track, events.front().span.start, events.back().span.end, static_cast<std::uint32_t>(events.size())};
    if constexpr (std::is_same_v<Event, Command>) {
        const auto [lowest, highest] = std::minmax_element(
            events.begin(), events.end(), [](const Command& one, const Command& other) { return one.id < other.id; });
        chunk.lowestCommand = lowest->id;
        chunk.highestCommand = highest->id;
    }

    m_packing.add(
        [this, id = m_catalogue.chunks.add(chunk), length = chunk.span().length(), events = std::move(events)] {
            Statement& insert = *m_insertChunk;
            insert.bind(0, id.number);
            if constexpr (std::is_same_v<Event, Call>)
                insert.bind(1, encodeEvents(totalsOf(events)));
            insert.bind(2, encodeEvents(summaryOf(events, length / summaryParts)));
            insert.bind(3, encodeEvents(events));
            insert.step();
        });
}

template void ResultWriter::writeChunk(TrackId, std::vector<Call>);
template void ResultWriter::writeChunk(TrackId, std::vector<Command>);
template void ResultWriter::writeChunk(TrackId, std::vector<Sample>);
template void ResultWriter::writeChunk(TrackId, std::vector<Bar>);
template void ResultWriter::writeChunk(TrackId, std::vector<Reading>);

void ResultWriter::writePeriod(const Period& period, std::vector<TaskTotals> totals)
{
    m_packing.add([this, number = m_catalogue.periods.add(period).number, totals = std::move(totals)] {
        Statement insert(m_database, "INSERT INTO period_data VALUES (?, ?)");
        insert.bind(0, runKey(number, number));
        insert.bind(1, encodeEvents(totals));
        insert.step();
    });
}

QString ResultWriter::folder() const
{
    return QFileInfo(m_path).path();
}

void ResultWriter::copyChunksFrom(const QString& resultFile)
{
    Database source(resultFile, Database::Access::Read);
    Statement query(source, "SELECT id, totals, summary, events FROM chunk_data");
    Statement& insert = *m_insertChunk;
    while (query.step()) {
        insert.bind(0, query.integer(0));
        for (const int column : {1, 2, 3})
            insert.bind(column, query.blob(column));
        insert.step();
    }
    if (m_catalogue.periods.empty())
        return;
    Statement totals(source, "SELECT totals FROM period_data WHERE id = ?");
    std::uint32_t number = 0;
    for (const Period& period : std::exchange(m_catalogue.periods, {})) {
        ++number;
        writePeriod(period, decodeEvents<TaskTotals>(totals.blobOf(runKey(number, number))));
    }
}

void ResultWriter::commit()
{
    m_packing.finish();
    writeRunSummaries(m_database, m_catalogue);
    // The catalogue may be the copy of an open result's, whose threads are marked.
    for (Thread& thread : m_catalogue.threads)
        thread.name = systemNameOf(thread);
    writeCatalogue(m_database, m_catalogue);
    m_database.execute("COMMIT");
    // A temporary file is private to its owner. A result keeps the permissions of the file that it replaces, and a new
    // one takes them from its folder.
    constexpr QFile::Permissions executable = QFile::ExeOwner | QFile::ExeUser | QFile::ExeGroup | QFile::ExeOther;
    m_draft.setPermissions(QFile::exists(m_path) ? QFile::permissions(m_path)
                                                 : QFile::permissions(folder()) & ~executable & ~QFile::WriteOther);
    if (rename(QFile::encodeName(m_draft.fileName()).constData(), QFile::encodeName(m_path).constData()) != 0)
        throw Error(Text::tr("Cannot write '%1': %2.").arg(m_path, qt_error_string(errno)));
    m_draft.setAutoRemove(false);
    removeStaleDrafts(QFileInfo(m_path), m_begun);
}

} // namespace queuescope
