// queuescope-cl's reports, on a run whose every number is known.
#include "app/cli/options.h"
#include "model/reports/reports.h"
#include "tests/support/checks.h"
#include "tests/support/synthetic_run.h"
#include "tests/support/workspace.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace queuescope;
using namespace queuescope::test;

class ReportsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { QCOMPARE(roundRun().finalize(m_work.path("r000go"), roundRunLength)->name(), "r000go"); }

    void reports_data()
    {
        QTest::addColumn<QString>("options");
        QTest::addColumn<QString>("columns");
        QTest::addColumn<QString>("expected");
        const QString time = "Computing Task:Total Time";
        const QString count = "Computing Task:Instance Count";
        QTest::newRow("tasks") << "-report gpu-computing-tasks"
                               << "Computing Task|Work Size:Global|Work Size:Local|" + time + '|' + count +
                                      "|Transfer Size|Purpose|Device|Untimed Count"
                               << "blur|128 x 8|16 x 2|0.000600000|3||Compute|Made-up GPU|0\n"
                                  "clEnqueueWriteBuffer|||0.000200000|2|6000000000|Transfer|Made-up GPU|0\n"
                                  "sum|128 x 8|16 x 2|0.000050000|2||Compute|Made-up CPU|1\n";
        QTest::newRow("statistics")
            << "--report=gpu-computing-tasks -limit 1"
            << "Computing Task:Average Time|Computing Task:Minimum Time|Computing Task:Median Time|"
               "Computing Task:Maximum Time|Computing Task:Standard Deviation"
            << "0.000200000|0.000100000|0.000200000|0.000300000|0.000081650\n";
        QTest::newRow("busy time is a union") << "-R gpu-computing-tasks -group-by device"
                                              << "Device|" + time + "|Busy Time|Busy Share|Overlapped Time"
                                              << "Made-up GPU|0.000800000|0.000650000|65.0000|0.000150000\n"
                                                 "Made-up CPU|0.000050000|0.000050000|5.0000|0.000000000\n";
        QTest::newRow("queues") << "-R gpu-computing-tasks -group-by queue -sort-asc queue"
                                << "Queue|Busy Time"
                                << "Queue 1|0.000200000\nQueue 2|0.000500000\nQueue 3|0.000050000\n";
        QTest::newRow("purposes") << "-R gpu-computing-tasks -group-by purpose"
                                  << "Purpose|" + time << "Compute|0.000650000\nTransfer|0.000200000\n";
        QTest::newRow("instances, with blanks")
            << "-R hotspots -group-by computing-instance -filter thread=worker"
            << "Computing Task|Process|Thread|Queue|Call Start|Queued|Submitted|Start|End|Duration|Timing"
            << "sum|made-up (100)|worker (101)|Queue "
               "3|0.000820000|0.000820000|0.000820000|0.000850000|0.000900000|0.000050000|Measured\n"
               "sum|made-up (100)|worker (101)|Queue 3|0.000910000||||||Not Finished\n";
        QTest::newRow("blanks sort last")
            << "-R gpu-computing-tasks -group-by instance -sort-asc duration -sort-desc instance"
            << "Instance"
            << "6\n3\n2\n1\n4\n5\n7\n";
        QTest::newRow("time filter") << "-R gpu-computing-tasks -group-by device -time-filter 0.00035:0.00055"
                                     << count + '|' + time + "|Busy Time|Busy Share"
                                     << "2|0.000500000|0.000150000|75.0000\n";
        QTest::newRow("events are filtered before adding")
            << "-R gpu-computing-tasks -group-by device -filter purpose=Transfer" << time << "0.000200000\n";
        QTest::newRow("alternatives and negation")
            << "-R gpu-computing-tasks -filter queue=1 -filter queue=3 -filter computing-task!=sum"
            << "Computing Task"
            << "clEnqueueWriteBuffer\n";
        QTest::newRow("calls") << "-R api-calls"
                               << "Function|Call Count|Total Time|Failed Count"
                               << "clFinish|1|0.000710000|0\nclCreateBuffer|1|0.000030000|1\n"
                                  "clEnqueueNDRangeKernel|5|0.000000050|0\nclEnqueueWriteBuffer|2|0.000000020|0\n";
        QTest::newRow("a call's result") << "-R api-calls -group-by instance -filter function=clCreateBuffer"
                                         << "Result"
                                         << "CL_INVALID_BUFFER_SIZE\n";
        QTest::newRow("diagnostics") << "-R diagnostics -limit 3"
                                     << "Name"
                                     << "Lost Records\nClock Error\nProfiler Overhead\n";
        QTest::newRow("summary") << "-R summary -filter unit=s -limit 1"
                                 << "Name|Value"
                                 << "Elapsed Time|0.001000000\n";
    }

    void reports()
    {
        QFETCH(QString, options);
        QFETCH(QString, columns);
        QFETCH(QString, expected);
        m_work.setVariable("LC_ALL", "de_DE.UTF-8");
        const Run run = m_work.cl(options.split(' ') << "-format"
                                                     << "csv");
        m_work.setVariable("LC_ALL", "C.UTF-8");
        QVERIFY2(run.status == 0, qPrintable(run.err));
        QString found;
        for (const Record& record : parseCsv(run.out)) {
            QStringList cells;
            for (const QString& column : columns.split('|'))
                cells << record.value(column, "no such column");
            found += cells.join('|') + '\n';
        }
        QCOMPARE(found, expected);
    }

    void textIsAligned()
    {
        QCOMPARE(m_work.cl({"-R", "gpu-computing-tasks", "-column", "Total Time,transfer-size"}).out,
                 "Computing Task        Total Time  Transfer Size\n"
                 "--------------------  ----------  -------------\n"
                 "blur                      600 µs\n"
                 "clEnqueueWriteBuffer      200 µs       5.59 GiB\n"
                 "sum                      50.0 µs\n");
    }

    void theSummaryLeadsWithTheAnswer()
    {
        const QString summary = m_work.cl({"-R", "summary"}).out;
        QVERIFY2(summary.startsWith("Verdict\n    Bound by "), qPrintable(summary));
        VERIFY_CONTAINS(summary, "further findings\n    Calls returned errors: clCreateBuffer (1).\n");
        VERIFY_CONTAINS(summary,
                        "Made-up GPU was busy for 650 µs, which is 65.0% of the elapsed 1.00 ms. Between its first and "
                        "last command it was idle for 50.0 µs (7.1%). Its commands overlapped for 150 µs.");
        VERIFY_CONTAINS(summary, "The hottest task is blur, with 70.6% of the device time. Transfers take 23.5%.");
        VERIFY_CONTAINS(summary, "CPU Time:     (It was not recorded.)");
    }

    void whatAFilterLeavesOutIsNoIdleTime()
    {
        const QString summary = m_work.cl({"-R", "summary", "-filter", "task=blur"}).out;
        VERIFY_CONTAINS(summary, "On Made-up GPU, the commands that pass the filter ran for");
        QVERIFY(!summary.contains("it was idle") && !summary.contains("Concurrency"));
    }

    void whatARunDidNotRecordIsNoDifference()
    {
        const Workspace work;
        for (const bool finishes : {true, false}) {
            SyntheticRun run;
            run.enqueue({.kernel = "steady", .run = {1000, 2000}});
            run.enqueue({.kernel = "fragile", .run = {3000, 9000}, .finishes = finishes});
            QVERIFY(run.finalize(work.path(finishes ? "a" : "b"), 10'000));
        }
        const Run run =
            work.cl({"-R", "gpu-computing-tasks", "-r", "a", "-r", "b", "-format", "csv", "-fail-on-regression", "10"});
        const Record last = parseCsv(run.out).last();
        QCOMPARE(last["Name"] + '|' + last["Difference"] + '|' + last["Verdict"], "fragile||Not recorded in B");
        VERIFY_CONTAINS(run.err, "fragile has no times");
        QCOMPARE(run.status, 3);
    }

    void aRowsFilterLeavesOutItsKernelOnOtherDevices()
    {
        SyntheticRun run;
        run.enqueue({.kernel = "both", .run = {100, 300}});
        run.enqueue({.kernel = "both", .run = {400, 500}, .queue = 3});
        const Workspace work;
        const ResultPointer result = run.finalize(work.path("r"), 1000);
        const auto build = findReport("gpu-computing-tasks").grouping().build;
        const Table all = build({result});
        QCOMPARE(all.rowCount(), 2U);
        const Table second = build({result, all.link(1).filter});
        QCOMPARE(second.rowCount(), 1U);
        QCOMPARE(exact(second.at(0, second.column("Device"))), "Made-up CPU");
    }

    void namesStayText()
    {
        const QString name = "=cmd|'a', \"b\";\n\033[2J<b>é";
        SyntheticRun run;
        run.enqueue({.kernel = name.toUtf8(), .run = {100, 200}});
        const Workspace work;
        const QStringList report{"-R", "gpu-computing-tasks", "-r", run.finalize(work.path("odd"), 1000)->filePath()};
        QCOMPARE(parseCsv(work.cl(report + QStringList{"-format", "csv"}).out).at(0)["Computing Task"], '\'' + name);
        QVERIFY(!work.cl(report).out.contains('\033'));
        const QJsonObject row = QJsonDocument::fromJson(work.cl(report + QStringList{"-format", "json"}).out.toUtf8())
                                    .array()[0]
                                    .toObject();
        QCOMPARE(row["Computing Task"].toString(), name);
        QCOMPARE(row["Computing Task:Total Time"].toDouble(), 1e-7);
        QVERIFY(row["Transfer Size"].isNull());
    }

    void writesToAFileWithAnyDelimiter()
    {
        const Run run = m_work.cl({"-R", "api-calls", "-csv-delimiter", "tab", "-column", "Call Count", "-limit", "1",
                                   "-report-output", "out é.tsv"});
        QCOMPARE(run.out, "");
        QCOMPARE(readFile(m_work.path("out é.tsv")), "Function\tCall Count\r\nclFinish\t1\r\n");
    }

    void numbersResultsAndReportsTheLatest()
    {
        const Workspace work;
        const QStringList collect{"-collect", "xpu-offload", "-user-data-dir", "my project"};
        VERIFY_CONTAINS(work.cl(collect + QStringList{"true"}).out, "No OpenCL calls were recorded");
        const Run failed = work.cl(collect + QStringList{"-q", "-no-summary", "false"});
        QCOMPARE(failed.status, 0);
        QCOMPARE(failed.out, "");
        VERIFY_CONTAINS(failed.err, "exit status 1");
        QCOMPARE(QDir(work.path("my project")).entryList({"r*"}), (QStringList{"r000go", "r001go"}));
        VERIFY_CONTAINS(work.cl({"-R", "summary", "-project-dir", "my project"}).out,
                        "Application Command Line: false");
    }

    void aKnobTurnsTracingOff()
    {
        Workspace work;
        QCOMPARE(
            diagnostic(work.profile({target("links_loader")}, {"-knob", "enable-gpu-runtimes=false"}), "API Calls"),
            "");
        VERIFY_CONTAINS(work.lastRun.err, "enable-gpu-runtimes=true");
    }

    void blamesTheFilterOnlyIfThereIsOne()
    {
        Workspace work;
        SyntheticRun run;
        run.enqueue({.kernel = "blur", .run = {1000, 2000}, .finishes = false});
        const QString result = run.finalize(work.path("r"), 3000)->filePath();
        VERIFY_CONTAINS(work.cl({"-R", "critical-path", "-r", result}).err, "has nothing for this report");
        VERIFY_CONTAINS(work.cl({"-R", "api-calls", "-filter", "Call Count=7", "-r", result}).err, "passes the filter");
    }

    void helpAndManualNameEveryOption()
    {
        const QString help = m_work.cl({"-help"}).out;
        const QString manual = readFile(QUEUESCOPE_FIXTURES "/../../docs/command-line.md");
        for (const OptionSpec& spec : optionSpecs()) {
            VERIFY_CONTAINS(help, "  -" + spec.names.first());
            QVERIFY2(manual.contains("`-" + spec.names.first()), qPrintable(spec.names.first()));
        }
    }

private:
    Workspace m_work;
};

QTEST_GUILESS_MAIN(ReportsTest)
#include "reports_test.moc"
