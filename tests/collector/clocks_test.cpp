// Kernels that read their device's clock give each line its time, and keep their results.
#include "model/reports/host/line_table.h"
#include "model/totals/counts.h"
#include "model/totals/device_lines.h"
#include "tests/support/checks.h"
#include "tests/support/generated_kernel.h"
#include "tests/support/intel_driver.h"
#include "tests/support/optional_parts.h"
#include "tests/support/report_rows.h"

using namespace queuescope;
using namespace queuescope::test;

namespace {

const QString kernels = QUEUESCOPE_FIXTURES "/kernels/";
const QStringList clocks{"-knob", "kernel-lines=time"};
constexpr const char* intel = "QUEUESCOPE_TEST_INTEL_PREFIX";

QStringList running(const QString& file, const QString& options, const QString& sizes = "64 1 16")
{
    return QStringList{target("run_kernels"), options} + sizes.split(' ') + QStringList{file};
}

void addRuntimes(const QStringList& command)
{
    QTest::addColumn<QStringList>("command");
    QTest::newRow("PoCL") << command;
    QTest::newRow("current PoCL") << inRuntime("QUEUESCOPE_TEST_POCL_PREFIX", command);
    QTest::newRow("Intel") << inRuntime(intel, command);
}

/// Returns the share of the kernel's time that is on the line with that ending.
double shareOf(const ResultPointer& result, const QString& kernel, const QString& ending)
{
    const Catalogue& catalogue = result->catalogue();
    const auto task = std::ranges::find_if(catalogue.tasks, [&](const Task& one) { return one.name.endsWith(kernel); });
    double all = 0;
    double own = 0;
    for (const auto& [line, time] : deviceLinesOf({.result = result, .function = task->name})) {
        const SourceId source = line.first ? catalogue.sourceFiles[line.first].source : SourceId();
        const QString text =
            source ? catalogue.sources[source].text.section('\n', line.second - 1, line.second - 1) : "";
        all += static_cast<double>(time.total());
        own += text.endsWith(ending) ? static_cast<double>(time.total()) : 0;
    }
    return own / all;
}

bool splitsThreeToOne(const ResultPointer& result, const QString& kernel)
{
    const double longer = shareOf(result, kernel, "// long");
    const double shorter = shareOf(result, kernel, "// short");
    qInfo("%s: %.1f%% and %.1f%%", qPrintable(kernel), 100 * longer, 100 * shorter);
    return std::abs(longer - 0.75) <= 0.1 && std::abs(shorter - 0.25) <= 0.1;
}

/// Returns the different methods of the kernels, each with its note.
QString methodsOf(const ResultPointer& result)
{
    QStringList methods = rowsOf({result}, "kernel-analysis", "", {"Method", "Note"}).split('\n');
    methods.removeDuplicates();
    methods.sort();
    return methods.join('\n');
}

} // namespace

class ClocksTest : public QObject {
    Q_OBJECT

private slots:
    void findsAKnownSplit_data() { addRuntimes(running(kernels + "splits.cl", "-DSTEPS=10000", "256 1 32")); }

    void findsAKnownSplit()
    {
        QFETCH(const QStringList, command);
        if (command.isEmpty())
            SKIP_WITHOUT_OPTIONAL_PART();
        Workspace work;
        const ResultPointer result = work.profile(command, clocks);
        for (const char* kernel : {"sequence", "divergent", "calls"})
            QVERIFY2(splitsThreeToOne(result, kernel), kernel);
        QCOMPARE(rowsOf({result}, "hotspots", "source-line", {"Device Time:Method", "Main Stall", "Stall:Other"})
                     .section('\n', 0, 0),
                 "Clocks||");
    }

    void everyKindOfStatementKeepsItsResult_data()
    {
        addRuntimes(running(kernels + "features.cl", "-DLIMIT=2 -Werror -I" + kernels + "include"));
    }

    void everyKindOfStatementKeepsItsResult()
    {
        QFETCH(const QStringList, command);
        if (command.isEmpty())
            SKIP_WITHOUT_OPTIONAL_PART();
        Workspace work;
        const ResultPointer result = work.profile(command, clocks);
        QCOMPARE(work.lastRun.out, work.run(command).out);
        QCOMPARE(methodsOf(result), "Clocks|\nNone|it calls another kernel, which clocks on a CPU cannot follow");
    }

    void generatedKernelsKeepTheirResults()
    {
        constexpr unsigned count = 12;
        const unsigned firstSeed = qEnvironmentVariableIntValue("QUEUESCOPE_TEST_SEED");
        Workspace work;
        QByteArray text = generatedPreamble;
        for (unsigned index = 0; index < count; ++index)
            text += GeneratedKernel(firstSeed + index).text();
        writeFile(work.path("generated.cl"), text);
        // Oclgrind interprets the kernels, because PoCL 3.1 miscompiles some of those with barriers.
        const Run bare = work.run(QStringList{"oclgrind"} + running("generated.cl", "-w -cl-opt-disable"));
        QVERIFY2(bare.out.count('\n') == count, qPrintable(bare.err));
        const ResultPointer result = work.profile(running("generated.cl", "-w"), clocks);
        QCOMPARE(work.lastRun.out, bare.out);
        QCOMPARE(methodsOf(result), "Clocks|");
    }

    void aReplayThatCannotBeSampledGetsClocks()
    {
        Workspace work;
        const ResultPointer result = work.profile(
            running(kernels + "splits.cl", "-DSTEPS=10000", "256 1 32"),
            {"-collect", "kernel-analysis", "-no-follow-child", "-knob", "computing-tasks-of-interest=nest"});
        QCOMPARE(rowsOf({result}, "kernel-analysis", "", {"Computing Task", "Output", "Method"}), "nest|same|Clocks");
        QVERIFY(result->catalogue().analysedKernels.begin()->instrumentedTime > 0);
        QVERIFY(splitsThreeToOne(result, "nest"));
        QCOMPARE(result->catalogue().processes.size(), 1U);
    }

