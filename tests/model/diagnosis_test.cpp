// The critical path, gaps, overlap and comparisons, on synthetic runs whose every number is known.
#include "model/advice/advice.h"
#include "model/diagnosis/critical_path.h"
#include "model/reports/comparison/comparison.h"
#include "model/reports/reports.h"
#include "tests/support/checks.h"
#include "tests/support/random_schedule.h"
#include "tests/support/report_rows.h"
#include "tests/support/table_sums.h"
#include "tests/support/workspace.h"

#include <QTest>

using namespace queuescope;
using namespace queuescope::test;

namespace {

constexpr Nanoseconds us = 1000;

/// Saves a run of forty launches whose lengths scatter by a tenth. One in ten takes five times as long.
void saveNoisyRun(const QString& folder, unsigned seed, double kernelFactor, double roundFactor)
{
    std::mt19937 random(seed);
    std::uniform_real_distribution scatter(0.95, 1.05);
    SyntheticRun run;
    Nanoseconds now = us;
    for (int round = 0; round < 40; ++round) {
        const double usual = 1e6 * scatter(random) * (random() % 10 == 0 ? 5 : 1);
        run.enqueue({.kernel = "blur", .run = {now, now + std::llround(usual * kernelFactor)}, .calledAt = now});
        now += std::llround(2 * usual * roundFactor);
    }
    QVERIFY(run.finalize(folder, now));
}

} // namespace

