// Python's functions and lines in CPU samples, of scripts whose split is known.
#include "model/reports/host/call_tables.h"
#include "model/reports/host/cpu_tables.h"
#include "model/reports/host/line_table.h"
#include "model/reports/summary/sampling_diagnostics.h"
#include "tests/support/checks.h"
#include "tests/support/pythons.h"
#include "tests/support/table_sums.h"
#include "tests/support/workspace.h"

using namespace queuescope;
using namespace queuescope::test;

namespace {

#define VERIFY_SECONDS(seconds, expected)                                                                              \
    QVERIFY2(std::abs((seconds) - (expected)) <= 0.06, qPrintable(QString::number(seconds)))

QStringList inMode(const QString& mode)
{
    return {"-collect", "hotspots", "-knob", "sampling-mode=" + mode};
}

QStringList splitCommand(const QString& python)
{
    return {python, SCRIPTS "known_split.py", target("libplug_in.so")};
}

QStringList warningsOf(const ResultPointer& result)
{
    return result->catalogue().allFacts(Fact::Warning);
}

bool hasPythonFrames(const ResultPointer& result)
{
    return sumOf(functionTable({result}), "CPU Time:Total", {{"Module", "[python]"}}) > 0;
}

void checkKnownSplit(const ResultPointer& result)
{
    const Table lines = sourceLineTable({result});
    const auto onLine = [&](const QString& column, const QString& text) {
        return sumOf(lines, column, {{"Source File", SCRIPTS "known_split.py"}, {"Source", text}});
    };
    VERIFY_SECONDS(onLine("CPU Time:Total", "while any(sum"), 0.45);
    VERIFY_SECONDS(onLine("CPU Time", "while sum(range(499999)) and thread_time() < end"), 0.15);
    VERIFY_SECONDS(onLine("CPU Time", "while sum(range(499999)) and thread_time() < 0.2"), 0.2);
    VERIFY_SECONDS(onLine("CPU Time:Total", "ctypes.CDLL"), 0.2);
    VERIFY_SECONDS(onLine("CPU Time", "ctypes.CDLL"), 0.0);

    const Table functions = functionTable({result});
    VERIFY_SECONDS(sumOf(functions, "CPU Time:Total", {{"Function", "<module> (known_split.py)"}}), 0.8);
    // Each moment counts once, whichever sampler saw it.
    VERIFY_SECONDS(sumOf(functions, "CPU Time", {{"Function", "burn"}}), 0.2);
    VERIFY_SECONDS(sumOf(functions, "CPU Time:Total", {{"Function", "_PyEval_EvalFrameDefault"}}), 0.0);

    const Table edges = callerCalleeTable({result});
    const auto called = [&](const QString& caller, const QString& callee) {
        return sumOf(edges, "CPU Time", {{"Function", caller}, {"Role", "callee"}, {"Related Function", callee}});
    };
    VERIFY_SECONDS(called("<module> (known_split.py)", "Solver.step"), 0.6);
    VERIFY_SECONDS(called("<module> (known_split.py)", "call_native"), 0.2);
    VERIFY_SECONDS(called("call_native", ""), 0.2);
    // The entry point stays above Python's frames, as it is above those of the interpreter's start.
    QVERIFY(called("", "__libc_start_main") > 0.7);
    VERIFY_NONE(warningsOf(result));
}

} // namespace

class PythonSamplingTest : public QObject {
    Q_OBJECT

private slots:
    void findsAKnownSplitUnderAShell_data() { addPythonRows(); }

    void findsAKnownSplitUnderAShell()
    {
        QFETCH(QString, variable);
        NEED_PYTHON(variable);
        for (const char* mode : {"auto", "sw"}) {
            Workspace work;
            checkKnownSplit(work.profile(QStringList{"sh", "-c", R"("$@" && echo after)", "sh"} + splitCommand(python),
                                         inMode(mode)));
            QCOMPARE(work.lastRun.out, "done\nafter\n");
        }
    }

    void findsAPythonThatIsLoadedLate_data() { addPythonRows(); }

    void findsAPythonThatIsLoadedLate()
    {
        QFETCH(QString, variable);
        NEED_PYTHON(variable);
        Workspace work;
        const QString query = "import sysconfig as s; v = s.get_config_var; "
                              "print(f\"{v('LIBDIR')}/libpython{v('VERSION')}.so.1.0\", end='')";
        const QString library = work.run({python, "-c", query}).out;
        work.setVariable("PYTHONHOME", python.section('/', 0, -3));
        for (const char* mode : {"auto", "sw"}) {
            checkKnownSplit(work.profile(QStringList{target("embeds_python"), library} + splitCommand(python).mid(1),
                                         inMode(mode)));
            QCOMPARE(work.lastRun.out, "done\n");
        }
    }

    void survivesRestlessFramesAndNamesNoWrongLine_data() { addPythonRows(); }

    void survivesRestlessFramesAndNamesNoWrongLine()
    {
        QFETCH(QString, variable);
        NEED_PYTHON(variable);
        Workspace work;
        const ResultPointer result =
            work.profile({python, SCRIPTS "restless.py"}, inMode("auto") + QStringList{"-knob", "sampling-interval=1"});
        QCOMPARE(work.lastRun.out, "child ended with 0\n");
        QCOMPARE(work.lastRun.status, 0);
        const Catalogue& catalogue = result->catalogue();
        std::set<int> lines;
        for (const Frame& frame : catalogue.frames) {
            if (const QString& name = catalogue.symbols[frame.symbol].name; name.startsWith("made")) {
                QCOMPARE(name, "made" + QString::number(frame.line));
                lines.insert(frame.line);
            }
        }
        QVERIFY(lines.size() >= 5);
    }

