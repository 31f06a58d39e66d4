#include "model/store/schema.h"

#include "model/store/catalogue/build_options.h"
#include "model/store/catalogue/known_apis.h"
#include "model/store/columns.h"
#include "model/store/validation.h"

#include <QFile>
#include <QFileInfo>
#include <QtEndian>

namespace queuescope {
namespace {

enum class Presence { Required, Optional };

template <typename Entity, typename T>
struct Field {
    const char* column;
    T Entity::*member;
    Presence presence;
    std::int64_t firstVersion = 1;

    /// Marks the format version that added the field; in older files it reads as NULL. A table exists since the version
    /// of its first field.
    [[nodiscard]] Field since(std::int64_t version) const { return {column, member, presence, version}; }
};

template <typename Entity, typename T>
Field<Entity, T> field(const char* column, T Entity::*member, Presence presence = Presence::Required)
{
    return {column, member, presence};
}

/// Visits every table with its fields. Writing, reading and validation all use this one description.
void forEachTable(auto& catalogue, auto visit)
{
    constexpr Presence optional = Presence::Optional;
    visit("facts", catalogue.facts, field("key", &RunFact::key), field("value", &RunFact::value));
    visit("hosts", catalogue.hosts, field("name", &Host::name).since(3), field("clock_error_ns", &Host::clockError));
    visit("ranks", catalogue.ranks, field("number", &JobRank::number).since(3), field("host", &JobRank::host, optional),
          field("elapsed_ns", &JobRank::elapsed), field("cpu_time_ns", &JobRank::cpuTime),
          field("exit_code", &JobRank::exitCode), field("exit_signal", &JobRank::exitSignal));
    visit("processes", catalogue.processes, field("pid", &Process::pid), field("parent_pid", &Process::parentPid),
          field("name", &Process::name), field("command_line", &Process::commandLine),
          field("rank", &Process::rank, optional).since(3));
    visit("threads", catalogue.threads, field("process", &Thread::process), field("tid", &Thread::tid),
          field("name", &Thread::name));
    visit("devices", catalogue.devices, field("name", &Device::name), field("kind", &Device::kind),
          field("parent", &Device::parent, optional), field("clock_error_ns", &Device::clockError),
          field("host", &Device::host, optional).since(3));
    visit("device_facts", catalogue.deviceFacts, field("device", &DeviceFact::device), field("name", &DeviceFact::name),
          field("value", &DeviceFact::value));
    visit("queues", catalogue.queues, field("process", &Queue::process), field("device", &Queue::device),
          field("out_of_order", &Queue::isOutOfOrder), field("profiling_requested", &Queue::profilingWasRequested),
          field("host_timed", &Queue::isHostTimed).since(3), field("role", &Queue::role).since(5),
          field("timing_flaw", &Queue::timingFlaw).since(5));
    visit("apis", catalogue.apis, field("name", &Api::name).since(5), field("common_prefix", &Api::commonPrefix),
          field("success_rule", &Api::successRule));
    visit("api_results", catalogue.apiResults, field("api", &ApiResult::api).since(5), field("code", &ApiResult::code),
          field("name", &ApiResult::name), field("is_success", &ApiResult::isSuccess));
    visit("functions", catalogue.functions, field("name", &ApiFunction::name),
          field("api", &ApiFunction::api, optional).since(5), field("role", &ApiFunction::role).since(5),
          field("object", &ApiFunction::object).since(5));
    visit("sources", catalogue.sources, field("text", &Source::text));
    visit("programs", catalogue.programs, field("process", &Program::process), field("origin", &Program::origin),
          field("source", &Program::source, optional), field("binary_bytes", &Program::binaryBytes),
          field("name", &Program::name).since(2));
    visit("linked_inputs", catalogue.linkedInputs, field("program", &LinkedInput::program),
          field("input", &LinkedInput::input));
    visit("builds", catalogue.builds, field("program", &Build::program), field("device", &Build::device),
          field("time_ns", &Build::time), field("succeeded", &Build::succeeded), field("options", &Build::options),
          field("log", &Build::log), field("lines_time_ns", &Build::linesTime).since(5));
    visit("buffers", catalogue.buffers, field("process", &Buffer::process), field("kind", &Buffer::kind),
          field("bytes", &Buffer::bytes), field("parent", &Buffer::parent, optional),
          field("created_ns", &Buffer::createdAt).since(5), field("created_by", &Buffer::createdBy, optional).since(5),
          field("stack", &Buffer::stack, optional).since(5), field("released_ns", &Buffer::releasedAt).since(5),
          field("uploaded", &Buffer::uploaded).since(5), field("downloaded", &Buffer::downloaded).since(5),
          field("copied", &Buffer::copied).since(5));
    visit("buffer_uses", catalogue.bufferUses, field("buffer", &BufferUse::buffer).since(5),
          field("task", &BufferUse::task), field("launches", &BufferUse::launches));
    visit("user_events", catalogue.userEvents, field("set_by", &UserEvent::setBy, optional),
          field("set_at_ns", &UserEvent::setAt), field("status", &UserEvent::status));
    visit("tasks", catalogue.tasks, field("name", &Task::name), field("activity", &Task::activity),
          field("global_size", &Task::globalSize), field("local_size", &Task::localSize),
          field("program", &Task::program, optional), field("contents", &Task::contents),
          field("simd_width", &Task::simdWidth).since(2), field("local_bytes", &Task::localBytes).since(2),
          field("private_bytes", &Task::privateBytes).since(2), field("file", &Task::file, optional).since(2),
          field("line", &Task::line).since(2), field("build_options", &Task::buildOptions).since(5),
          field("registers", &Task::registers).since(5), field("spill_bytes", &Task::spillBytes).since(5));
    visit("modules", catalogue.modules, field("path", &Module::path), field("build_id", &Module::buildId),
          field("problem", &Module::problem));
    visit("symbols", catalogue.symbols, field("name", &Symbol::name), field("module", &Symbol::module, optional),
          field("is_kernel", &Symbol::isKernel));
    visit("source_files", catalogue.sourceFiles, field("path", &SourceFile::path),
          field("source", &SourceFile::source, optional), field("note", &SourceFile::note),
          field("program", &SourceFile::program, optional));
    visit("locations", catalogue.locations, field("module", &Location::module, optional),
          field("address", &Location::address));
    visit("frames", catalogue.frames, field("location", &Frame::location), field("symbol", &Frame::symbol),
          field("file", &Frame::file, optional), field("line", &Frame::line));
    visit("stacks", catalogue.stacks, field("caller", &Stack::caller, optional), field("location", &Stack::location));
    visit("instructions", catalogue.instructions, field("module", &Instruction::module),
          field("address", &Instruction::address), field("text", &Instruction::text),
          field("file", &Instruction::file, optional), field("line", &Instruction::line));
    visit("names", catalogue.names, field("text", &Name::text).since(5));
    visit("tracks", catalogue.tracks, field("kind", &Track::kind), field("thread", &Track::thread, optional),
          field("queue", &Track::queue, optional), field("device", &Track::device, optional), field("row", &Track::row),
          field("process", &Track::process, optional).since(5), field("name", &Track::name, optional).since(5));
    visit("chunks", catalogue.chunks, field("track", &Chunk::track), field("start_ns", &Chunk::start),
          field("end_ns", &Chunk::end), field("event_count", &Chunk::eventCount),
          field("lowest_command", &Chunk::lowestCommand), field("highest_command", &Chunk::highestCommand));
    visit("periods", catalogue.periods, field("start_ns", &Period::start).since(4), field("end_ns", &Period::end));
    visit("channels", catalogue.channels, field("device", &Channel::device).since(2), field("source", &Channel::source),
          field("problem", &Channel::problem), field("note", &Channel::note));
    visit("series", catalogue.series, field("channel", &Series::channel).since(2), field("metric", &Series::metric),
          field("track", &Series::track), field("greatest", &Series::greatest));
    visit("counted_kernels", catalogue.countedKernels, field("task", &CountedKernel::task).since(3),
          field("device", &CountedKernel::device), field("launches", &CountedKernel::launches),
          field("uncounted_launches", &CountedKernel::uncountedLaunches), field("problem", &CountedKernel::problem));
    visit("line_counts", catalogue.lineCounts, field("kernel", &LineCount::kernel).since(3),
          field("file", &LineCount::file, optional), field("line", &LineCount::line), field("kind", &LineCount::kind),
          field("value", &LineCount::value));
    visit("roofs", catalogue.roofs, field("device", &Roof::device).since(3), field("kind", &Roof::kind),
          field("rate", &Roof::rate));
    visit("analysed_kernels", catalogue.analysedKernels, field("task", &AnalysedKernel::task).since(5),
          field("launch", &AnalysedKernel::launch), field("launches", &AnalysedKernel::launches),
          field("launch_ns", &AnalysedKernel::launchTime), field("replay_ns", &AnalysedKernel::replayTime),
          field("output", &AnalysedKernel::output), field("problem", &AnalysedKernel::problem),
          field("method", &AnalysedKernel::method), field("instrumented_ns", &AnalysedKernel::instrumentedTime),
          field("why_no_instructions", &AnalysedKernel::whyNoInstructions),
          field("device", &AnalysedKernel::device, optional), field("capture", &AnalysedKernel::capture),
          field("modelled_width", &AnalysedKernel::modelledWidth),
          field("traced_groups", &AnalysedKernel::tracedGroups),
          field("traced_local_size", &AnalysedKernel::tracedLocalSize),
          field("trace_problem", &AnalysedKernel::traceProblem));
    visit("kernel_arguments", catalogue.kernelArguments, field("kernel", &KernelArgument::kernel).since(5),
          field("kind", &KernelArgument::kind), field("name", &KernelArgument::name),
          field("type_name", &KernelArgument::typeName), field("bytes", &KernelArgument::bytes),
          field("value", &KernelArgument::value), field("was_written", &KernelArgument::wasWritten));
    visit("traced_sites", catalogue.tracedSites, field("kernel", &TracedSite::kernel).since(5),
          field("file", &TracedSite::file, optional), field("line", &TracedSite::line),
          field("kind", &TracedSite::kind), field("text", &TracedSite::text), field("name", &TracedSite::name),
          field("bytes", &TracedSite::bytes), field("group_runs", &TracedSite::groupRuns),
          field("lane_runs", &TracedSite::laneRuns), field("least_cost", &TracedSite::leastCost),
          field("cost", &TracedSite::cost), field("splits", &TracedSite::splits),
          field("idle_runs", &TracedSite::idleRuns), field("stride_x", &TracedSite::strideX),
          field("stride_x_percent", &TracedSite::strideXPercent), field("stride_y", &TracedSite::strideY),
          field("stride_y_percent", &TracedSite::strideYPercent), field("stride_in_loop", &TracedSite::strideInLoop),
          field("stride_in_loop_percent", &TracedSite::strideInLoopPercent),
          field("item_addresses", &TracedSite::itemAddresses), field("group_addresses", &TracedSite::groupAddresses),
          field("sample_addresses", &TracedSite::sampleAddresses));
    visit("device_instructions", catalogue.deviceInstructions, field("kernel", &DeviceInstruction::kernel).since(5),
          field("address", &DeviceInstruction::offset), field("text", &DeviceInstruction::text),
          field("file", &DeviceInstruction::file, optional), field("line", &DeviceInstruction::line));
    visit("line_samples", catalogue.lineSamples, field("kernel", &LineSamples::kernel).since(5),
          field("file", &LineSamples::file, optional), field("line", &LineSamples::line),
          field("reason", &LineSamples::reason), field("count", &LineSamples::count),
          field("instruction", &LineSamples::instruction, optional),
          field("load_file", &LineSamples::loadFile, optional), field("load_line", &LineSamples::loadLine));
}

template <typename Entity, typename T>
QString definitionOf(const Field<Entity, T>& field)
{
    return QString::fromUtf8(field.column) + (std::is_same_v<T, QString> ? " TEXT" : " INTEGER");
}

/// Binds a value. An empty optional or a null id is left unbound, which stores NULL.
template <typename T>
void bindValue(Statement& insert, int parameter, const T& value)
{
    if constexpr (std::is_same_v<T, QString>) {
        insert.bind(parameter, value);
    } else if constexpr (requires { value.has_value(); }) {
        if (value)
            insert.bind(parameter, *value);
    } else if (!requires { value.number; } || toWord(value) != 0) {
        insert.bind(parameter, static_cast<std::int64_t>(toWord(value)));
    }
}

template <typename T>
void readValue(const Statement& query, int column, T& value)
{
    if constexpr (std::is_same_v<T, QString>)
        value = query.text(column);
    else if constexpr (requires { value.has_value(); })
        value = query.isNull(column) ? T() : query.integer(column);
    else
        value = fromWord<T>(query.integer(column));
}

template <typename Entity, typename Owner, typename T>
bool referencesAreValid(const Catalogue&, const Entities<Entity>&, const Field<Owner, T>&)
{
    return true;
}

template <typename Entity, typename Target>
bool referencesAreValid(const Catalogue& catalogue, const Entities<Entity>& entities,
                        const Field<Entity, Id<Target>>& field)
{
    bool areValid = true;
    forEachTable(catalogue, [&]<typename Other>(const char*, const Entities<Other>& targets, auto...) {
        if constexpr (std::is_same_v<Other, Target>) {
            areValid = std::all_of(entities.begin(), entities.end(), [&](const Entity& entity) {
                const Id<Target> id = entity.*field.member;
                return targets.contains(id) || (!id && field.presence == Presence::Optional);
            });
        }
    });
    return areValid;
}

void checkFormat(Database& database)
{
    const std::int64_t fileBytes = QFileInfo(database.path()).size();
    if (fileBytes == 0)
        throw database.damage(Text::tr("the file is empty"));
    if (database.pragma("application_id") != applicationId)
        throw Error(Text::tr("'%1' is not a Queuescope result.").arg(database.path()));
    if (const std::int64_t version = database.pragma("user_version"); version > formatVersion) {
        throw Error(Text::tr("'%1' was saved by a newer Queuescope: it has format %2, and this version reads up to %3. "
                             "Update Queuescope to open it.")
                        .arg(database.path(), QString::number(version), QString::number(formatVersion)));
    }
    // SQLite would work out the value of a generated column, which is the nearest thing to code that a table can hold.
    if (Statement(
            database,
            "SELECT 1 FROM sqlite_master WHERE type = 'table' AND sql GLOB '*[^a-zA-Z0-9_][aA][sS][^a-zA-Z0-9_]*'")
            .step())
        throw Error(Text::tr("'%1' is not a Queuescope result.").arg(database.path()));
    if (fileBytes < database.pragma("page_count") * database.pragma("page_size"))
        throw database.damage(Text::tr("its end is missing"));
}

} // namespace

void writeCatalogue(Database& database, const Catalogue& catalogue)
{
    forEachTable(catalogue, [&](const QString& table, const auto& entities, auto... fields) {
        const QStringList definitions{definitionOf(fields)...};
        database.execute(QString("CREATE TABLE %1 (id INTEGER PRIMARY KEY, %2)").arg(table, definitions.join(", ")));
        Statement insert(
            database, QString("INSERT INTO %1 VALUES (NULL%2)").arg(table, QString(", ?").repeated(sizeof...(fields))));
        for (const auto& entity : entities) {
            int parameter = 0;
            (bindValue(insert, parameter++, entity.*fields.member), ...);
            insert.step();
        }
    });
    database.execute(
        QString("PRAGMA application_id = %1; PRAGMA user_version = %2").arg(applicationId).arg(formatVersion));
}

Catalogue readCatalogue(Database& database)
{
    checkFormat(database);
    const std::int64_t version = std::max<std::int64_t>(1, database.pragma("user_version"));
    constexpr std::size_t mostRows = 50'000'000;
    Catalogue catalogue;
    forEachTable(catalogue, [&]<typename Entity>(const QString& table, Entities<Entity>& entities, auto... fields) {
        if (std::array{fields.firstVersion...}.front() > version)
            return;
        const QStringList columns{QString::fromUtf8(fields.firstVersion > version ? "NULL" : fields.column)...};
        Statement query(database, QString("SELECT id, %1 FROM %2 ORDER BY id").arg(columns.join(", "), table));
        while (query.step()) {
            if (entities.size() == mostRows)
                throw database.damage(Text::tr("the table '%1' has more than %2 rows").arg(table).arg(mostRows));
            Entity entity;
            int column = 1;
            (readValue(query, column++, entity.*fields.member), ...);
            const Id<Entity> id = entities.add(std::move(entity));
            if (id.number != query.integer(0))
                throw database.damage(Text::tr("rows of the table '%1' are missing").arg(table));
        }
    });
    forEachTable(std::as_const(catalogue), [&](const QString& table, const auto& entities, auto... fields) {
        if (!(referencesAreValid(catalogue, entities, fields) && ...))
            throw database.damage(Text::tr("the table '%1' refers to rows that are missing").arg(table));
    });
    if (const char* table = invalidTable(catalogue))
        throw database.damage(Text::tr("the table '%1' holds impossible values").arg(table));
    if (version < 5) {
        inferBuildOptions(catalogue);
        for (ApiFunction& function : catalogue.functions)
            function = describeByName(catalogue, function.name);
    }
    nameVariants(catalogue);
    return catalogue;
}

bool isResultFile(const QString& path)
{
    constexpr qint64 markOffset = 68;
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return false;
    if (!file.seek(markOffset))
        return false;
    const QByteArray mark = file.read(4);
    return mark.size() == 4 && qFromBigEndian<qint32>(mark.constData()) == applicationId;
}

} // namespace queuescope
