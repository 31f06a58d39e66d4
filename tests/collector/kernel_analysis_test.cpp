// Capturing launches and replaying them on CPU runtimes. The sampling itself needs an NVIDIA GPU.
#include "tests/support/captures.h"
#include "tests/support/checks.h"
#include "tests/support/report_rows.h"
#include "tests/support/workspace.h"

#include <QTest>

using namespace queuescope;
using namespace queuescope::test;

namespace {

const QStringList analysis{"-collect", "kernel-analysis"};
const QString intelVariable = "QUEUESCOPE_TEST_INTEL_PREFIX";

QString analysesOf(const ResultPointer& result, const QStringList& columns = {"Computing Task", "Output"})
{
    return rowsOf({result}, "kernel-analysis", "", columns);
}

} // namespace

class KernelAnalysisTest : public QObject {
    Q_OBJECT

private slots:
    void replaysHardArgumentsWithTheSameOutput_data()
    {
        QTest::addColumn<QString>("prefix");
        QTest::newRow("default") << QString();
        QTest::newRow("current PoCL") << "QUEUESCOPE_TEST_POCL_PREFIX";
        QTest::newRow("Intel's runtime") << intelVariable;
    }

    void replaysHardArgumentsWithTheSameOutput()
    {
        QFETCH(const QString, prefix);
        QStringList command{target("known_lines"), "arguments"};
        if (!prefix.isEmpty())
            command = inRuntime(qPrintable(prefix), command);
        if (command.isEmpty())
            QSKIP(qPrintable("Set " + prefix + " to where that runtime is installed."));
        Workspace work;
        const QString bare = work.run(command).out;
        const ResultPointer result =
            work.profile(command, analysis + QStringList{"-knob", "computing-tasks-of-interest=arg*"});
        QCOMPARE(work.lastRun.out, bare + bare);
        QCOMPARE(analysesOf(result, {"Computing Task", "Instance Count", "Output"}), "arguments|5|same");
        VERIFY_CONTAINS(analysesOf(result, {"Note"}), "cannot sample");
        // The timeline is that of the first run alone.
        QCOMPARE(commandsOf(result, "arguments").size(), 5U);
        const QFileInfo captures(QFileInfo(result->filePath()).path() + "/captures");
        QVERIFY(captures.isDir() && !captures.permission(QFile::ReadOther));
    }

    void leavesOutKernelsThatDoNotMatter()
    {
        Workspace work;
        const ResultPointer result = work.profile({target("known_lines"), "split"}, analysis);
        QCOMPARE(analysesOf(result), "split|same");
        QVERIFY(result->catalogue().analysedKernels.begin()->launch > 1);
    }

    void analysesEachBuildOfAKernel_data()
    {
        QTest::addColumn<QString>("script");
        QTest::newRow("one process") << "$0 builds -DSTEP=1 -DSTEP=2 -DSTEP=1";
        QTest::newRow("two processes") << "$0 builds -DSTEP=1 -DSTEP=1; $0 builds -DSTEP=2";
    }

    void analysesEachBuildOfAKernel()
    {
        QFETCH(const QString, script);
        Workspace work;
        const ResultPointer result =
            work.profile({"sh", "-c", script, target("hard_captures")},
                         analysis + QStringList{"-knob", "computing-tasks-of-interest=builds"});
        QStringList rows = analysesOf(result, {"Computing Task", "Instance Count", "Output"}).split('\n');
        rows.sort();
        QCOMPARE(rows.join(", "), "builds [-DSTEP=1]|2|same, builds [-DSTEP=2]|1|same");
    }

    void aCallbackMayFreeMemoryThatIsBeingSaved()
    {
        Workspace work;
        // PoCL's only thread then has to run both the callback and our reads.
        const ResultPointer result =
            work.profile({"env", "POCL_MAX_PTHREAD_COUNT=1", target("hard_captures"), "freeing"}, analysis);
        QCOMPARE(work.lastRun.out, "freed\nfreed\n");
        VERIFY_CONTAINS(analysesOf(result, {"Note"}), "freed some of its memory during the capture");
    }

    void replaysEachKindOfMemoryAndProgram_data()
    {
        QTest::addColumn<QString>("prefix");
        QTest::addColumn<QString>("scenario");
        QTest::addColumn<QString>("contents");
        const std::map<QString, QString> scenarios{
            {"images", "1 source; 2 buffer, 6 image"}, {"coarse", "1 source; 1 buffer, 8 coarse"},
            {"fine", "1 source; 1 buffer, 8 fine"},    {"linked", "2 source; 1 buffer"},
            {"binary", "1 binary; 1 buffer"},
        };
        for (const auto& [scenario, contents] : scenarios) {
            QTest::addRow("%s", qPrintable(scenario)) << QString() << scenario << contents;
            QTest::addRow("%s on Intel's runtime", qPrintable(scenario)) << intelVariable << scenario << contents;
        }
        QTest::newRow("usm") << intelVariable << "usm"
                             << "1 source; 1 buffer, 3 host, 2 device, 3 shared";
    }

