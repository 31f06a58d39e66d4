// Writes the SQLite export's tables of kernels, with their resources, counts, lines and roofs.
#include "model/export/report_tables.h"
#include "model/graph/extent.h"
#include "model/reports/kernels/kernel_tables.h"
#include "model/store/catalogue/build_key.h"
#include "model/symbols/source_search.h"
#include "model/totals/device_lines.h"
#include "model/totals/kernel_columns.h"
#include "model/totals/line_patterns.h"

namespace queuescope {
namespace {

/// These are the columns of operationColumns(), in its order.
constexpr const char* operationSchema = R"(
  fp16_operations INTEGER, fp32_operations INTEGER, fp64_operations INTEGER, maths_built_ins INTEGER,
  integer_operations INTEGER, global_read_bytes INTEGER, global_written_bytes INTEGER, local_read_bytes INTEGER,
  local_written_bytes INTEGER, constant_read_bytes INTEGER, generic_bytes INTEGER, atomics INTEGER, barriers INTEGER)";

constexpr const char* kernelSchema = R"(
CREATE TABLE kernels (id INTEGER PRIMARY KEY, -- One build of a kernel on one device. The longest comes first.
  device INTEGER REFERENCES devices, program INTEGER REFERENCES programs,
  counted_launches INTEGER, -- Those that the counts in kernel_lines cover.
  name TEXT, launches INTEGER, time_ns INTEGER, limited_by TEXT, basis TEXT, evidence TEXT);
CREATE TABLE kernel_tasks (kernel INTEGER REFERENCES kernels, task INTEGER REFERENCES tasks,
  registers INTEGER, spill_bytes INTEGER, simd_width INTEGER, local_memory_bytes INTEGER, private_memory_bytes INTEGER,
  work_size_occupancy_percent REAL, theoretical_occupancy_percent REAL, occupancy_limit TEXT);
CREATE TABLE counts (kernel INTEGER REFERENCES kernels, task INTEGER REFERENCES tasks, -- One of the row's work size.
  launches INTEGER, time_ns INTEGER, -- The counts are scaled to these launches.
  flop INTEGER, gflops REAL, gintops REAL, flop_per_byte REAL, bound TEXT, headroom REAL,
  sector_bytes INTEGER, bank_bytes INTEGER, -- These two are modelled.
  note TEXT, %1);
CREATE TABLE kernel_lines (kernel INTEGER REFERENCES kernels, file TEXT, line INTEGER, source TEXT,
  method TEXT, device_time_ns INTEGER, -- An estimate, which the next nine divide up unless the method is clocks.
  issuing_ns INTEGER, stall_scheduler_ns INTEGER, stall_arithmetic_ns INTEGER, stall_global_memory_ns INTEGER,
  stall_local_memory_ns INTEGER, stall_constant_memory_ns INTEGER, stall_barrier_ns INTEGER,
  stall_instructions_ns INTEGER, stall_other_ns INTEGER,
  access_efficiency_percent REAL, access_stride_bytes INTEGER, bank_conflicts REAL, lane_utilization_percent REAL,
  atomic_contention REAL, -- These five are modelled.
  executions INTEGER, average_trip_count REAL, %1);
CREATE TABLE roofs (device INTEGER REFERENCES devices, roof TEXT, operations_per_second INTEGER, bytes_per_second INTEGER);
)";

/// Kernels are numbered from 1, in the order of their report.
using KernelNumbers = std::map<std::pair<TaskId, DeviceId>, std::int64_t>;

std::vector<Value> deviceTimeCells(const DeviceLines& lines, const SourceLine& line)
{
    std::vector<Value> cells;
    if (const auto found = lines.find(line); found != lines.end()) {
        const DeviceTime& time = found->second;
        cells = {nameOf(time.method), asDuration(time.total())};
        if (time.hasReasons())
            std::ranges::transform(time.ofReason, std::back_inserter(cells), asDuration);
    }
    cells.resize(2 + wire::stallReasonCount);
    return cells;
}

