// EU stall sampling through Intel's real driver. The samples are those that tests/doubles/xe/stall_stream.h makes up.
#include "collector/replay/intel/scoreboard.h"
#include "collector/replay/intel/stall_lines.h"
#include "collector/replay/intel/stall_obstacles.h"
#include "tests/support/checks.h"
#include "tests/support/replay_on_card.h"
#include "tests/support/report_rows.h"

#include <set>

using namespace queuescope;
using namespace queuescope::test;
using enum wire::StallReason;

namespace {

constexpr const char* needsDpcpp = "Needs DPC++ under QUEUESCOPE_TEST_INTEL_PREFIX.";
const QString openClSource = SOURCES "stalls.cl";
const QString syclSource = SOURCES "stalls.sycl";

QString dpcppFolder(const QString& name)
{
    return qEnvironmentVariable("QUEUESCOPE_TEST_INTEL_PREFIX") + '/' + name;
}

int lineMarked(const QString& source, const QByteArray& comment)
{
    const QByteArray text = readFile(source);
    const qsizetype place = text.indexOf("// " + comment + '\n');
    if (place < 0)
        throw Error("No line is marked " + QString::fromUtf8(comment));
    return static_cast<int>(text.left(place).count('\n')) + 1;
}

class StallWorkspace : public CardReplayWorkspace {
public:
    explicit StallWorkspace(const QString& card = "b580", const QString& condition = "1") : CardReplayWorkspace(card)
    {
        if (!condition.isEmpty())
            setVariable("TEST_XE_EU_STALL", condition);
        setVariable("TEST_XE_KERNEL_US", "200");
    }

    ResultPointer analyseOpenCl() { return analyse({target("kernel_from_file"), openClSource}); }

    /// Compiles the OpenCL C source to SPIR-V, and has the helper replay a Level Zero launch of it.
    wire::KernelAnalysis replayOnLevelZero(const QString& options, wire::CapturedMemoryKind kind)
    {
        const Run build = ocloc({"compile", "-file", openClSource, "-device", "bmg", "-options", options, "-spv_only",
                                 "-output", "stalls", "-output_no_suffix"});
        if (build.status != 0)
            throw Error(build.out + build.err);
        const QByteArray input(256, 'x');
        const wire::CapturedLaunch launch{
            .api = wire::CapturedApi::LevelZero,
            .kernel = "work",
            .device = "Intel(R) Arc(TM) B580 Graphics\t*\t",
            .units = {{wire::CodeKind::Spirv, readFile(path("stalls.spv")).toStdString()}},
            .offset = {0},
            .globalSize = {112},
            .localSize = {16},
            .arguments = {{.kind = wire::ArgumentKind::Pointer, .offset = 64}},
            .memories = {{kind, static_cast<std::uint64_t>(input.size()), 0x7000'0000'0000}}};
        writeFile(path(wire::capturedLaunchName), QByteArray::fromStdString(wire::packed(launch)));
        writeFile(path(QString::fromStdString(wire::inputFileOf(0))), input);
        lastRun = run({path("queuescope-replay"), path()});
        return wire::unpacked<wire::KernelAnalysis>(readFile(path(wire::analysisName)).toStdString()).value();
    }
};

/// Holds one kernel's samples, in units of what the mock gives any instruction for being active.
class KernelSamples {
public:
    KernelSamples(const ResultPointer& result, const QString& kernel, QString source) : m_source(std::move(source))
    {
        const Catalogue& catalogue = result->catalogue();
        for (const LineSamples& samples : catalogue.lineSamples) {
            if (!catalogue.tasks[catalogue.analysedKernels[samples.kernel].task].name.contains(kernel))
                continue;
            all.push_back(samples);
            if (samples.reason == Issuing)
                activeCounts.insert(samples.count);
        }
        if (all.empty())
            throw Error("No samples: " + rowsOf({result}, "kernel-analysis", "", {"Computing Task", "Note"}));
    }

