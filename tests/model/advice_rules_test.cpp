// Each rule of advice speaks on a synthetic run that has its fault, and is silent on the same run without it.
#include "model/advice/advice.h"
#include "model/advice/kernel_text.h"
#include "model/advice/kernels/kernel_rule.h"
#include "tests/support/checks.h"
#include "tests/support/report_rows.h"
#include "tests/support/synthetic_run.h"
#include "tests/support/workspace.h"

#include <QTest>

using namespace queuescope;
using namespace queuescope::test;

namespace {

using wire::Function;

constexpr Nanoseconds us = 1000;
constexpr Nanoseconds ms = 1000 * us;
constexpr wire::Handle cpuQueue = 3;
constexpr int cpuComputeUnits = 64;
/// With this many rows, a kernel has a work-group for each compute unit of the CPU.
constexpr std::uint64_t fullRows = 16;

/// Writes a run with or without its fault, and returns its length.
using Scenario = Nanoseconds (*)(SyntheticRun& run, bool isFaulty);

} // namespace

Q_DECLARE_METATYPE(Scenario)

namespace {

/// Each round has 1 ms of host work and a kernel of 1 ms, which could overlap.
Nanoseconds finishAfterLaunch(SyntheticRun& run, bool isFaulty)
{
    const Nanoseconds round = isFaulty ? 2 * ms : ms;
    for (Nanoseconds now = round; now <= 10 * round; now += round) {
        run.enqueue({.kernel = "blur", .run = {now + 10 * us, now + ms}, .calledAt = now});
        if (isFaulty)
            run.finish(1, {now + us, now + ms});
    }
    return 11 * round + us;
}

Nanoseconds blockingTransfers(SyntheticRun& run, bool isFaulty)
{
    for (Nanoseconds now = 5 * ms; now <= 25 * ms; now += 5 * ms)
        run.enqueue({.run = {now, now + 2 * ms}, .calledAt = now, .bytes = 1000, .isBlocking = isFaulty});
    return 30 * ms;
}

Nanoseconds repeatedUploads(SyntheticRun& run, bool isFaulty)
{
    const wire::Handle buffer = run.addBuffer(1000);
    for (Nanoseconds now = ms; now <= 9 * ms; now += 2 * ms)
        run.enqueue({.run = {now, now + 2 * ms}, .bytes = 1000, .buffer = buffer, .checksum = isFaulty ? 7 : now});
    return 12 * ms;
}

Nanoseconds rebuiltPrograms(SyntheticRun& run, bool isFaulty)
{
    for (int index = 0; index < 3; ++index)
        run.build({(1 + 10 * index) * ms, (8 + 10 * index) * ms}, "-DN=" + QByteArray::number(isFaulty ? 0 : index));
    return 30 * ms;
}

/// Without the fault, the program makes as many calls, but all its allocations come before the first release.
Nanoseconds buffersInALoop(SyntheticRun& run, bool isFaulty)
{
    for (int index = 0; index < 22; ++index) {
        const bool allocates = isFaulty ? index % 2 == 0 : index < 11;
        run.call(allocates ? Function::clCreateBuffer : Function::clReleaseMemObject,
                 {(index + 1) * ms, (index + 2) * ms});
    }
    return 24 * ms;
}

Nanoseconds shortKernels(SyntheticRun& run, bool isFaulty)
{
    const Nanoseconds round = (isFaulty ? 22 : 120) * us;
    for (Nanoseconds now = round; now <= 200 * round; now += round)
        run.enqueue({.kernel = "blur", .run = {now + 20 * us, now + round}, .calledAt = 10 * us + now / 1000});
    return 202 * round;
}

Nanoseconds underfilledDevice(SyntheticRun& run, bool isFaulty)
{
    run.enqueue({.kernel = "blur", .run = {10 * us, 20 * us}}); // The program knows of the GPU.
    run.enqueue({.kernel = "sum", .run = {ms, 9 * ms}, .queue = cpuQueue, .rows = isFaulty ? fullRows / 4 : fullRows});
    return 10 * ms;
}

Nanoseconds serialisedDevices(SyntheticRun& run, bool isFaulty)
{
    run.enqueue({.kernel = "half", .run = {ms, 6 * ms}, .calledAt = ms - us, .rows = fullRows});
    if (isFaulty)
        run.finish(1, {ms, 6 * ms});
    const Nanoseconds start = (isFaulty ? 6 * ms : ms) + 10 * us;
    run.enqueue({.kernel = "half", .run = {start, start + 5 * ms}, .queue = cpuQueue, .rows = fullRows});
    return 12 * ms;
}

/// The GPU is three times as fast as the CPU.
Nanoseconds unevenSplit(SyntheticRun& run, bool isFaulty)
{
    run.enqueue({.kernel = "half", .run = {ms, ms + (isFaulty ? 4 : 6) * ms}, .rows = (isFaulty ? 2 : 3) * fullRows});
    run.enqueue({.kernel = "half",
                 .run = {ms, ms + (isFaulty ? 12 : 6) * ms},
                 .queue = cpuQueue,
                 .rows = (isFaulty ? 2 : 1) * fullRows});
    return 14 * ms;
}

/// The GPU waits 5 ms for its next kernel. Without the fault, the thread computes during that time.
Nanoseconds starvedFeeder(SyntheticRun& run, bool isFaulty)
{
    run.setState(us, wire::ThreadState::Running);
    run.enqueue({.kernel = "sum", .run = {ms, 10 * ms}, .queue = cpuQueue, .rows = fullRows});
    run.enqueue({.kernel = "blur", .run = {ms, 2 * ms}});
    if (isFaulty) {
        run.setState(2 * ms, wire::ThreadState::Preempted);
        run.setState(7 * ms, wire::ThreadState::Running);
    }
    run.enqueue({.kernel = "blur", .run = {7 * ms + 10 * us, 10 * ms}, .calledAt = 7 * ms});
    return 11 * ms;
}

/// Without the fault, the build is as quick as one from the runtime's cache.
Nanoseconds longCompiling(SyntheticRun& run, bool isFaulty)
{
    run.build({ms, (isFaulty ? 501 : 21) * ms}, "");
    return 502 * ms;
}

/// The host computes for 40 ms in `library`, which without the fault happens while a kernel runs.
Nanoseconds computeBesideKernel(SyntheticRun& run, bool isFaulty, const SyntheticRun::NamedFrame& library,
                                bool fetchesData)
{
    const SyntheticRun::NamedFrame caller{"solve", "/home/user/solver.cpp", 41};
    run.setState(0, wire::ThreadState::Running);
    run.setStack({caller});
    run.enqueue({.kernel = "blur", .run = {10 * us, isFaulty ? ms : 42 * ms}, .calledAt = us});
    run.setStack({library, caller});
    if (fetchesData)
        run.enqueue({.run = {ms, ms + us}, .queue = 2, .bytes = 8, .isBlocking = true, .isDownload = true});
    for (Nanoseconds now = 2 * ms; now <= 40 * ms; now += 2 * ms)
        run.addSample(now, 2 * ms);
    run.setStack({caller});
    run.finish(1, {41 * ms, 41 * ms + (isFaulty ? 0 : ms) + us});
    return 42 * ms + 2 * us;
}

Nanoseconds hostWork(SyntheticRun& run, bool isFaulty)
{
    return computeBesideKernel(run, isFaulty, {"assemble", "/home/user/solver.cpp", 12}, false);
}

Nanoseconds fallBack(SyntheticRun& run, bool isFaulty)
{
    return computeBesideKernel(run, isFaulty, {.function = "cv::findContours", .module = "/usr/lib/libopencv.so"},
                               true);
}

Nanoseconds slowImports(SyntheticRun& run, bool isFaulty)
{
    return computeBesideKernel(run, isFaulty, {.function = "_find_and_load", .module = "[python]"}, false);
}

/// Each round has a kernel of 1 ms, and a read that takes 0.5 ms with its launch. Without the fault, all reads come
/// after the last kernel.
Nanoseconds smallReadBacks(SyntheticRun& run, bool isFaulty)
{
    Nanoseconds now = us;
    for (int step = 0; step < 42; ++step) {
        if (isFaulty ? step % 2 == 0 : step < 21) {
            run.enqueue({.kernel = "sum", .run = {now, now + ms}, .calledAt = isFaulty ? now : step * us});
            now += ms;
        } else {
            run.enqueue(
                {.run = {now + 499 * us, now + 500 * us - 1}, .bytes = 4, .isBlocking = true, .isDownload = true});
            now += 500 * us;
        }
    }
    return now;
}

/// Without the fault, the second kernel reads its neighbour's element.
Nanoseconds fusibleKernels(SyntheticRun& run, bool isFaulty)
{
    run.setSource("__kernel void blur(__global float* v) { int i = get_global_id(0); v[i] *= 2; }\n"
                  "__kernel void sum(__global float* v) { int i = get_global_id(0); v[i] += " +
                  QByteArray(isFaulty ? "1" : "v[i + 1]") + "; }");
    const wire::Handle buffer = run.addBuffer(1000);
    for (Nanoseconds now = us; now < 30 * ms; now += 3 * ms) {
        run.enqueue({.kernel = "blur", .run = {now, now + 2 * ms}, .buffer = buffer});
        run.enqueue({.kernel = "sum", .run = {now + 2 * ms, now + 3 * ms}, .buffer = buffer});
    }
    return 31 * ms;
}

/// Without the fault, each upload runs on a second queue, beside the kernel.
Nanoseconds unhiddenTransfers(SyntheticRun& run, bool isFaulty)
{
    const Nanoseconds round = (isFaulty ? 3 : 2) * ms;
    for (Nanoseconds now = us; now < 5 * round; now += round) {
        run.enqueue({.run = {now, now + ms}, .queue = isFaulty ? 1U : 2U, .bytes = 1 << 20});
        run.enqueue({.kernel = "blur", .run = {now + round - 2 * ms, now + round}});
    }
    return 5 * round + 2 * us;
}

Nanoseconds pageableTransfers(SyntheticRun& run, bool isFaulty)
{
    const wire::Handle buffer = run.addBuffer(1 << 20);
    for (Nanoseconds now = us; now < 8 * ms; now += 2 * ms)
        run.enqueue({.run = {now, now + 2 * ms}, .bytes = 1 << 20, .buffer = buffer, .isPageable = isFaulty});
    return 9 * ms;
}

/// The thread polls throughout a kernel of 13 ms on the GPU. Without the fault, it sleeps between its questions.
Nanoseconds busyPolling(SyntheticRun& run, bool isFaulty)
{
    run.enqueue({.kernel = "blur", .run = {10 * us, 13 * ms}});
    for (Nanoseconds now = 20 * us; now < 13 * ms; now += (isFaulty ? 5 : 100) * us)
        run.call(Function::clGetEventInfo, {now, now + us});
    return 14 * ms;
}

Nanoseconds cpuDeviceBesideGpu(SyntheticRun& run, bool isFaulty)
{
    run.enqueue({.kernel = "sum", .run = {us, 9 * ms}, .queue = isFaulty ? cpuQueue : 1, .rows = fullRows});
    return 10 * ms;
}

/// A query may fail, as programs probe for features.
Nanoseconds failedCalls(SyntheticRun& run, bool isFaulty)
{
    run.call(isFaulty ? Function::clCreateBuffer : Function::clGetDeviceInfo, {us, 2 * us}, -30);
    return ms;
}

/// Without the fault, the program only asks about an allocation.
Nanoseconds leakedObjects(SyntheticRun& run, bool isFaulty)
{
    for (Nanoseconds now = us; now <= 20 * us; now += us)
        run.call(isFaulty ? Function::clDeviceMemAllocINTEL : Function::clGetMemAllocInfoINTEL, {now, now + us});
    return ms;
}

/// Returns a line with the rule and the saving for each action.
QString adviceOn(Scenario scenario, bool isFaulty)
{
    const Workspace work;
    SyntheticRun run(cpuComputeUnits);
    const Nanoseconds length = scenario(run, isFaulty);
    const Table advice = adviceTable({run.finalize(work.path("r"), length)});
    QStringList rows;
    for (std::size_t row = 0; row < advice.rowCount(); ++row) {
        if (exact(advice.at(row, 0)) != "Next to look at")
            rows << readable(advice.at(row, 0)) + '|' + readable(advice.at(row, 1));
    }
    return rows.join('\n');
}

void addRule(const char* rule, Scenario scenario, const char* saving)
{
    QTest::newRow(rule) << scenario << QString("%1|%2").arg(rule, saving);
}

} // namespace

