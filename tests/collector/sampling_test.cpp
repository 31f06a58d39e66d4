// CPU samples and kernel lines of programs whose split is known.
#include "model/reports/host/call_tables.h"
#include "model/reports/host/cpu_tables.h"
#include "model/reports/host/line_table.h"
#include "model/symbols/demangling.h"
#include "model/symbols/line_donor.h"
#include "model/timeline/event_details.h"
#include "tests/support/checks.h"
#include "tests/support/table_sums.h"
#include "tests/support/workspace.h"

#include <QDirIterator>
#include <random>

using namespace queuescope;
using namespace queuescope::test;

namespace {

#define VERIFY_SHARE(part, whole, expected)                                                                            \
    QVERIFY2(std::abs((part) / (whole) - (expected)) <= 0.05, qPrintable(QString("%1 of %2").arg(part).arg(whole)))

constexpr const char* oneHotLine = "__kernel void work(__global float* v) {\nfloat x = v[get_global_id(0)];\n"
                                   "for (int i = 0; i < 9000000; ++i) x = x * 0.999f + 0.5f;\n"
                                   "v[get_global_id(0)] = x; }\n";

/// Intel's compiler keeps a kernel with barriers in a vectorised variant.
constexpr const char* unnamedKernel = R"(#include <sycl/sycl.hpp>
int main() {
    sycl::queue queue(sycl::cpu_selector_v, sycl::property::queue::in_order());
    float* values = sycl::malloc_shared<float>(4096, queue);
    queue.fill(values, 1.0F, 4096);
    for (const auto start = clock(); clock() - start < 2 * CLOCKS_PER_SEC;) {
        queue.parallel_for(sycl::nd_range<1>(4096, 64), [=](sycl::nd_item<1> item) {
            float x = values[item.get_global_id(0)];
            for (int i = 0; i < 2000; ++i) {
                x = sycl::shift_group_left(item.get_sub_group(), x, 1) * 0.5F + 0.5F;
                item.barrier();
            }
            values[item.get_global_id(0)] = x;
        }).wait();
    }
})";

} // namespace

class SamplingTest : public QObject {
    Q_OBJECT

private slots:
    void findsAKnownSplitAsAnOrdinaryUser_data()
    {
        QTest::addColumn<QString>("sampler");
        QTest::newRow("allow") << "perf events";
        QTest::newRow("deny") << "timers";
    }

    void findsAKnownSplitAsAnOrdinaryUser()
    {
        QFETCH(QString, sampler);
        const Workspace work;
        work.openToAll({target("known_split"), target("libplug_in.so")});
        const Run run = work.run({target("ordinary_user"), QTest::currentDataTag(), "./queuescope-agent", "-r", "r",
                                  "-knob", "sampling-mode=auto", "--", "./known_split", "./libplug_in.so"});
        QVERIFY2(run.status == 0, qPrintable(run.err));
        QCOMPARE(work.cl({"-finalize", "-r", "r"}).status, 0);
        const auto result = std::make_shared<const Result>(work.path("r"));
        if (sampler == "perf events" && diagnostic(result, "CPU Sampler") != sampler)
            QSKIP(qPrintable("Perf events are denied here: " + diagnostic(result, "Why Not Perf Events")));
        QCOMPARE(diagnostic(result, "CPU Sampler"), sampler);

        const Table functions = functionTable({result});
        const double total = sumOf(functions, "CPU Time");
        QCOMPARE(total, diagnostic(result, "Sampled CPU Time").toDouble());
        QVERIFY2(total > 0.8 && total < 1.3, qPrintable(QString::number(total)));
        const auto under = [&](const QString& name) {
            return sumOf(functions, "CPU Time:Total", {{"Function", name}});
        };
        VERIFY_SHARE(under("work::heavy"), total, 0.6);
        VERIFY_SHARE(under("work::recurse"), total, 0.2);
        VERIFY_SHARE(under("plugInWork"), total, 0.2);
        VERIFY_SHARE(under("main"), total, 0.8);
        VERIFY_SHARE(sumOf(functions, "CPU Time", {{"Function", "burn"}}), total, 1.0);
        VERIFY_SHARE(under("[Unwinding failed]"), total, 0.0);
        QCOMPARE(sumOf(topDownTable({result}), "CPU Time"), total);

        const Table edges = callerCalleeTable({result});
        const double down =
            sumOf(edges, "CPU Time",
                  {{"Function", "work::recurse"}, {"Role", "callee"}, {"Related Function", "work::light"}});
        QCOMPARE(sumOf(edges, "CPU Time", {{"Function", "work::light"}, {"Role", "caller"}}), down);
        QCOMPARE(sumOf(edges, "CPU Time",
                       {{"Function", "work::recurse"}, {"Role", "callee"}, {"Related Function", "work::recurse"}}),
                 down);

        const Table lines = sourceLineTable({result, {}, {}, "work::heavy"});
        VERIFY_SHARE(sumOf(lines, "CPU Time", {{"Source", "for (int step"}}), total, 0.6);
        VERIFY_SHARE(sumOf(lines, "CPU Time:Total", {{"Source", "burn(0.6)"}}), total, 0.6);
        const Table threads = threadTable({result});
        VERIFY_SHARE(sumOf(threads, "CPU Time", {{"Thread", "plug-in user"}}), total, 0.2);
        QVERIFY(sumOf(threads, "Blocked Time", {{"Thread", "plug-in user"}}) > 0.1);
        QVERIFY(sumOf(threads, "Running Time", {{"Thread", "main thread"}}) > 0.5);
    }

