// What-ifs, against schedules that are really played again with the change.
#include "model/diagnosis/what_if.h"
#include "tests/support/checks.h"
#include "tests/support/random_schedule.h"
#include "tests/support/report_rows.h"
#include "tests/support/workspace.h"

#include <QTest>

using namespace queuescope;
using namespace queuescope::test;

namespace {

constexpr Nanoseconds us = 1000;
constexpr Nanoseconds ms = 1000 * us;

/// After a build of 10 ms and an upload of 10 ms, `blur` runs for 60 ms beside `sum`, which takes 40 ms.
void saveTwoKernels(const Workspace& work)
{
    SyntheticRun run;
    run.setState(0, wire::ThreadState::Running);
    run.build({0, 10 * ms}, "");
    const wire::Handle upload = run.enqueue({.run = {10 * ms, 20 * ms}, .bytes = 8});
    run.enqueue({.kernel = "blur", .run = {20 * ms, 80 * ms}});
    run.enqueue({.kernel = "sum", .run = {20 * ms, 60 * ms}, .queue = 2, .after = {upload}});
    run.finishDevice({11 * ms, 80 * ms + 1});
    QVERIFY(run.finalize(work.path("r"), 100 * ms));
}

Run whatIf(const Workspace& work, const QStringList& scales)
{
    QStringList words{"-report", "what-if", "-r", "r", "-format", "csv"};
    for (const QString& scale : scales)
        words << "-scale" << scale;
    return work.cl(words);
}

QString savingsOf(const Run& run)
{
    QStringList rows;
    for (const Record& row : parseCsv(run.out)) {
        rows << QString("%1|%2|%3")
                    .arg(row["Scenario"])
                    .arg(qRound(row["Elapsed Time"].toDouble() * 1000))
                    .arg(qRound(row["Saving"].toDouble() * 1000));
    }
    return rows.join(", ");
}

} // namespace

class WhatIfTest : public QObject {
    Q_OBJECT

private slots:
    void agreesWithPlayingTheScheduleAgain()
    {
        constexpr std::size_t count = 40;
        constexpr Nanoseconds extra = 300 * us;
        for (unsigned seed = 1; seed <= 20; ++seed) {
            const Workspace work;
            const RandomSchedule played(seed, count);
            SyntheticRun run;
            const Nanoseconds length = played.play(&run);
            const DiagnosisContext context({run.finalize(work.path("r"), length + us)});
            const Schedule schedule(context);
            QCOMPARE(savingOf(schedule, scaling(1, [](const Charge&) { return true; })), 0);
            for (std::size_t index = 0; index < count; ++index) {
                const Command& command = context.trace.commands[index];
                const double factor = 1 + static_cast<double>(extra) / static_cast<double>(command.span.length());
                const auto isItsRun = [&](const Charge& charge) {
                    return charge.runsCommand() && charge.command == &command;
                };
                QCOMPARE(savingOf(schedule, scaling(factor, isItsRun)), length - played.play(nullptr, index, extra));
            }
        }
    }

    void anotherPathLimitsTheSaving()
    {
        const Workspace work;
        saveTwoKernels(work);
        QCOMPARE(savingsOf(whatIf(work, {"blur=0.5"})), "As recorded|100|0, blur=0.5|80|20");
        VERIFY_CONTAINS(work.cl({"-report", "what-if", "-r", "r"}).out, "blur in 50% of the time");
        QCOMPARE(savingsOf(whatIf(work, {"sum=0.5", "blur=0.5"})),
                 "As recorded|100|0, sum=0.5|100|0, blur=0.5|80|20, All changes|70|30");
        QCOMPARE(savingsOf(whatIf(work, {"sum=2"})), "As recorded|100|0, sum=2|120|-20");
    }

    void takesFunctionsAndCategories()
    {
        const Workspace work;
        saveTwoKernels(work);
        QCOMPARE(savingsOf(whatIf(work, {"clBuildProgram=0", "clEnqueueWriteBuffer=0.5", "host-computing=0.5"})),
                 "As recorded|100|0, clBuildProgram=0|90|10, clEnqueueWriteBuffer=0.5|95|5, "
                 "host-computing=0.5|90|10, All changes|75|25");
        VERIFY_CONTAINS(savingsOf(whatIf(work, {})), "blur=0.5|80|20, Transfers=0|90|10, Compiling=0|90|10");
    }

    void takesAHostFunctionWithWhatItCalls()
    {
        const Workspace work;
        SyntheticRun run;
        run.setState(0, wire::ThreadState::Running);
        run.build({0, 20 * ms}, "");
        for (Nanoseconds now = 21 * ms; now < 100 * ms; now += 2 * ms) {
            run.setStack(
                {{now < 80 * ms ? "assemble" : "print", "/home/user/main.cpp", 3}, {"main", "/home/user/main.cpp", 9}});
            run.addSample(now, 2 * ms);
        }
        QVERIFY(run.finalize(work.path("r"), 100 * ms));
        QCOMPARE(savingsOf(whatIf(work, {"assemble=0.5"})), "As recorded|100|0, assemble=0.5|70|30");
        QCOMPARE(savingsOf(whatIf(work, {"main=0.5"})), "As recorded|100|0, main=0.5|60|40");
        VERIFY_CONTAINS(whatIf(work, {"asemble=2"}).err, "Did you mean 'assemble'?");
    }

    void refusesBadScales()
    {
        const Workspace work;
        saveTwoKernels(work);
        for (const char* scale : {"blur", "blur=", "=2", "blur=-1", "blur=nan", "blur=inf", "blur=0,5", "blur=101"}) {
            const Run run = whatIf(work, {scale});
            QCOMPARE(run.status, 2);
            VERIFY_CONTAINS(run.err, "-scale takes NAME=FACTOR");
        }
        VERIFY_CONTAINS(whatIf(work, {"blurr=2"}).err, "Did you mean 'blur'?");
        VERIFY_CONTAINS(work.cl({"-R", "summary", "-r", "r", "-scale", "blur=2"}).err, "only with -report what-if");
    }
};

QTEST_GUILESS_MAIN(WhatIfTest)
#include "what_if_test.moc"
