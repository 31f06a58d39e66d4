// The counters in instrumented kernels are exact, and the program cannot see them.

#include "model/reports/device/roofline.h"
#include "model/reports/host/line_table.h"
#include "tests/support/checks.h"
#include "tests/support/conversation.h"
#include "tests/support/generated_kernel.h"
#include "tests/support/optional_parts.h"
#include "tests/support/table_sums.h"
#include "tests/support/workspace.h"

#include <QDir>
#include <QStandardPaths>
#include <QTest>

using namespace queuescope;
using namespace queuescope::test;
using enum wire::CountKind;

namespace {

const QString kernels = QUEUESCOPE_FIXTURES "/kernels/";
const QStringList counting{"-knob", "kernel-lines=counts"};
constexpr const char* intel = "QUEUESCOPE_TEST_INTEL_PREFIX";

QStringList running(const QStringList& files, const QString& options = {}, const QString& sizes = "64 1 16")
{
    return QStringList{target("run_kernels"), options} + sizes.split(' ') + files;
}

QStringList features()
{
    return running({kernels + "features.cl"}, "-D LIMIT=2 -Werror -I" + kernels + "include");
}

QByteArray kernelWith(const QByteArray& body, const QByteArray& name = "only")
{
    return "__kernel void " + name +
           "(__global float* out, __global const float* in, int n) { size_t id = get_global_id(0); " + body + " }\n";
}

Counts countsOf(const ResultPointer& result, const QString& kernel)
{
    for (const RooflinePoint& point : rooflineOf({result})) {
        if (result->catalogue().tasks[point.task].name.endsWith(kernel))
            return point.counts ? *point.counts : throw Error(kernel + " was not counted: " + point.problem);
    }
    throw Error(kernel + " was not launched.");
}

} // namespace

class CountingTest : public QObject {
    Q_OBJECT

private slots:
    void countsEachLineAsWritten_data()
    {
        QTest::addColumn<QStringList>("command");
        QTest::newRow("PoCL") << features();
        QTest::newRow("current PoCL") << inRuntime("QUEUESCOPE_TEST_POCL_PREFIX", features());
        QTest::newRow("Intel") << inRuntime(intel, features());
    }

    void countsEachLineAsWritten()
    {
        QFETCH(QStringList, command);
        if (command.isEmpty())
            SKIP_WITHOUT_OPTIONAL_PART();
        Workspace work;
        work.setVariable("DESCRIBE", "1");
        const ResultPointer result = work.profile(command, counting);
        VERIFY_CONTAINS(work.lastRun.out, "counters in binary 0");
        QCOMPARE(work.lastRun.out, work.run(command).out);
        QCOMPARE(whyKernelsWereNotCounted(result->catalogue()), QStringList());
        std::vector<CountColumn> columns = operationColumns();
        columns.insert(columns.end(), {executionColumn(), tripColumn()});
        const Table lines = sourceLineTable({result});
        qsizetype checked = 0;
        for (std::size_t row = 0; row < lines.rowCount(); ++row) {
            const QString text = exact(lines.at(row, lines.column("Source")));
            const QStringList expected = text.section("// expect ", 1).split(' ', Qt::SkipEmptyParts);
            checked += expected.isEmpty() ? 0 : 1;
            for (const CountColumn& column : expected.isEmpty() ? std::vector<CountColumn>() : columns) {
                const qsizetype place = expected.indexOf(column.shortName.untranslated().replace(' ', '_'));
                const QString found = exact(lines.at(row, lines.column(column.column.name.english)));
                QVERIFY2(found.toDouble() == (place < 0 ? 0 : expected[place + 1].toDouble()),
                         qPrintable(text + ": " + column.shortName.english + " is " + found));
            }
        }
        QCOMPARE(checked,
                 (readFile(kernels + "features.cl") + readFile(kernels + "include/shapes.inc")).count("// expect "));
    }

