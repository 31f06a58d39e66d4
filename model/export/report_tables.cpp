#include "model/export/report_tables.h"

#include "model/graph/extent.h"
#include "model/reports/memory/buffer_facts.h"
#include "model/reports/memory/buffer_tables.h"
#include "model/reports/reports.h"

namespace queuescope {
namespace {

constexpr const char* programSchema = R"(
CREATE TABLE programs (id INTEGER PRIMARY KEY, process INTEGER REFERENCES processes, made_from TEXT, name TEXT,
  source TEXT /* NULL if the runtime was given compiled code. */);
CREATE TABLE builds (program INTEGER REFERENCES programs, device INTEGER REFERENCES devices, time_ns INTEGER,
  succeeded INTEGER, options TEXT, log TEXT);
)";

constexpr const char* bufferSchema = R"(
CREATE TABLE buffers (id INTEGER PRIMARY KEY, process INTEGER REFERENCES processes,
  parent INTEGER REFERENCES buffers, -- Whose memory it shares.
  created_ns INTEGER, released_ns INTEGER, kind TEXT, size_bytes INTEGER,
  uploaded_bytes INTEGER, downloaded_bytes INTEGER, copied_bytes INTEGER, launches INTEGER, -- Over its whole life.
  created_by TEXT, -- The API function.
  function TEXT, file TEXT, line INTEGER /* The program's own code that made it. */);
CREATE TABLE buffer_uses (buffer INTEGER REFERENCES buffers, task INTEGER REFERENCES tasks,
  launches INTEGER /* That had the buffer as an argument. */);
)";

constexpr const char* diagnosisSchema = R"(
CREATE TABLE time_budget (category TEXT, time_ns INTEGER, -- On the critical path.
  share_percent REAL, detail TEXT);
CREATE TABLE advice (id INTEGER PRIMARY KEY, -- The most important comes first.
  rule TEXT, saving_ns INTEGER, -- An estimate for this advice alone. Savings may overlap.
  location TEXT, advice TEXT, evidence TEXT,
  file TEXT, line INTEGER /* For advice on a kernel's line, as in kernel_lines. */);
)";

/// Returns the report's cells. If there are none, it notes why for the SQL table of that name.
std::optional<ReportCells> reportOrNote(Database& database, const QString& table, const Query& query,
                                        const QString& report, const QStringList& columns)
try {
    const Grouping& grouping = findReport(report).grouping();
    ReportCells cells(grouping.build(query), columns);
    if (cells.table().rowCount() == 0)
        writeNote(database, table, grouping.whyEmpty(*query.result));
    return cells;
} catch (const Unavailable& reason) {
    writeNote(database, table, messageOf(reason));
    return std::nullopt;
}

void writeTimeBudget(Database& database, const Query& query)
{
    const auto cells =
        reportOrNote(database, "time_budget", query, "time-budget", {"Category", "Time", "Share", "Detail"});
    RowWriter budget(database, "time_budget");
    for (std::size_t row = 0; cells && row < cells->table().rowCount(); ++row)
        budget((*cells)[row]);
}

void writeAdvice(Database& database, const Query& query)
{
    const auto cells = reportOrNote(database, "advice", query, "advice",
                                    {"Rule", "Estimated Saving", "Location", "Advice", "Evidence"});
    RowWriter advice(database, "advice");
    for (std::size_t row = 0; cells && row < cells->table().rowCount(); ++row) {
        const std::vector<Value> values = (*cells)[row];
        // The report's last rows may be notes on what the advice covers.
        if (exact(values.front()) == "Note") {
            writeNote(database, "advice", exact(cells->table().at(row, cells->table().column("Advice"))));
            continue;
        }
        const Link link = cells->table().link(row);
        const QString file = link.file ? query.catalogue().sourceFiles[link.file].path : QString();
        advice(static_cast<std::int64_t>(row + 1), values, file, link.file ? asIdentifier(link.line) : Value());
    }
}

} // namespace

void writeProgramTables(Database& database, const Query& query)
{
    database.execute(programSchema);
    const Catalogue& catalogue = query.catalogue();
    RowWriter programs(database, "programs");
    const auto cells = reportOrNote(database, "programs", query, "programs", {"Made From", "Name", "Source"});
    ProgramId last;
    for (std::size_t row = 0; cells && row < cells->table().rowCount(); ++row) {
        // The report has a row for each of a program's builds.
        const ProgramId id = cells->table().link(row).program;
        if (id != last)
            programs(id, catalogue.programs[id].process, (*cells)[row]);
        last = id;
    }
    RowWriter builds(database, "builds");
    for (const Build& build : catalogue.builds)
        builds(build.program, build.device, build.time, build.succeeded, build.options, build.log);
}

void writeBufferTables(Database& database, const Query& query)
{
    database.execute(bufferSchema);
    const Catalogue& catalogue = query.catalogue();
    const std::vector<BufferId> ids = BufferFacts(query).admitted();
    const ReportCells cells(bufferTable(query), {"Kind", "Size", "Uploaded", "Downloaded", "Copied", "Launch Count",
                                                 "Created By", "Function", "Source File", "Source Line"});
    RowWriter buffers(database, "buffers");
    for (std::size_t row = 0; row < ids.size(); ++row) {
        query.job.step(row, ids.size());
        const Buffer& buffer = catalogue.buffers[ids[row]];
        buffers(ids[row], buffer.process, buffer.parent, buffer.createdAt, buffer.releasedAt, cells[row]);
    }
    RowWriter uses(database, "buffer_uses");
    for (const BufferUse& use : catalogue.bufferUses) {
        if (std::ranges::binary_search(ids, use.buffer))
            uses(use.buffer, use.task, use.launches);
    }
    writeNote(database, "buffers", whyNoBuffers(*query.result));
}

void writeDiagnosisTables(Database& database, const Query& query)
{
    database.execute(diagnosisSchema);
    if (!fitsDiagnosis(query, query.filter.range())) {
        const QString note =
            "There are too many events to diagnose in an export. Export a shorter time, or use -report ";
        writeNote(database, "time_budget", note + "time-budget.");
        writeNote(database, "advice", note + "advice.");
        return;
    }
    writeTimeBudget(database, query.part(0, 0.3));
    writeAdvice(database, query.part(0.3, 1));
}

void writeNote(Database& database, const QString& table, const QString& text)
{
    if (!text.isEmpty())
        RowWriter(database, "notes")(table, text);
}

ReportCells::ReportCells(Table table, const QStringList& columns) : m_table(std::move(table))
{
    for (const QString& name : columns)
        m_columns.push_back(m_table.column(name));
}

std::vector<Value> ReportCells::operator[](std::size_t row) const
{
    std::vector<Value> values;
    values.reserve(m_columns.size());
    for (const std::size_t column : m_columns)
        values.push_back(m_table.at(row, column));
    return values;
}

} // namespace queuescope