    void timersDisturbNoSystemCallOrHandler()
    {
        Workspace work;
        const QString bare = work.run({target("signal_user")}).out;
        QCOMPARE(bare, "was default 1\nwas default 1\ninterrupted 0, blocks SIGURG 1\nhandled 2\n");
        const ResultPointer result =
            work.profile({target("signal_user")}, {"-collect", "hotspots", "-knob", "sampling-mode=sw"});
        QCOMPARE(work.lastRun.out, bare);
        QVERIFY(sumOf(functionTable({result}), "CPU Time:Total", {{"Function", "workAndWait"}}) > 0.1);
    }

    void findsAKernelsKnownSplit_data()
    {
        QTest::addColumn<QStringList>("options");
        QTest::addColumn<QString>("prefix");
        const QStringList usual{"-collect", "gpu-hotspots"};
        QTest::newRow("default") << usual << QString();
        QTest::newRow("timers, no trace")
            << QStringList{"-collect", "hotspots", "-knob", "sampling-mode=sw"} << QString();
        QTest::newRow("current PoCL") << usual << "QUEUESCOPE_TEST_POCL_PREFIX";
        QTest::newRow("Intel's runtime") << usual << "QUEUESCOPE_TEST_INTEL_PREFIX";
    }

    void findsAKernelsKnownSplit()
    {
        QFETCH(QStringList, options);
        QFETCH(QString, prefix);
        Workspace work;
        QStringList command{target("kernel_split")};
        if (!prefix.isEmpty())
            command = inRuntime(qPrintable(prefix), command);
        if (command.isEmpty())
            QSKIP(qPrintable("Set " + prefix + " to where that runtime is installed."));
        const ResultPointer result = work.profile(command, options);
        QCOMPARE(work.lastRun.out, "called back\noptions '-DOWN=1', binary has lines 0\n");
        const Table lines = sourceLineTable({result, {}, {}, "split"});
        const double total = sumOf(lines, "CPU Time");
        VERIFY_SHARE(sumOf(lines, "CPU Time", {{"Source Line", "6"}, {"Source", "for (int i = 0; i < 3"}}), total,
                     0.75);
        VERIFY_SHARE(sumOf(lines, "CPU Time", {{"Source Line", "7"}}), total, 0.25);
        const Filter oneKernel{.tasks = {EventPattern::named(result->catalogue(), "split").tasks}};
        QCOMPARE(sumOf(functionTable({result, oneKernel}), "CPU Time"), total);
    }

    void tiesAVectorisedVariantToItsKernel()
    {
        const QString prefix = qEnvironmentVariable("QUEUESCOPE_TEST_INTEL_PREFIX");
        if (prefix.isEmpty())
            QSKIP("Set QUEUESCOPE_TEST_INTEL_PREFIX to where that runtime is installed.");
        Workspace work;
        writeFile(work.path("a.cpp"), unnamedKernel);
        const Run build = work.run({prefix + "/bin/icpx", "-fsycl", "-g", "-O2", "a.cpp", "-o", "a"});
        QVERIFY2(build.status == 0, qPrintable(build.err));
        const ResultPointer result =
            work.profile(inRuntime("QUEUESCOPE_TEST_INTEL_PREFIX", {work.path("a")}), {"-collect", "gpu-hotspots"});
        const Catalogue& catalogue = result->catalogue();
        const auto task =
            std::ranges::find_if(catalogue.tasks, [](const Task& one) { return one.name.contains("lambda"); });
        QVERIFY(task != catalogue.tasks.end());
        // The runtime runs all of a kernel's code, and the helpers that it calls, under this function.
        const double running = sumOf(functionTable({result}), "CPU Time:Total",
                                     {{"Function", "Intel::OpenCL::DeviceBackend::Kernel::RunGroup"}});
        QVERIFY(running > 0.5);
        VERIFY_SHARE(sumOf(kernelTable({result}), "CPU Time", {{"Computing Task", task->name}}), running, 1.0);
        const Filter oneKernel{.tasks = {EventPattern::named(catalogue, task->name).tasks}};
        VERIFY_SHARE(sumOf(functionTable({result, oneKernel}), "CPU Time"), running, 1.0);
    }

