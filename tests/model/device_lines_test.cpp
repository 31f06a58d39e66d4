// Device time by line, from the made-up samples of a replay, and the parts of a replay that need no device.
#include "collector/agent/recording/launch_tally.h"
#include "collector/replay/common/outputs.h"
#include "collector/replay/common/samples.h"
#include "collector/replay/nvidia/cuda_job.h"
#include "collector/replay/nvidia/nvidia_sampling.h"
#include "collector/replay/opencl/lone_kernel.h"
#include "tests/support/checks.h"
#include "tests/support/report_rows.h"
#include "tests/support/synthetic_run.h"
#include "tests/support/workspace.h"

#include <QTest>

using namespace queuescope;
using namespace queuescope::test;
using namespace queuescope::wire;

namespace {

constexpr Nanoseconds ms = 1'000'000;
constexpr const char* blurSource = "__kernel void blur(__global float* v) {\n#line 100\nfloat x = v[0];\nv[1] = x; }\n";

/// The kernel runs for 80 ms in two launches.
Query queryWith(const Workspace& work, const std::string& packedAnalysis)
{
    SyntheticRun run;
    run.setSource(blurSource);
    run.setState(0, ThreadState::Running);
    run.enqueue({.kernel = "blur", .run = {ms, 41 * ms}});
    run.enqueue({.kernel = "blur", .run = {41 * ms, 81 * ms}});
    run.finish(1, {2 * ms, 81 * ms + 1});
    run.addFact(Fact::KernelAnalysis, QByteArray::fromStdString(packedAnalysis).toHex().toStdString());
    return {run.finalize(work.path("r"), 82 * ms)};
}

KernelAnalysis blurAnalysis()
{
    const replay::SamplingAnswer answer = replay::readSamplingAnswer(
        "registers\t24\nsamples\t50\tlong_scoreboard\t101\t/home/<kernel>\nsamples\t10\tlg_throttle\t101\t<kernel>\n"
        "samples\t20\tselected\t101\t<kernel>\nsamples\t15\twait\t100\t<kernel>\nsamples\t5\tnew_reason\t0\t\nend\n");
    return {{"blur", 2, 2, 40 * ms}, {.source = blurSource}, ReplayOutput::Same, 39 * ms,
            {answer.registers},      LineMethod::PcSampling, answer.samples};
}

template <typename Number>
std::string bytesOf(std::initializer_list<Number> numbers)
{
    return {reinterpret_cast<const char*>(numbers.begin()), numbers.size() * sizeof(Number)};
}

/// Adds launches with these times, of a clone of a kernel that is made anew under the one handle.
void addLaunches(agent::LaunchTally& tally, Ticks& now, const std::string& name,
                 const std::vector<std::uint64_t>& durations, const std::string& source = {},
                 const std::string& options = {})
{
    const auto add = [&](const auto& record, const std::string& tail = {}) {
        std::string bytes(reinterpret_cast<const char*>(&record), sizeof record);
        bytes += tail;
        bytes.resize(paddedToWords(bytes.size()));
        tally.add(1, 1, std::as_bytes(std::span(bytes)));
    };
    constexpr Handle program = 5;
    constexpr Handle original = 6;
    constexpr Handle kernel = 7;
    constexpr Handle event = 8;
    const auto addObject = [&](ObjectEvent what, Handle handle, Handle owner) {
        add(ObjectRecord{headerFor<ObjectRecord>(RecordType::Object, ++now, what), handle, owner});
    };
    const auto addText = [&](TextField field, Handle subject, std::string text) {
        ++now;
        do {
            const std::string part = text.substr(0, 16);
            text.erase(0, part.size());
            const auto length = static_cast<std::int32_t>(part.size());
            add(TextRecord{headerFor<TextRecord>(RecordType::Text, now, field, length, part.size()), subject,
                           text.size()},
                part);
        } while (!text.empty());
    };
    addObject(ObjectEvent::Program, program, 0);
    addText(TextField::Source, program, source);
    addText(TextField::BuildOptions, program, options);
    addObject(ObjectEvent::Kernel, original, program);
    addText(TextField::KernelName, original, name);
    addObject(ObjectEvent::KernelClone, kernel, original);
    // Another thread reports the times, each twice, and its ring is read later.
    std::vector<CompletionRecord> completions;
    for (const std::uint64_t duration : durations) {
        add(LaunchRecord{{headerFor<LaunchRecord>(RecordType::Command, ++now, Operation::Kernel), 1, kernel}});
        add(SubjectCallRecord{{headerFor<SubjectCallRecord>(RecordType::EnqueueCall, ++now)}, event});
        completions.insert(
            completions.end(), 2,
            CompletionRecord{.header = headerFor<CompletionRecord>(RecordType::Completion, ++now, Outcome::Timed),
                             .event = event,
                             .startNs = 1,
                             .endNs = 1 + duration});
    }
    tally.add(1, 2, std::as_bytes(std::span(completions)));
}

} // namespace