    void takesFilesAsEditorsSaveThem()
    {
        Workspace work;
        writeFile(work.path("windows.cl"),
                  readFile(kernels + "features.cl").replace("\n", "\r\n").replace("    ", "\t").chopped(2));
        QVERIFY(QDir(work.path()).mkdir("more"));
        writeFile(work.path("more/shapes.inc"),
                  "\xEF\xBB\xBF// Caf\xE9\r\n" + readFile(kernels + "include/shapes.inc").replace("\n", "\r\n"));
        const ResultPointer result = work.profile(running({"windows.cl"}, "-DLIMIT=2 -I more"), counting);
        QCOMPARE(countsOf(result, "macros").flop(), 544);
        QCOMPARE(sumOf(sourceLineTable({result}), "Execution Count", {{"Source", "case 1: x += 2;"}}), 16);
    }

    void aProductHasTwiceItsCubeAndARate()
    {
        Workspace work;
        work.setVariable("XDG_CACHE_HOME", work.path("cache"));
        QVERIFY(QDir(work.path()).mkdir("src"));
        std::map<wire::RoofKind, double> firstRoofs;
        for (const std::int64_t n : {256, 1024, 8}) {
            const Run run = work.cl(QStringList{"--collect=roofline", "--profile-gpu", "--project-dir=advisor",
                                                "--search-dir", "src:r=src", "--"} +
                                    running({kernels + "product.cl"}, {}, QString("%1 %1 0").arg(n)));
            const bool wasBusy = run.err.contains("measured on a busy machine");
            QVERIFY2(run.status == 0 && run.err.count("warning") == (wasBusy ? 1 : 0), qPrintable(run.err));
            QCOMPARE(QDir(work.path("cache/queuescope/roofs")).entryList(QDir::Files).isEmpty(), wasBusy);
            VERIFY_CONTAINS(run.out, QRegularExpression("product runs at [0-9.,]+ GFLOPS"));
            const Record row =
                parseCsv(work.cl({"-report", "roofline", "-project-dir", "advisor", "-format", "csv"}).out).at(0);
            QCOMPARE(row["FLOP"].toLongLong(), 2 * n * n * n);
            QCOMPARE(row["Bytes"].toLongLong(), 8 * n * n * n + 4 * n * n);
            QVERIFY(std::abs(row["GFLOPS"].toDouble() * row["Computing Task:Total Time"].toDouble() * 1e9 /
                                 row["FLOP"].toDouble() -
                             1) < 1e-3);
            // The timeline is of the timed run alone, and the roofs are remembered unless the machine was busy.
            const auto result = std::make_shared<const Result>(work.path("advisor/") +
                                                               QDir(work.path("advisor")).entryList({"*rf"}).last());
            QCOMPARE(commandsOf(result, "product").size(), 1U);
            QCOMPARE(result->catalogue().processes.size(), 1U);
            firstRoofs.merge(roofsOf(result->catalogue(), {1}));
            QCOMPARE(firstRoofs.size(), wire::roofKindCount);
            QCOMPARE(roofsOf(result->catalogue(), {1}), firstRoofs);
            if (wasBusy)
                firstRoofs.clear();
        }

        writeFile(work.path("varies"), "#!/bin/sh\n\"$@\"; [ -e ran ] && \"$@\"; touch ran\n", true);
        const ResultPointer varied = work.profile(
            QStringList{"./varies"} + running({kernels + "product.cl"}, {}, "8 8 0"), {"-collect", "roofline"});
        VERIFY_CONTAINS(work.lastRun.err, "launched differently: product over 8 x 8, 1 times and then 2");
        QCOMPARE(countsOf(varied, "product").flop(), 1024);
    }

