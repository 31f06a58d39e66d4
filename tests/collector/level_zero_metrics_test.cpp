// Level Zero's metrics, from the test driver to the report. None of the numbers is a measurement.
#include "model/totals/series.h"
#include "tests/support/checks.h"
#include "tests/support/level_zero.h"
#include "tests/support/metric_reports.h"

#include <QDir>

using namespace queuescope;
using namespace queuescope::test;
using wire::Metric;

namespace {

constexpr Nanoseconds ms = 1'000'000;

/// Runs programs on the test driver, as on a machine that has Intel's two metrics libraries.
class MetricsWorkspace : public LevelZeroWorkspace {
public:
    MetricsWorkspace()
    {
        QFETCH_GLOBAL(QString, loaderFolder);
        setVariable("LD_LIBRARY_PATH",
                    target("../doubles/intel_metrics") + (loaderFolder.isEmpty() ? "" : ':' + loaderFolder));
    }
};

ResultPointer profilePulse(LevelZeroWorkspace& work, const QStringList& knobs = {})
{
    return work.profile({target("level_zero"), "pulse"}, QStringList{"-collect", "gpu-hotspots"} + knobs);
}

} // namespace

class LevelZeroMetricsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data() { addLoaders(); }

    void readsEuActivityUnderEveryName_data()
    {
        QTest::addColumn<QString>("gpu");
        QTest::addColumn<QString>("knob");
        QTest::addColumn<QString>("extra");
        QTest::addColumn<double>("expected");
        const auto add = [](const char* gpu, const char* knob, const char* extra, double expected) {
            QTest::addRow("%s, %s", gpu, knob) << gpu << knob << extra << expected;
        };
        add("TGL_GT2", "gpu-counters-mode=overview", "Sampler Bottleneck", 100);
        add("ACM_GT2", "gpu-counters-mode=compute-extended", "Matrix Pipe Active", 80);
        add("ACM_GT2", "gpu-metric-group=L1ProfileWrites", "SLM Write Bandwidth", 1e9);
        add("BMG", "gpu-counters-mode=global-local-accesses", "L3 Read Bandwidth", 64e9);
    }
    void readsEuActivityUnderEveryName()
    {
        QFETCH(QString, gpu);
        QFETCH(QString, knob);
        QFETCH(QString, extra);
        QFETCH(double, expected);
        MetricsWorkspace work;
        work.setVariable("TEST_ZE_GPU", gpu);
        const ResultPointer result = profilePulse(work, {"-knob", knob});
        const QMap<QString, Record> tasks = tasksOf(work, result);
        const Record& kernel = tasks["long_kernel"];
        // A busy machine lets the driver's sleep run over, and its synthetic metrics do not follow that.
        const double share = 0.2 / kernel["Computing Task:Total Time"].toDouble();
        QVERIFY2(isNear(kernel["EU Active"], 80 * share, 1), qPrintable(kernel["EU Active"]));
        QVERIFY(isNear(kernel["EU Stalled"], 15 * share, 1));
        QVERIFY(isNear(kernel["EU Idle"], 100 - 95 * share, 1));
        QVERIFY(isNear(kernel["Memory Read Bandwidth"], 1e12 * share, 2e10));
        QVERIFY2(isNear(kernel[extra], expected * share, expected / 50), qPrintable(kernel[extra]));
        QCOMPARE(kernel["GPU Frequency"], "1300000000");
        QVERIFY(kernel["Metric Samples"].toInt() >= 198);
        QCOMPARE(metricsOf(work, result)["EU Thread Occupancy"]["Maximum"], "100.0000");
        QCOMPARE(metricsOf(work, result)["EU Active"]["Source"], "Level Zero metrics");
        // The launch has 16 groups of 8 hardware threads, and the device has room for 96 x 7 threads.
        QCOMPARE(kernel["Work Size Occupancy"], "19.0476");
    }

    void givesStallReasonsAndSaysWhatIsLacking()
    {
        MetricsWorkspace work;
        work.setVariable("TEST_ZE_GPU", "LNL");
        const ResultPointer result = profilePulse(work, {"-knob", "gpu-counters-mode=stall-reasons"});
        const QMap<QString, Record> metrics = metricsOf(work, result);
        QCOMPARE(QStringList(metrics.keys()).filter("Stalled on").size(), 8);
        QCOMPARE(metrics["Stalled on Barrier"]["Maximum"], "15.0000");
        QVERIFY(!metrics.contains("Memory Read Bandwidth"));
        VERIFY_CONTAINS(work.cl({"-R", "summary", "-r", result->filePath()}).out.simplified(),
                        "For memory traffic, collect again with gpu-metric-group=ComputeBasic.");
    }

    void mergesTheTilesOfARootDevice()
    {
        MetricsWorkspace work;
        work.setVariable("TEST_ZE_GPU", "PVC_GT2");
        work.setVariable("TEST_ZE_TILES", "2");
        const ResultPointer result = profilePulse(work);
        const Nanoseconds start = commandsOf(result, "long_kernel").at(0).span.start;
        const auto during = [&](Metric metric) {
            return averageIn(*result, seriesFor(result, metric), {start + 10 * ms, start + 190 * ms});
        };
        QCOMPARE(during(Metric::EuActive).value, 600'000);
        QCOMPARE(during(Metric::L3Read).value, 1'500'000'000);
        QCOMPARE(during(Metric::Frequency).value, 1'300'000'000);
        QVERIFY(during(Metric::EuActive).measured > 175 * ms);
        VERIFY_CONTAINS(reportRows(work, result, "gpu-metrics", "source", "Source")["Level Zero metrics"]["Note"],
                        "All 2 tiles");
    }

    void longSamplesLoseNothingToCountersOf32Bits()
    {
        MetricsWorkspace work;
        const ResultPointer result = profilePulse(work, {"-knob", "gpu-sampling-interval=1000000"});
        const Series& series = seriesFor(result, Metric::MemoryRead);
        double bytes = 0;
        for (const Reading& reading : readingsIn(*result, series.track, TimeRange::all()))
            bytes += static_cast<double>(reading.value) * static_cast<double>(reading.span.length()) / 1e9;
        // The kernel reads 200 GB, and the counter wraps at 137 GB. The run's start cuts a little off the first sample.
        QVERIFY2(bytes > 150e9 && bytes < 205e9, qPrintable(QString::number(bytes)));
        QVERIFY(averageIn(*result, series, TimeRange::all()).count <=
                1 + result->catalogue().span().length() / (900 * ms));
    }

    void anOldSysmanAddsWhatTheMetricsLack_data()
    {
        QTest::addColumn<QString>("fault");
        QTest::addColumn<QString>("frequency");
        QTest::newRow("with metrics") << ""
                                      << "Level Zero metrics 1300000000";
        QTest::newRow("without") << "refused"
                                 << "Level Zero Sysman 900000000";
        QTest::newRow("wrapping") << "energy-wraps"
                                  << "Level Zero metrics 1300000000";
    }
    void anOldSysmanAddsWhatTheMetricsLack()
    {
        QFETCH(QString, fault);
        QFETCH(QString, frequency);
        MetricsWorkspace work;
        work.setVariable("TEST_ZE_FAULT", fault);
        const ResultPointer result = profilePulse(work);
        QCOMPARE(std::ranges::count(result->catalogue().series, Metric::Frequency, &Series::metric), 1);
        const QMap<QString, Record> metrics = metricsOf(work, result);
        QCOMPARE(metrics["GPU Frequency"]["Source"] + ' ' + metrics["GPU Frequency"]["Average"], frequency);
        QVERIFY2(isNear(metrics["GPU Power"]["Average"], 40, 4), qPrintable(metrics["GPU Power"]["Average"]));
    }

    void aCrashInOneCheckHidesNoOther()
    {
        MetricsWorkspace work;
        work.setVariable("TEST_ZE_FAULT", "crash");
        const QString out = work.cl({"-self-check"}).out;
        VERIFY_CONTAINS(out, "Level Zero tracing: yes");
        VERIFY_CONTAINS(out, "GPU metrics: no\n    A driver crashed");
    }

    void samplesLieUnderTheirKernel_data()
    {
        QTest::addColumn<QString>("bits");
        QTest::addColumn<QString>("fault");
        QTest::newRow("wrapping") << "24"
                                  << "";
        QTest::newRow("64 bits") << "64"
                                 << "";
        QTest::newRow("on another clock") << "32"
                                          << "other-clock";
    }
    void samplesLieUnderTheirKernel()
    {
        QFETCH(QString, bits);
        QFETCH(QString, fault);
        MetricsWorkspace work;
        work.setVariable("TEST_ZE_BITS", bits);
        work.setVariable("TEST_ZE_FAULT", fault);
        const ResultPointer result = profilePulse(work, {"-knob", "gpu-sampling-interval=5000"});
        const Nanoseconds start = commandsOf(result, "long_kernel").at(0).span.start;
        const Nanoseconds slack = fault.isEmpty() ? 10 * ms : 30 * ms;
        const Series& active = seriesFor(result, Metric::EuActive);
        const Reading during = averageIn(*result, active, {start + slack, start + 200 * ms - slack});
        const Reading after = averageIn(*result, active, {start + 200 * ms + slack, start + 380 * ms});
        QCOMPARE(during.least, 800'000);
        QVERIFY(after.count > 20 && after.greatest == 0);
        QVERIFY(std::abs(during.count - (200 * ms - 2 * slack) / (5 * ms)) <= 2);
        const Record tooShort = tasksOf(work, result)["short_kernel"];
        // On a busy machine the kernel can last long enough to fill a sample, and then may or may not do so.
        QVERIFY(tooShort["EU Active"].isEmpty() || tooShort["Computing Task:Total Time"].toDouble() >= 0.0045);
    }

    void aFailingStreamerNamesItsCause_data()
    {
        QTest::addColumn<QString>("fault");
        QTest::addColumn<QString>("cause");
        QTest::newRow("in use") << "in-use"
                                << "Another program is streaming";
        QTest::newRow("denied") << "denied"
                                << "Permission was denied";
        QTest::newRow("refused") << "refused"
                                 << "A profiler of another user";
        QTest::newRow("no Sysman") << "no-sysman"
                                   << "Sysman did not start";
        QTest::newRow("no metrics") << "no-metrics"
                                    << "offers no metrics";
        QTest::newRow("dropped") << "dropped"
                                 << "dropped samples";
    }
    void aFailingStreamerNamesItsCause()
    {
        QFETCH(QString, fault);
        QFETCH(QString, cause);
        MetricsWorkspace work;
        work.setVariable("TEST_ZE_FAULT", fault);
        const ResultPointer result = profilePulse(work);
        QVERIFY(commandsOf(result, "long_kernel").at(0).isTimed());
        VERIFY_CONTAINS(work.cl({"-R", "summary", "-r", result->filePath()}).out.simplified(), cause);
        QCOMPARE(metricsOf(work, result).contains("EU Active"), fault == "dropped" || fault == "no-sysman");
        QCOMPARE(metricsOf(work, result).contains("GPU Power"), fault != "denied" && fault != "no-sysman");
        if (fault != "dropped") {
            VERIFY_CONTAINS(work.cl({"-self-check"}).out.simplified(), cause);
            return;
        }
        const Reading all = averageIn(*result, seriesFor(result, Metric::EuActive), TimeRange::all());
        QVERIFY(all.span.length() - all.measured >= 15 * ms);
    }

    void vtunesCommandsRunAsWritten()
    {
        MetricsWorkspace work;
        writeFile(work.path("app"),
                  "#!/bin/sh\necho \"metrics '$ZET_ENABLE_METRICS$ZES_ENABLE_SYSMAN' $1\"\nexec '" +
                      target("level_zero").toUtf8() + "' pulse\n",
                  true);
        const Run run =
            work.cl(QString("-collect hotspots -knob gpu-counters-mode=overview -knob enable-gpu-usage=true "
                            "-knob enable-gpu-runtimes=true -- ./app -g")
                        .split(' '));
        VERIFY_CONTAINS(run.out, "metrics '' -g");
        for (const char* name :
             {"Application Command Line", "Operating System", "Computer Name", "Result Size", "Logical CPU Count",
              "Max Compute Units", "Max Work Group Size", "Local Memory", "Elapsed Time", "CPU Time"})
            VERIFY_CONTAINS(run.out, name);
        VERIFY_CONTAINS(run.out, QRegularExpression("EU Count:? +96\n"));
        VERIFY_CONTAINS(run.out, QRegularExpression("Hardware Metrics:? +yes\n"));
        const Run instances =
            work.cl(QString("-R gpu-computing-tasks -r r000hs -group-by computing-instance").split(' '));
        VERIFY_CONTAINS(instances.out, "EU Active");
        VERIFY_CONTAINS(instances.out, "long_kernel");
        VERIFY_CONTAINS(work.cl({"-self-check"}).out, "Level Zero tracing: yes\n    Test Double GPU");
    }
};

QTEST_GUILESS_MAIN(LevelZeroMetricsTest)
#include "level_zero_metrics_test.moc"