    void replaysEachKindOfMemoryAndProgram()
    {
        QFETCH(const QString, prefix);
        QFETCH(const QString, scenario);
        QFETCH(const QString, contents);
        QStringList command{target("hard_captures"), scenario};
        if (!prefix.isEmpty())
            command = inRuntime(qPrintable(prefix), command);
        if (command.isEmpty())
            QSKIP(qPrintable("Set " + prefix + " to where that runtime is installed."));
        Workspace work;
        const Run bare = work.run(command);
        QVERIFY2(bare.status == 0, qPrintable(bare.err));
        const ResultPointer result = work.profile(command, analysis);
        QCOMPARE(work.lastRun.out, bare.out + bare.out);
        QVERIFY2(analysesOf(result, {"Output"}) == "same", qPrintable(analysesOf(result, {"Output", "Note"})));
        QCOMPARE(contentsOf(capturedLaunchOf(result)), contents);
    }

    void keepsTheNamesOfArguments()
    {
        Workspace work;
        const wire::CapturedLaunch launch =
            capturedLaunchOf(work.profile({target("hard_captures"), "coarse"}, analysis));
        QStringList parameters;
        for (const wire::CapturedArgument& argument : launch.arguments)
            parameters << QString::fromStdString(argument.typeName + ' ' + argument.name);
        QCOMPARE(parameters.join(", "), "int* v, int* inside, int* none, Walk walk");
        QCOMPARE(launch.arguments[1].offset, 1024U);
    }

    void replaysSycl()
    {
        const QStringList command = inRuntime(qPrintable(intelVariable), {"./captured"});
        if (command.isEmpty())
            QSKIP("Needs DPC++ under QUEUESCOPE_TEST_INTEL_PREFIX.");
        Workspace work;
        const Run build = work.run({qEnvironmentVariable(qPrintable(intelVariable)) + "/bin/icpx", "-fsycl", "-O1",
                                    "-x", "c++", QString(SOURCES) + "captured.sycl", "-o", "captured"});
        QVERIFY2(build.status == 0, qPrintable(build.err));
        const QString bare = work.run(command).out;
        // SYCL passes a buffer along with specialisation constants.
        const std::map<QString, QString> kernels{{"gather", "1 SPIR-V; 1 buffer, 1 host, 2 device, 1 shared"},
                                                 {"reverse", "1 SPIR-V; 1 buffer"}};
        for (const auto& [kernel, contents] : kernels) {
            const ResultPointer result =
                work.profile(command, analysis + QStringList{"-knob", "computing-tasks-of-interest=" + kernel});
            QCOMPARE(work.lastRun.out, bare + bare);
            QCOMPARE(analysesOf(result), kernel + "|same");
            QCOMPARE(contentsOf(capturedLaunchOf(result)), contents);
        }
    }

    void saysWhyAKernelCannotBeCaptured_data()
    {
        QTest::addColumn<QString>("scenario");
        QTest::addColumn<QString>("reason");
        QTest::newRow("variables") << "variables"
                                   << "its program has program-scope variables";
        QTest::newRow("system") << "system"
                                << "a pointer that is not into SVM or USM";
    }

    void saysWhyAKernelCannotBeCaptured()
    {
        QFETCH(const QString, scenario);
        QFETCH(const QString, reason);
        const QStringList command = inRuntime(qPrintable(intelVariable), {target("hard_captures"), scenario});
        if (command.isEmpty())
            QSKIP("Needs Intel's CPU runtime under QUEUESCOPE_TEST_INTEL_PREFIX.");
        Workspace work;
        const ResultPointer result = work.profile(command, analysis);
        QCOMPARE(analysesOf(result, {"Output", "Replay Time", "Samples"}), "failed||");
        VERIFY_CONTAINS(analysesOf(result, {"Note"}), reason);
        VERIFY_CONTAINS(rowsOf({result}, "summary", "", {"Value"}), "have no device time");
    }

    void aLaunchThatWaitsForTheProgramDoesNotHangIt()
    {
        Workspace work;
        const QString bare = work.run({target("known_lines"), "gated"}).out;
        const ResultPointer result = work.profile({target("known_lines"), "gated"}, analysis);
        QCOMPARE(work.lastRun.out, bare + bare);
        VERIFY_CONTAINS(analysesOf(result, {"Note"}), "did not end in time");
    }

    void aCallbackIsNotMadeToWait()
    {
        Workspace work;
        const ResultPointer result = work.profile({target("known_lines"), "callback"}, analysis);
        VERIFY_CONTAINS(analysesOf(result, {"Note"}), "launched from a callback");
    }

    void saysIfTheSecondRunDiffers()
    {
        Workspace work;
        const ResultPointer result = work.profile(
            {"sh", "-c", "[ -e ran ] && exit 3; touch ran; \"$0\" split", target("known_lines")}, analysis);
        VERIFY_CONTAINS(analysesOf(result, {"Note"}), "the second run made fewer than");
        VERIFY_CONTAINS(result->catalogue().allFacts(Fact::Warning).join(' '), "another status");
    }

    void refusesToCountAsWell()
    {
        const Workspace work;
        const Run run = work.cl(analysis + QStringList{"-knob", "kernel-lines=counts", "--", "true"});
        QVERIFY(run.status != 0);
        VERIFY_CONTAINS(run.err, "starts and traces the program twice");
    }
};

QTEST_GUILESS_MAIN(KernelAnalysisTest)
#include "kernel_analysis_test.moc"