    void anUnrolledLoopKeepsItsTime()
    {
        Workspace work;
        writeFile(work.path("unrolled.cl"), "kernel void unrolled(global float* out, global const float* in, int n) {\n"
                                            "float x = in[get_global_id(0)];\n"
                                            "for (int k = 0; k < 24; ++k) x = 3 / (x + 2);\n"
                                            "out[get_global_id(0)] = x; }\n");
        const ResultPointer result =
            work.profile(running("unrolled.cl", {}, "65536 1 64"), {"-knob", "kernel-lines=time"});
        QCOMPARE(rowsOf({result}, "hotspots", "source-line", {"Source Line"}).section('\n', 0, 0), "3");
    }

    void clocksThatSwampAKernelAreDropped()
    {
        Workspace work;
        writeFile(work.path("k.cl"),
                  "kernel void jump(global float* out, global const float* in, int n) { int i = 0, x = in[0];\n"
                  "again: x ^= i; x += n; if (++i < 2000 * n) goto again; out[get_global_id(0)] = x; }");
        const ResultPointer result = work.profile(running("k.cl", ""), {"-collect", "kernel-analysis"});
        QVERIFY(result->catalogue().lineSamples.empty());
        VERIFY_CONTAINS(work.lastRun.err, "times slower, as its loops or work items are too short");
    }

    void clocksThatSwampAShortKernelAreDropped()
    {
        Workspace work;
        writeFile(work.path("k.cl"), "kernel void fill(global float* out, global const float* in, int n) {\n"
                                     "out[get_global_id(0)] = n; }");
        const ResultPointer result = work.profile(running("k.cl", "", "8192 1 256"), {"-collect", "kernel-analysis"});
        const AnalysedKernel& kernel = *result->catalogue().analysedKernels.begin();
        // A busy machine can slow the plain replays too.
        QCOMPARE(kernel.problem.contains("times slower"), *kernel.instrumentedTime >= 10 * *kernel.replayTime);
    }

    void pyOpenClsLinesAreInItsProgram()
    {
        Workspace work;
        writeFile(work.path("k.cl"), readFile(kernels + "product.cl"));
        // PyOpenCL adds this line unless its cache is off, as it is in the second run.
        writeFile(work.path("pyopencl"),
                  "#!/bin/sh\ncp k.cl built.cl\n[ \"$PYOPENCL_NO_CACHE\" ] || "
                  "printf '\\n\\n__constant int pyopencl_defeat_cache_0a = 0;' >>built.cl\nexec \"$@\"",
                  true);
        const ResultPointer result = work.profile(QStringList{"./pyopencl"} + running("built.cl", "", "256 256 0"),
                                                  {"-collect", "kernel-analysis"});
        QCOMPARE(rowsOf({result}, "hotspots", "source-line", {"Source File", "Source Line"}).section('\n', 0, 0),
                 "Program 2|6");
    }

    void aDeviceWithoutAClockGetsCounts_data()
    {
        QTest::addColumn<QStringList>("options");
        QTest::newRow("in place") << clocks;
        QTest::newRow("replayed") << QStringList{"-collect", "kernel-analysis"};
    }

    void aDeviceWithoutAClockGetsCounts()
    {
        QFETCH(const QStringList, options);
        if (!QFile::exists("/etc/OpenCL/vendors/rusticl.icd"))
            SKIP_WITHOUT_OPTIONAL_PART();
        Workspace work;
        work.setVariable("OCL_ICD_VENDORS", "rusticl.icd");
        work.setVariable("RUSTICL_ENABLE", "llvmpipe");
        const ResultPointer result = work.profile(running(kernels + "product.cl", "", "16 16 0"), options);
        VERIFY_CONTAINS(work.lastRun.err, "The lines of product have counts, but no device time");
        VERIFY_CONTAINS(work.lastRun.err, "its device has no clock");
        QCOMPARE(
            rowsOf({result}, "hotspots", "source-line", {"Source Line", "FLOP", "Device Time"}).count("6|8,192|\n"), 1);
    }

    void timesSyclThroughItsSpirv()
    {
        const QString compiler = qEnvironmentVariable(intel) + "/bin/icpx";
        if (!QFile::exists(compiler))
            QSKIP("Needs DPC++ under QUEUESCOPE_TEST_INTEL_PREFIX.");
        Workspace work;
        const Run build =
            work.run({compiler, "-fsycl", "-g", "-O2", "-x", "c++", kernels + "split.sycl", "-o", "split"});
        QVERIFY2(build.status == 0, qPrintable(build.err));
        const QStringList command = inRuntime(intel, {"./split", "3000000"});
        const ResultPointer result = work.profile(command, clocks);
        QCOMPARE(work.lastRun.out, work.run(command).out);
        QVERIFY(splitsThreeToOne(result, "split"));
        QVERIFY(splitsThreeToOne(result, "choice"));
        if (!hasIntelGpuDriver())
            return;
        // The mock card runs nothing, so this shows only that Intel's compiler takes the clocks.
        IntelDriverWorkspace card;
        card.setVariable("ONEAPI_DEVICE_SELECTOR", "level_zero:gpu");
        const QStringList onCard = card.onCard({work.path("split"), "1"}, {}, {qEnvironmentVariable(intel) + "/lib"});
        QCOMPARE(methodsOf(card.profile(onCard, clocks)), "Clocks|");
    }
};

QTEST_GUILESS_MAIN(ClocksTest)
#include "clocks_test.moc"
