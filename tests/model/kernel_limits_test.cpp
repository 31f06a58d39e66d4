// What limits a kernel. The fixtures are kernel analyses on an H100. One is of kernels/limits.cl, and was stopped
// early, so it has the roofs of the next collection on that card. The other is of targets/advice, mostly with clocks.
#include "model/advice/kernels/kernel_profile.h"
#include "model/reports/kernels/duration_histogram.h"
#include "model/reports/kernels/kernel_tables.h"
#include "model/store/database.h"
#include "tests/support/checks.h"
#include "tests/support/report_rows.h"
#include "tests/support/synthetic_run.h"
#include "tests/support/workspace.h"

#include <QTest>

using namespace queuescope;
using namespace queuescope::test;

namespace {

constexpr Nanoseconds us = 1'000;

Query fixture(const QString& name)
{
    return {std::make_shared<const Result>(QUEUESCOPE_FIXTURES "/" + name + "-on-gpu.qscope")};
}

struct Recorded {
    Query query;
    LaunchedKernel kernel;
};

Recorded recorded(const QString& name)
{
    for (const Query& query : {fixture("limits"), fixture("cases")}) {
        for (const LaunchedKernel& kernel : launchedKernelsOf(query)) {
            if (query.catalogue().tasks[kernel.task].name == name)
                return {query, kernel};
        }
    }
    throw Error("No fixture has the kernel " + name);
}

Evidence evidenceWith(std::initializer_list<std::pair<Sign, double>> figures)
{
    Evidence evidence{.isModelOfDevice = true, .wasAnalysed = true, .launchTime = 1000 * us};
    for (const auto& [sign, value] : figures)
        evidence.figures[sign] = {value};
    return evidence;
}

QString limitOf(const Evidence& evidence)
{
    return labelOf(judge(evidence).limit).untranslated();
}

} // namespace

class KernelLimitsTest : public QObject {
    Q_OBJECT

private slots:
    void findsTheLimitThatAKernelWasMadeWith_data()
    {
        QTest::addColumn<QString>("limit");
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("withoutStalls");
        const auto add = [](const char* kernel, const char* limit, const char* line, const char* withoutStalls = {}) {
            QTest::newRow(kernel) << limit << line << (withoutStalls ? withoutStalls : limit);
        };
        add("chases", "Memory bandwidth", "in[row * n + X]");
        add("product_naive", "Memory bandwidth", "sum +=");
        add("transpose_naive", "Memory bandwidth", "out[");
        add("multiplies", "Arithmetic", " * 0.");
        add("hashes", "Arithmetic", "x = (x * ");
        add("sines", "Arithmetic", "native_sin", "Not known");
        add("tallies", "Atomics", "atomic_add");
        add("loop_uneven", "Divergence", "for (");
        add("spills", "Spills", "values[index] * 0.5f", "Not known");
        add("conflicts", "Local memory", "sum += tile");
        add("product_tiled", "Local memory", "sum +=");
        add("tiny", "Too few work items", " * 0.");
    }
    void findsTheLimitThatAKernelWasMadeWith()
    {
        QFETCH(const QString, limit);
        QFETCH(const QString, line);
        QFETCH(const QString, withoutStalls);
        const auto [query, kernel] = recorded(QTest::currentDataTag());
        const KernelVerdict verdict = verdictOn(query, kernel);
        QCOMPARE(labelOf(verdict.limit).untranslated(), limit);
        VERIFY_CONTAINS(verdict.lines.at(0).code, line);
        QVERIFY(!verdict.signs.empty() && verdict.caveats.isEmpty());

        // A GPU that gives only counts and a trace gets the same answer or none.
        Evidence counted = evidenceOf(query.catalogue(), kernel, {});
        counted.figures.erase(Sign::MemoryCounter);
        counted.figures.erase(Sign::IssueCounter);
        QCOMPARE(limitOf(counted), withoutStalls);
    }

    void theAdviceAnswersTheLimit()
    {
        for (const auto& [name, limit, rule] : {std::tuple("loop_uneven", Limit::Divergence, "Divergence"),
                                                {"spills", Limit::Spills, "Register spills"},
                                                {"tallies", Limit::Atomics, "Contended atomics"},
                                                {"conflicts", Limit::LocalMemory, "Bank conflicts"},
                                                {"tiny", Limit::TooFewWorkItems, "Poor work-group size"}}) {
            const auto [query, kernel] = recorded(name);
            QCOMPARE(verdictOn(query, kernel).limit, limit);
            QStringList rules;
            for (const KernelAdvice& advice : kernelAdviceOf(kernel.within(query)))
                rules << advice.rule.untranslated();
            VERIFY_CONTAINS(rules.join('|'), rule);
        }
    }

