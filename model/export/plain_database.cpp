// Exports a result as plain SQLite tables with a row for each event. docs/export-import.md describes them.
#include "model/export/exports.h"
#include "model/export/output_file.h"
#include "model/export/report_tables.h"
#include "model/query/annotations.h"
#include "model/query/call_sites.h"
#include "model/store/runtime_threads.h"
#include "model/table/metrics.h"
#include "model/table/names.h"

#include <QFileInfo>
#include <QTemporaryFile>

namespace queuescope {

namespace {

/// The SQL comments in this schema are stored in the exported file, where `.schema` shows them.
constexpr const char* plainSchema = R"(
CREATE TABLE run (name TEXT, value TEXT /* Facts of the collection. Names may repeat. */);
CREATE TABLE processes (id INTEGER PRIMARY KEY, pid INTEGER, name TEXT, command_line TEXT, rank INTEGER);
CREATE TABLE threads (id INTEGER PRIMARY KEY, process INTEGER REFERENCES processes, tid INTEGER, name TEXT,
  role TEXT /* Such as PoCL worker, for a thread that a runtime started. */);
CREATE TABLE devices (id INTEGER PRIMARY KEY, name TEXT, type TEXT);
CREATE TABLE queues (id INTEGER PRIMARY KEY, process INTEGER REFERENCES processes, device INTEGER REFERENCES devices);
CREATE TABLE tasks (id INTEGER PRIMARY KEY, name TEXT, purpose TEXT, direction TEXT, global_size TEXT, local_size TEXT,
  build_options TEXT);
CREATE TABLE commands (id INTEGER PRIMARY KEY, task INTEGER REFERENCES tasks, queue INTEGER REFERENCES queues,
  thread INTEGER REFERENCES threads, -- That enqueued it.
  call_start_ns INTEGER, queued_ns INTEGER, submitted_ns INTEGER, start_ns INTEGER, end_ns INTEGER, -- From the start of the collection.
  duration_ns INTEGER, -- By the device's own clock.
  bytes INTEGER, timing TEXT /* Says why times are NULL. */);
CREATE TABLE waits (command INTEGER REFERENCES commands, waits_for INTEGER /* A command of its wait list. */);
CREATE TABLE calls (thread INTEGER REFERENCES threads, function TEXT, start_ns INTEGER, end_ns INTEGER,
  result INTEGER, -- NULL if it never returned, or was not recorded.
  command INTEGER /* The first that it enqueued. */);
CREATE TABLE samples (thread INTEGER REFERENCES threads, time_ns INTEGER, cpu_time_ns INTEGER, stack INTEGER);
CREATE TABLE frames (stack INTEGER, depth INTEGER, -- 0 is the innermost.
  function TEXT, module TEXT, file TEXT, line INTEGER);
CREATE TABLE metrics (device INTEGER REFERENCES devices, metric TEXT, start_ns INTEGER, end_ns INTEGER, value REAL, unit TEXT, source TEXT);
CREATE TABLE annotations (kind TEXT, -- It is range, instant or counter.
  name TEXT, process INTEGER REFERENCES processes, thread INTEGER REFERENCES threads, start_ns INTEGER, end_ns INTEGER,
  value INTEGER /* A counter had this value from the start to the end. */);
CREATE TABLE notes (table_name TEXT, note TEXT /* Says why that table is empty or incomplete. */);
)";

std::optional<std::int64_t> onlyIf(bool isKnown, std::int64_t number)
{
    return isKnown ? std::optional(number) : std::nullopt;
}

void writeEntities(Database& database, const Catalogue& catalogue)
{
    const auto each = [&](const char* table, const auto& entities, auto write) {
        RowWriter row(database, table);
        for (const auto& entity : entities)
            write(row, entities.idOf(entity), entity);
    };
    each("run", catalogue.facts, [](RowWriter& row, auto, const RunFact& fact) { row(fact.key, fact.value); });
    each("processes", catalogue.processes, [&](RowWriter& row, ProcessId id, const Process& process) {
        row(id, onlyIf(process.pid > 0, process.pid), process.name, process.commandLine,
            process.rank ? std::optional(catalogue.ranks[process.rank].number) : std::nullopt);
    });
    each("threads", catalogue.threads, [&](RowWriter& row, ThreadId id, const Thread& thread) {
        row(id, thread.process, onlyIf(thread.tid > 0, thread.tid), shortNameOf(catalogue, id),
            runtimeRoleOf(thread).value_or(Label()).untranslated());
    });
    each("devices", catalogue.devices, [](RowWriter& row, DeviceId id, const Device& device) {
        row(id, device.name, labelOf(device.kind).untranslated());
    });
    each("queues", catalogue.queues,
         [](RowWriter& row, QueueId id, const Queue& queue) { row(id, queue.process, queue.device); });
    each("tasks", catalogue.tasks, [](RowWriter& row, TaskId id, const Task& task) {
        row(id, task.name, labelOf(purposeOf(task.activity)).untranslated(), exact(directionOf(task.activity)),
            task.globalSize, task.localSize, task.buildOptions);
    });
}

void writeCommandsAndCalls(Database& database, const Query& query)
{
    const Catalogue& catalogue = query.catalogue();
    const bool wasImported = catalogue.wasImported();
    RowWriter commands(database, "commands");
    RowWriter waits(database, "waits");
    query.part(0, 0.2).forEachCommand([&](const Command& command) {
        const bool isTimed = command.isTimed();
        commands(command.id, command.task, command.queue, command.thread,
                 onlyIf(!wasImported || command.call.length() > 0, command.call.start), command.queued,
                 command.submitted, onlyIf(isTimed, command.span.start), onlyIf(isTimed, command.span.end),
                 onlyIf(isTimed, command.duration), command.bytes, labelOf(command.timing).untranslated());
        for (const CommandId earlier : command.waitsFor)
            waits(command.id, earlier);
    });
    RowWriter calls(database, "calls");
    query.part(0.2, 1).forEachCall([&](ThreadId thread, const Call& call) {
        calls(thread, catalogue.functions[call.function].name, call.span.start, call.span.end,
              onlyIf(call.returned && !wasImported, call.result), call.enqueued);
    });
}

void writeSamples(Database& database, const Query& query)
{
    const Catalogue& catalogue = query.catalogue();
    RowWriter samples(database, "samples");
    std::set<StackId> stacks;
    query.forEachSample([&](ThreadId thread, const Sample& sample) {
        samples(thread, sample.span.start, sample.cpuTime, sample.stack);
        stacks.insert(sample.stack);
    });
    const CallSites sites(catalogue);
    RowWriter frames(database, "frames");
    for (const StackId stack : stacks) {
        int depth = 0;
        for (const Frame* frame : sites.framesOf(stack))
            frames(stack, depth++, catalogue.symbols[frame->symbol].name, sites.moduleOf(*frame),
                   frame->file ? catalogue.sourceFiles[frame->file].path : QString(),
                   onlyIf(bool(frame->file), frame->line));
    }
}

void writeMetrics(Database& database, const Query& query)
{
    const Catalogue& catalogue = query.catalogue();
    RowWriter metrics(database, "metrics");
    for (const Series& series : catalogue.series) {
        const QString name = infoOf(series.metric).name.untranslated();
        query.forEachReading(series, [&](const Reading& reading) {
            const Value value = asMetric(series.metric, reading.value);
            metrics(catalogue.deviceOf(series), name, reading.span.start, reading.span.end, exact(value),
                    exactUnit(value), catalogue.channels[series.channel].source);
        });
    }
}

void writeAnnotations(Database& database, const Query& query)
{
    const Catalogue& catalogue = query.catalogue();
    RowWriter annotations(database, "annotations");
    forEachAnnotation(query, [&](const Annotation& annotation) {
        const Track& track = catalogue.tracks[annotation.track];
        annotations(QString(typeOf(track).annotation), catalogue.names[annotation.name].text,
                    track.thread ? catalogue.threads[track.thread].process : track.process, track.thread,
                    annotation.span.start, annotation.span.end, annotation.value);
    });
}

} // namespace