/// Returns the line's cell in each column, or blanks if the line has no such figures.
template <typename Figures, typename ColumnType>
std::vector<Value> lineCells(const std::map<SourceLine, Figures>& lines, const SourceLine& line,
                             const std::vector<ColumnType>& columns)
{
    std::vector<Value> cells(columns.size());
    if (const auto found = lines.find(line); found != lines.end())
        std::ranges::transform(columns, cells.begin(), [&](const ColumnType& one) { return one.value(found->second); });
    return cells;
}

/// Finds one kernel's counts without a pass over those of all the others.
class CountsByKernel {
public:
    struct KernelCounts {
        std::int64_t launches = 0;
        LineCounts lines;
    };

    explicit CountsByKernel(const Catalogue& catalogue) : m_catalogue(catalogue)
    {
        for (const CountedKernel& counted : catalogue.countedKernels)
            m_counted[{buildKeyOf(catalogue, counted.task), counted.device}].push_back(&counted);
        for (const LineCount& count : catalogue.lineCounts)
            m_lines[count.kernel].push_back(&count);
    }

    KernelCounts of(const LaunchedKernel& kernel)
    {
        KernelCounts counts;
        for (const CountedKernel* counted : m_counted[{buildKeyOf(m_catalogue, kernel.task), kernel.device}]) {
            const auto appliesTo = [&](TaskId task) { return countsApplyTo(m_catalogue, *counted, task); };
            if (std::ranges::none_of(kernel.tasks, appliesTo))
                continue;
            counts.launches += counted->launches;
            for (const LineCount* count : m_lines[m_catalogue.countedKernels.idOf(*counted)])
                counts.lines[{count->file, count->line}][count->kind] += count->value;
        }
        return counts;
    }

private:
    const Catalogue& m_catalogue;
    std::map<std::pair<BuildKey, DeviceId>, std::vector<const CountedKernel*>> m_counted;
    std::map<Id<CountedKernel>, std::vector<const LineCount*>> m_lines;
};

class KernelLineWriter {
public:
    explicit KernelLineWriter(Database& database) : m_database(database), m_rows(database, "kernel_lines") {}

    void write(std::int64_t number, const LaunchedKernel& kernel, const LineCounts& counts, const Query& query)
    {
        const Query own = kernel.within(query);
        const DeviceLines times = kernel.analysis ? deviceLinesOf(own) : DeviceLines();
        const LinePatterns patterns = kernel.analysis ? linePatternsOf(own) : LinePatterns();
        std::set<SourceLine> lines;
        const auto addLinesOf = [&lines](const auto& figures) {
            for (const auto& entry : figures)
                lines.insert(entry.first);
        };
        addLinesOf(times);
        addLinesOf(patterns);
        addLinesOf(counts);
        for (const SourceLine& line : lines) {
            // The executions of all the code without a line would mean nothing.
            const Value executions = line.first ? lineCells(counts, line, std::vector{executionColumn()})[0] : Value();
            m_rows(number, placeCells(query, line), deviceTimeCells(times, line),
                   lineCells(patterns, line, patternColumns()), executions,
                   lineCells(counts, line, std::vector{tripColumn()}), lineCells(counts, line, operationColumns()));
        }
    }

private:
    std::vector<Value> placeCells(const Query& query, const SourceLine& line)
    {
        const auto& [file, number] = line;
        if (!file)
            return std::vector<Value>(3);
        if (!m_texts.contains(file)) {
            const FoundSource source = sourceToSend(query.catalogue(), file, query.sourceFolders);
            m_texts[file] = linesOf(source.text.value_or(QString()));
            writeNote(m_database, "kernel_lines", source.note);
        }
        return {query.catalogue().sourceFiles[file].path, asIdentifier(number),
                m_texts[file].value(number - 1).trimmed()};
    }

    Database& m_database;
    RowWriter m_rows;
    std::map<SourceFileId, QStringList> m_texts;
};