    /// With a load, only the waits for that line count.
    [[nodiscard]] double on(const QByteArray& line, wire::StallReason reason, const QByteArray& load = {}) const
    {
        return sumOf([&](const LineSamples& samples) {
            return samples.line == lineMarked(m_source, line) && samples.reason == reason &&
                   (load.isEmpty() || samples.loadLine == lineMarked(m_source, load));
        });
    }

    [[nodiscard]] double sumOf(const std::function<bool(const LineSamples&)>& isCounted) const
    {
        std::int64_t sum = 0;
        for (const LineSamples& samples : all)
            sum += isCounted(samples) ? samples.count : 0;
        return static_cast<double>(sum) / static_cast<double>(*activeCounts.begin());
    }

    std::vector<LineSamples> all;
    std::set<std::int64_t> activeCounts;

private:
    QString m_source;
};

/// Checks the lines that both sources have.
void checkMarkedLines(const KernelSamples& samples)
{
    // A sample of another shader, or a launch that is counted in part, would make these differ.
    QCOMPARE(samples.activeCounts.size(), 1U);
    QCOMPARE(samples.on("square", GlobalMemory, "global load"), 100);
    QCOMPARE(samples.on("global load", GlobalMemory), 10);
    QCOMPARE(samples.on("local load", LocalMemory), 10);
    QCOMPARE(samples.on("sine", LocalMemory, "local load"), 100);
    QCOMPARE(samples.on("sine", Arithmetic), 40 + 20);
    // The barrier is signalled by a send, and then awaited.
    QCOMPARE(samples.on("barrier", Barrier), 10 + 200);
    // The thread is ended by a send too.
    QCOMPARE(samples.sumOf([](const LineSamples& one) { return one.reason == Other; }), 5 + 3 + 10);
}

} // namespace

class IntelStallsTest : public QObject {
    Q_OBJECT

    static bool hasDpcpp() { return QFile::exists(dpcppFolder("bin/icpx")); }

    static ResultPointer analyseSycl(StallWorkspace& work, const QString& backend, const QStringList& options)
    {
        const Run build =
            work.run(QStringList{dpcppFolder("bin/icpx"), "-fsycl", "-x", "c++", syclSource, "-o", "sycl"} + options);
        if (build.status != 0)
            throw Error(build.err);
        work.setVariable("ONEAPI_DEVICE_SELECTOR", backend + ":gpu");
        return work.analyse({work.path("sycl")});
    }

private slots:
    void findsTheAwaitedInstructionAlongJumps()
    {
        const replay::Scoreboard scoreboard({{0, "load.ugm.d32.a64 (16|M0) r1:1 [r2:2] {I@1,$1}"},
                                             {16, "(W&f0.0) jmpi 0x40", {64}},
                                             {32, "load.slm.d32.a32 (16|M0) r1:1 [r2:1] {$1}"},
                                             {48, "(W) jmpi 0x70", {112}},
                                             {64, "add (16|M0) r3.0<1>:f r1.0<1;1,0>:f r4.0<1;1,0>:f {$1.dst}"},
                                             {80, "sync.allwr ($2,$17) {Compacted}"},
                                             {96, "mov (16|M0) r2.0<1>:d 0:w {$1.src}"},
                                             {112, "dpas.8x8 (16|M0) r5:f r5:f r9:hf r17.0:hf {$17}"},
                                             {128, "(W&f0.0) jmpi 0x50", {80}}});
        QCOMPARE(scoreboard.awaitedBy(4).value().index, 0U);
        QVERIFY(scoreboard.awaitedBy(4).value().isForResult);
        QVERIFY(!scoreboard.awaitedBy(6).value().isForResult);
        QCOMPARE(scoreboard.awaitedBy(5).value().index, 7U);
        QVERIFY(!scoreboard.awaitedBy(1));
        QCOMPARE(scoreboard.reasonOfWaitingFor(2), LocalMemory);
        QCOMPARE(scoreboard.reasonOfWaitingFor(7), Arithmetic);
    }

