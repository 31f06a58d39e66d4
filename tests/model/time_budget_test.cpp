// The time budget and the verdict, on synthetic runs whose every number is known.
#include "model/advice/advice.h"
#include "model/advice/advice_list.h"
#include "model/diagnosis/places.h"
#include "model/reports/comparison/run_comparison.h"
#include "model/table/names.h"
#include "tests/support/checks.h"
#include "tests/support/random_schedule.h"
#include "tests/support/report_rows.h"
#include "tests/support/workspace.h"

#include <QTest>

using namespace queuescope;
using namespace queuescope::test;

namespace {

using wire::Function;
using enum wire::ThreadState;

constexpr Nanoseconds us = 1000;
constexpr Nanoseconds ms = 1000 * us;
constexpr wire::Handle cpuQueue = 3;
constexpr std::int32_t mainThread = 100;

/// Writes a run of 100 ms whose main thread starts out running.
using Story = void (*)(SyntheticRun& run);

Query queryOf(const Workspace& work, Story story)
{
    SyntheticRun run;
    run.setState(0, Running);
    story(run);
    return {run.finalize(work.path("r"), 100 * ms)};
}

void addSamples(SyntheticRun& run, const TimeRange& span, const std::vector<SyntheticRun::NamedFrame>& stack)
{
    run.setStack(stack);
    for (Nanoseconds now = span.start + 2 * ms; now <= span.end; now += 2 * ms)
        run.addSample(now - us, 2 * ms);
    run.setStack({});
}

/// A worker of the runtime is in `module` for that span.
void addWorker(SyntheticRun& run, const TimeRange& span, const QString& module)
{
    run.onThread(101);
    run.setState(span.start, Running);
    addSamples(run, span, {{.module = module}});
    run.setState(span.end, Blocked);
    run.onThread(mainThread);
}

void addCallback(SyntheticRun& run, const TimeRange& span)
{
    run.onThread(101);
    run.setState(span.start, Running);
    addSamples(run, span, {{"check", "/home/user/solver.cpp", 7}, {.module = "/usr/lib/libpocl-devices-pthread.so"}});
    run.setState(span.end, Blocked);
    run.onThread(mainThread);
}

void launchLate(SyntheticRun& run, Nanoseconds start, wire::Handle queue = 1)
{
    run.enqueue({.kernel = "blur", .run = {start, 90 * ms}, .queue = queue, .calledAt = 10 * ms});
    run.finish(queue, {10 * ms + us, 90 * ms + us});
}

void everyKind(SyntheticRun& run)
{
    run.call(Function::clGetPlatformIDs, {2 * ms, 5 * ms});
    run.setStack({{"setUp", "/home/user/host.cpp", 974}});
    run.build({5 * ms, 45 * ms}, "");
    run.setStack({});
    run.setState(45 * ms, Blocked);
    run.setState(53 * ms, Preempted);
    run.setState(60 * ms, Running);
    run.enqueue({.run = {61 * ms, 70 * ms}, .calledAt = 60 * ms, .bytes = 8});
    run.enqueue({.kernel = "blur", .run = {70 * ms, 94 * ms}});
    run.finish(1, {62 * ms, 94 * ms + us});
    run.addOverhead({94 * ms + us, 100 * ms});
}

} // namespace

Q_DECLARE_METATYPE(Story)