    void findsTheScalarNameOfAVariant()
    {
        QCOMPARE(scalarFunctionName("_ZGVeN16uuuuu__ZTS4Step"), "_ZTS4Step");
        QCOMPARE(scalarFunctionName("_ZGVdM8vl4ua32_my_kernel"), "my_kernel");
        QCOMPARE(scalarFunctionName("_ZGVbN4_work"), "work");
        QCOMPARE(scalarFunctionName("_ZGVZN4Step3runEvE8the_lock"), "_ZGVZN4Step3runEvE8the_lock");
        QCOMPARE(scalarFunctionName("my_kernel"), "my_kernel");
    }

    void followsIncludesAndLineDirectives_data()
    {
        QTest::addColumn<bool>("unused");
        QTest::newRow("first run");
        QTest::newRow("from PoCL's cache, in another folder");
    }

    void followsIncludesAndLineDirectives()
    {
        Workspace work;
        // Each loop outlasts the sampling interval, or the samples could fall in step with the work items.
        const QByteArray loop = "for (int i = 0; i < 5000000; ++i) x = x * 0.999f + 0.5f; // ";
        writeFile(work.path("part.h"), "float included(float x) {\n" + loop + "included\nreturn x; }\n");
        writeFile(work.path("k.cl"), "#include \"part.h\"\n#line 500\nfloat moved(float x) {\n" + loop +
                                         "moved\nreturn x; }\n"
                                         "#line 7 \"not on disk.cl\"\n__kernel void work(__global float* v) { float x "
                                         "= moved(included(v[get_global_id(0)]));\n" +
                                         loop + "renamed\nv[get_global_id(0)] = x; }\n");
        const ResultPointer result = work.profile({target("kernel_from_file"), "k.cl"}, {"-collect", "gpu-hotspots"});
        QVERIFY(QFile::remove(work.path("part.h")));
        const Table lines = sourceLineTable({result, {}, {}, "work"});
        for (const char* part : {"included", "moved", "renamed"})
            QVERIFY2(sumOf(lines, "CPU Time", {{"Source", loop + part}}) > 0, part);
        QCOMPARE(sumOf(kernelTable({result}), "CPU Time", {{"Computing Task", "work"}}), sumOf(lines, "CPU Time"));
    }

    void aCachedBuildOfAnotherTextGivesNoLines()
    {
        // PoCL finds a build in its cache by the preprocessed text, which a #line or a comment does not change.
        Workspace work;
        work.setVariable("POCL_CACHE_DIR", work.path("cache"));
        for (const QByteArray start : {"", "#line 500 \"made.cl\"\n", "// A comment.\n\n\n"}) {
            writeFile(work.path("k.cl"), start + oneHotLine);
            const ResultPointer result =
                work.profile({target("kernel_from_file"), "k.cl"}, {"-collect", "gpu-hotspots"});
            const Table lines = sourceLineTable({result, {}, {}, "work"});
            VERIFY_SHARE(sumOf(lines, "CPU Time", {{"Source", "for ("}}), sumOf(lines, "CPU Time"), 1.0);
        }
    }

    void aKernelHasLinesIfOnlyItsProgramIsCached()
    {
        Workspace work;
        work.setVariable("POCL_CACHE_DIR", work.path("cache"));
        writeFile(work.path("k.cl"), QByteArray(oneHotLine).replace("= x; }", "= sin(x); }"));
        work.profile({target("kernel_from_file"), "k.cl"}, {"-collect", "gpu-hotspots"});
        QVERIFY2(!work.lastRun.err.contains("!dbg"), qPrintable(work.lastRun.err));
        // A launch with another work size finds no compiled kernel either.
        QDirIterator compiled(work.path("cache"), {"work"}, QDir::Dirs, QDirIterator::Subdirectories);
        QVERIFY(QDir(compiled.next()).removeRecursively());
        const ResultPointer result = work.profile({target("kernel_from_file"), "k.cl"}, {"-collect", "gpu-hotspots"});
        const Table lines = sourceLineTable({result, {}, {}, "work"});
        VERIFY_SHARE(sumOf(lines, "CPU Time", {{"Source", "for ("}}), sumOf(lines, "CPU Time"), 1.0);
    }