class AdviceRulesTest : public QObject {
    Q_OBJECT

private slots:
    void speaksOnlyOfTheFault_data()
    {
        QTest::addColumn<Scenario>("scenario");
        QTest::addColumn<QString>("advice");
        // Nine rounds could each hide their kernel of 0.99 ms behind the host's work.
        addRule("Finish after every launch", finishAfterLaunch, "8.99 ms");
        addRule("Blocking transfers", blockingTransfers, "8.00 ms");
        addRule("Repeated uploads", repeatedUploads, "8.00 ms");
        addRule("Program rebuilt", rebuiltPrograms, "14.0 ms");
        addRule("Buffers created in a loop", buffersInALoop, "20.0 ms");
        // The first launch takes 32 µs, and the other 199 take 20 µs each.
        addRule("Kernels shorter than their launch", shortKernels, "4.01 ms");
        addRule("Work size underfills the device", underfilledDevice, "6.00 ms");
        addRule("Devices take turns", serialisedDevices, "5.00 ms");
        addRule("Uneven split", unevenSplit, "6.00 ms");
        addRule("CPU device starves the host", starvedFeeder, "5.00 ms");
        addRule("Long compiling", longCompiling, "450 ms");
        // This is half of the host's 42 ms, or of 41 ms where it first waits for the kernel's data.
        addRule("Host work leaves the device idle", hostWork, "21.0 ms");
        addRule("A library falls back to the CPU", fallBack, "20.5 ms");
        addRule("Slow imports", slowImports, "21.0 ms");
        // Of 21 reads, the first and each tenth stay.
        addRule("Small results read back in a loop", smallReadBacks, "9.00 ms");
        addRule("Element-wise kernels could be fused", fusibleKernels, "5.00 ms");
        addRule("Transfers that nothing hides", unhiddenTransfers, "5.00 ms");
        addRule("Transfers from pageable memory", pageableTransfers, "4.00 ms");
        addRule("Busy polling", busyPolling, "");
        addRule("CPU device while a GPU is there", cpuDeviceBesideGpu, "");
        addRule("Failed calls", failedCalls, "");
        addRule("Leaked objects", leakedObjects, "");
    }