class TimeBudgetTest : public QObject {
    Q_OBJECT

private slots:
    void findsTheCause_data()
    {
        QTest::addColumn<Story>("story");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, Story story, const char* expected) {
            QTest::newRow(name) << story << expected;
        };
        row("every kind", everyKind,
            "Compiling 40, Kernels 24, Transfers 9, Host blocked 8, Host preempted 7, Profiler 6, Runtime set-up 3, "
            "Host computing 2, Launch overhead 1");
        row(
            "compiling at the first launch",
            [](SyntheticRun& run) {
                addWorker(run, {10 * ms, 70 * ms}, "/usr/lib/libLLVM-15.so.1");
                launchLate(run, 70 * ms);
            },
            "Compiling 60, Kernels 20, Host computing 20");
        row(
            "a slow first launch that compiles nothing",
            [](SyntheticRun& run) {
                addWorker(run, {10 * ms, 70 * ms}, "/usr/lib/libnvidia-opencl.so.1");
                launchLate(run, 70 * ms);
            },
            "Runtime set-up 60, Kernels 20, Host computing 20");
        row(
            "a delay with two causes",
            [](SyntheticRun& run) {
                addWorker(run, {10 * ms, 40 * ms}, "/usr/lib/libigc.so.2");
                launchLate(run, 85 * ms);
            },
            "Runtime set-up 45, Compiling 30, Host computing 20, Kernels 5");
        row(
            "a first launch without samples", [](SyntheticRun& run) { launchLate(run, 70 * ms); },
            "Unknown 60, Kernels 20, Host computing 20");
        row(
            "compiling after the kernel's start",
            [](SyntheticRun& run) {
                addWorker(run, {10 * ms, 40 * ms}, "/usr/lib/libLLVM-15.so.1");
                launchLate(run, 10 * ms, cpuQueue);
            },
            "Kernels 50, Compiling 30, Host computing 20");
        row(
            "compiling in a query",
            [](SyntheticRun& run) {
                run.call(Function::clGetProgramInfo, {10 * ms, 90 * ms});
                addSamples(run, {10 * ms, 90 * ms}, {{.module = "/usr/lib/libLLVM-15.so.1"}});
            },
            "Compiling 80, Host computing 20");
        row(
            "loading the compiler's library",
            [](SyntheticRun& run) {
                run.call(Function::clGetPlatformIDs, {10 * ms, 90 * ms});
                addSamples(run, {10 * ms, 90 * ms}, {{.module = "/usr/lib/libLLVM-15.so.1"}});
            },
            "Runtime set-up 80, Host computing 20");
        row(
            "lines miss a cache that has the program",
            [](SyntheticRun& run) {
                run.build({0, 10 * ms}, "", 9 * ms);
                addWorker(run, {10 * ms, 70 * ms}, "/usr/lib/libLLVM-15.so.1");
                launchLate(run, 70 * ms);
            },
            "Profiler 69, Kernels 20, Host computing 10, Compiling 1");
        row(
            "lines are built beside a cold build",
            [](SyntheticRun& run) {
                run.build({0, 10 * ms}, "", 4 * ms);
                addWorker(run, {10 * ms, 70 * ms}, "/usr/lib/libLLVM-15.so.1");
                launchLate(run, 70 * ms);
            },
            "Compiling 66, Kernels 20, Host computing 10, Profiler 4");
        row(
            "polling",
            [](SyntheticRun& run) {
                run.enqueue({.kernel = "blur", .run = {10 * ms, 90 * ms}, .calledAt = 10 * ms});
                for (Nanoseconds now = 10 * ms + us; now < 91 * ms; now += 10 * ms)
                    run.call(Function::clGetEventInfo, {now, now + us});
            },
            "Kernels 80, Host computing 20");
        row(
            "a kernel that runs inside a flush",
            [](SyntheticRun& run) {
                run.enqueue({.kernel = "blur", .run = {10 * ms + us, 90 * ms}, .calledAt = 10 * ms});
                run.call(Function::clFlush, {10 * ms + us, 90 * ms + us});
                run.finish(1, {90 * ms + us, 90 * ms + 2 * us});
            },
            "Kernels 80, Host computing 20");
        row(
            "a host that computes past its kernel",
            [](SyntheticRun& run) {
                run.enqueue({.kernel = "blur", .run = {10 * ms, 80 * ms}, .calledAt = 10 * ms});
                run.finish(1, {90 * ms, 90 * ms + us});
            },
            "Host computing 100");
        row(
            "a thread that a CPU device keeps off the cores",
            [](SyntheticRun& run) {
                run.enqueue({.kernel = "blur", .run = {10 * ms, 80 * ms}, .queue = cpuQueue, .calledAt = 10 * ms});
                run.setState(10 * ms + us, Preempted);
                run.setState(80 * ms, Running);
                run.finish(cpuQueue, {90 * ms, 90 * ms + us});
            },
            "Kernels 70, Host computing 30");
        row(
            "a join of a thread that computes",
            [](SyntheticRun& run) {
                run.call(Function::clCreateContext, {0, 10 * ms});
                run.setState(10 * ms, Blocked);
                run.setState(90 * ms, Running);
                addWorker(run, {10 * ms, 85 * ms}, "/home/user/made-up");
            },
            "Host computing 85, Runtime set-up 10, Host blocked 5");
        row(
            "a wait for a callback on the runtime's worker",
            [](SyntheticRun& run) {
                run.call(Function::clCreateContext, {0, 10 * ms});
                run.setState(10 * ms, Blocked);
                run.setState(90 * ms, Running);
                addCallback(run, {10 * ms, 90 * ms});
            },
            "Host computing 90, Runtime set-up 10");
        row(
            "a callback that runs inside the call that sets it",
            [](SyntheticRun& run) {
                run.call(Function::clCreateContext, {0, 10 * ms});
                run.call(Function::clSetEventCallback, {10 * ms, 90 * ms});
                addSamples(run, {10 * ms, 90 * ms},
                           {{"check", "/home/user/solver.cpp", 7}, {.module = "/usr/lib/libpocl.so.2"}});
            },
            "Host computing 90, Runtime set-up 10");
        row(
            "a callback that holds up a launch",
            [](SyntheticRun& run) {
                addCallback(run, {10 * ms, 70 * ms});
                launchLate(run, 70 * ms);
            },
            "Host computing 80, Kernels 20");
        row(
            "a process that takes long to go",
            [](SyntheticRun& run) {
                run.call(Function::clCreateContext, {0, 10 * ms});
                run.setState(30 * ms, Ended);
            },
            "Runtime set-up 70, Host computing 20, Profiler 10");
    }

    void findsTheCause()
    {
        QFETCH(const Story, story);
        QFETCH(const QString, expected);
        const Workspace work;
        const TimeBudget budget = diagnosisOf(queryOf(work, story)).budget.value();
        QStringList parts;
        Nanoseconds sum = 0;
        for (const BudgetPart& part : budget.parts) {
            sum += part.time;
            if (const Nanoseconds rounded = (part.time + ms / 2) / ms; rounded > 0)
                parts << labelOf(part.category).untranslated() + ' ' + QString::number(rounded);
        }
        QStringList wanted = expected.split(", ");
        parts.sort();
        wanted.sort();
        QCOMPARE(parts.join(", "), wanted.join(", "));
        QCOMPARE(sum, 100 * ms);
    }

    void theSummaryOpensWithTheVerdict()
    {
        const Workspace work;
        const Query query = queryOf(work, everyKind);
        const QString rows = rowsOf(query, "summary", "", {"Section", "Name", "Value"});
        QCOMPARE(rows.section('\n', 0, 0), "Verdict|Finding|Bound by compiling: 40.0 ms of the 100 ms (40.0%), with "
                                           "40.0 ms in clBuildProgram, from host.cpp:974.");
        VERIFY_CONTAINS(rows, "|Bound By|Compiling\n");
        VERIFY_CONTAINS(rowsOf(query, "summary", "", {"Section", "Subject"}), "Hottest Source Line|host.cpp:974");
        const QList<Record> csv = parseCsv(work.cl({"-R", "time-budget", "-r", "r", "-format", "csv"}).out);
        QCOMPARE(csv.size(), qsizetype{categoryCount});
        QCOMPARE(csv[0]["Category"] + '|' + csv[0]["Time"] + '|' + csv[0]["Detail"],
                 "Compiling|0.040000000|40.0 ms in clBuildProgram, from host.cpp:974");
        QCOMPARE(csv[0]["Share"].toDouble(), 40.0);
    }

    void addsUpForAnyScheduleAndAnyPartOfIt()
    {
        for (unsigned seed = 1; seed <= 20; ++seed) {
            const Workspace work;
            SyntheticRun run;
            const Nanoseconds length = RandomSchedule(seed, 60).play(&run) + us;
            const Query whole{run.finalize(work.path("r"), length)};
            for (const TimeRange range : {TimeRange{0, length}, TimeRange{length / 3, length / 2}}) {
                const DiagnosisContext context(whole.during(range));
                QCOMPARE(timeBudgetOf(Schedule(context)).whole, range.length());
            }
        }
    }

    void aPauseHasARowOfItsOwn()
    {
        const Workspace work;
        const Query query = queryOf(work, [](SyntheticRun& run) {
            run.call(Function::clCreateContext, {0, 10 * ms});
            run.addFact(Fact::PausedAtNs, std::to_string(20 * ms));
            run.addFact(Fact::ResumedAtNs, std::to_string(90 * ms));
        });
        const QStringList rows = rowsOf(query, "time-budget", "", {"Category", "Time"}).split('\n');
        QCOMPARE(QStringList({rows[0], rows[1], rows[2], rows.last()}).join(", "),
                 "Host computing|20.0 ms, Runtime set-up|10.0 ms, Kernels|0 ns, Paused|70.0 ms");
    }

    void hostWorkIsNamedByTheUsersFunction()
    {
        const Workspace work;
        const Query query = queryOf(work, [](SyntheticRun& run) {
            run.call(Function::clCreateContext, {0, 10 * ms});
            addSamples(run, {10 * ms, 100 * ms},
                       {{.function = "__memmove_avx_unaligned", .module = "/usr/lib/libc.so.6"},
                        {"assemble", "/home/user/solver.cpp", 12}});
        });
        VERIFY_CONTAINS(diagnosisOf(query).findings.at(0).text, "with 90.0 ms in assemble, at solver.cpp:12.");
    }

    void aDecoratorDoesNotNameALibrarysWork()
    {
        const Workspace work;
        const Query query = queryOf(work, [](SyntheticRun& run) {
            run.call(Function::clCreateContext, {0, 10 * ms});
            addSamples(run, {10 * ms, 100 * ms},
                       {{"sort", "/usr/lib/python3/dist-packages/numpy/core.py", 5, "[python]"},
                        {"dispatch.<locals>.public_api", "/usr/lib/python3/dist-packages/numpy/o.py", 9, "[python]"},
                        {"solve", "/home/user/solver.py", 12, "[python]"}});
        });
        VERIFY_CONTAINS(diagnosisOf(query).findings.at(0).text, "in sort in solve, at solver.py:12.");
    }

    void overloadIsSaidFirstAndOnlyIfOthersCausedIt()
    {
        const auto firstSentence = [](Nanoseconds others, wire::ThreadState state) {
            const Workspace work;
            SyntheticRun run;
            run.setState(0, Running);
            run.call(Function::clCreateContext, {0, 10 * ms});
            run.setState(400 * ms, state);
            run.addFact(Fact::OthersCpuTimeNs, std::to_string(others));
            run.addFact(Fact::UsableCpus, "2");
            return rowsOf({run.finalize(work.path("r"), 1000 * ms)}, "summary", "", {"Value"}).section('\n', 0, 0);
        };
        VERIFY_CONTAINS(
            firstSentence(1600 * ms, Preempted),
            "overloaded: other programs had 80.0% of the CPUs. This program's threads waited for a core 60.0%");
        VERIFY_CONTAINS(firstSentence(10 * ms, Preempted), "Bound by waiting for a core");
        VERIFY_CONTAINS(firstSentence(1000 * ms, Running), "Bound by computing on the host");
    }

    void aFailureLeadsTheSummaryAndTheAdvice()
    {
        const Workspace work;
        const Query query = queryOf(work, [](SyntheticRun& run) {
            everyKind(run);
            run.addFact(Fact::ExitSignal, "11");
        });
        const QString failure = "The program was ended by signal 11 (SIGSEGV).";
        const QString rows = rowsOf(query, "summary", "", {"Section", "Name", "Value"});
        QCOMPARE(rows.section('\n', 0, 0), "Verdict|Problem|" + failure);
        QCOMPARE(rows.count(failure), 1);
        QCOMPARE(adviceListOf(query).verdict.at(0).text, failure);
    }

    void theSummaryExplainsTheTwoTimesOfABuild()
    {
        const Workspace work;
        const Query query = queryOf(work, [](SyntheticRun& run) { run.build({0, 90 * ms}, "", 30 * ms); });
        const QString rows = rowsOf(query, "summary", "", {"Value"});
        VERIFY_CONTAINS(rows, "with 60.0 ms in clBuildProgram");
        VERIFY_CONTAINS(rows, "clBuildProgram: 90.0 ms.\nThe calls that build programs include 30.0 ms");
    }

    void aComparisonLeavesOutTheProfilerAndWarnsOfOverload()
    {
        const Workspace work;
        const auto runWith = [&](const QString& name, Nanoseconds linesTime, bool isOverloaded) {
            SyntheticRun run;
            const Nanoseconds built = 10 * ms + linesTime;
            run.build({0, built}, "", linesTime);
            run.enqueue({.kernel = "blur", .run = {built + 10 * us, built + 90 * ms - us}});
            run.finish(1, {built + us, built + 90 * ms});
            if (isOverloaded)
                run.addFact(Fact::OthersCpuTimeNs, std::to_string(built + 90 * ms));
            return Query{run.finalize(work.path(name), built + 90 * ms)};
        };
        const Query warm = runWith("warm", 5 * ms, false);
        const RunComparison comparison = compareRuns(runWith("cold", 900 * ms, true), warm);
        QCOMPARE(comparison.headline, "B takes about as long: from 100 ms to 100 ms.");
        QCOMPARE(comparison.trend, Trend::None);
        QCOMPARE(comparison.explanation, "That leaves out the profiler's own time: 900 ms in A, and 5.00 ms in B.");
        VERIFY_CONTAINS(comparison.caveats.join('\n'), "overloaded during 'cold'");
        VERIFY_NONE(compareRuns(warm, warm).caveats);
    }

    void aComparisonNamesWorkThatOnlyOneRunHas()
    {
        const Workspace work;
        const auto runWith = [&](const QString& name, Nanoseconds blurTime, bool sharpens) {
            SyntheticRun run;
            run.enqueue({.kernel = "blur", .run = {ms, ms + blurTime}});
            if (sharpens)
                run.enqueue({.kernel = "sharpen", .run = {30 * ms, 90 * ms}});
            return Query{run.finalize(work.path(name), 100 * ms)};
        };
        const Query both = runWith("both", 10 * ms, true);
        const Query one = runWith("one", 20 * ms, false);
        VERIFY_CONTAINS(compareRuns(both, one).explanation, "60.0 ms of sharpen are in A alone.");
        VERIFY_CONTAINS(compareRuns(one, both).explanation, "60.0 ms of sharpen are in B alone.");
    }

    void aHostStepSaysIfItsCallIsOnlyAPartOfIt()
    {
        const auto firstStep = [](Story story) {
            const Workspace work;
            return rowsOf(queryOf(work, story), "critical-path", "step", {"Step"}).section('\n', 0, 0);
        };
        QCOMPARE(firstStep(everyKind), "Host in clBuildProgram and elsewhere");
        QCOMPARE(firstStep([](SyntheticRun& run) {
                     run.build({us, 10 * ms - us}, "");
                     launchLate(run, 11 * ms);
                 }),
                 "Host in clBuildProgram");
    }

    void aWorkerThatCompilesCountsAsTheCpu()
    {
        const Workspace work;
        const Query query = queryOf(work, [](SyntheticRun& run) {
            launchLate(run, 50 * ms, cpuQueue);
            run.onThread(101);
            run.setState(20 * ms, Running);
            addSamples(run, {20 * ms, 50 * ms},
                       {{.module = "/usr/lib/libLLVM-15.so.1"}, {.module = "/usr/lib/libpocl-devices-pthread.so"}});
            run.setState(90 * ms, Blocked);
        });
        // The main thread works for 20 ms, and the worker runs the kernel straight after compiling it.
        const QStringList rows = rowsOf(query, "concurrency", "state", {"State", "Time"}).split('\n');
        QCOMPARE(rows.mid(0, 2).join(", "), "CPU only|50.0 ms, Device only|40.0 ms");
    }

    void longNamesAreShortened()
    {
        QCOMPARE(
            shortened("Sim::Start()::{lambda(sycl::_V1::handler&)#1}::operator()(sycl::_V1::handler&) const::force"),
            "Sim::Start()::force");
        QCOMPARE(shortened("monitor<viennacl::vector<float, 1u>, float> in solve<float>"),
                 "monitor<...> in solve<float>");
        QCOMPARE(shortened("<module>"), "<module>");
    }
};

QTEST_GUILESS_MAIN(TimeBudgetTest)
#include "time_budget_test.moc"