    void aKernelsTextComesFromTheResultWhateverItsCompilerCallsIt()
    {
        const QStringList command = inRuntime("QUEUESCOPE_TEST_INTEL_PREFIX", {target("kernel_from_file"), "k.cl"});
        if (command.isEmpty())
            QSKIP("Set QUEUESCOPE_TEST_INTEL_PREFIX to where that runtime is installed.");
        Workspace work;
        // This runtime's code is read from the process, which therefore has to outlive its first samples.
        writeFile(work.path("k.cl"), QByteArray(oneHotLine).replace("9000000", "300000000"));
        writeFile(work.path("other.cl"), "Not\nthe\nkernel's\ntext.\n");
        for (const char* options : {"-s missing.cl", "-s other.cl", "-g -s \"no such.cl\""}) {
            work.setVariable("OPTIONS", options);
            const ResultPointer result = work.profile(command, {"-collect", "gpu-hotspots"});
            const Table lines = sourceLineTable({result, {}, {}, "work"});
            VERIFY_SHARE(sumOf(lines, "CPU Time", {{"Source", "for ("}}), sumOf(lines, "CPU Time"), 1.0);
        }
    }

    void aProgramHasItsBinaryAfterRemovingItsHeaders()
    {
        Workspace work;
        writeFile(work.path("part.h"), "#define VALUE 1\n");
        writeFile(work.path("k.cl"), "#include \"part.h\"\n__kernel void work(__global int* v) { v[0] = VALUE; }\n");
        work.profile({target("kernel_from_file"), "k.cl", "part.h"}, {"-collect", "gpu-hotspots"});
        QCOMPARE(work.lastRun.out, "has a binary 1\n");
    }

    void saysWhyAKernelHasNoLines()
    {
        Workspace work;
        const ResultPointer result = work.profile({target("kernel_split")}, {"-collect", "cpugpu-concurrency"});
        const Run run = work.cl({"-R", "hotspots", "-source-object", "function=split", "-r", result->filePath()});
        VERIFY_CONTAINS(run.out, "[No line]");
        VERIFY_CONTAINS(run.err, "kernel-lines=sampling");
    }

    void findsSeparateDebugFilesAndMovedSources()
    {
        const Workspace work;
        writeFile(work.path("p.cpp"),
                  "\xEF\xBB\xBFint main()\r\n{\r\n\tfor (long i = 0; i < 200000000; ++i) {}\r\n}\r\n");
        const Run built = work.run(
            {"sh", "-c",
             R"(g++ -g -Wl,--build-id p.cpp -o p && mkdir -p symbols moved/deep && objcopy --only-keep-debug p symbols/p.debug && strip p && mv p.cpp moved/deep)"});
        QVERIFY2(built.status == 0, qPrintable(built.err));
        QCOMPARE(work.cl({"-collect", "hotspots", "./p"}).status, 0);
        const QStringList report{"-R", "hotspots", "-group-by", "source-line", "-format", "csv"};
        const Record stripped = parseCsv(work.cl(report).out).at(0);
        QCOMPARE(stripped["Source File"], "[No line]");
        QCOMPARE(work.cl({"-finalize", "-search-dir", "symbols"}).status, 0);
        QCOMPARE(parseCsv(work.cl(report).out).at(0)["Source"], "");
        QCOMPARE(parseCsv(work.cl(report + QStringList{"-source-search-dir", work.path() + "=>moved/deep"}).out)
                     .at(0)["Source"]
                     .left(3),
                 "for");
        const Record line = parseCsv(work.cl(report + QStringList{"-search-dir", "src:r=moved"}).out).at(0);
        QCOMPARE(line["Source Line"], "3");
        QCOMPARE(line["Source"], "for (long i = 0; i < 200000000; ++i) {}");
    }