    void speaksOnlyOfTheFault()
    {
        QFETCH(const Scenario, scenario);
        QFETCH(const QString, advice);
        QCOMPARE(adviceOn(scenario, true), advice);
        QCOMPARE(adviceOn(scenario, false), "");
    }

    void aSlowRunNeverGetsACleanBillOrAHarmlessFailureFirst()
    {
        const Workspace work;
        SyntheticRun run;
        run.setState(0, wire::ThreadState::Running);
        run.call(Function::clReleaseMemObject, {us, 2 * us}, -38);
        run.enqueue({.kernel = "blur", .run = {10 * us, 70 * ms}});
        run.finish(1, {20 * us, 70 * ms + us});
        run.setState(70 * ms + 2 * us, wire::ThreadState::Blocked);
        const Query query{run.finalize(work.path("r"), 100 * ms)};
        const QStringList rows = rowsOf(query, "advice", "", {"Rule", "Evidence"}).split('\n');
        QCOMPARE(rows.size(), 3);
        VERIFY_CONTAINS(rows[0], "Next to look at|Kernels: 70.0 ms (70.0%). Its largest part is 70.0 ms in blur.");
        VERIFY_CONTAINS(rows[1], "Next to look at|Host blocked: 30.0 ms");
        VERIFY_CONTAINS(rows[2], "Failed calls|clReleaseMemObject returned CL_INVALID_MEM_OBJECT");
    }

