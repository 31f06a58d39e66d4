// Causes and advice, for real programs whose faults are known.
#include "model/diagnosis/critical_path.h"
#include "model/reports/reports.h"
#include "tests/support/anti_patterns.h"
#include "tests/support/checks.h"
#include "tests/support/free_cores.h"

#include <QTest>

using namespace queuescope;
using namespace queuescope::test;

class AdviceTest : public QObject {
    Q_OBJECT

private slots:
    void init()
    {
        if (!hasTwoFreeCores())
            QSKIP("Needs two cores that nothing else uses.");
    }

    void findsAFaultAndNotItsFixedVersion_data()
    {
        QTest::addColumn<QString>("rule");
        for (const AntiPattern& antiPattern : antiPatterns)
            QTest::newRow(antiPattern.name) << antiPattern.rule;
    }

    void findsAFaultAndNotItsFixedVersion()
    {
        QFETCH(QString, rule);
        const QString antiPattern = QTest::currentDataTag();
        Workspace work;
        const Table found = adviceOfRule(profileScenario(work, antiPattern, "faulty"), rule);
        if (work.lastRun.status == unsupportedStatus)
            QSKIP("Needs a CPU device with two cores.");
        QVERIFY(found.rowCount() > 0);
        // Setting an argument has no call site, a leak has no one place, and burn() is in a header.
        if (!QStringList{"fail", "leak", "host"}.contains(antiPattern))
            VERIFY_CONTAINS(exact(found.at(0, found.column("Location"))), "anti_patterns.cpp:");
        const Table fixed = adviceOfRule(profileScenario(work, antiPattern, "fixed"), rule);
        QCOMPARE(fixed.rowCount() == 0 ? QString() : exact(fixed.at(0, fixed.column("Evidence"))), QString());
    }

    void namesTheCauseOfEachGap()
    {
        Workspace work;
        const ResultPointer result = profileScenario(work, "idle", "faulty");
        if (work.lastRun.status == unsupportedStatus)
            QSKIP("Needs a CPU device with two cores.");
        const std::vector<Command> commands = commandsOf(result, "work");
        const Query query{
            result,
            {.time = TimeRange{std::max(commands[0].span.end, commands[1].span.end), commands.back().span.end},
             .queues = Choice<QueueId>::of(commands[0].queue)}};
        const Table all = findReport("idle-gaps").grouping().build(query).limited(5);
        const Table gaps = all.sorted(all.column("Start"), Qt::AscendingOrder);
        QStringList causes;
        for (std::size_t row = 0; row < gaps.rowCount(); ++row)
            causes << exact(gaps.at(row, gaps.column("Cause")));
        QCOMPARE(causes.join(", "), "Host computing, Host blocked, Program build, Dependency, User event");
        VERIFY_CONTAINS(exact(gaps.at(3, gaps.column("Detail"))),
                        QString("work #%1 on Queue 2").arg(commands[5].id.number));
        VERIFY_CONTAINS(exact(gaps.at(0, gaps.column("Detail"))), "burn");
    }

    void theCriticalPathFollowsAJoin()
    {
        Workspace work;
        const ResultPointer result = profileScenario(work, "join", "faulty");
        if (work.lastRun.status == unsupportedStatus)
            QSKIP("Needs a CPU device with two cores.");
        const Table slack = findReport("critical-path").grouping("instance").build({result});
        for (const char* launchedByAThread : {"5", "7"}) {
            QVERIFY(sumOf(slack, "Duration", {{"Instance", launchedByAThread}}) > 0);
            QCOMPARE(sumOf(slack, "Slack", {{"Instance", launchedByAThread}}), 0);
        }
    }

    void theCriticalPathFollowsABarrier()
    {
        Workspace work;
        const ResultPointer result = profileScenario(work, "barrier", "faulty");
        if (work.lastRun.status == unsupportedStatus)
            QSKIP("Needs a CPU device with two cores.");
        const DiagnosisContext context({result});
        const std::vector<Command>& commands = context.trace.commands;
        QCOMPARE(commands.size(), 8U); // The first two fill the buffers as they are made.
        const Blocker& afterBarrier = context.dependencies.blockers.back();
        QCOMPARE(afterBarrier.by, &commands[4]);
        QCOMPARE(afterBarrier.edge, EdgeKind::QueueOrder);
        const std::vector<Nanoseconds> slack = criticalPathOf(context).slack;
        QCOMPARE(slack[4], 0);
        QVERIFY(slack[5] > 0);
    }

    void workersCountAsTheirDevice()
    {
        Workspace work;
        const ResultPointer result = profileScenario(work, "underfill", "faulty");
        if (work.lastRun.status == unsupportedStatus)
            QSKIP("Needs a CPU device with two cores.");
        const Table states =
            findReport("concurrency").grouping().build({result, {.time = commandsOf(result).back().span}});
        QVERIFY(sumOf(states, "Share", {{"State", "Device only"}}) > 95);
        QVERIFY(std::abs(sumOf(states, "Share") - 100) < 0.01);
    }

    void theSampleIsDiagnosed()
    {
        Workspace work;
        // A first run compiles at its first launch, which makes the turns too small a share of it to be named.
        work.profile({program("queuescope-split-product")});
        const ResultPointer result = work.profile({program("queuescope-split-product")});
        QVERIFY2(work.lastRun.status == 0, qPrintable(work.lastRun.err));
        VERIFY_CONTAINS(work.lastRun.out, "There is no GPU");
        QCOMPARE(adviceOfRule(result, "Uneven split").rowCount(), 1U);
        QCOMPARE(adviceOfRule(result, "Devices take turns").rowCount(), 1U);
    }
};

QTEST_GUILESS_MAIN(AdviceTest)
#include "advice_test.moc"
