// NVIDIA's PM sampling from the real helper to the report, on the doubles of CUPTI and NVML. Nothing is measured.
#include "model/totals/series.h"
#include "tests/support/card_workspace.h"
#include "tests/support/checks.h"

using namespace queuescope;
using namespace queuescope::test;

namespace {

constexpr const char* pmSource = "PM sampling";

class PmWorkspace : public CardWorkspace {
public:
    explicit PmWorkspace(const QString& traits = "gpm") : CardWorkspace(traits)
    {
        setVariable("LD_LIBRARY_PATH", target("../doubles") + ':' + target("../doubles/cupti"));
    }

    ResultPointer profileAtInterval(const QString& microseconds)
    {
        return profile({"sleep", "0.5"},
                       {"-collect", "gpu-hotspots", "-knob", "gpu-sampling-interval=" + microseconds});
    }
};

std::vector<Reading> readingsOf(const ResultPointer& result, wire::Metric metric)
{
    for (const Series& series : result->catalogue().series) {
        if (series.metric == metric)
            return readingsIn(*result, series.track, TimeRange::all());
    }
    return {};
}

/// Returns the length of a sample in the middle of the run, in microseconds.
qint64 sampleLengthOf(const ResultPointer& result)
{
    const std::vector<Reading> readings = readingsOf(result, wire::Metric::SmIssuing);
    return readings.empty() ? 0 : (readings[readings.size() / 2].span.length() + 25'000) / 50'000 * 50;
}

QString problemOfPmSampling(const ResultPointer& result)
{
    for (const Channel& channel : result->catalogue().channels) {
        if (channel.source == pmSource)
            return channel.problem;
    }
    return "There is no such channel.";
}

/// Returns a shell command that waits until the test is true, for at most 20 s.
QString until(const QString& test)
{
    return "for try in $(seq 400); do [ " + test + " ] && break; sleep 0.05; done; ";
}

} // namespace

class PmSamplingTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        if (!QFile::exists(target("../doubles/cupti/libcupti.so")))
            QSKIP("Needs CUPTI's headers under QUEUESCOPE_TEST_CUPTI_PREFIX.");
    }

    void givesEachMetricOnce_data()
    {
        QTest::addColumn<QString>("traits");
        for (const char* traits : {"gpm", "no-gpm,turing", "other-names"})
            QTest::newRow(traits) << traits;
    }
    void givesEachMetricOnce()
    {
        QFETCH(const QString, traits);
        PmWorkspace work(traits);
        const ResultPointer result = work.profileScript("cat started; sleep 0.5");
        QCOMPARE(work.lastRun.out, "0");
        QCOMPARE(problemOfPmSampling(result), "");
        QCOMPARE(sampleLengthOf(result), 1000);
        QCOMPARE(work.metric(result, "SM Active", "Source"), pmSource);
        QCOMPARE(work.metric(result, "SM Active", "Maximum"), "80.0000");
        QCOMPARE(work.metric(result, "SM Issuing", "Average"), "30.0000");
        QCOMPARE(work.metric(result, "SM Stalled", "Maximum"), "50.0000");
        QCOMPARE(work.metric(result, "SM Idle", "Minimum"), "20.0000");
        QCOMPARE(work.metric(result, "SM Occupancy", "Average"), "50.0000");
        QCOMPARE(work.metric(result, "Memory Read Bandwidth", "Average"), "2000000000");
        QCOMPARE(work.metric(result, "Memory Write Bandwidth", "Average"), "1000000000");
        QCOMPARE(work.metric(result, "GPU Power", "Average"), "123.456");
        QVERIFY(!QFile::exists(work.path("sampled-0")));
    }

    void putsSamplesOnTheHostsClock()
    {
        PmWorkspace work;
        work.pose("nvidia-card", "0");
        const ResultPointer result = work.profileScript(R"(sleep 0.2; "$0" 64 64; sleep 0.2)");
        const std::vector<Reading> readings = readingsOf(result, wire::Metric::SmIssuing);
        const TimeRange run = result->catalogue().span();
        // The sampler runs from before the program's start until after its end, so any shift leaves one end bare.
        QVERIFY(readings.front().span.start < run.start + 3'000'000);
        QVERIFY(readings.back().span.end > run.end - 3'000'000);
        for (std::size_t index = 1; index < readings.size(); ++index)
            QCOMPARE(readings[index].span.start, readings[index - 1].span.end);
    }

    void clampsAndMergesIntervals()
    {
        PmWorkspace work;
        const ResultPointer result = work.profileAtInterval("10");
        QCOMPARE(sampleLengthOf(result), 250);
        VERIFY_CONTAINS(work.summary(result), "Its samples last 250 microseconds");
        QCOMPARE(sampleLengthOf(work.profileAtInterval("25000")), 25000);
    }

    void followsTheCountersMode()
    {
        PmWorkspace work;
        const ResultPointer result = work.profile({"sleep", "0.3"}, {"-collect", "gpu-offload"});
        QCOMPARE(work.metric(result, "GPU Utilization", "Average"), "42.0000");
        QVERIFY(!QFile::exists(work.path("started")));
    }

    void saysWhyItIsMissing_data()
    {
        QTest::addColumn<QString>("reason");
        QTest::newRow("no-cupti") << "CUPTI was not found";
        QTest::newRow("root-only") << "NVreg_RestrictProfilingToAdminUsers=0";
        QTest::newRow("busy") << "another profiler is using";
        QTest::newRow("volta") << "the chip is too old";
    }
    void saysWhyItIsMissing()
    {
        QFETCH(const QString, reason);
        PmWorkspace work(QTest::currentDataTag());
        if (reason.startsWith("CUPTI"))
            work.setVariable("QUEUESCOPE_CUPTI_DIR", work.path());
        const ResultPointer result = work.profileScript("sleep 0.5");
        VERIFY_CONTAINS(work.summary(result), reason);
        QCOMPARE(work.metric(result, "SM Active", "Source"), "NVML GPM");
        VERIFY_CONTAINS(work.cl({"-self-check"}).out.simplified(), reason);
    }

    void reportsLostSamplesAndGoesOn()
    {
        PmWorkspace work;
        const ResultPointer result = work.profileScript("sleep 0.3; : >overflow; " + until("$(wc -c <started) -gt 2") +
                                                        "rm overflow; sleep 0.5");
        VERIFY_CONTAINS(problemOfPmSampling(result), "ms of samples were lost");
        QVERIFY(readingsOf(result, wire::Metric::SmIssuing).back().span.end >
                result->catalogue().span().end - 3'000'000);
    }

    void reportsSamplesThatWereLostAtTheEnd()
    {
        PmWorkspace work;
        const ResultPointer result = work.profileScript("sleep 0.3; : >overflow; sleep 0.2");
        VERIFY_CONTAINS(problemOfPmSampling(result), "ms of samples were lost");
    }

    void givesUpOnSamplesThatCannotBeDecoded()
    {
        PmWorkspace work("no-decoding");
        const ResultPointer result = work.profileScript(until("! -e sampled-0"));
        VERIFY_CONTAINS(problemOfPmSampling(result), "cuptiPmSamplingDecodeData failed");
        QCOMPARE(readFile(work.path("started")), "000");
    }

    void letsGpmContinueIfTheHelperDies()
    {
        PmWorkspace work;
        const ResultPointer result = work.profileScript("sleep 0.5; kill -KILL $(cat sampled-0); sleep 1");
        VERIFY_CONTAINS(problemOfPmSampling(result), "It ended during the run");
        QCOMPARE(work.metric(result, "SM Occupancy", "Minimum"), "50.0000");
        QCOMPARE(work.metric(result, "SM Occupancy", "Maximum"), "60.0000");
    }

    void samplesOnlyTheCardThatIsUsed()
    {
        PmWorkspace work("three-cards");
        work.pose("nvidia-card", "1");
        const ResultPointer result = work.profileScript(R"("$0" 64 64; )" + until("-e started") + "sleep 0.3");
        QCOMPARE(readFile(work.path("started")), "1");
        QCOMPARE(work.metric(result, "SM Occupancy", "Average"), "51.0000");
    }

    void freesASingleCardThatIsNotUsed()
    {
        PmWorkspace work;
        static_cast<void>(work.profileScript(R"("$0" 64 64; )" + until("! -e sampled-0") + "ls"));
        VERIFY_CONTAINS(work.lastRun.out, "started");
        QVERIFY(!work.lastRun.out.contains("sampled-0"));
    }

    void isNoPartOfTheProgram()
    {
        PmWorkspace work;
        static_cast<void>(
            work.profileScript(R"sh(helper=/proc/$(cat sampled-0); grep -c "^PPid:.$PPID\$" $helper/status;
                                                  grep -c queuescope-inject $helper/maps)sh"));
        QCOMPARE(work.lastRun.out, "0\n0\n");
    }

    void endsBeforeTheSecondRun()
    {
        PmWorkspace work;
        work.pose("nvidia-card", "0");
        static_cast<void>(work.profile(
            {"sh", "-c", R"("$0" 64 64; [ -e sampled-0 ] && echo sampled || echo free)", target("sized_launch")},
            {"-collect", "kernel-analysis"}));
        QCOMPARE(work.lastRun.out, "sampled\nfree\n");
    }

    void diesWithTheAgent()
    {
        PmWorkspace work;
        static_cast<void>(
            work.run({program("queuescope-agent"), "-r", "r", "-collect", "gpu-hotspots", "-knob",
                      "gpu-counters-mode=overview", "--", "sh", "-c", "cp sampled-0 helper; kill -KILL $PPID"}));
        const QByteArray helper = readFile(work.path("helper"));
        QVERIFY(helper.toInt() > 0);
        QTRY_VERIFY(!QFile::exists("/proc/" + helper + "/exe"));
    }
};

QTEST_GUILESS_MAIN(PmSamplingTest)
#include "pm_sampling_test.moc"