    void chargesDeviceTimeAndWaitsToTheHostsCode()
    {
        Workspace work;
        const ResultPointer result =
            work.profile({program("queuescope-sample")},
                         {"-collect", "cpugpu-concurrency", "-knob", "enable-tasks-stack-collection=true"});
        Nanoseconds blurTime = 0;
        for (const Command& command : commandsOf(result, "blur"))
            blurTime += command.duration;
        const Table tree = enqueueTreeTable({result});
        QCOMPARE(sumOf(tree, "Device Time", {{"Function", "blur"}}), static_cast<double>(blurTime) / 1e9);
        QCOMPARE(sumOf(tree, "Device Time", {{"Function", "main"}}),
                 sumOf(tree, "Device Time", {{"Function", "clEnqueueNDRangeKernel"}}));
        const std::vector<Property> details =
            detailsOf(*result, locateCommand(*result, commandsOf(result, "blur").at(0).id).value());
        const auto site =
            std::find_if(details.begin(), details.end(), [](const Property& detail) { return bool(detail.link.file); });
        QVERIFY(site != details.end());
        VERIFY_CONTAINS(exact(site->value), "image_pipeline.cpp:");

        const Table calls = callGroupTable({result}, CallGrouping::Function);
        const double blocked = sumOf(calls, "Blocked Time", {{"Function", "clEnqueueReadBuffer"}});
        QVERIFY(blocked > 0 && blocked <= sumOf(calls, "Total Time", {{"Function", "clEnqueueReadBuffer"}}));
    }

    void takesNoNamesFromAnotherBuild()
    {
        const Workspace work;
        QVERIFY(QFile::copy(program("queuescope-sample"), work.path("app")));
        QCOMPARE(
            work.run({program("queuescope-agent"), "-r", "r", "-knob", "enable-tasks-stack-collection=true", "./app"})
                .status,
            0);
        QVERIFY(QFile::remove(work.path("app")) && QFile::copy(program("queuescope-cl"), work.path("app")));
        QCOMPARE(work.cl({"-finalize", "-r", "r"}).status, 0);
        const auto result = std::make_shared<const Result>(work.path("r"));
        VERIFY_CONTAINS(diagnostic(result, "Module Without Names"), "app' has changed since the run");
        const Table tree = enqueueTreeTable({result});
        QVERIFY(sumOf(tree, "Device Time", {{"Module", "app"}}) > 0);
        QCOMPARE(sumOf(tree, "Device Time", {{"Module", "app"}}), sumOf(tree, "Device Time", {{"Function", "[app]"}}));
    }

    void shortensFunctionNames()
    {
        QCOMPARE(readableFunctionName("_ZN4work7recurseEi.part.0"), "work::recurse");
        QCOMPARE(readableFunctionName("_Z3addIiET_S0_PFviE"), "add<int>");
        QCOMPARE(readableFunctionName("_ZZ4mainENKUliE_clEi"), "main::{lambda(int)#1}::operator()");
        QCOMPARE(readableFunctionName("memcpy@@GLIBC_2.14"), "memcpy");
        // A template's name can be megabytes long, and each of its instructions asks for it.
        FunctionNames names;
        const char* symbol = "_Z3addIiET_S0_PFviE";
        const QString first = names.of(symbol);
        QCOMPARE(first, "add<int>");
        QVERIFY(names.of(symbol).isSharedWith(first));
    }

    void alignmentEqualsBruteForce()
    {
        std::mt19937 random(9);
        for (int round = 0; round < 300; ++round) {
            std::vector<unsigned> one(random() % 30);
            std::vector<unsigned> other(random() % 30);
            for (std::vector<unsigned>* sequence : {&one, &other})
                std::generate(sequence->begin(), sequence->end(), [&] { return random() % 4; });
            std::array<std::array<std::size_t, 31>, 31> longest{};
            for (std::size_t x = 0; x < one.size(); ++x) {
                for (std::size_t y = 0; y < other.size(); ++y)
                    longest[x + 1][y + 1] =
                        one[x] == other[y] ? longest[x][y] + 1 : std::max(longest[x][y + 1], longest[x + 1][y]);
            }
            const std::vector<std::pair<int, int>> pairs = commonSubsequence(one, other, 100);
            QCOMPARE(pairs.size(), longest[one.size()][other.size()]);
            std::pair before(-1, -1);
            for (const auto& pair : pairs) {
                QVERIFY(pair.first > before.first && pair.second > before.second &&
                        one.at(pair.first) == other.at(pair.second));
                before = pair;
            }
        }
    }
};

QTEST_GUILESS_MAIN(SamplingTest)
#include "sampling_test.moc"