    void theAdviceRestsOnThePagesFigures()
    {
        const auto [query, kernel] = recorded("spills");
        const QString share = readable(verdictOn(query, kernel).evidence.valueOf(Sign::PrivateAccesses));
        VERIFY_CONTAINS(kernelAdviceOf(kernel.within(query)).at(0).evidence, "That makes " + share);
        const Nanoseconds captured = query.catalogue().analysedKernels[kernel.analysis].launchTime.value();
        QCOMPARE(advice::profileOf(query, kernel).seconds, static_cast<double>(captured) / nanosecondsPerSecond);
    }

    void aCpuIsNotJudgedByTheModelOfAGpu()
    {
        Evidence evidence = evidenceWith({{Sign::GlobalMemoryRoof, 0.3},
                                          {Sign::AccessEfficiency, 0.125},
                                          {Sign::BranchLanes, 0.1},
                                          {Sign::Threads, 1}});
        QCOMPARE(limitOf(evidence), "Memory bandwidth");
        evidence.isOnCpu = true;
        evidence.isModelOfDevice = false;
        QCOMPARE(limitOf(evidence), "Not known");
        VERIFY_CONTAINS(judge(evidence).reason, "modelled for a GPU do not explain its time");
        VERIFY_CONTAINS(judge(evidence).reason, "On a GPU, it would need only 12.5% of the sectors");
        evidence.figures[Sign::AtomicLines] = {0.9};
        QCOMPARE(limitOf(evidence), "Atomics");
        evidence.figures[Sign::Threads] = {0.5};
        QCOMPARE(limitOf(evidence), "Too few work items");
        evidence.figures[Sign::GlobalMemoryRoof] = {0.8};
        QCOMPARE(limitOf(evidence), "Memory bandwidth");
    }

    void waitsAloneDoNotTellBandwidthFromLatency()
    {
        Evidence evidence = evidenceWith({{Sign::GlobalMemoryWaits, 0.9}, {Sign::Computing, 0.1}});
        QCOMPARE(limitOf(evidence), "Not known");
        evidence.figures[Sign::MemoryCounter] = {0.1};
        QCOMPARE(limitOf(evidence), "Latency");
        evidence.figures[Sign::BankConflicts] = {16};
        VERIFY_CONTAINS(judge(evidence).reason, "Bank conflicts make");
        evidence.figures.erase(Sign::BankConflicts);
        evidence.figures[Sign::MemoryCounter] = {0.55};
        QCOMPARE(limitOf(evidence), "Memory bandwidth");
        QVERIFY(judge(evidence).signs == (std::set{Sign::MemoryCounter, Sign::GlobalMemoryWaits}));
        evidence.figures[Sign::MemoryCounter] = {0.8};
        QCOMPARE(limitOf(evidence), "Memory bandwidth");
    }

    void theLargestWaitIsTheLimit()
    {
        QCOMPARE(limitOf(evidenceWith({{Sign::BarrierWaits, 0.8}, {Sign::Computing, 0.2}})), "Barriers");
        QCOMPARE(limitOf(evidenceWith({{Sign::BarrierWaits, 0.2}, {Sign::Computing, 0.8}})), "Arithmetic");
    }

    void samplesOverruleTrafficThatACacheServes()
    {
        Evidence evidence =
            evidenceWith({{Sign::GlobalMemoryRoof, 0.8}, {Sign::GlobalMemoryWaits, 0.1}, {Sign::Computing, 0.9}});
        QCOMPARE(limitOf(evidence), "Arithmetic");
        evidence.figures[Sign::GlobalMemoryWaits] = {0.66};
        evidence.figures[Sign::Computing] = {0.34};
        evidence.figures[Sign::IssueSlots] = {0.8};
        QCOMPARE(limitOf(evidence), "Memory bandwidth");
    }

    void waitsCostNothingWhileTheSchedulersAreBusy()
    {
        QCOMPARE(limitOf(evidenceWith({{Sign::GlobalMemoryWaits, 0.6},
                                       {Sign::Computing, 0.4},
                                       {Sign::GlobalMemoryRoof, 0.1},
                                       {Sign::IssueCounter, 0.9}})),
                 "Arithmetic");
    }

    void aKernelWithoutATraceIsNotTakenToWaitForLatency()
    {
        const auto [query, kernel] = recorded("transposes");
        VERIFY_CONTAINS(verdictOn(query, kernel).reason, "may be for bandwidth or for latency");
    }

    void aReplayThatFailedLeavesTheWorkSizeAndItsReason()
    {
        const auto [query, kernel] = recorded("few");
        const KernelVerdict verdict = verdictOn(query, kernel);
        QCOMPARE(verdict.reason, "Its work size can start only 0.8% of the device's threads.");
        VERIFY_CONTAINS(remedyFor(verdict), "more work items");
        QVERIFY(!hottestKernelFinding(kernel.within(query)));
        VERIFY_CONTAINS(verdict.caveats.join(' '), "stopped before its replay ended");
    }