    void roofsOfABusyMachineServeOnlyAKernelAnalysis()
    {
        Workspace work;
        work.setVariable("XDG_CACHE_HOME", work.path("cache"));
        const QStringList oneCpu{"taskset", "-c", QString::number(sched_getcpu())};
        const Conversation other(work, oneCpu + QStringList{"sha1sum", "/dev/zero"});
        const Run run = work.run(oneCpu + QStringList{program("queuescope-cl"), "-collect", "roofline", "--"} +
                                 running({kernels + "product.cl"}, {}, "8 8 0"));
        VERIFY_CONTAINS(run.err, "measured on a busy machine");
        QVERIFY(QDir(work.path("cache/queuescope/roofs")).entryList(QDir::Files).isEmpty());
        const QFileInfoList busy = QDir(work.path("cache/queuescope/roofs/busy")).entryInfoList(QDir::Files);
        QCOMPARE(busy.size(), 1);
        writeFile(busy[0].filePath(), "roofs 7 7 7 7 7 7 busy\n");
        const auto fp32RoofOf = [&](const char* analysis) {
            const ResultPointer result =
                work.profile(oneCpu + running({kernels + "product.cl"}, {}, "8 8 0"), {"-collect", analysis});
            return roofsOf(result->catalogue(), {1})[wire::RoofKind::Fp32];
        };
        QCOMPARE(fp32RoofOf("kernel-analysis"), 7);
        QVERIFY(fp32RoofOf("roofline") > 7);
    }