class DiagnosisTest : public QObject {
    Q_OBJECT

private slots:
    void oneLongKernelWithoutTimesWithholdsTheVerdict()
    {
        const Workspace work;
        SyntheticRun run;
        Nanoseconds now = us;
        for (int round = 0; round < 200; ++round) {
            const bool isLong = round == 100;
            const TimeRange kernel{now + 20 * us, now + (isLong ? 50'000 : 30) * us};
            run.enqueue({.kernel = isLong ? "sum" : "blur", .run = kernel, .calledAt = now, .hasTimes = !isLong});
            run.finish(1, {now + us, kernel.end + us});
            now = kernel.end + 2 * us;
        }
        const Query query{run.finalize(work.path("r"), now)};
        const QString summary = work.cl({"-R", "summary", "-r", "r"}).out.simplified();
        VERIFY_CONTAINS(summary, "no usable times: 1 of 200");
        VERIFY_CONTAINS(summary, "most of them of sum");
        QVERIFY2(!summary.contains("Bound by") && !summary.contains("hottest task"), qPrintable(summary));
        QCOMPARE(readable(adviceTable(query).at(0, 0)), "Note");
        QVERIFY_THROWS_EXCEPTION(Unavailable, rowsOf(query, "critical-path", "step", {"Step"}));

        const Diagnosis before = diagnosisOf(query.during({0, 3000 * us}));
        VERIFY_CONTAINS(before.findings.at(0).text, "Bound by launch overhead");
    }

    void transfersWithoutTimesThatNobodyWaitedForLeaveTheVerdict()
    {
        const Workspace work;
        SyntheticRun run;
        Nanoseconds now = us;
        for (int round = 0; round < 20; ++round, now += 1100 * us) {
            for (int index = 0; index < 2; ++index)
                run.enqueue(
                    {.run = {now + us, now + us}, .calledAt = now + 20 * index, .bytes = 64, .hasTimes = false});
            run.enqueue({.kernel = "blur", .run = {now + 10 * us, now + 1000 * us}});
            run.finish(1, {now + 2 * us, now + 1001 * us});
        }
        const Diagnosis diagnosis = diagnosisOf({run.finalize(work.path("r"), now)});
        QVERIFY(!diagnosis.lacksTimes);
        VERIFY_CONTAINS(diagnosis.findings.at(0).text, "Bound by kernels");
    }

    void pathAndSlackAgreeWithBruteForce()
    {
        constexpr std::size_t count = 60;
        constexpr Nanoseconds longerThanAll = 10'000 * us;
        for (unsigned seed = 1; seed <= 40; ++seed) {
            const Workspace work;
            const RandomSchedule schedule(seed, count);
            SyntheticRun run;
            const Nanoseconds length = schedule.play(&run);
            const DiagnosisContext context({run.finalize(work.path("r"), length + us)});
            const CriticalPath path = criticalPathOf(context);
            QCOMPARE(path.slack.size(), count);
            std::vector<Nanoseconds> slack;
            for (std::size_t index = 0; index < count; ++index)
                slack.push_back(length + longerThanAll - schedule.play(nullptr, index, longerThanAll));
            QCOMPARE(path.slack, slack);

            Nanoseconds reached = 0;
            for (const PathStep& step : path.steps) {
                QCOMPARE(step.span.start, std::exchange(reached, step.span.end));
                QVERIFY(step.kind == StepKind::Host ||
                        (step.kind == StepKind::Kernel && slack[step.command.id.number - 1] == 0));
            }
            QCOMPARE(reached, length + us);
        }
    }

    void causesNeedTheirEvidence()
    {
        const Workspace work;
        SyntheticRun run;
        run.enqueue({.kernel = "a", .run = {10 * us, 100 * us}, .calledAt = 5 * us});
        run.enqueue({.kernel = "a", .run = {110 * us, 200 * us}, .calledAt = 6 * us});
        run.finish(1, {7 * us, 201 * us});
        run.enqueue({.kernel = "late", .run = {5010 * us, 5100 * us}, .calledAt = 202 * us});
        run.finish(1, {5000 * us, 5101 * us});
        run.enqueue({.kernel = "held", .run = {9100 * us, 9200 * us}, .calledAt = 5102 * us});
        run.finish(1, {5103 * us, 9201 * us});
        run.enqueue({.kernel = "a", .run = {12'200 * us, 12'300 * us}, .calledAt = 12'190 * us});
        Query query{run.finalize(work.path("r"), 13'000 * us)};
        QCOMPARE(rowsOf(query, "idle-gaps", "gap", {"Duration", "Cause"}),
                 "4.81 ms|Not flushed\n4.00 ms|Unknown\n3.00 ms|Unknown\n10.0 µs|Launch latency");
        VERIFY_CONTAINS(rowsOf(query, "idle-gaps", "gap", {"Detail"}), "thread states were not collected");
        // The launches and returns within the three long gaps count for their own cause.
        QCOMPARE(rowsOf(query, "idle-gaps", "cause", {"Cause", "Duration"}),
                 "Unknown|6.99 ms\nNot flushed|4.80 ms\nLaunch latency|33.0 µs");
        query.filter.time = {1000 * us, 2000 * us};
        QCOMPARE(rowsOf(query, "idle-gaps", "gap", {"Duration", "Cause"}), "1.00 ms|Not flushed");
    }

    /// PoCL does not make its devices take turns on a buffer, so this run is synthetic.
    void findsDevicesTakingTurnsOnABuffer()
    {
        const Workspace work;
        const auto adviceFor = [&](const QString& name, bool isShared) {
            SyntheticRun run;
            const wire::Handle first = run.addBuffer();
            const wire::Handle second = isShared ? first : run.addBuffer();
            run.enqueue({.kernel = "half", .run = {10 * us, 5010 * us}, .calledAt = us, .buffer = first});
            run.enqueue(
                {.kernel = "half", .run = {5030 * us, 10'030 * us}, .queue = 3, .calledAt = 2 * us, .buffer = second});
            return rowsOf({run.finalize(work.path(name), 11'000 * us)}, "advice", "",
                          {"Rule", "Estimated Saving", "Advice"});
        };
        QCOMPARE(adviceFor("shared", true).section('\n', 0, 0),
                 "Devices take turns|5.00 ms|Give each device a buffer of its own to write to.");
        QVERIFY(!adviceFor("apart", false).contains("Devices take turns"));
    }

    void overlapIsExactAndTheUnmeasuredIsBlank()
    {
        const Workspace work;
        const Query query{roundRun().finalize(work.path("r"), roundRunLength)};
        QCOMPARE(rowsOf(query, "concurrency", "state", {"State", "Time"}),
                 "CPU only|\nDevice only|\nBoth|\nNeither|\nDevice busy|700 µs\nDevice idle|300 µs");
        VERIFY_CONTAINS(work.cl({"-R", "concurrency", "-r", "r", "-format", "csv"}).out, "GPU only,");
        VERIFY_CONTAINS(work.cl({"-R", "concurrency", "-r", "r", "-format", "csv"}).out, "GPU busy,0.000700000");
        const QString overlaps = rowsOf(query, "concurrency", "overlap", {"Overlap", "Time", "Share"});
        VERIFY_CONTAINS(overlaps, "Devices|0 ns|0.0%\nHidden transfers|50.0 µs|25.0%\nQueues|50.0 µs|25.0%");
    }

    void sizesThatDifferDoNotHideARegression()
    {
        const Workspace work;
        const auto uploads = [&](const QString& name, Nanoseconds percent) {
            SyntheticRun run;
            for (std::uint64_t index = 0; index < 12; ++index) {
                const std::uint64_t bytes = 100 << (index % 3 * 5);
                const auto start = static_cast<Nanoseconds>(index + 1) * 20'000 * us;
                run.enqueue({.run = {start, start + static_cast<Nanoseconds>(bytes) * percent}, .bytes = bytes});
            }
            return Query{run.finalize(work.path(name), 300'000 * us)};
        };
        QCOMPARE(regressions(std::array{uploads("a", 100)}, uploads("b", 120), 10),
                 QStringList{"Transfer clEnqueueWriteBuffer takes 20.0% longer."});
    }

    void aComparisonNeverContradictsItself()
    {
        const Workspace work;
        int runs = 0;
        const auto save = [&](const std::vector<Nanoseconds>& durations) {
            SyntheticRun run;
            Nanoseconds now = us;
            for (const Nanoseconds duration : durations) {
                run.enqueue({.kernel = "k", .run = {now + us, now + us + duration * us}, .calledAt = now});
                now += 20'000 * us;
            }
            const QString folder = QString::number(++runs);
            static_cast<void>(run.finalize(work.path(folder), now));
            return folder;
        };
        const auto compare = [&](QStringList words) {
            const Run run = work.cl(words << "-fail-on-regression"
                                          << "10"
                                          << "-format"
                                          << "csv"
                                          << "-filter"
                                          << "kind=Kernel");
            const Record row = parseCsv(run.out).at(0);
            return QString("%1 %2 %3")
                .arg(row["Verdict"], row["Change"].startsWith('-') ? "down" : "up")
                .arg(run.status);
        };
        QCOMPARE(compare({"-r", save({300, 300, 300, 300, 300}), "-r", save({200, 200, 200, 200, 13'000})}),
                 "Outliers differ up 0");
        QCOMPARE(compare({"-r", save({5000}), "-r", save({9000})}), "Slower up 3");

        QStringList baselines;
        for (const Nanoseconds duration : {4000, 4100, 4200, 4300, 4700})
            baselines << "-baseline" << save(std::vector(10, duration));
        const QString noisy = save(std::vector<Nanoseconds>(10, 4800));
        QCOMPARE(compare({"-baseline", baselines[1], "-r", noisy}), "Slower up 3");
        QCOMPARE(compare(baselines + QStringList{"-r", noisy}), "Within the spread up 0");
        QCOMPARE(compare(baselines + QStringList{"-r", save(std::vector<Nanoseconds>(12, 4100))}), "Slower up 3");
        QCOMPARE(compare(baselines + QStringList{"-r", save(std::vector<Nanoseconds>(10, 5500))}), "Slower up 3");
        VERIFY_CONTAINS(work.cl(baselines + QStringList{"-r", baselines[1]}).err, "both a baseline and the new result");
    }

    void aRunThatFailedOrLaunchedNothingDoesNotPass()
    {
        Workspace work;
        const auto collect = [&](const QString& name, const QString& script) {
            return work.cl({"-collect", "gpu-offload", "-r", name, "--", "sh", "-c", script, target("self_timing")});
        };
        const auto gate = [&](const QString& before, const QString& after) {
            return work.cl({"-baseline", before, "-r", after, "-fail-on-regression", "100000"});
        };
        QCOMPARE(collect("whole", "\"$0\" 4 1").status, 0);
        collect("crashed", "\"$0\" 1 1; kill -ABRT $$");
        QCOMPARE(gate("whole", "crashed").status, 3);
        VERIFY_CONTAINS(gate("whole", "crashed").err, "The new run failed");
        QCOMPARE(gate("crashed", "whole").status, 0);
        VERIFY_CONTAINS(gate("crashed", "whole").err, "failed, so it may have done less work");

        SyntheticRun run;
        run.enqueue({.run = {10 * us, 20 * us}, .bytes = 8});
        QVERIFY(run.finalize(work.path("upload"), 100 * us));
        run.enqueue({.kernel = "k", .run = {30 * us, 40 * us}});
        QVERIFY(run.finalize(work.path("launch"), 100 * us));
        VERIFY_CONTAINS(gate("launch", "upload").err, "Only one of the results has kernels");
        VERIFY_CONTAINS(work.cl({"-baseline", "launch", "-r", "whole"}).err, "The runs used different devices");
    }

    void aRegressionFailsAndNoiseDoesNot()
    {
        const Workspace work;
        saveNoisyRun(work.path("base"), 0, 1, 1);
        const auto compare = [&](const QString& name, const QString& percent = "10") {
            return work.cl({"-r", "base", "-r", name, "-fail-on-regression", percent, "-format", "csv"});
        };
        for (unsigned seed = 1; seed <= 10; ++seed) {
            saveNoisyRun(work.path(QString::number(seed)), seed, 1, 1);
            QCOMPARE(compare(QString::number(seed), "5").status, 0);
        }
        saveNoisyRun(work.path("kernel"), 20, 1.2, 1);
        const Run slower = compare("kernel");
        QCOMPARE(slower.status, 3);
        VERIFY_CONTAINS(slower.err, "Kernel blur takes");
        for (const Record& row : parseCsv(slower.out))
            QCOMPARE(row["Verdict"], row["Kind"] == "Kernel" ? "Slower" : "Within the spread");
        QCOMPARE(compare("kernel", "30").status, 0);
        saveNoisyRun(work.path("host"), 21, 1, 1.2);
        VERIFY_CONTAINS(compare("host").err, "Launch interval blur takes");

        QCOMPARE(compare("kernel", "nan").status, 2);
        QCOMPARE(work.cl({"-R", "summary", "-r", "base", "-fail-on-regression", "5"}).status, 2);
        QCOMPARE(work.cl({"-R", "advice", "-r", "base", "-r", "host"}).status, 2);
        QVERIFY(SyntheticRun().finalize(work.path("empty"), us));
        VERIFY_CONTAINS(compare("empty").err, "no task or sampled function in common");
    }
};

QTEST_GUILESS_MAIN(DiagnosisTest)
#include "diagnosis_test.moc"
