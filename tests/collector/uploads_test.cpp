// Checksums of uploads, and pageable memory.
#include "tests/support/conversation.h"
#include "tests/support/optional_parts.h"

using namespace queuescope;
using namespace queuescope::test;

namespace {

/// Holds the uploads and downloads against lines of "NAME,CHECKSUM,PAGEABLE", as tests/targets/sites/uploads prints.
void compareTransfers(const ResultPointer& result, const QStringList& expected)
{
    std::vector<Command> transfers = commandsOf(result);
    std::erase_if(transfers, [&](const Command& command) {
        const Activity activity = result->catalogue().tasks[command.task].activity;
        return activity != Activity::Upload && activity != Activity::Download;
    });
    QCOMPARE(std::ssize(transfers), expected.size());
    QMap<std::uint32_t, QString> words;
    for (qsizetype index = 0; index < expected.size(); ++index) {
        const Command& transfer = transfers[index];
        QString word = "none";
        if (const QString wanted = expected[index].section(',', -2, -2); transfer.checksum) {
            if (!words.contains(*transfer.checksum))
                words[*transfer.checksum] = wanted == "none" || words.values().contains(wanted) ? "another" : wanted;
            word = words[*transfer.checksum];
        }
        QCOMPARE(expected[index].section(',', 0, -3) + ',' + word + (transfer.usesPageableMemory ? ",1" : ",0"),
                 expected[index]);
    }
}

} // namespace

class UploadsTest : public QObject {
    Q_OBJECT

private slots:
    void followsOpenCl()
    {
        Workspace work;
        const ResultPointer result = work.profile({target("uploads")});
        QVERIFY2(work.lastRun.status == 0, qPrintable(work.lastRun.err));
        compareTransfers(result, work.lastRun.out.trimmed().split('\n'));
    }

    void knowsWhatWasMappedInAPause()
    {
        const Workspace work;
        Conversation collection(work, {program("queuescope-cl"), "-collect", "gpu-offload", "-start-paused", "-r", "r",
                                       "--", target("uploads"), "later"});
        QCOMPARE(collection.readLine(), "mapped");
        steer(work, "resume");
        QCOMPARE(collection.finish().status, 0);
        compareTransfers(std::make_shared<const Result>(work.path("r")), {"mapped,zeros,0", "plain,zeros,1"});
    }

    void callsNothingPageableAfterAnAttach()
    {
        const Workspace work;
        Conversation uploads(work, {program("queuescope-cl"), "-dormant", "--", target("uploads"), "later"});
        QCOMPARE(uploads.readLine(), "mapped");
        Attached collection(work, "r", uploads);
        QCOMPARE(uploads.finish().status, 0);
        compareTransfers(collection.result(), {"mapped,zeros,0", "plain,zeros,0"});
    }

    void followsUnifiedSharedMemory()
    {
        const QStringList command = inRuntime("QUEUESCOPE_TEST_INTEL_PREFIX", {target("uploads"), "usm"});
        if (command.isEmpty())
            SKIP_WITHOUT_OPTIONAL_PART();
        Workspace work;
        const ResultPointer result = work.profile(command);
        QVERIFY2(work.lastRun.status == 0, qPrintable(work.lastRun.err));
        compareTransfers(result, work.lastRun.out.trimmed().split('\n'));
    }

    void followsLevelZero()
    {
        Workspace work;
        work.setVariable("ZE_ENABLE_ALT_DRIVERS", target("../doubles/liblevel_zero_driver.so"));
        const ResultPointer result = work.profile({target("level_zero_sites")});
        QCOMPARE(work.lastRun.status, 0);
        compareTransfers(result, {"image,image,1", "changed behind it,image,1", "changed at its end,image changed,1",
                                  "plain,zeros,1", "the same from elsewhere,zeros,1", "to another offset,offset,1",
                                  "changed,changed,1", "from host USM,pinned,0", "download,none,1",
                                  "from its target,none,1", "after the host's signal,none,1", "in a list,none,1"});
    }
};

QTEST_GUILESS_MAIN(UploadsTest)
#include "uploads_test.moc"