class DeviceLinesTest : public QObject {
    Q_OBJECT

private slots:
    void sharesOutTheKernelsTime()
    {
        const Workspace work;
        const Query query = queryWith(work, packed(blurAnalysis()));
        const QStringList columns{"Source Line", "Device Time", "Stall:Global Memory", "Stall:None", "Main Stall"};
        QCOMPARE(rowsOf(query, "hotspots", "source-line", columns), "4|64.0 ms|75.0%|25.0%|waiting for global memory\n"
                                                                    "3|12.0 ms|0.0%|0.0%|waiting for arithmetic\n"
                                                                    "|4.00 ms|0.0%|0.0%|waiting for something else");
        QCOMPARE(rowsOf(query.during({50 * ms, 82 * ms}), "hotspots", "source-line", {"Device Time"}).left(7),
                 "32.0 ms");
        QCOMPARE(rowsOf(query, "kernel-analysis", "", {"Launch", "Replay Time", "Output", "Samples", "Note"}),
                 "2|39.0 ms|same|100|");
        QCOMPARE(rowsOf(query, "hotspots", "source-line", {"CPU Time"}), "\n\n");
        QCOMPARE(rowsOf(query, "gpu-computing-tasks", "", {"Registers"}), "24");
        VERIFY_CONTAINS(rowsOf(query, "summary", "", {"Value"}),
                        "It has 80.0% of the time in blur, chiefly waiting for global memory.");
    }

    void aReplayOfOtherWorkGivesNoLines()
    {
        const Workspace work;
        KernelAnalysis analysis = blurAnalysis();
        analysis.replayNs = 8000;
        const Query query = queryWith(work, packed(analysis));
        QVERIFY(query.catalogue().lineSamples.empty());
        VERIFY_CONTAINS(rowsOf(query, "kernel-analysis", "", {"Method", "Note"}),
                        "None|the launch took 40.0 ms and its replay 8.00 µs");
    }

    void linesOnWhichNewWarpsStarveAreNotHot()
    {
        using enum StallReason;
        const auto timeOf = [](const std::vector<StallSamples>& samples, std::uint32_t line) {
            std::uint64_t count = 0;
            for (const StallSamples& some : samples)
                count += some.line.number == line ? some.count : 0;
            return count;
        };
        std::vector<StallSamples> samples{{{"", 1}, GlobalMemory, 10}, {{"", 2}, Issuing, 20},
                                          {{"", 2}, Scheduler, 200},   {{"", 3}, Issuing, 60},
                                          {{"", 3}, Scheduler, 200},   {{"", 3}, Arithmetic, 160}};
        replay::chargeStarvationToIssuers(samples);
        QCOMPARE(timeOf(samples, 2), 220U);
        samples.push_back({{"", 1}, Scheduler, 400});
        replay::chargeStarvationToIssuers(samples);
        QCOMPARE(std::vector({timeOf(samples, 1), timeOf(samples, 2), timeOf(samples, 3)}),
                 std::vector<std::uint64_t>({10, 260, 780}));
    }