void exportPlainDatabase(const Query& query, const QString& path)
{
    Query chosen = query;
    chosen.filter = {.time = query.filter.time};
    writeFile(path, [&](QIODevice& file) {
        // SQLite needs a file of its own to seek in.
        QTemporaryFile draft;
        if (!path.startsWith("/dev/"))
            draft.setFileTemplate(path + ".draft-XXXXXX");
        if (!draft.open())
            throw Error(Text::tr("Cannot write '%1': %2.").arg(path, draft.errorString()));
        Database database(draft.fileName(), Database::Access::Create);
        database.execute(QString("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; BEGIN;") + plainSchema);
        {
            const InEnglish english;
            writeEntities(database, query.catalogue());
            writeCommandsAndCalls(database, chosen.part(0, 0.5));
            writeSamples(database, chosen.part(0.5, 0.55));
            writeMetrics(database, chosen.part(0.55, 0.6));
            writeAnnotations(database, chosen.part(0.6, 0.6));
            writeProgramTables(database, chosen.part(0.6, 0.6));
            writeBufferTables(database, chosen.part(0.6, 0.65));
            writeKernelTables(database, chosen.part(0.65, 0.75));
            writeDiagnosisTables(database, chosen.part(0.75, 0.95));
        }
        database.execute("COMMIT");
        while (!draft.atEnd()) {
            chosen.job.report(0.95);
            const QByteArray bytes = draft.read(1 << 20);
            if (bytes.isEmpty())
                throw Error(Text::tr("Cannot read '%1': %2.").arg(draft.fileName(), draft.errorString()));
            if (file.write(bytes) < 0)
                throw WriteFailed();
        }
    });
}

} // namespace queuescope