    void theTraceTellsANaiveProductFromACoalescedOne()
    {
        const RooflinePoint naive = recorded("product_naive").kernel.roofline.value();
        const RooflinePoint coalesced = recorded("product_coalesced").kernel.roofline.value();
        QCOMPARE(naive.counts->globalBytes(), coalesced.counts->globalBytes());
        // A SIMD group has 16 x 2 work items, and does 64 FLOP a round. It touches 16 + 1 sectors, or else 2 + 2.
        QVERIFY(std::abs(naive.intensity().value() * 17 * 32 / 64 - 1) < 0.01);
        QVERIFY(std::abs(coalesced.intensity().value() * 4 * 32 / 64 - 1) < 0.01);
    }

    void aRoofThatAKernelPassesDoesNotBoundIt()
    {
        const Workspace work;
        const QString path = work.path("slow-banks.qscope");
        QVERIFY(QFile::copy(fixture("limits").result->filePath(), path));
        Database(path, Database::Access::Create).execute("UPDATE roofs SET rate = rate / 10 WHERE kind = 4");
        const Query query = recorded("conflicts").kernel.within({std::make_shared<const Result>(path)});
        const RooflinePoint point = rooflineOf(query).at(0);
        QVERIFY(point.isOvercounted(wire::RoofKind::LocalBandwidth));
        QVERIFY(point.bound && point.bound != wire::RoofKind::LocalBandwidth);
    }

    void theHeadroomOfEachDotEndsOnItsRoof()
    {
        using enum wire::RoofKind;
        for (const auto& [name, bound] : {std::pair("multiplies", Fp32),
                                          {"hashes", Integer},
                                          {"conflicts", LocalBandwidth},
                                          {"product_naive", CachedBandwidth},
                                          {"transpose_naive", GlobalBandwidth}}) {
            const auto [query, kernel] = recorded(name);
            QCOMPARE(kernel.roofline.value().bound, bound);
            const RooflinePlace place = kernel.roofline->place().value();
            const double roof = roofsOf(query.catalogue(), kernel.device).at(bound) / 1e9;
            const double above = wire::isComputeRoof(bound) ? roof : roof * place.intensity;
            QVERIFY2(std::abs(place.rate * kernel.roofline->headroom / above - 1) < 1e-9, name);
        }
    }

    void reportsGiveTheAnswerAndTheArguments()
    {
        const Recorded tallies = recorded("tallies");
        const Query query = tallies.kernel.within(tallies.query);
        QCOMPARE(rowsOf(query, "kernels", "", {"Computing Task", "Limited By", "Source Line"}), "tallies|Atomics|61");
        VERIFY_CONTAINS(rowsOf(query, "kernels", "evidence", {"Figure", "Basis", "Decisive"}),
                        "Waiting for global memory|measured|yes");
        QCOMPARE(rowsOf(query, "kernels", "argument", {"Argument", "Size", "Value", "Changed"}),
                 "out|128 MiB||yes\nin|128 MiB||no\nn|4 B|4096|no");
        VERIFY_CONTAINS(rowsOf(query, "summary", "", {"Section", "Value"}),
                        "Hottest Analysed Kernel|tallies is limited by atomics. ");
    }

    void aTimedRunAloneSaysWhatToCollect()
    {
        const Workspace work;
        const Query query{roundRun().finalize(work.path("r"), roundRunLength)};
        VERIFY_CONTAINS(rowsOf(query, "kernels", "", {"Limited By", "Evidence"}),
                        "Not known|Its rates are not known. Collect with kernel-analysis");
        QVERIFY(!hottestKernelFinding(query));
    }

    void theHistogramHoldsEachLaunchThatPassesTheFilter()
    {
        const Workspace work;
        SyntheticRun run;
        for (Nanoseconds start = 100 * us; start <= 10'000 * us; start += 100 * us)
            run.enqueue(
                {.kernel = "blur", .run = {start, start + 10 * us}, .rows = start % (200 * us) == 0 ? 8U : 16U});
        run.enqueue({.kernel = "blur", .run = {20'000 * us, 30'000 * us}});
        run.finish(1, {29'000 * us, 30'001 * us});
        Query query{run.finalize(work.path("r"), 31'000 * us)};
        const QStringList columns{"From", "To", "Instance Count", "Total Time"};
        QCOMPARE(rowsOf(query, "kernels", "duration", columns),
                 "10.0 µs|12.5 µs|100|1.00 ms\n8.00 ms|10.0 ms|1|10.0 ms");
        query.filter.time = TimeRange{0, 1050 * us};
        QCOMPARE(rowsOf(query, "kernels", "duration", columns), "9.94 µs|10.1 µs|10|100 µs");
    }
};

QTEST_GUILESS_MAIN(KernelLimitsTest)
#include "kernel_limits_test.moc"