    void aGatherGetsAdviceUnlessItTakesLittleOfTheTime()
    {
        const Query query{std::make_shared<const Result>(program("../share/queuescope/sample-on-gpu.qscope"))};
        const QString first =
            rowsOf(query, "advice", "", {"Rule", "Location", "Advice", "Evidence"}).section('\n', 0, 0);
        VERIFY_CONTAINS(first, "Uncoalesced access|Program 1, line 47|Sort or bucket the indices into frame");
        VERIFY_CONTAINS(first, "the most that this could save.|In denoise, the modelled access efficiency is 12.5%");

        advice::KernelProfile kernel = advice::profileOf(query, launchedKernelsOf(query).front());
        QCOMPARE(advice::uncoalescedAccess(kernel).size(), 1U);
        kernel.shares.global = 0.2;
        QVERIFY(advice::uncoalescedAccess(kernel).empty());
    }

    void neighboursThatShareAnAddressDoNotHideAGather()
    {
        TracedSite site;
        site.strideXPercent = 51;
        site.leastCost = 2;
        site.cost = 16;
        QVERIFY(!strideOf(site));
        site.cost = 2; // As in a[id / 2].
        QCOMPARE(strideOf(site).value_or(-1), 0);
    }

    void aCpuSaysThatItHadNoRulesForGpus()
    {
        const Workspace work;
        const ResultPointer result = roundRun().finalize(work.path("r"), roundRunLength);
        const Catalogue& catalogue = result->catalogue();
        QStringList reasons;
        for (const Device& device : catalogue.devices)
            reasons << whyNoGpuRules(catalogue, catalogue.devices.idOf(device));
        QCOMPARE(reasons.size(), 2);
        QCOMPARE(reasons[0], "");
        VERIFY_CONTAINS(reasons[1], "SIMD width of 32 (-knob simd-width=32)");
    }

