// Starting, steering and ending a collection in the window.
#include "app/collection/result_files.h"
#include "app/gui/dialogs/launch_dialog.h"
#include "app/gui/pages/output_view.h"
#include "app/gui/settings/requests.h"
#include "model/import/resolve_again.h"
#include "tests/support/checks.h"
#include "tests/support/conversation.h"
#include "tests/support/window_fixture.h"

#include <QLineEdit>
#include <QMessageBox>
#include <QTreeWidget>

using namespace queuescope;
using namespace queuescope::test;

class CollectingTest : public QObject, private WindowFixture {
    Q_OBJECT

private slots:
    void init() { openWindow(); }
    void cleanup() { m_window.reset(); }

    void launchesShowsOutputAndStops()
    {
        writeFile(m_work.path("my app"),
                  "#!/bin/sh\n\"$1\"\nprintf '\\033[1m1%%\\r%s in %s\\n' \"$GREETING\" \"$2\"\nsleep 600\n", true);
        clickButton(*m_window, "New Analysis");
        auto* dialog = visibleChild<LaunchDialog>(*m_window);
        QTest::keyClicks(dialog->findChild<QWidget*>("program"), "./my app");
        QTest::keyClicks(dialog->findChild<QWidget*>("arguments"), '"' + target("links_loader") + "\" 'two words");
        VERIFY_CONTAINS(visibleText(*dialog), "quote is not closed");
        QTest::keyClicks(dialog->findChild<QWidget*>("arguments"), "'");
        dialog->findChild<QLineEdit*>("workingFolder")->insert(m_work.path());
        QTest::keyClicks(dialog->findChild<QWidget*>("environment"), "GREETING=hello there");
        QTest::keyClick(dialog->findChild<QWidget*>("enable-gpu-usage"), Qt::Key_Space);
        const QString commandLine = dialog->findChild<QPlainTextEdit*>("commandLine")->toPlainText();
        QVERIFY(commandLine.startsWith("env 'GREETING=hello there' queuescope-cl -collect "));
        VERIFY_CONTAINS(commandLine, " -knob enable-gpu-usage=false -app-working-dir '" + m_work.path());
        clickButton(*dialog, "&Start");

        QTRY_COMPARE_WITH_TIMEOUT(visibleChild<OutputView>(*m_window)->toPlainText(), "hello there in two words\n",
                                  60'000);
        QTRY_VERIFY(m_window->currentPage()->canSteer());
        VERIFY_CONTAINS(visibleText(*m_window->currentPage()), "Raw Size\n");
        clickButton(*m_window->currentPage(), "Mark");
        clickButton(*m_window->currentPage(), "Pause");
        VERIFY_CONTAINS(m_work.cl({"-command", "status", "-r", m_window->currentPage()->path()}).out, "State: Paused");
        QCOMPARE(m_work.cl({"-command", "resume", "-r", m_window->currentPage()->path()}).status, 0);
        QTRY_VERIFY(!m_window->currentPage()->isPaused());
        clickButton(*m_window->currentPage(), "Stop");
        QTRY_VERIFY_WITH_TIMEOUT(m_window->currentPage()->tabs(), 60'000);
        settle();
        VERIFY_CONTAINS(visibleText(*m_window), "Paused Time");
        QVERIFY(m_window->currentPage()->tabs()->selection().catalogue().numberFact(Fact::MarkAtNs));
        VERIFY_CONTAINS(visibleText(*m_window), "The collection was stopped");
        QCOMPARE(commandsOf(selection().result()).size(), 3U);

        clickButton(*m_window, "New Analysis");
        QCOMPARE(visibleChild<LaunchDialog>(*m_window)->findChild<QPlainTextEdit*>("commandLine")->toPlainText(),
                 commandLine);
    }

    void findsAProcessAttachesAndDetaches()
    {
        Conversation running(m_work,
                             {program("queuescope-cl"), "-dormant", "--", target("steered"), "<b>" + m_work.path()});
        running.launch("twice");
        clickButton(*m_window, "New Analysis");
        auto* dialog = visibleChild<LaunchDialog>(*m_window);
        clickButton(*dialog, "to a running process");
        VERIFY_CONTAINS(visibleText(*dialog), "Choose the process");
        dialog->findChild<QLineEdit*>("process")->insert("<B>" + m_work.path());
        QCOMPARE(visibleChild<QTreeWidget>(*dialog)->selectedItems().at(0)->text(2), "OpenCL, dormant");
        QCOMPARE(dialog->request().targetPid, QString::number(running.pid()));
        dialog->findChild<QLineEdit*>("machine")->insert("-oProxyCommand=x");
        VERIFY_CONTAINS(visibleText(*dialog), "A remote machine is named as");
        dialog->findChild<QLineEdit*>("machine")->setText("me@node");
        VERIFY_CONTAINS(dialog->request().commandLine(), "-target-system ssh:me@node -target-process '<B>");
        dialog->findChild<QLineEdit*>("machine")->clear();
        clickButton(*dialog, "&Start");

        QTRY_VERIFY_WITH_TIMEOUT(visibleText(*m_window).contains("Attached to process"), 60'000);
        running.launch("twice");
        clickButton(*m_window->currentPage(), "Detach");
        QTRY_VERIFY_WITH_TIMEOUT(m_window->currentPage()->tabs(), 60'000);
        QCOMPARE(commandsOf(selection().result()).size(), 1U);
        QCOMPARE(running.endInput(), "4");

        const QString folder = m_window->currentPage()->path();
        QCOMPARE(QDir(folder).entryList(QDir::Files), QStringList{"result.qscope"});
        const CollectionRequest stale = requestAfterRestart(folder).value();
        (new LaunchDialog(stale, m_window.get()))->show();
        settle();
        VERIFY_CONTAINS(visibleText(*m_window), "None of your running processes matches");
    }

    void asksBeforeClosingAndLeavesNothingRunning()
    {
        m_window->collect({.command = {"sh", "-c", R"("$0"; sleep 600 & echo $!; wait)", target("links_loader")},
                           .projectFolder = m_work.path("results")});
        const auto output = [this] { return visibleChild<OutputView>(*m_window)->toPlainText(); };
        QTRY_VERIFY_WITH_TIMEOUT(output().endsWith('\n'), 60'000);
        const QString child = "/proc/" + output().trimmed();
        const QString folder = m_window->currentPage()->path();
        const auto closeAndAnswer = [this](const QString& answer) {
            QTimer::singleShot(0, this, [=, this] { clickButton(*visibleChild<QMessageBox>(*m_window), answer); });
            return m_window->close();
        };
        QVERIFY(!closeAndAnswer("No"));
        QVERIFY(QFile::exists(child));
        QVERIFY(closeAndAnswer("Yes"));
        m_window.reset();
        QVERIFY(!QFile::exists(child));
        QCOMPARE(m_work.cl({"-finalize", "-r", folder}).status, 0);
        QCOMPARE(commandsOf(std::make_shared<const Result>(folder)).size(), 3U);
    }

    void profilesTheSample()
    {
        clickButton(*m_window, "Profile the Sample");
        QTRY_VERIFY_WITH_TIMEOUT(m_window->currentPage()->tabs(), 120'000);
        QCOMPARE(selection().catalogue().queues.size(), 3U);
    }

    void explainsAFailedLaunch()
    {
        m_window->collect(
            {.analysis = "gpu-offload", .command = {"/no/<b>such"}, .projectFolder = m_work.path("results")});
        QTRY_VERIFY(visibleText(*m_window).contains("Cannot find the program '/no/<b>such'"));
        QCOMPARE(QDir(m_work.path("results")).entryList({"*go"}), QStringList());
        clickButton(*m_window, "Change and Run Again");
        QCOMPARE(visibleChild<LaunchDialog>(*m_window)->request().command, QStringList{"/no/<b>such"});
    }

    void theRequestIsKnownAfterARestart()
    {
        writeFile(m_work.path("greet"), "#!/bin/sh\n", true);
        const CollectionRequest request{.analysis = "cpugpu-concurrency",
                                        .knobs = {{"sampling-interval", "5"}},
                                        .command = {"./greet", "a, b", ""},
                                        .workingFolder = m_work.path(),
                                        .environment = {"TOKEN=kept-to-myself"},
                                        .projectFolder = m_work.path("remembered"),
                                        .durationSeconds = 50,
                                        .followChildren = false,
                                        .startsPaused = true};
        m_window->collect(request);
        QTRY_VERIFY_WITH_TIMEOUT(m_window->currentPage()->tabs(), 60'000);
        const QString folder = m_window->currentPage()->path();
        const QString file = renameResult(selection().result()->filePath(), "renamed");
        QVERIFY(!readFile(file).contains("kept-to-myself"));
        resolveAgain(file, {}, {});

        // The next window may have another current folder, with another program of that name.
        CollectionRequest expected = request;
        expected.command.first() = m_work.path("greet");
        QCOMPARE(requestAfterRestart(file).value().commandLine(), expected.commandLine());

        QVERIFY(QFile::remove(file) && QFile::copy(m_resultFile, file));
        QVERIFY(!requestAfterRestart(file));
        QCOMPARE(m_work.cl({"-collect", "cpugpu-concurrency", "-r", folder, "--", "./greet"}).status, 0);
        QVERIFY(!requestAfterRestart(folder));
    }

    void onlyTheNewestRequestsAreRemembered()
    {
        const auto run = [](qsizetype number) {
            Catalogue catalogue;
            catalogue.addFact(Fact::ElapsedNs, number);
            return catalogue;
        };
        for (qsizetype number = 0; number <= settings::mostRememberedRequests; ++number)
            settings::rememberRequest(run(number),
                                      {.command = {"app"}, .targetSystem = QString("ssh:node%1").arg(number)});
        QVERIFY(!settings::rememberedRequest(run(0)));
        QCOMPARE(settings::rememberedRequest(run(1)).value().targetSystem, "ssh:node1");
        const QString file = m_work.path("settings/queuescope/queuescope.conf");
        QVERIFY(!readFile(file).contains("ssh:node0"));
        QVERIFY(!QFile::permissions(file).testAnyFlags(QFile::ReadGroup | QFile::ReadOther));
    }

private:
    std::optional<CollectionRequest> requestAfterRestart(const QString& result)
    {
        openWindow();
        m_window->open(result);
        settle();
        std::ignore = selection();
        return m_window->currentPage()->request();
    }
};

QTEST_MAIN(CollectingTest)
#include "collecting_test.moc"
