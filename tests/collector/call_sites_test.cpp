// Every command and wait knows the line that made it, held against the lines that the programs print.
#include "model/query/call_sites.h"
#include "model/timeline/event_details.h"
#include "tests/support/checks.h"
#include "tests/support/conversation.h"
#include "tests/support/intel_driver.h"
#include "tests/support/optional_parts.h"
#include "tests/support/pythons.h"

using namespace queuescope;
using namespace queuescope::test;

namespace {

constexpr const char* sources = QUEUESCOPE_FIXTURES "/../targets/sites/";

/// Returns the own frame's line if that is in the file, and otherwise 0.
int lineIn(const QString& file, const Catalogue& catalogue, const CallSites& sites, StackId stack)
{
    const Frame* frame = sites.ownFrame(stack);
    return frame && frame->file && catalogue.sourceFiles[frame->file].path.endsWith('/' + file) ? frame->line : 0;
}

/// Returns "FUNCTION LINE" for each call that comes from the file, sorted.
QStringList callsFrom(const QString& file, const ResultPointer& result)
{
    const Catalogue& catalogue = result->catalogue();
    const CallSites sites(catalogue);
    QStringList calls;
    Query{result}.forEachCall([&](ThreadId, const Call& call) {
        if (const int line = lineIn(file, catalogue, sites, call.stack); line != 0)
            calls << catalogue.functions[call.function].name + ' ' + QString::number(line);
    });
    calls.sort();
    return calls;
}

/// Returns the line of each command with that activity, in the order of their enqueues.
QStringList commandsFrom(const QString& file, const ResultPointer& result, Activity activity, const QString& word)
{
    const CallSites sites(result->catalogue());
    QStringList lines;
    for (const Command& command : commandsOf(result)) {
        if (result->catalogue().tasks[command.task].activity == activity)
            lines << word + ' ' + QString::number(lineIn(file, result->catalogue(), sites, command.stack));
    }
    return lines;
}

QStringList printedBy(const Workspace& work, const QString& start)
{
    QStringList lines = work.lastRun.out.split('\n');
    lines.removeIf([&](const QString& line) { return !line.startsWith(start); });
    return lines;
}

QStringList sorted(QStringList lines)
{
    lines.sort();
    return lines;
}

int lineWith(const QByteArray& text, const QString& path)
{
    const QByteArray source = readFile(path);
    return static_cast<int>(source.first(source.indexOf(text)).count('\n')) + 1;
}

} // namespace

class CallSitesTest : public QObject {
    Q_OBJECT

private slots:
    void knowsTheLineOfEachCall_data()
    {
        QTest::addColumn<QString>("scenario");
        QTest::addColumn<QString>("analysis");
        for (const char* analysis : {"gpu-offload", "gpu-hotspots", "cpugpu-concurrency"})
            QTest::newRow(analysis) << "everyday" << analysis;
        for (const char* scenario : {"bindings", "other-stacks", "fork", "never-returns"})
            QTest::newRow(scenario) << scenario << "gpu-offload";
    }
    void knowsTheLineOfEachCall()
    {
        QFETCH(QString, scenario);
        QFETCH(QString, analysis);
        Workspace work;
        const ResultPointer result = work.profile({target("call_sites"), scenario}, {"-collect", analysis});
        QVERIFY(!printedBy(work, "cl").isEmpty());
        QCOMPARE(callsFrom("call_sites.cpp", result), sorted(printedBy(work, "cl")));
    }