    void keepsLinesWithoutAssembly()
    {
        using replay::EuStall;
        const std::vector<replay::CodeSection> code{
            {0xFFFF'8000'FFBE'0000, std::string(24, '\0'), {{"", 7}, {"", 7}, {"", 9}}}};
        const auto at = [](std::uint32_t address, EuStall stall) {
            return std::pair(static_cast<replay::InstructionPointer>(address), stall);
        };
        wire::KernelAnalysis analysis;
        replay::addStallLines(code,
                              {{at(0xFFBD'FFF8, EuStall::Active), 1000},
                               {at(0xFFBE'0000, EuStall::Control), 1},
                               {at(0xFFBE'0008, EuStall::InstructionFetch), 2},
                               {at(0xFFBE'0010, EuStall::Scoreboard), 4},
                               {at(0xFFBE'0018, EuStall::Active), 1000}},
                              {.architecture = 99}, analysis);
        const std::vector<wire::StallSamples> wanted{{{"", 7}, Instructions, 3}, {{"", 9}, GlobalMemory, 4}};
        QCOMPARE(wire::packed(analysis.samples), wire::packed(wanted));
        QVERIFY(analysis.instructions.empty() && !analysis.whyNoInstructions.empty());
    }

    void saysThatOlderGpusCannotSample()
    {
        // These are Tiger Lake, Arc A and Meteor Lake.
        for (const std::uint32_t release : {0U, 55U, 71U})
            VERIFY_CONTAINS(QString::fromStdString(replay::whyNoStallSampling({12, release}, {})), "Xe2 or later");
    }

    void samplesTheLinesOfOpenClC_data()
    {
        QTest::addColumn<QString>("card");
        QTest::addColumn<QString>("condition");
        QTest::newRow("b580") << "b580"
                              << "1";
        QTest::newRow("lunar-lake") << "lunar-lake"
                                    << "1";
        QTest::newRow("after an overflow") << "b580"
                                           << "lossy-once";
    }

    void samplesTheLinesOfOpenClC()
    {
        if (!hasIntelGpuDriver())
            QSKIP(needsIntelGpuDriver);
        QFETCH(const QString, card);
        QFETCH(const QString, condition);
        StallWorkspace work(card, condition);
        const ResultPointer result = work.analyseOpenCl();
        const KernelSamples samples(result, "work", openClSource);
        checkMarkedLines(samples);
        const Catalogue& catalogue = result->catalogue();
        const AnalysedKernel& kernel = *catalogue.analysedKernels.begin();
        QCOMPARE(kernel.method, wire::LineMethod::EuStallSampling);
        QCOMPARE(catalogue.tasks[kernel.task].registers.value(), 128);
        for (const LineSamples& one : samples.all) {
            const DeviceInstruction& instruction = catalogue.deviceInstructions[one.instruction];
            QCOMPARE(instruction.line, one.line);
            QVERIFY(one.reason != Arithmetic || instruction.text.startsWith("math.sin"));
        }
        VERIFY_CONTAINS(rowsOf({result}, "hotspots", "source-line", {"Main Stall", "Source"}),
                        "barrier|barrier(CLK_LOCAL_MEM_FENCE);");
    }

    void followsHeadersAndLineDirectivesAndFindsSpills()
    {
        if (!hasIntelGpuDriver())
            QSKIP(needsIntelGpuDriver);
        StallWorkspace work;
        writeFile(work.path("wave.h"), "float wave(float x) {\n    return native_sin(x);\n}\n");
        writeFile(work.path("spills.cl"), R"(#include "wave.h"
            #line 100 "original.cl"
            __kernel __attribute__((intel_reqd_sub_group_size(32))) void work(__global float* values) {
                float all[100];
                #pragma unroll
                for (int i = 0; i < 100; ++i) all[i] = values[get_global_id(0) + 16 * i];
                barrier(CLK_GLOBAL_MEM_FENCE);
                #pragma unroll
                for (int i = 0; i < 100; ++i) values[get_global_id(0) + 16 * i] = wave(all[99 - i]);
            })");
        const ResultPointer result = work.analyse({target("kernel_from_file"), "spills.cl"});
        const QString rows = rowsOf({result}, "hotspots", "source-line", {"Source Line", "Source"});
        VERIFY_CONTAINS(rows, "2|return native_sin(x);");
        VERIFY_CONTAINS(rows, "7|barrier(CLK_GLOBAL_MEM_FENCE);");
        const Catalogue& catalogue = result->catalogue();
        // A thread's 32 work items hold 12,800 bytes, and its registers 8,192.
        QVERIFY(catalogue.tasks[catalogue.analysedKernels.begin()->task].spillBytes.value() >= 12'800 - 8'192);
    }

    void namesEachObstacle_data()
    {
        QTest::addColumn<QString>("condition");
        QTest::addColumn<QString>("note");
        QTest::newRow("old kernel") << ""
                                    << "6.15";
        QTest::newRow("denied") << "denied"
                                << "sysctl dev.xe.observation_paranoid=0";
        // Intel's driver would retry without end.
        QTest::newRow("busy") << "busy"
                              << "another profiler";
        QTest::newRow("virtual") << "virtual"
                                 << "virtual machine";
        QTest::newRow("shared") << "shared"
                                << "another program is running kernels";
        QTest::newRow("lossy") << "lossy"
                               << "lost samples";
        QTest::newRow("idle") << "idle"
                              << "too short";
    }

    void namesEachObstacle()
    {
        if (!hasIntelGpuDriver())
            QSKIP(needsIntelGpuDriver);
        QFETCH(const QString, condition);
        QFETCH(const QString, note);
        StallWorkspace work("b580", condition);
        const ResultPointer result = work.analyseOpenCl();
        const AnalysedKernel& kernel = *result->catalogue().analysedKernels.begin();
        VERIFY_CONTAINS(kernel.problem, note);
        QVERIFY(kernel.method != wire::LineMethod::EuStallSampling);
        QCOMPARE(kernel.output, wire::ReplayOutput::Same);
    }

    void theAgentDoesNotWaitForAnotherProfiler()
    {
        if (!hasIntelGpuDriver())
            QSKIP(needsIntelGpuDriver);
        const StallWorkspace work("b580", "busy");
        const Run run =
            work.run(QStringList{"timeout", "-sKILL", "60"} +
                     work.onCard({work.path("queuescope-agent"), "-r", "result", "-knob", "gpu-counters-mode=overview",
                                  "-knob", "enable-gpu-runtimes=false", "--", "true"},
                                 {target("../doubles/intel_metrics")}));
        QVERIFY2(run.status == 0, qPrintable(run.err));
        const QDir raw(work.path("result/raw"));
        QVERIFY(readFile(raw.filePath(raw.entryList(QDir::Files).value(0))).contains("Another profiler is sampling"));
    }

    void onlyVerifiesOnRequest_data()
    {
        QTest::addColumn<wire::CapturedMemoryKind>("kind");
        QTest::newRow("host") << wire::CapturedMemoryKind::HostUsm;
        QTest::newRow("device") << wire::CapturedMemoryKind::DeviceUsm;
        QTest::newRow("shared") << wire::CapturedMemoryKind::SharedUsm;
    }

    void onlyVerifiesOnRequest()
    {
        if (!hasIntelGpuDriver())
            QSKIP(needsIntelGpuDriver);
        QFETCH(const wire::CapturedMemoryKind, kind);
        StallWorkspace work;
        work.setVariable(wire::verifyOnlyVariable, "1");
        // The mock cannot run the driver's kernel that copies memory.
        work.setVariable("ExperimentalForceCopyThroughLock", "1");
        const wire::KernelAnalysis analysis = work.replayOnLevelZero("-g", kind);
        QCOMPARE(analysis.problem, "");
        QCOMPARE(analysis.output, wire::ReplayOutput::Same);
        QVERIFY(analysis.samples.empty());
        const QList<QStringList> launches = work.logged("ran");
        QCOMPARE(launches.size(), 2);
        QCOMPARE(launches[0][0], "7");
        // The mock gives the launch 200 us, and 1 us for each work-group.
        QCOMPARE((analysis.replayNs + 500) / 1000, 207U);
    }

    void leavesOutTheDriversOwnKernels()
    {
        if (!hasIntelGpuDriver())
            QSKIP(needsIntelGpuDriver);
        StallWorkspace work;
        const wire::KernelAnalysis analysis = work.replayOnLevelZero("-g", wire::CapturedMemoryKind::DeviceUsm);
        const QList<QStringList> all = work.logged("ran");
        const auto own = std::ranges::count_if(all, [](const QStringList& launch) { return launch[0] == "7"; });
        QVERIFY(all.size() >= 2 * own);
        std::set<std::uint64_t> activeCounts;
        for (const wire::StallSamples& samples : analysis.samples) {
            if (samples.reason == Issuing)
                activeCounts.insert(samples.count);
        }
        // The card has 20 cores, and the first two launches only verify.
        QCOMPARE(activeCounts, std::set{static_cast<std::uint64_t>(20 * (own - 2))});
    }

    void findsTheLinesOfSharedFunctions()
    {
        if (!hasIntelGpuDriver())
            QSKIP(needsIntelGpuDriver);
        StallWorkspace work;
        const wire::KernelAnalysis analysis =
            work.replayOnLevelZero("-g -DRECURSIVE", wire::CapturedMemoryKind::HostUsm);
        QCOMPARE(analysis.problem, "");
        QVERIFY(std::ranges::is_sorted(analysis.instructions, {}, &wire::KernelInstruction::offset));
        QVERIFY(std::ranges::any_of(analysis.instructions, [](const wire::KernelInstruction& instruction) {
            return instruction.text.find("call") != std::string::npos &&
                   instruction.line.path == openClSource.toStdString() &&
                   std::cmp_equal(instruction.line.number, lineMarked(openClSource, "recursion"));
        }));
    }

    void samplesBothKernelsOfASyclModule_data()
    {
        QTest::addColumn<QString>("backend");
        QTest::newRow("Level Zero") << "level_zero";
        QTest::newRow("OpenCL") << "opencl";
    }

    void samplesBothKernelsOfASyclModule()
    {
        if (!hasIntelGpuDriver() || !hasDpcpp())
            QSKIP(hasIntelGpuDriver() ? needsDpcpp : needsIntelGpuDriver);
        QFETCH(const QString, backend);
        StallWorkspace work;
        const ResultPointer result = analyseSycl(work, backend, {"-g", "-O2"});
        checkMarkedLines(KernelSamples(result, "reverse", syclSource));
        const KernelSamples wave(result, "wave", syclSource);
        QCOMPARE(wave.on("cosine", GlobalMemory, "first load"), 100);
        QCOMPARE(wave.on("cosine", Arithmetic), 40 + 20);
        QCOMPARE(wave.on("sine", Arithmetic), 0);
        // The compiler gives these two calls of one header no addresses.
        std::map<QString, std::set<int>> linesOf;
        for (const DeviceInstruction& instruction : result->catalogue().deviceInstructions) {
            if (instruction.text.contains(":f"))
                linesOf[instruction.text.section(' ', 0, 0)].insert(instruction.line);
        }
        QCOMPARE(linesOf["mad"], std::set{lineMarked(syclSource, "fma")});
        QCOMPARE(linesOf["sel"], std::set{lineMarked(syclSource, "fmax")});
    }

    void saysThatSyclNeedsLineTables()
    {
        if (!hasIntelGpuDriver() || !hasDpcpp())
            QSKIP(hasIntelGpuDriver() ? needsDpcpp : needsIntelGpuDriver);
        StallWorkspace work;
        const ResultPointer result = analyseSycl(work, "level_zero", {"-O2"});
        VERIFY_CONTAINS(result->catalogue().analysedKernels.begin()->problem, "-g -O2");
    }
};

QTEST_GUILESS_MAIN(IntelStallsTest)
#include "intel_stalls_test.moc"