    void tellsApartCodeThatReusesItsAddresses_data() { addPythonRows(); }

    void tellsApartCodeThatReusesItsAddresses()
    {
        QFETCH(QString, variable);
        NEED_PYTHON(variable);
        Workspace work;
        const Table lines = sourceLineTable({work.profile({python, SCRIPTS "recompiles.py"}, inMode("auto"))});
        for (int line = 54; line <= 61; ++line) {
            VERIFY_SECONDS(
                sumOf(lines, "CPU Time:Total", {{"Source File", "made.py"}, {"Source Line", QString::number(line)}}),
                0.1);
        }
    }

    void saysWhichSamplesIncludeSystemTime()
    {
        Workspace work;
        const auto noteIn = [&](const QString& mode) {
            std::vector<Property> properties;
            addSampling(properties, {work.profile(splitCommand(pythonOf({})), inMode(mode))});
            return QString(properties.front().explanation.english);
        };
        if (diagnostic(work.profile({"true"}, inMode("auto")), "CPU Sampler") != "perf events")
            QSKIP("Perf events are denied here.");
        VERIFY_CONTAINS(noteIn("auto"), "Timers sampled Python's threads, with system time.");
        VERIFY_CONTAINS(noteIn("hw"), "Samples leave out time in the operating system.");
        VERIFY_CONTAINS(noteIn("sw"), "Samples include system time.");
    }

    void givesTheInnermostLineWithoutStacks()
    {
        Workspace work;
        const ResultPointer result = work.profile(
            splitCommand(pythonOf({})), inMode("auto") + QStringList{"-knob", "enable-stack-collection=false"});
        VERIFY_SECONDS(sumOf(functionTable({result}), "CPU Time", {{"Function", "in_thread"}}), 0.2);
    }

    void keepsTheScriptInTheResult()
    {
        Workspace work;
        writeFile(work.path("script"), "x = sum(range(30_000_000))\n");
        const ResultPointer result = work.profile({pythonOf({}), "script"}, inMode("auto"));
        QVERIFY(QFile::remove(work.path("script")));
        QVERIFY(sumOf(sourceLineTable({result}), "CPU Time", {{"Source Line", "1"}, {"Source", "x = sum(range"}}) > 0);
    }

    void warnsOfAFreeThreadedBuild()
    {
        NEED_PYTHON(freeThreadedVariable);
        for (const char* mode : {"auto", "sw"}) {
            Workspace work;
            const ResultPointer result = work.profile(splitCommand(python), inMode(mode));
            QCOMPARE(work.lastRun.out, "done\n");
            VERIFY_CONTAINS(warningsOf(result).join('\n'), "The frames of Python 3.14 (free-threaded) cannot be read");
            QVERIFY(!hasPythonFrames(result));
            VERIFY_SECONDS(sumOf(functionTable({result}), "CPU Time", {{"Function", "burn"}}), 0.2);
        }
    }

    void saysWhyPerfEventsAloneGiveNoLines()
    {
        Workspace work;
        const ResultPointer unloaded =
            work.profile(QStringList{"env", "-u", "LD_PRELOAD"} + splitCommand(pythonOf({})), inMode("auto"));
        if (diagnostic(unloaded, "CPU Sampler") != "perf events")
            QSKIP("Perf events are denied here.");
        VERIFY_CONTAINS(warningsOf(unloaded).join('\n'), "was started without LD_PRELOAD");
        const ResultPointer result = work.profile(splitCommand(pythonOf({})), inMode("hw"));
        VERIFY_CONTAINS(warningsOf(result).join('\n'), "lack its functions and lines. Perf events cannot read them.");
        QVERIFY(!hasPythonFrames(result));
    }

    void leavesAProgramWithoutPythonToPerfEvents()
    {
        Workspace work;
        const QStringList command{"grep", "SigCgt", "/proc/self/status"};
        const ResultPointer result = work.profile(command, inMode("auto"));
        if (diagnostic(result, "CPU Sampler") != "perf events")
            QSKIP("Perf events are denied here.");
        QCOMPARE(work.lastRun.out, work.run(command).out);
    }

    void handsAThreadBackWhoseTimerFallsSilent()
    {
        Workspace work;
        // The raw system call blocks every signal behind the library's back.
        const QString script = "import ctypes, sys, time\n"
                               "while sum(range(9999)) and time.thread_time() < 0.1: pass\n"
                               "ctypes.CDLL(None).syscall(14, 0, b'\\xff' * 8, None, 8)\n"
                               "for _ in range(4): ctypes.CDLL(sys.argv[1]).plugInWork()\n";
        const ResultPointer result = work.profile({pythonOf({}), "-c", script, target("libplug_in.so")},
                                                  inMode("auto") + QStringList{"-knob", "sampling-interval=2"});
        if (diagnostic(result, "CPU Sampler") != "perf events")
            QSKIP("Perf events are denied here.");
        const double lost = diagnostic(result, "Lost Samples").toDouble() * 0.002;
        QVERIFY(lost > 0 && lost < 0.3);
        VERIFY_SECONDS(sumOf(functionTable({result}), "CPU Time", {{"Function", "burn"}}) + lost, 0.8);
    }
};

QTEST_GUILESS_MAIN(PythonSamplingTest)
#include "python_sampling_test.moc"