    void groupsAndShowsCommandsByTheirLine()
    {
        Workspace work;
        const ResultPointer result = work.profile({target("call_sites"), "everyday"});
        const QStringList launches = printedBy(work, "clEnqueueNDRangeKernel");
        QCOMPARE(commandsFrom("call_sites.cpp", result, Activity::Kernel, "clEnqueueNDRangeKernel"), launches);

        QStringList rows;
        for (const Record& row : parseCsv(work.cl({"-report", "gpu-computing-tasks", "-group-by", "call-site",
                                                   "-format", "csv", "-r", result->filePath()})
                                              .out)) {
            QCOMPARE(row["Source File"].section('/', -1), "call_sites.cpp");
            VERIFY_CONTAINS(row["Function"], "makeEverydayCalls");
            rows << row["Computing Task"] + ' ' + row["Source Line"] + " x" + row["Computing Task:Instance Count"];
        }
        const auto lineOf = [](const QString& printed) { return printed.section(' ', 1); };
        QCOMPARE(sorted(rows), sorted({"twice " + lineOf(launches[0]) + " x3", "twice " + lineOf(launches[1]) + " x3",
                                       printedBy(work, "clEnqueueReadBuffer")[0] + " x3",
                                       printedBy(work, "clCreateBuffer")[0] + " x1"}));

        const std::vector<Property> details =
            detailsOf(*result, locateCommand(*result, commandsOf(result, "twice").at(1).id).value());
        const auto site = std::ranges::find_if(
            details, [](const Property& detail) { return detail.name.untranslated() == "Enqueued at"; });
        QVERIFY(site != details.end());
        QCOMPARE(exact(site->value), "call_sites.cpp:" + lineOf(launches[1]));
    }

    void canBeTurnedOff()
    {
        Workspace work;
        const ResultPointer result =
            work.profile({target("call_sites"), "everyday"},
                         {"-collect", "gpu-offload", "-knob", "enable-tasks-stack-collection=false"});
        QCOMPARE(commandsOf(result, "twice").size(), 6);
        QCOMPARE(result->catalogue().stacks.size(), 0);
    }

    void worksOnEveryRoute_data()
    {
        QTest::addColumn<QStringList>("command");
        QTest::newRow("preload") << QStringList{target("links_loader")};
        QTest::newRow("dlsym") << QStringList{target("opens_loader"), "libOpenCL.so.1"};
        QTest::newRow("RTLD_DEEPBIND") << QStringList{target("opens_loader"), "libOpenCL.so.1", "deep"};
        QTest::newRow("layer") << QStringList{"env", "-u", "LD_PRELOAD", target("links_loader")};
#ifdef __x86_64__
        QTest::newRow("started by ld.so") << QStringList{"/lib64/ld-linux-x86-64.so.2", target("links_loader")};
#endif
    }
    void worksOnEveryRoute()
    {
        QFETCH(QStringList, command);
        Workspace work;
        const int line = lineWith("CALL(clEnqueueFillBuffer)", QString(sources) + "../loader_route.cpp");
        QCOMPARE(commandsFrom("loader_route.cpp", work.profile(command), Activity::Fill, "fill"),
                 QStringList(3, "fill " + QString::number(line)));
    }

    void worksInEachAttach()
    {
        const Workspace work;
        Conversation steered(work, {program("queuescope-cl"), "-dormant", "--", target("steered")});
        steered.launch("twice");
        const int line = lineWith("clFinish", QString(sources) + "../steered.cpp");
        for (const char* folder : {"first", "second"}) {
            Attached collection(work, folder, steered);
            steered.launch("twice");
            steered.launch("twice");
            QCOMPARE(callsFrom("steered.cpp", collection.detach()).count("clFinish " + QString::number(line)), 2);
        }
    }

    void tellsAPlugInFromTheOneThatWasInItsPlace()
    {
        Workspace work;
        const QString first = target("libflushes_at_100.so");
        const ResultPointer result =
            work.profile({target("call_sites"), "plug-ins", first, target("libflushes_at_200.so"), first});
        const QStringList addresses = printedBy(work, "0x");
        QCOMPARE(addresses, QStringList(3, addresses.value(0)));
        QCOMPARE(callsFrom("flushing_plug_in.cpp", result), QStringList({"clFlush 100", "clFlush 100", "clFlush 200"}));
    }

    void keepsTheLineAmongVeryManyStacks()
    {
        Workspace work;
        const ResultPointer result = work.profile({target("call_sites"), "recursion"});
        QCOMPARE(printedBy(work, "cl").size(), 1 << 17);
        QVERIFY(callsFrom("call_sites.cpp", result) == printedBy(work, "cl"));
        QVERIFY2(result->catalogue().stacks.size() < 1 << 16, "Whole stacks would take 2^19 entries.");
        VERIFY_CONTAINS(result->catalogue().allFacts(Fact::Warning).join('\n'), "very many different stacks");
    }

