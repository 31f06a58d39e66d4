// AMD's and NVIDIA's cards from the program to the report, on the doubles of their libraries. Nothing is measured.
#include "model/totals/series.h"
#include "tests/support/card_workspace.h"
#include "tests/support/checks.h"
#include "tests/support/workspace.h"

using namespace queuescope;
using namespace queuescope::test;

namespace {

constexpr const char* watchPolls = "sleep 1; : >polls; sleep 1";

} // namespace

class CardsTest : public QObject {
    Q_OBJECT

private slots:
    void knowsHowManyWavefrontsAnAmdCardHolds_data()
    {
        QTest::addColumn<QString>("card");
        QTest::addColumn<QString>("sizes");
        QTest::addColumn<QString>("occupancy");
        QTest::newRow("Vega holds 40") << "gfx906 9 0 10 4 64 3"
                                       << "6400 64"
                                       << "25.0000";
        QTest::newRow("16 barriers") << "gfx906 9 0 10 4 64 3"
                                     << "128000 128"
                                     << "80.0000";
        QTest::newRow("one wavefront needs none") << "gfx906 9 0 10 4 64 3"
                                                  << "128000 64"
                                                  << "100.0000";
        QTest::newRow("MI200 holds 32") << "gfx90a:sramecc+:xnack- 9 0 10 4 64 3"
                                        << "5120 256"
                                        << "25.0000";
        QTest::newRow("MI300 holds 32") << "gfx942 9 4 10 4 64 3"
                                        << "5120 256"
                                        << "25.0000";
        QTest::newRow("RDNA 1 holds 80") << "gfx1010 10 1 10 4 32 3"
                                         << "128000 64"
                                         << "80.0000";
        QTest::newRow("a WGP holds 64") << "gfx1100 11 0 10 4 32 3"
                                        << "5120 256"
                                        << "25.0000";
        QTest::newRow("its two CUs hold as many") << "gfx1100 11 0 20 2 32 3"
                                                  << "5120 256"
                                                  << "25.0000";
        QTest::newRow("unknown") << "gfx1500 15 0 10 4 32 3"
                                 << "5120 256"
                                 << "";
    }
    void knowsHowManyWavefrontsAnAmdCardHolds()
    {
        QFETCH(QString, card);
        QFETCH(QString, sizes);
        QFETCH(QString, occupancy);
        CardWorkspace work;
        work.pose("amd-card", card);
        const ResultPointer result = work.profile(QStringList{target("sized_launch")} + sizes.split(' '));
        QCOMPARE(work.rows(result, "gpu-computing-tasks", "task").at(0)["Work Size Occupancy"], occupancy);
        QCOMPARE(result->catalogue().devices[{1}].name, "Test Double Board (" + card.section(' ', 0, 0) + ')');
    }

    void findsAnAmdCardsPciDomain_data()
    {
        QTest::addColumn<QString>("gpus");
        QTest::addColumn<QString>("ordinal");
        QTest::addColumn<QString>("address");
        QTest::newRow("no HSA") << ""
                                << ""
                                << "0000:03:00.0";
        QTest::newRow("one on that bus") << "0:2 5:3"
                                         << ""
                                         << "0005:03:00.0";
        QTest::newRow("the first of several") << "1:3 2:3"
                                              << ""
                                              << "0001:03:00.0";
        QTest::newRow("a chosen one") << "1:3 2:3"
                                      << "1,0"
                                      << "0002:03:00.0";
        QTest::newRow("not to be told") << "1:3 2:3"
                                        << "GPU-1234"
                                        << "";
    }
    void findsAnAmdCardsPciDomain()
    {
        QFETCH(QString, gpus);
        QFETCH(QString, ordinal);
        QFETCH(QString, address);
        CardWorkspace work;
        work.pose("amd-card", "gfx942 9 4 10 4 64 3");
        work.setVariable("TEST_HSA_GPUS", gpus);
        work.setVariable("GPU_DEVICE_ORDINAL", ordinal);
        const QString hsa = gpus.isEmpty() ? "" : "libhsa-runtime64.so.1";
        QCOMPARE(work.profileScript(R"(LD_PRELOAD="$LD_PRELOAD )" + hsa + R"(" "$0" 64 64)")
                     ->catalogue()
                     .deviceFact({1}, "PCI Address"),
                 address);
    }

    void tellsRanksCardsApartByTheirAddresses()
    {
        CardWorkspace work;
        work.pose("amd-card", {});
        const QString card = "gfx942 9 4 10 4 64 %1";
        const ResultPointer result = work.profileRanks({card.arg(1), card.arg(2), card.arg(1)}, R"("$0" 64 64)");
        QStringList addresses;
        for (const Queue& queue : result->catalogue().queues)
            addresses << result->catalogue().deviceFact(queue.device, "PCI Address");
        QCOMPARE(addresses, (QStringList{"0000:01:00.0", "0000:02:00.0", "0000:01:00.0"}));
        QCOMPARE(result->catalogue().devices.size(), 2U);
    }