KernelNumbers writeKernels(Database& database, const Query& query)
{
    const Catalogue& catalogue = query.catalogue();
    const std::vector<LaunchedKernel> kernels = launchedKernelsOf(query.part(0, 0.4));
    const ReportCells verdicts(kernelLimitTable(query.part(0.4, 0.8)),
                               {"Computing Task", "Instance Count", "Total Time", "Limited By", "Basis", "Evidence"});
    std::vector<ColumnOf<TaskOnDevice>> resources;
    for (const auto columnsOf : {registerColumns, resourceColumns, occupancyColumns})
        std::ranges::copy(columnsOf(query.result), std::back_inserter(resources));

    RowWriter kernelRows(database, "kernels");
    RowWriter taskRows(database, "kernel_tasks");
    KernelLineWriter lines(database);
    CountsByKernel countsByKernel(catalogue);
    KernelNumbers numbers;
    for (std::size_t row = 0; row < kernels.size(); ++row) {
        query.job.throwIfCancelled();
        const LaunchedKernel& kernel = kernels[row];
        const auto number = static_cast<std::int64_t>(row + 1);
        const auto [launches, counts] = countsByKernel.of(kernel);
        kernelRows(number, kernel.device, catalogue.tasks[kernel.task].program,
                   launches > 0 ? asCount(launches) : Value(), verdicts[row]);
        for (const TaskId task : kernel.tasks) {
            numbers[{task, kernel.device}] = number;
            std::vector<Value> cells(resources.size());
            std::ranges::transform(resources, cells.begin(), [&](const auto& column) {
                return column.value({task, kernel.device});
            });
            taskRows(number, task, cells);
        }
        lines.write(number, kernel, counts, query.part(1, 1));
    }
    return numbers;
}

void writeCounts(Database& database, const Query& query, const KernelNumbers& numbers)
{
    QStringList columns{"Instance Count", "Total Time", "FLOP",         "GFLOPS",     "GINTOPS", "Arithmetic Intensity",
                        "Bound",          "Headroom",   "Sector Bytes", "Bank Bytes", "Note"};
    for (const CountColumn& counted : operationColumns())
        columns << counted.column.name.untranslated();
    const std::vector<RooflinePoint> points = rooflineOf(query.part(0, 0.5));
    const ReportCells cells(rooflineTable(query.part(0.5, 1)), columns);
    RowWriter counts(database, "counts");
    for (std::size_t row = 0; row < points.size(); ++row) {
        const auto kernel = numbers.find({points[row].task, points[row].device});
        counts(kernel == numbers.end() ? std::nullopt : std::optional(kernel->second), points[row].task, cells[row]);
    }
    writeNote(database, "counts", whyNoRoofline(*query.result));
}

void writeRoofs(Database& database, const Catalogue& catalogue)
{
    RowWriter roofs(database, "roofs");
    for (const Roof& roof : catalogue.roofs) {
        const Value rate = asCount(roof.rate);
        const bool isCompute = wire::isComputeRoof(roof.kind);
        roofs(roof.device, labelOf(roof.kind).untranslated(), isCompute ? rate : Value(), isCompute ? Value() : rate);
    }
    for (const Device& device : catalogue.devices)
        writeNote(database, "roofs", whyNoRoofs(catalogue, catalogue.devices.idOf(device)));
}

} // namespace

void writeKernelTables(Database& database, const Query& query)
{
    const Catalogue& catalogue = query.catalogue();
    database.execute(QString(kernelSchema).arg(operationSchema));
    // A preview reads the stored totals. Only averaging the device's metrics over a kernel needs all its launches.
    Query kernels = query.part(0, 0.9);
    kernels.isPreview = !fitsDiagnosis(query, query.filter.range());
    const KernelNumbers numbers = writeKernels(database, kernels);
    if (kernels.isPreview && std::ranges::any_of(catalogue.series, &Series::isSampled))
        writeNote(database, "kernels",
                  "There are too many events for these verdicts to use the device's metrics. Export a shorter time, "
                  "or use -report kernels.");
    writeNote(database, "kernels", whyNoKernels(*query.result));
    for (const QString& reason : whyKernelsWereNotCounted(catalogue) + whyKernelsWereNotSampled(catalogue))
        writeNote(database, "kernel_lines", reason);
    if (catalogue.countedKernels.empty() && catalogue.analysedKernels.empty())
        writeNote(database, "kernel_lines", "No kernel was counted or analysed. Collect with kernel-analysis.");
    writeCounts(database, query.part(0.9, 1), numbers);
    writeRoofs(database, catalogue);
}

} // namespace queuescope