    void knowsTheLineOfEachLevelZeroCall()
    {
        Workspace work;
        work.setVariable("ZE_ENABLE_ALT_DRIVERS", target("../doubles/liblevel_zero_driver.so"));
        const ResultPointer result = work.profile({target("level_zero_sites")});
        QCOMPARE(work.lastRun.status, 0);
        QCOMPARE(callsFrom("level_zero_sites.cpp", result), sorted(printedBy(work, "ze")));
        // The last upload is in a regular list, and has the line of its append.
        QCOMPARE(commandsFrom("level_zero_sites.cpp", result, Activity::Upload, "zeCommandListAppendMemoryCopy").last(),
                 printedBy(work, "zeCommandListAppendMemoryCopy").last());
    }

    void reachesTheProgramThroughSycl()
    {
        const QString prefix = qEnvironmentVariable("QUEUESCOPE_TEST_INTEL_PREFIX");
        if (prefix.isEmpty() || !hasIntelGpuDriver())
            SKIP_WITHOUT_OPTIONAL_PART();
        Workspace onCpu;
        const Run build = onCpu.run(
            {prefix + "/bin/icpx", "-fsycl", "-g", "-O1", "-x", "c++", QString(sources) + "sites.sycl", "-o", "sites"});
        QVERIFY2(build.status == 0, qPrintable(build.err));
        const auto compare = [](Workspace& work, const QStringList& command, const QString& wait) {
            const ResultPointer result = work.profile(command);
            QVERIFY2(work.lastRun.status == 0, qPrintable(work.lastRun.err));
            QCOMPARE(commandsFrom("sites.sycl", result, Activity::Kernel, "kernel"), printedBy(work, "kernel"));
            QCOMPARE(commandsFrom("sites.sycl", result, Activity::Upload, "upload"), printedBy(work, "upload"));
            QVERIFY(std::ranges::any_of(commandsOf(result),
                                        [](const Command& one) { return one.checksum && one.usesPageableMemory; }));
            VERIFY_CONTAINS(callsFrom("sites.sycl", result).join('\n'), wait + printedBy(work, "wait")[0].mid(4));
        };
        compare(onCpu, inRuntime("QUEUESCOPE_TEST_INTEL_PREFIX", {onCpu.path("sites")}), "clFinish");
        IntelDriverWorkspace onGpu;
        onGpu.setVariable("ONEAPI_DEVICE_SELECTOR", "level_zero:gpu");
        compare(onGpu, IntelDriverWorkspace::onCard({onCpu.path("sites")}, {}, {prefix + "/lib"}), "Synchronize");
    }

    void knowsTheLineOfEachPythonCall_data()
    {
        addPythonRows();
    }
    void knowsTheLineOfEachPythonCall()
    {
        QFETCH(QString, variable);
        NEED_PYTHON(variable);
        Workspace work;
        const ResultPointer result = work.profile({python, QString(sources) + "with_ctypes.py"});
        QVERIFY2(work.lastRun.status == 0, qPrintable(work.lastRun.err));
        QCOMPARE(callsFrom("with_ctypes.py", result).filter("clF"), sorted(printedBy(work, "cl")));
    }

    void reachesTheScriptThroughPyOpenCl()
    {
        Workspace work;
        work.setVariable("XDG_CACHE_HOME", work.path("cache"));
        const ResultPointer result = work.profile({pythonOf({}), QString(sources) + "with_pyopencl.py"});
        QVERIFY2(work.lastRun.status == 0, qPrintable(work.lastRun.err));
        QCOMPARE(commandsFrom("with_pyopencl.py", result, Activity::Kernel, "kernel"), printedBy(work, "kernel"));
    }

    void warnsOfAPythonThatCannotBeRead()
    {
        NEED_PYTHON(freeThreadedVariable);
        Workspace work;
        const ResultPointer result = work.profile({python, QString(sources) + "with_ctypes.py"});
        QCOMPARE(work.lastRun.status, 0);
        VERIFY_CONTAINS(result->catalogue().allFacts(Fact::Warning).join('\n'), "Call sites have no Python lines");
    }
};

QTEST_GUILESS_MAIN(CallSitesTest)
#include "call_sites_test.moc"