    void fallsBackToWhatWorks_data()
    {
        QTest::addColumn<QString>("utilisation");
        QTest::addColumn<QString>("power");
        QTest::addColumn<QString>("text");
        const QString fromLog = "42.0000";
        const QString polled = "33.0000";
        QTest::newRow("gpm-metrics-fail") << fromLog << "123.456"
                                          << "counters could not be read: Not Supported";
        QTest::newRow("gpm-answers-fail") << fromLog << "123.456"
                                          << "counters could not be read: Not Supported";
        QTest::newRow("gpm-query-fails") << fromLog << "123.456"
                                         << "asking for GPM failed: No Permission";
        QTest::newRow("no-gpm") << fromLog << "123.456"
                                << "the driver offers no GPM for this card";
        QTest::newRow("no-gpm,ampere") << fromLog << "123.456"
                                       << "which came with Hopper";
        QTest::newRow("gpm-metrics-fail,no-samples") << polled << "77.000"
                                                     << "its latest values were polled";
        QTest::newRow("no-gpm,empty-samples") << polled << "77.000"
                                              << "its latest values were polled";
        QTest::newRow("no-gpm,no-samples,no-rates") << ""
                                                    << "77.000"
                                                    << "does not tell its utilisation";
    }
    void fallsBackToWhatWorks()
    {
        QFETCH(QString, utilisation);
        QFETCH(QString, power);
        QFETCH(QString, text);
        CardWorkspace work(QTest::currentDataTag());
        const bool mustWait = QByteArrayView(QTest::currentDataTag()).contains("empty");
        const ResultPointer result = work.profileScript(mustWait ? "sleep 1.6" : "sleep 0.4");
        QCOMPARE(work.metric(result, "GPU Utilization", "Average"), utilisation);
        QCOMPARE(work.metric(result, "Memory Busy", "Average").isEmpty(), utilisation.isEmpty());
        QCOMPARE(work.metric(result, "GPU Power", "Average"), power);
        VERIFY_CONTAINS(work.summary(result), text);
    }

    void continuesUtilisationWhenGpmFailsDuringTheRun()
    {
        CardWorkspace work("gpm");
        const ResultPointer result = work.profileScript("sleep 1; : >gpm-fails; sleep 1");
        QCOMPARE(work.metric(result, "GPU Utilization", "Maximum"), "60.0000");
        QCOMPARE(work.metric(result, "GPU Utilization", "Minimum"), "42.0000");
        VERIFY_CONTAINS(work.summary(result), "counters could not be read");
    }

    void namesMigAndMeasuresTheProgramsInstance()
    {
        CardWorkspace hopper("mig");
        hopper.pose("nvidia-card", "32");
        ResultPointer result = hopper.profileScript(R"("$0" 64 64; sleep 1)");
        QCOMPARE(hopper.metric(result, "SM Active", "Average"), "92.0000");
        QCOMPARE(hopper.metric(result, "GPU Power", "Average"), "123.456");

        CardWorkspace ampere("mig,no-gpm,ampere");
        ampere.pose("nvidia-card", "32");
        result = ampere.profileScript(R"("$0" 64 64; sleep 0.3)");
        QCOMPARE(ampere.metric(result, "GPU Utilization", "Average"), "");
        VERIFY_CONTAINS(ampere.summary(result), "MIG splits this card");
        VERIFY_CONTAINS(ampere.cl({"-self-check"}).out.simplified(), "MIG splits this card");
    }

    void pollsOnlyTheCardWithAQueue()
    {
        CardWorkspace work("three-cards");
        work.pose("nvidia-card", "1");
        const ResultPointer result = work.profileScript(QString(R"("$0" 64 64; )") + watchPolls);
        QCOMPARE(work.polledCards(), QSet<char>{'1'});
        QCOMPARE(work.metric(result, "SM Active", "Average"), "61.0000");
    }

    void takesUpACardThatIsUsedLater()
    {
        CardWorkspace work("three-cards");
        work.pose("nvidia-card", "0");
        const ResultPointer result =
            work.profileScript(QString(R"("$0" 64 64; sleep 0.2; OPENCL_CARD=2 "$0" 64 64; )") + watchPolls);
        QCOMPARE(work.polledCards(), (QSet<char>{'0', '2'}));
        QCOMPARE(work.metric(result, "SM Active", "Average"), "60.0000,62.0000");
    }

    void pollsOnlyTheCardOfAnUntracedProgram()
    {
        CardWorkspace work("three-cards");
        const ResultPointer result = work.profileScript(QString("sleep 0.3; echo $$ >user-of-2; ") + watchPolls);
        QCOMPARE(work.polledCards(), QSet<char>{'2'});
        QCOMPARE(work.metric(result, "SM Active", "Average"), "62.0000");
        QCOMPARE(result->catalogue().devices.size(), 1U);
    }

    void takesEachCardsReadingsFromARankThatUsedIt()
    {
        CardWorkspace work("three-cards");
        work.pose("nvidia-card", {});
        const ResultPointer result = work.profileRanks({"0", "2"}, R"("$0" 64 64; sleep 1)");
        // The ranks ran one after the other, so each card has readings at the end of its own rank's run.
        QCOMPARE(work.metric(result, "GPU Utilization", "Average"), "42.0000,44.0000");
        for (const Series& series : result->catalogue().series) {
            if (series.metric != wire::Metric::GpuBusy)
                continue;
            const DeviceId device = result->catalogue().deviceOf(series);
            const Nanoseconds launched = commandsOf(result).at(device.number - 1).span.end;
            QVERIFY(readingsIn(*result, series.track, TimeRange::all()).back().span.end > launched + 500'000'000);
        }
    }
};

QTEST_GUILESS_MAIN(CardsTest)
#include "cards_test.moc"