    void aSourceThatDiffersBetweenTheRunsKeepsItsCounts()
    {
        Workspace work;
        writeFile(work.path("kernel.cl"), kernelWith("out[id] = in[id] * 2;"));
        writeFile(work.path("stamps"),
                  "#!/bin/sh\necho \"// $$\" >>kernel.cl; echo \"[$PYOPENCL_NO_CACHE]\"; exec \"$@\"\n", true);
        const ResultPointer result =
            work.profile(QStringList{"./stamps"} + running({"kernel.cl"}), {"-collect", "roofline"});
        QCOMPARE(countsOf(result, "only").flop(), 64);
        VERIFY_CONTAINS(work.lastRun.err, "The source or the build options of only differ");
        VERIFY_CONTAINS(work.lastRun.out, QRegularExpression(R"(^\[\]\n.*\n\[1\]\n)"));

        writeFile(work.path("pyopencl"), R"(#!/bin/sh
cp kernel.cl built.cl
[ -n "$PYOPENCL_NO_CACHE" ] || printf '\n\n__constant int pyopencl_defeat_cache_0a = 0;' >>built.cl
exec "$@")",
                  true);
        work.profile(QStringList{"./pyopencl"} + running({"built.cl"}), {"-collect", "roofline"});
        QVERIFY2(!work.lastRun.err.contains("differ"), qPrintable(work.lastRun.err));
    }

    void aCountedRunThatFailsSaysHow_data()
    {
        QTest::addColumn<QString>("ending");
        QTest::addColumn<QString>("expected");
        QTest::newRow("crash")
            << "kill -SEGV $$"
            << "The counted run crashed with signal 11 (Segmentation fault), while the timed run exited with status 0.";
        QTest::newRow("hang") << "exec sleep 1000"
                              << "The counted run hung: no API call returned for 1.0 s, so it was ended.";
    }

    void aCountedRunThatFailsSaysHow()
    {
        QFETCH(QString, ending);
        QFETCH(QString, expected);
        Workspace work;
        work.profile({"sh", "-c", "[ -e ran ] && " + ending + "; touch ran"},
                     {"-collect", "roofline", "-knob", "counted-run-timeout=1"});
        VERIFY_CONTAINS(work.lastRun.err, expected);
        VERIFY_CONTAINS(work.lastRun.err, "files that the program left behind are the counted run's own");
    }

    void whateverBuildsIsCounted_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("options");
        const QByteArray right = kernelWith("out[id] = in[id] * 2;");
        const QByteArray wrong = kernelWith("out[id] = in[id] * 2 + 1;");
        const auto chosenBy = [&](const QByteArray& condition) {
            return "#if " + condition + '\n' + right + "#else\n" + wrong + "#endif\n";
        };
        const auto add = [](const char* name, const QByteArray& text, const QString& options = {}) {
            QTest::newRow(name) << text << options;
        };
        add("OpenCL C 1.1", "float twice(float x) { return x * 2; }\n" + kernelWith("out[id] = twice(in[id]);"),
            "-cl-std=CL1.1");
        add("OpenCL C 3.0", chosenBy("__OPENCL_C_VERSION__ == 300"), "-cl-std=CL3.0");
        add("vendor's macros", chosenBy("UINT_MAX == 0xffffffff && defined cl_khr_fp64 && FLT_MANT_DIG == 24"));
        add("undefined vendor's macro", "#undef cl_khr_fp64\n" + chosenBy("!defined cl_khr_fp64"));
        add("macro stack",
            "#define A 1\n#pragma push_macro(\"A\")\n#undef A\n#pragma pop_macro(\"A\")\n" + chosenBy("A"));
        add("loop pragma", "#define UNROLL _Pragma(\"unroll\")\n" +
                               kernelWith("UNROLL for (int k = 0; k < 1; ++k) out[id] = in[id] * 2;"));
        add("computed include", "#define NAME \"right.h\"\n#include NAME\n", "-I .");
        add("our own names", kernelWith("float qs_own = 2, qs_sums = in[id]; out[id] = qs_sums * qs_own;"));
        add("unevaluated call",
            "float f(float x) { return x * x; }\n" + kernelWith("out[id] = in[id] * (float)(int)sizeof(f(1));"));
        add("constant array size",
            kernelWith("enum { size = 1 + 1 }; float a[size * 2]; a[0] = in[id]; out[id] = a[0] * 2;"));
        add("function without side effects",
            "__attribute__((const)) float twice(float x) { return x * 2; }\n" + kernelWith("out[id] = twice(in[id]);"));
        add("return beside a barrier", kernelWith("__local float t[16]; if (n < 0) return; t[id % 16] = in[id]; "
                                                  "barrier(CLK_LOCAL_MEM_FENCE); out[id] = t[15 - id % 16] * 2;"));
        add("name in parentheses",
            "float (twice)(float x) { return x * 2; }\n" + kernelWith("out[id] = twice(in[id]);"));
        add("choice without a middle", kernelWith("out[id] = (int)(id & 1) ?: in[id] * 2 + 1;"));
        add("choice when compiling", kernelWith("out[id] = __builtin_choose_expr(1 > 2, in[id] * 3 + 1, in[id] * 2);"));
        add("warning", "#warning of the program's own\n" + right);
    }

    void whateverBuildsIsCounted()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, options);
        Workspace work;
        work.setVariable("POCL_KERNEL_CACHE", "0");
        writeFile(work.path("right.h"), kernelWith("out[id] = in[id] * 2;"));
        writeFile(work.path("kernel.cl"), text);
        const Run bare = work.run(running({"kernel.cl"}, options));
        QVERIFY2(bare.status == 0, qPrintable(bare.err));
        const ResultPointer result = work.profile(running({"kernel.cl"}, options), counting);
        QCOMPARE(work.lastRun.out + work.lastRun.err, bare.out + bare.err);
        QCOMPARE(countsOf(result, "only").flop(), 64);
    }

    void aBranchAtTheEndOfALoopWithABarrierKeepsItsResults()
    {
        Workspace work;
        writeFile(work.path("k.cl"), kernelWith("float x = 0; for (int i = 0;; ++i) { barrier(CLK_LOCAL_MEM_FENCE); "
                                                "if (i >= n / 4) break; if (get_local_id(0) < i) x += in[i]; } "
                                                "out[id] = x;"));
        QCOMPARE(countsOf(work.profile(running({"k.cl"}), counting), "only").flop(), 4 * (15 * 16 / 2));
        QCOMPARE(work.lastRun.out, work.run(running({"k.cl"})).out);
    }

    void countsPastThirtyTwoBits()
    {
        Workspace work;
        writeFile(
            work.path("long.cl"),
            kernelWith(
                "ulong sum = 0;\nfor (ulong i = 0; i < 0xC0000000UL * (id + 1); ++i)\nsum += 3;\nout[id] = sum;"));
        const ResultPointer result = work.profile(running({"long.cl"}, {}, "2 1 2"), counting);
        QCOMPARE(countsOf(result, "only")[LoopIterations], 3 * 0xC0000000LL);
    }

    void kernelsRunWithoutOptimisationOnACurrentPocl()
    {
        const QStringList command = inRuntime("QUEUESCOPE_TEST_POCL_PREFIX", running({"k.cl"}, "-cl-opt-disable"));
        if (command.isEmpty())
            SKIP_WITHOUT_OPTIONAL_PART();
        Workspace work;
        writeFile(work.path("k.cl"), kernelWith("out[id] = in[id] * 2;"));
        QCOMPARE(countsOf(work.profile(command, counting), "only").flop(), 64);
        QCOMPARE(work.lastRun.out, work.run(command).out);
    }

    void aGroupSizeThatIsLeftToTheRuntimeStaysTheSame()
    {
        const QStringList command = inRuntime(intel, running({"k.cl"}, {}, "65536 1 0"));
        if (command.isEmpty())
            SKIP_WITHOUT_OPTIONAL_PART();
        Workspace work;
        writeFile(work.path("k.cl"),
                  kernelWith("float s = 0; if (get_local_id(0) == 0) { for (int k = 0; k < 1000; ++k) "
                             "s = s * 0.5f + 1; out[get_group_id(0)] = s; }"));
        QVERIFY(countsOf(work.profile(command, counting), "only").flop() > 0);
        QCOMPARE(work.lastRun.out, work.run(command).out);
    }

    void aProgramsDebugOptionBringsNoMessageAboutTheCopy()
    {
        Workspace work;
        // The cache starts empty, because PoCL 3.1 also complains about the original kernel when it finds it cached.
        work.setVariable("POCL_CACHE_DIR", work.path("cache"));
        writeFile(work.path("k.cl"), kernelWith("out[id] = in[id] * 2;"));
        QCOMPARE(countsOf(work.profile(running({"k.cl"}, "-g"), counting), "only").flop(), 64);
        QCOMPARE(work.lastRun.err, "");
    }

    void copiesOfMemoryCountTheirBytes()
    {
        Workspace work;
        writeFile(work.path("k.cl"), kernelWith("__builtin_memcpy(out + 4 * id, in + id, 3 * sizeof(float)); "
                                                "__builtin_memset(out + 4 * id + 3, 1, id % 2 * 4);"));
        const Counts counts = countsOf(work.profile(running({"k.cl"}), counting), "only");
        QCOMPARE(counts[GlobalRead], 64 * 12);
        QCOMPARE(counts[GlobalWritten], 64 * 12 + 32 * 4);
        QCOMPARE(work.lastRun.out, work.run(running({"k.cl"})).out);
    }

    void generatedKernelsKeepTheirResultsAndAgreeWithTheirOwnCounts()
    {
        constexpr unsigned count = 12;
        const unsigned firstSeed = qEnvironmentVariableIntValue("QUEUESCOPE_TEST_SEED");
        Workspace work;
        QByteArray text = generatedPreamble;
        // PoCL 3.1 gets this one wrong if all its ways out meet at once.
        constexpr unsigned withManyExits = 2025;
        for (unsigned index = 0; index < count; ++index)
            text += GeneratedKernel(index == 0 ? withManyExits : firstSeed + index).text();
        writeFile(work.path("generated.cl"), text);
        // Oclgrind interprets the kernels, because PoCL 3.1 miscompiles some of those with barriers.
        const Run bare = work.run(QStringList{"oclgrind"} + running({"generated.cl"}, "-w -cl-opt-disable"));
        QVERIFY2(bare.out.count('\n') == count, qPrintable(bare.err));
        const ResultPointer result = work.profile(running({"generated.cl"}, "-w"), counting);
        QCOMPARE(work.lastRun.out, bare.out);
        const Run own =
            work.run(QStringList{"oclgrind"} + running({"generated.cl"}, "-w -DSELF_COUNT -cl-opt-disable"));
        QVERIFY2(own.out.count('\n') == count, qPrintable(own.err));
        for (const QString& line : own.out.trimmed().split('\n'))
            QCOMPARE(countsOf(result, line.section(' ', 0, 0)).flop(), line.section(' ', -1).toLongLong());
    }

    void bytesAgreeWithOclgrind()
    {
        if (QStandardPaths::findExecutable("oclgrind").isEmpty())
            QSKIP("Oclgrind is not installed.");
        Workspace work;
        for (const QByteArray& body :
             {QByteArray("for (int k = 0; k < id % 5; ++k) out[id] += in[k];"),
              QByteArray("__local float4 tile[16]; tile[id % 16] = ((__global const float4*)in)[id]; "
                         "barrier(CLK_LOCAL_MEM_FENCE); if (id & 1) ((__global float4*)out)[id] = tile[15 - id % 16];"),
              QByteArray("out[id] = in[id] > 4 && ((__global const char*)in)[id] ? ((__global const long*)in)[id] : "
                         "in[0];")}) {
            writeFile(work.path("small.cl"), kernelWith(body));
            const Counts ours = countsOf(work.profile(running({"small.cl"}), counting), "only");
            const QString theirs =
                work.run(QStringList{"oclgrind", "--inst-counts"} + running({"small.cl"}, "-cl-opt-disable")).out;
            VERIFY_CONTAINS(theirs, "store global");
            for (const auto& [kind, name] : {std::pair(GlobalRead, "load global"),
                                             {GlobalWritten, "store global"},
                                             {LocalRead, "load local"},
                                             {LocalWritten, "store local"}})
                QCOMPARE(ours[kind], QRegularExpression(name + QString(R"( \(([\d,]+) bytes)"))
                                         .match(theirs)
                                         .captured(1)
                                         .remove(',')
                                         .toLongLong());
        }
    }

    void countsProgramsThatAreCompiledApartAndLinked()
    {
        Workspace work;
        QVERIFY(QDir(work.path()).mkdir("headers"));
        writeFile(work.path("headers/shared.h"), "float scaled(float x);\n");
        writeFile(work.path("main.cl"), "#include \"shared.h\"\n" + kernelWith("out[id] = scaled(in[id]) + 1;"));
        writeFile(work.path("library.cl"),
                  "#include \"shared.h\"\nfloat scaled(float x)\n{\nreturn x * FACTOR / 2;\n}\n");
        const QStringList command = running({"headers/shared.h", "main.cl", "library.cl"}, "-DFACTOR=3");
        const ResultPointer result = work.profile(command, counting);
        QCOMPARE(work.lastRun.out, work.run(command).out);
        QCOMPARE(countsOf(result, "only").flop(), 3 * 64);
        QCOMPARE(sumOf(sourceLineTable({result}), "FLOP", {{"Source", "return x * FACTOR"}}), 2 * 64);
    }

    void whatCannotBeCountedRunsUnchangedAndSaysWhy()
    {
        Workspace work;
        work.setVariable("DESCRIBE", "1");
        writeFile(work.path("plain.cl"),
                  kernelWith("out[id] = in[id] * 2;", "first") + kernelWith("out[id] = 1;", "second"));
        const auto reasonFor = [&](const QString& file, const QStringList& options = {}) {
            const Run bare = work.run(running({file}));
            const ResultPointer result = work.profile(running({file}), counting + options);
            return bare.status == 0 && work.lastRun.out == bare.out
                       ? work.lastRun.err + whyKernelsWereNotCounted(result->catalogue(), "second").join("")
                       : "It changed.";
        };
        QCOMPARE(reasonFor("plain.cl"), "");
        VERIFY_CONTAINS(reasonFor("saved.bin"),
                        "first, second ran unchanged, without counts: the program gave its runtime a binary");
        QCOMPARE(reasonFor("plain.cl", {"-knob", "computing-tasks-of-interest=fir*, other"}),
                 "Launches of second ran unchanged, without counts: it is not among the computing-tasks-of-interest.");
        QCOMPARE(countsOf(std::make_shared<const Result>(work.path("result 3")), "first").flop(), 64);
        work.setVariable("QUEUESCOPE_LIBCLANG", "/no/such");
        VERIFY_CONTAINS(reasonFor("plain.cl"), "libclang was not found");
    }

    void aProgramOutlivesTheRewriter()
    {
        const Workspace work;
        work.openToAll({});
        writeFile(work.path("queuescope-instrument"), "#!/bin/sh\n", true);
        const QStringList command = running({kernels + "product.cl"}, {}, "8 8 0");
        const Run run = work.run(QStringList{"./queuescope-agent", "-r", "r"} + counting + command);
        QCOMPARE(run.status, 0);
        QCOMPARE(run.out, work.run(command).out);
        VERIFY_CONTAINS(work.cl({"-finalize", "-r", "r"}).err + run.err, "The helper that rewrites kernels has ended");
        const auto result = std::make_shared<const Result>(work.path("r"));
        QVERIFY(commandsOf(result, "product").at(0).isTimed());
        QVERIFY(result->catalogue().lineCounts.empty());
    }

    void otherProgramsSeeNoDifference()
    {
        Workspace work;
        for (const char* name : {"observer", "every_command", "deep_queue"}) {
            const ResultPointer result = work.profile({target(name)}, counting);
            // PoCL's buffers refer to their last event, and so do ours.
            const QRegularExpression references("references .*");
            QCOMPARE(work.lastRun.out.remove(references), work.run({target(name)}).out.remove(references));
            QVERIFY(!result->catalogue().lineCounts.empty());
            QCOMPARE(diagnostic(result, "Lost Records"), "0");
        }
    }

    void sampledTimeStandsBesideTheCounts()
    {
        Workspace work;
        const ResultPointer result =
            work.profile({target("kernel_split")}, QStringList{"-collect", "gpu-hotspots"} + counting);
        const Table lines = sourceLineTable({result, {}, {}, "split"});
        QVERIFY(sumOf(lines, "CPU Time", {{"Source Line", "6"}}) > 0);
        QVERIFY(sumOf(lines, "FLOP", {{"Source Line", "6"}}) > 0);
        QCOMPARE(sumOf(lines, "FLOP", {{"Source Line", "6"}}), 3 * sumOf(lines, "FLOP", {{"Source Line", "7"}}));
        QVERIFY(!rooflineOf({result}).at(0).gflops()); // The kernel's time includes the counting, so it gives no rate.
    }

    void countsSyclFromItsSpirv()
    {
        const QString compiler = qEnvironmentVariable(intel) + "/bin/icpx";
        if (!QFile::exists(compiler))
            QSKIP("Needs DPC++ under QUEUESCOPE_TEST_INTEL_PREFIX.");
        Workspace work;
        for (const char* optimisation : {"-O2", "-O0"}) {
            const Run build = work.run(
                {compiler, "-fsycl", "-g", optimisation, "-x", "c++", kernels + "product.sycl", "-o", "product"});
            QVERIFY2(build.status == 0, qPrintable(build.err));
            const bool isOptimised = optimisation[2] == '2';
            for (const std::int64_t n : isOptimised ? std::vector{256, 1024} : std::vector{64}) {
                const QStringList command = inRuntime(intel, {"./product", QString::number(n)});
                const ResultPointer result = work.profile(command, counting);
                QCOMPARE(work.lastRun.out, work.run(command).out);
                QCOMPARE(countsOf(result, "product").flop(), 2 * n * n * n);
                QCOMPARE(sumOf(sourceLineTable({result}), "FLOP", {{"Source", "sum += "}}), 2 * n * n * n);
                const Counts shared = countsOf(result, "sharing");
                QVERIFY(shared[Barriers] == 64 && shared[Atomics] == 64);
                if (isOptimised) {
                    QCOMPARE(countsOf(result, "product").globalBytes(), 8 * n * n * n + 4 * n * n);
                    QVERIFY(shared[LocalRead] == 256 && shared[LocalWritten] == 256 && shared[MathBuiltIns] == 64);
                }
            }
        }
    }
};

QTEST_GUILESS_MAIN(CountingTest)
#include "counting_test.moc"