    void aDamagedAnalysisIsLeftOutWithAWarning()
    {
        const Workspace work;
        const Query query = queryWith(work, packed(blurAnalysis()).substr(0, 60));
        QVERIFY(query.catalogue().analysedKernels.empty());
        VERIFY_CONTAINS(query.catalogue().allFacts(Fact::Warning).join(' '), "damaged");
    }

    void anAnswerWithoutItsEndIsACrash()
    {
        QCOMPARE(replay::readSamplingAnswer("time\t5\n").problem, "its replay under CUDA crashed");
        QCOMPARE(replay::readSamplingAnswer("time\t5\nproblem\tno CUPTI\n").problem, "no CUPTI");
    }

    void choosesATypicalLaunchOfTheKernelsThatMatter()
    {
        agent::LaunchTally tally;
        Ticks now = 0;
        addLaunches(tally, now, "rare", {50});
        addLaunches(tally, now, "solve", {9000, 10, 10, 10, 1020, 1000, 1000, 1500});
        addLaunches(tally, now, "blur", {2000, 2000, 2000});
        QStringList chosen;
        for (const WantedLaunch& launch : tally.typicalLaunches({}))
            chosen << QString("%1 %2/%3").arg(launch.kernel.c_str()).arg(launch.number).arg(launch.launches);
        QCOMPARE(chosen.join(", "), "solve 5/8, blur 2/3");
        QCOMPARE(tally.typicalLaunches([](const std::string& name) { return name == "rare"; }).size(), 1U);
    }

