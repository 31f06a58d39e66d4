// Capturing launches and replaying them on CPU runtimes. The sampling itself needs an NVIDIA GPU.
#include "tests/support/checks.h"
#include "tests/support/report_rows.h"
#include "tests/support/workspace.h"

#include <QTest>

using namespace queuescope;
using namespace queuescope::test;

namespace {

const QStringList analysis{"-collect", "kernel-analysis"};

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
        QTest::newRow("Intel's runtime") << "QUEUESCOPE_TEST_INTEL_PREFIX";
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

    void saysWhyAKernelCannotBeCaptured()
    {
        Workspace work;
        const ResultPointer result = work.profile(
            {target("known_lines"), "pixels"}, analysis + QStringList{"-knob", "computing-tasks-of-interest=pixels"});
        QCOMPARE(analysesOf(result, {"Output", "Replay Time", "Samples", "Note"}),
                 "failed|||it takes an image or a pipe, which cannot be captured");
        VERIFY_CONTAINS(rowsOf({result}, "summary", "", {"Value"}), "The lines of pixels have no device time");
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