    void aSlowBuildMayStillComeFromTheCache()
    {
        const Scenario overloaded = [](SyntheticRun& run, bool compiles) {
            run.setState(0, wire::ThreadState::Running);
            run.setState(30 * ms, compiles ? wire::ThreadState::Blocked : wire::ThreadState::Preempted);
            run.setState(290 * ms, wire::ThreadState::Running);
            run.build({ms, 301 * ms}, "");
            return 302 * ms;
        };
        const Scenario longSource = [](SyntheticRun& run, bool compiles) {
            run.setStack({{compiles ? "clang::ParseAST" : "clang::PrintPreprocessedAction::ExecuteAction"}});
            for (Nanoseconds now = 10 * ms; now <= 300 * ms; now += 10 * ms)
                run.addSample(now, 10 * ms);
            run.setStack({});
            run.build({ms, 301 * ms}, "");
            return 302 * ms;
        };
        for (const Scenario scenario : {overloaded, longSource}) {
            QCOMPARE(adviceOn(scenario, true), "Long compiling|270 ms");
            QCOMPARE(adviceOn(scenario, false), "");
        }
    }

    void anUploadThatResetsAResultIsNotRepeated()
    {
        const Scenario reset = [](SyntheticRun& run, bool) {
            const wire::Handle buffer = run.addBuffer(1000);
            for (Nanoseconds now = ms; now <= 9 * ms; now += 2 * ms) {
                run.enqueue({.run = {now, now + ms}, .bytes = 1000, .buffer = buffer, .checksum = 7});
                run.enqueue({.kernel = "no source", .run = {now + ms, now + 2 * ms}, .buffer = buffer});
            }
            run.enqueue({.run = {11 * ms, 12 * ms}, .bytes = 1000, .buffer = buffer, .isDownload = true});
            return 13 * ms;
        };
        QCOMPARE(adviceOn(reset, true), "");
    }

    void anUploadThatAKernelOverwritesIsNotRepeated()
    {
        const Scenario loop = [](SyntheticRun& run, bool onlyReads) {
            run.setSource(onlyReads ? "__kernel void sum(__global int* v) { printf(\"%d\", v[0]); }"
                                    : "__kernel void sum(__global int* v) { v[0] += 1; }");
            const wire::Handle buffer = run.addBuffer(1000);
            for (Nanoseconds now = ms; now <= 13 * ms; now += 3 * ms) {
                run.enqueue({.run = {now, now + 2 * ms}, .bytes = 1000, .buffer = buffer, .checksum = 7});
                run.enqueue({.kernel = "sum", .run = {now + 2 * ms, now + 3 * ms}, .buffer = buffer});
            }
            return 17 * ms;
        };
        QCOMPARE(adviceOn(loop, true), "Repeated uploads|8.00 ms");
        QCOMPARE(adviceOn(loop, false), "");
    }

    void aSampleThatOftenChangesProvesNoRepeat()
    {
        const Scenario uploads = [](SyntheticRun& run, bool isSmall) {
            const std::uint64_t bytes = isSmall ? 4096 : 4097;
            const wire::Handle buffer = run.addBuffer(bytes);
            for (int index = 0; index < 10; ++index)
                run.enqueue({.run = {(index + 1) * ms, (index + 2) * ms},
                             .bytes = bytes,
                             .buffer = buffer,
                             .checksum = index / 2});
            return 12 * ms;
        };
        QCOMPARE(adviceOn(uploads, true), "Repeated uploads|5.00 ms");
        QCOMPARE(adviceOn(uploads, false), "");
    }