    void aHiccupIsNoTypicalLaunch()
    {
        agent::LaunchTally tally;
        Ticks now = 0;
        addLaunches(tally, now, "brief", {500, 500, 500, 2'000'000, 500});
        addLaunches(tally, now, "main", {30'000, 30'000, 30'000});
        const std::vector<WantedLaunch> all = tally.typicalLaunches([](const std::string&) { return true; });
        QCOMPARE(all.at(0).kernel, "main");
        QCOMPARE(all.at(1).number, 2U);
        QCOMPARE(all.at(1).durationNs, 500U);
    }

    void saysThatCodeHasNoLines()
    {
        const Workspace work;
        KernelAnalysis analysis = blurAnalysis();
        analysis.samples = {{{}, StallReason::Other, 10}};
        VERIFY_CONTAINS(rowsOf(queryWith(work, packed(analysis)), "summary", "", {"Value"}),
                        "The code of blur has no line information. Compile SYCL with -g -O2.");
    }

    void choosesALaunchOfEachBuild()
    {
        const std::string randomLine = "\n\n__constant int pyopencl_defeat_cache_";
        agent::LaunchTally tally;
        Ticks now = 0;
        addLaunches(tally, now, "k", {10}, "rare");
        addLaunches(tally, now, "k", {900}, "one" + randomLine + "12 = 0;", "-DA");
        addLaunches(tally, now, "k", {800, 800, 800}, "one", "-DB");
        addLaunches(tally, now, "k", {900, 900}, "one" + randomLine + "34 = 0;", "-DA");
        addLaunches(tally, now, "k", {2000}, "other", "-DA");
        QStringList chosen;
        for (const WantedLaunch& launch : tally.typicalLaunches({}))
            chosen << QString("%1/%2 at %3").arg(launch.number).arg(launch.launches).arg(launch.numberByName);
        QCOMPARE(chosen.join(", "), "2/3 at 6, 2/3 at 4, 1/1 at 8");
    }

    void comparesOutputs()
    {
        using enum ReplayOutput;
        QCOMPARE(replay::compareOutputs(bytesOf({1.0F, 2.0F}), bytesOf({1.0F, 2.0F})), Same);
        QCOMPARE(replay::compareOutputs(bytesOf({1.0F, 2.0F}), bytesOf({1.0F, 2.0001F})), Close);
        QCOMPARE(replay::compareOutputs(bytesOf({0.1}), bytesOf({0.1 + 1e-12})), Close);
        QCOMPARE(replay::compareOutputs(bytesOf({1.0F, 2.0F}), bytesOf({1.0F, 2.1F})), Different);
        QCOMPARE(replay::compareOutputs(bytesOf({1.0F}), bytesOf({NAN})), Different);
        QCOMPARE(replay::compareOutputs(bytesOf({100000}), bytesOf({100001})), Different);
        QCOMPARE(replay::compareOutputs(bytesOf({1.0F}), ""), Different);
    }

    void emptiesOnlyTheOtherKernels()
    {
        const std::string source = "int f() { return 1; } // kernel {\n"
                                   "kernel void a() {\n#if A\n#pragma unroll\nif (x) { p(\"}\"); }\n#endif\n}\n"
                                   "__kernel void ab() { f(); }\n";
        QCOMPARE(QString::fromStdString(replay::withOnlyKernel(source, "ab")).remove(' '),
                 "intf(){return1;}//kernel{\nkernelvoida(){\n#ifA\n\n\n#endif\n}\n__kernelvoidab(){f();}\n");
    }

    void makesACudaJobOfAnOpenClLaunch()
    {
        const std::string ptx = ".version 8.0\n.address_size 64\n"
                                ".entry other(\n\t.param .u64 .ptr .shared .align 4 other_param_0\n)\n{\n\tret;\n}\n"
                                ".entry k(\n\t.param .u64 .ptr .global .align 4 k_param_0,\n"
                                "\t.param .u64 .ptr .shared .align 4 k_param_1,\n"
                                "\t.param .u64 .ptr .shared .align 4 k_param_2,\n"
                                "\t.param .u64 .ptr .const .align 4 k_param_3,\n\t.param .u32 k_param_4\n)\n{\n"
                                "\tld.param.u64 \t%rd1, [k_param_2];\n\tld.param.u64 \t%rd2, [k_param_3];\n"
                                "\tmov.b32\t%r1, %envreg6;\n}\n";
        using enum ArgumentKind;
        CapturedLaunch launch{.kernel = "k",
                              .units = {{.options = "-cl-nv-maxrregcount=32"}},
                              .offset = {5},
                              .globalSize = {256},
                              .localSize = {64},
                              .arguments = {{Buffer, "", 0, 128, 64},
                                            {Local, "", 0, 0, 20},
                                            {Local, "", 0, 0, 8},
                                            {Buffer, "", 0, 256, 16},
                                            {ArgumentKind::Value, bytesOf({258})}},
                              .memories = {{.bytes = 512}}};
        const replay::CudaJob job = replay::cudaJobFor(launch, ptx);
        const QString text = QString::fromStdString(job.ptx);
        QVERIFY(!text.contains("other") && !text.contains("envreg") && !text.contains(".ptr .shared"));
        for (const char* part : {"ld.const.b32 %r1, [qs_range+24];", "mov.u64 %rd2, qs_constant3;",
                                 "add.u64 %rd1, %rd1, qs_base;", ".b8 qs_constant3[16];"})
            VERIFY_CONTAINS(text, part);
        QCOMPARE(job.range, bytesOf({0, 0, 0, 5, 0, 0, 4, 1, 1, 1}));
        for (const char* step : {"axis 4 64\n", "most-registers 32\n", "pointer 0 128\n", "value 2000000000000000\n",
                                 "constant qs_constant3 buffer-0.before 256 16\n", "value 02010000\nlocal 40\n"})
            VERIFY_CONTAINS(QString::fromStdString(job.steps), step);
        launch.arguments[0].kind = Pointer;
        QCOMPARE(replay::cudaJobFor(launch, ptx).steps, job.steps);
        CapturedLaunch withImage = launch;
        withImage.arguments[0].kind = Image;
        CapturedLaunch withPointers = launch;
        withPointers.hasNestedPointers = 1;
        for (const CapturedLaunch& refused : {withImage, withPointers})
            QVERIFY_THROWS_EXCEPTION(std::runtime_error, std::ignore = replay::cudaJobFor(refused, ptx));
        launch.arguments.pop_back();
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, std::ignore = replay::cudaJobFor(launch, ptx));
    }
};

QTEST_GUILESS_MAIN(DeviceLinesTest)
#include "device_lines_test.moc"
