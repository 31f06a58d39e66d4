// The SQLite export's tables say what the reports of the same names do.
#include "model/export/exports.h"
#include "model/limits/launched_kernel.h"
#include "model/reports/reports.h"
#include "model/store/database.h"
#include "tests/support/checks.h"
#include "tests/support/synthetic_run.h"
#include "tests/support/workspace.h"

using namespace queuescope;
using namespace queuescope::test;

class SqliteExportTest : public QObject {
    Q_OBJECT

    static ResultPointer fixture(const QString& name)
    {
        return std::make_shared<const Result>(QUEUESCOPE_FIXTURES "/" + name + ".qscope");
    }

    void exportOf(const Query& query)
    {
        m_database.reset();
        QFile::remove(m_work.path("plain.sqlite"));
        exportPlainDatabase(query, m_work.path("plain.sqlite"));
        m_database.emplace(m_work.path("plain.sqlite"), Database::Access::Read);
    }

    /// Writes a number in one way, whatever zeros it ends with.
    static QString normalised(const QString& cell)
    {
        bool isNumber = false;
        const double number = cell.toDouble(&isNumber);
        return isNumber ? QString::number(number, 'g', 14) : cell;
    }

    QStringList ask(const QString& sql, int columns = 1)
    {
        QStringList rows;
        for (Statement query(*m_database, sql); query.step();) {
            QStringList cells;
            for (int column = 0; column < columns; ++column)
                cells << normalised(query.text(column));
            rows << cells.join('|');
        }
        return rows;
    }

    /// Each pair has the form "SQL expression=report's column". The rows may come in any order.
    void compare(const Table& report, const QString& from, const QStringList& pairs)
    {
        QStringList expected;
        for (std::size_t row = 0; row < report.rowCount(); ++row) {
            QStringList cells;
            for (const QString& pair : pairs)
                cells << normalised(exact(report.at(row, report.column(pair.section('=', 1)))));
            expected << cells.join('|');
        }
        QStringList expressions;
        for (const QString& pair : pairs)
            expressions << pair.section('=', 0, 0);
        QStringList actual = ask("SELECT " + expressions.join(", ") + " FROM " + from, static_cast<int>(pairs.size()));
        actual.sort();
        expected.sort();
        QVERIFY2(!expected.isEmpty(), qPrintable(from));
        QCOMPARE(actual, expected);
    }

    static Table report(const Query& query, const char* name, const char* grouping = "")
    {
        const InEnglish english;
        return findReport(name).grouping(grouping).build(query);
    }

    const QStringList m_operations{"fp16_operations=FP16 Operations",
                                   "fp32_operations=FP32 Operations",
                                   "fp64_operations=FP64 Operations",
                                   "maths_built_ins=Maths Built-ins",
                                   "integer_operations=Integer Operations",
                                   "global_read_bytes=Global Bytes Read",
                                   "global_written_bytes=Global Bytes Written",
                                   "local_read_bytes=Local Bytes Read",
                                   "local_written_bytes=Local Bytes Written",
                                   "constant_read_bytes=Constant Bytes Read",
                                   "generic_bytes=Generic Bytes",
                                   "atomics=Atomics",
                                   "barriers=Barriers"};
    Workspace m_work;
    std::optional<Database> m_database;

private slots:
    void agreesWithTheReports_data()
    {
        QTest::addColumn<bool>("isFiltered");
        QTest::newRow("the whole run") << false;
        QTest::newRow("a time range") << true;
    }

    void agreesWithTheReports()
    {
        QFETCH(const bool, isFiltered);
        const InEnglish english;
        Query query{fixture("../../resources/samples/sample-on-gpu")};
        if (isFiltered) {
            const std::vector<Command> launches = commandsOf(query.result, "denoise");
            query.filter.time = {0, launches.at(launches.size() / 2).span.end};
        }
        exportOf(query);
        VERIFY_NONE(ask("PRAGMA foreign_key_check"));
        compare(report(query, "programs"), "programs JOIN builds ON program = id",
                {"id=Program", "made_from=Made From", "source=Source", "options=Build Options", "log=Build Log",
                 "time_ns / 1e9=Built At", "iif(succeeded, 'yes', 'no')=Succeeded"});
        compare(report(query, "buffers"), "buffers",
                {"kind=Kind", "size_bytes=Size", "uploaded_bytes=Uploaded", "downloaded_bytes=Downloaded",
                 "copied_bytes=Copied", "created_ns / 1e9=Creation Time", "(released_ns - created_ns) / 1e9=Lifetime",
                 "created_by=Created By", "function=Function", "file=Source File", "line=Source Line",
                 "launches=Launch Count"});
        compare(report(query, "buffers"), "buffer_uses GROUP BY buffer", {"sum(launches)=Launch Count"});
        compare(report(query, "kernels"), "kernels",
                {"name=Computing Task", "launches=Instance Count", "time_ns / 1e9=Total Time", "limited_by=Limited By",
                 "basis=Basis", "evidence=Evidence"});
        compare(report(query, "roofline"), "counts JOIN kernels ON kernel = id",
                m_operations + QStringList{"name=Computing Task", "counts.launches=Instance Count", "flop=FLOP",
                                           "counts.time_ns / 1e9=Total Time", "gflops=GFLOPS", "gintops=GINTOPS",
                                           "flop_per_byte=Arithmetic Intensity", "bound=Bound", "headroom=Headroom",
                                           "sector_bytes=Sector Bytes", "bank_bytes=Bank Bytes"});
        compare(report(query, "roofline", "roof"), "roofs", {"roof=Roof", "bytes_per_second=Bandwidth"});
        compare(report(query, "time-budget"), "time_budget",
                {"category=Category", "time_ns / 1e9=Time", "share_percent=Share", "detail=Detail"});
        compare(report(query, "advice"), "advice",
                {"rule=Rule", "saving_ns / 1e9=Estimated Saving", "location=Location", "advice=Advice",
                 "evidence=Evidence"});
        const Table tasks = report(query, "gpu-computing-tasks");
        compare(
            tasks.where([&](std::size_t row) { return !exact(tasks.at(row, tasks.column("Registers"))).isEmpty(); }),
            "kernel_tasks JOIN tasks ON task = id",
            {"name=Computing Task", "registers=Registers", "spill_bytes=Spill Memory", "simd_width=SIMD Width",
             "local_memory_bytes=Local Memory", "private_memory_bytes=Private Memory",
             "work_size_occupancy_percent=Work Size Occupancy", "occupancy_limit=Occupancy Limit",
             "theoretical_occupancy_percent=Theoretical Occupancy"});
    }