    void tellsWhichBuffersAKernelWrites()
    {
        const auto usesIn = [](const QString& parameters, const QString& body) {
            QString letters;
            for (const advice::BufferUse use : advice::bufferUsesOf("void k(" + parameters + ") {" + body + "}", "k"))
                letters += "r?w"[static_cast<int>(use)];
            return letters;
        };
        const QString two = "__global float* a, int n, __local int* l, global P *restrict b";
        QCOMPARE(usesIn(two, "a[b[i].x] = b[i].a; if (b[0].x == 1 && b[1].x <= 2) {}"), "wr");
        QCOMPARE(usesIn(two, "b[map[i]].at[2] >>= a[i];"), "rw");
        QCOMPARE(usesIn(two, "++a[i]; atomic_add(&b[0].x, 1);"), "ww");
        QCOMPARE(usesIn(two, "step(a + i, &b[i]);"), "??");
        QCOMPARE(usesIn("const __global int* a, __constant int* b, __global int* const c", "f(a, b, c);"), "rr?");
        QCOMPARE(usesIn("read_only image2d_t a, __write_only image2d_t b", ""), "rw");
    }

    void hostWorkIsNotHiddenBehindAFirstLaunchsCompiling()
    {
        const Scenario cold = [](SyntheticRun& run, bool) {
            run.onThread(101);
            run.setStack({{.module = "/usr/lib/libLLVM-15.so.1"}});
            for (Nanoseconds now = 2 * ms; now <= 60 * ms; now += 2 * ms)
                run.addSample(now, 2 * ms);
            run.onThread(100);
            run.setStack({});
            for (Nanoseconds now = 60 * ms; now < 100 * ms; now += 2 * ms) {
                const Nanoseconds called = now == 60 * ms ? us : now - us;
                run.enqueue({.kernel = "blur", .run = {now, now + 100 * us}, .calledAt = called});
                run.finish(1, {called + us, now + 100 * us + 1});
            }
            return 100 * ms;
        };
        // Without the waits, the host could do its 36 ms of work while the first launch compiles. A later run does not
        // compile, so the estimate counts only the 19 kernels of 0.1 ms that could overlap that work.
        VERIFY_CONTAINS(adviceOn(cold, true), "Finish after every launch|1.9");
    }

    void objectsThatALibraryKeepsAreNoLeak()
    {
        const Scenario cached = [](SyntheticRun& run, bool isFaulty) {
            run.setStack({{.function = "sycl::malloc_device", .module = "/opt/intel/libsycl.so.8"},
                          {"main", "/home/user/main.cpp", 3}});
            return leakedObjects(run, isFaulty);
        };
        QCOMPARE(adviceOn(cached, true), "");
    }

    void tellsElementWiseKernels_data()
    {
        QTest::addColumn<QString>("body");
        QTest::addColumn<bool>("expected");
        QTest::newRow("one index") << "int i = get_global_id(0); if (i < n) { z[i] = a * x[ i ] + y[i]; }" << true;
        QTest::newRow("comment") << "z[i] = x[i]; // not x[j] }\n /* barrier */" << true;
        QTest::newRow("stencil") << "z[i] = x[i - 1] + x[i];" << false;
        QTest::newRow("gather") << "z[i] = x[map[i]];" << false;
        QTest::newRow("one element") << "z[0] += x[0];" << false;
        QTest::newRow("atomic") << "atomic_add(z, x[i]);" << false;
        QTest::newRow("barrier") << "z[i] = x[i]; barrier(CLK_GLOBAL_MEM_FENCE);" << false;
        QTest::newRow("no arrays") << "*z = 1;" << false;
    }

    void tellsElementWiseKernels()
    {
        QFETCH(const QString, body);
        QFETCH(const bool, expected);
        const QString source = "void axpy(int);\n__kernel void other() { q[k] = 1; }\n"
                               "__kernel void axpy(__global float* z)\n{" +
                               body + "}\nvoid later() { q[k + 1] = 1; }";
        QCOMPARE(advice::isElementWise(source, "axpy"), expected);
        QVERIFY(!advice::isElementWise(source, "missing"));
    }
};

QTEST_GUILESS_MAIN(AdviceRulesTest)
#include "advice_rules_test.moc"