    void linesAgreeWithTheSourceLineReport()
    {
        const Query query{fixture("limits-on-gpu")};
        exportOf(query);
        int number = 0;
        for (const LaunchedKernel& kernel : launchedKernelsOf(query)) {
            ++number;
            if (!kernel.wasReplayed(query.catalogue()))
                continue;
            const Table lines = report(kernel.within(query), "hotspots", "source-line");
            const Table ofKernels = lines.where([&](std::size_t row) {
                return exact(lines.at(row, 0)).startsWith("Program") &&
                       !exact(lines.at(row, lines.column("Device Time"))).isEmpty();
            });
            const QString from =
                "kernel_lines WHERE file LIKE 'Program%' AND device_time_ns IS NOT NULL AND kernel = " +
                QString::number(number);
            compare(ofKernels, from,
                    m_operations + QStringList{"file=Source File", "line=Source Line", "source=Source",
                                               "device_time_ns / 1e9=Device Time", "method=Device Time:Method",
                                               "executions=Execution Count", "average_trip_count=Average Trip Count",
                                               "access_efficiency_percent=Access Efficiency",
                                               "access_stride_bytes=Access Stride", "bank_conflicts=Bank Conflicts",
                                               "lane_utilization_percent=Lane Utilization",
                                               "atomic_contention=Atomic Contention"});
        }
        const auto mostStalledBy = [&](const QString& column) {
            return ask("SELECT name FROM kernel_lines JOIN kernels ON kernel = id GROUP BY id ORDER BY 1.0 * sum(" +
                       column + ") / time_ns DESC LIMIT 1");
        };
        QCOMPARE(mostStalledBy("stall_global_memory_ns"), QStringList{"chases"});
        QCOMPARE(ask("SELECT count(*) FROM kernel_lines WHERE device_time_ns != issuing_ns + stall_scheduler_ns + "
                     "stall_arithmetic_ns + stall_global_memory_ns + stall_local_memory_ns + stall_constant_memory_ns "
                     "+ stall_barrier_ns + stall_instructions_ns + stall_other_ns"),
                 QStringList{"0"});
        VERIFY_CONTAINS(ask("SELECT source FROM advice JOIN kernel_lines USING (file, line) "
                            "WHERE rule = 'Contended atomics'")
                            .join(' '),
                        "atomic_add");
    }

    void whatWasNotMeasuredIsNullWithANote()
    {
        exportOf({fixture("format-1")});
        QCOMPARE(ask("SELECT count(*), count(uploaded_bytes), count(launches) FROM buffers", 3), QStringList{"4|0|0"});
        QCOMPARE(ask("SELECT table_name FROM notes ORDER BY 1").join(' '), "counts kernel_lines roofs");
        exportOf({fixture("cases-on-gpu")});
        QCOMPARE(ask("SELECT count(*) > 0, count(stall_other_ns) FROM kernel_lines WHERE method = 'Clocks'", 2),
                 QStringList{"1|0"});
    }

    void succeedsWithTooManyEventsToDiagnose()
    {
        SyntheticRun run;
        constexpr Nanoseconds launches = 210'000;
        for (Nanoseconds launch = 1; launch <= launches; ++launch)
            run.enqueue({.kernel = "step",
                         .run = {launch * 10'000 + 2000, launch * 10'000 + 5000},
                         .calledAt = launch * 10'000});
        const ResultPointer large = run.finalize(m_work.path("large"), (launches + 1) * 10'000);
        exportOf({large});
        QCOMPARE(ask("SELECT launches FROM kernels"), QStringList{"210000"});
        VERIFY_CONTAINS(ask("SELECT note FROM notes WHERE table_name = 'advice'").join(' '), "too many events");
        VERIFY_CONTAINS(ask("SELECT note FROM notes WHERE table_name = 'time_budget'").join(' '), "events");
        VERIFY_NONE(ask("SELECT rule FROM advice WHERE rule = 'Note'"));
        QCOMPARE(ask("SELECT count(*) FROM time_budget"), QStringList{"0"});
        exportOf({large, {.time = TimeRange{0, 1'000'000}}});
        QCOMPARE(ask("SELECT sum(time_ns) FROM time_budget"), QStringList{"1000000"});
    }
};

QTEST_GUILESS_MAIN(SqliteExportTest)
#include "sqlite_export_test.moc"
