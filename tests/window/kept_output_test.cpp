// The output of a program that the window launched, from its terminal to a file and back into the Output tab.
#include "app/collection/kept_output.h"
#include "app/collection/result_files.h"
#include "app/gui/pages/output_view.h"
#include "tests/support/checks.h"
#include "tests/support/window_fixture.h"

#include <QDeadlineTimer>
#include <QRegularExpression>
#include <QScrollBar>
#include <csignal>
#include <sys/resource.h>
#include <sys/stat.h>

using namespace queuescope;
using namespace queuescope::test;

namespace {

/// Returns how many bytes the text stands for: its own, and those that it says were left out.
qint64 wholeSizeOf(const QString& text)
{
    const auto note = QRegularExpression(R"(\[Queuescope left out ([\d,]+) bytes of output here.\]\n)").match(text);
    return text.toUtf8().size() - note.capturedLength() + note.captured(1).remove(',').toLongLong();
}

/// Waits without running the event loop, as a window does that is busy.
bool blockUntil(const std::function<bool()>& isDone)
{
    for (const QDeadlineTimer limit(120'000); !isDone() && !limit.hasExpired();)
        QTest::qSleep(20);
    return isDone();
}

} // namespace

class KeptOutputTest : public QObject, private WindowFixture {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        qputenv("XDG_DATA_HOME", QFile::encodeName(m_work.path()));
        qputenv("HOME", QFile::encodeName(m_work.path()));
    }
    void init() { openWindow(); }
    void cleanup() { m_window.reset(); }

    void readsAsOnATerminal_data()
    {
        QTest::addColumn<QByteArray>("written");
        QTest::addColumn<QByteArray>("read");
        const auto add = [](const char* name, const QByteArray& written, const QByteArray& read) {
            QTest::newRow(name) << written << read;
        };
        add("colours", "\033[1;38;5;208mhot\033(B\033[m\r\n", "hot\n");
        add("returns", "\r|  1% |\r| 99% |\r\ndone", "| 99% |\ndone");
        add("backspaces", "[>  ]\b\b\b\b\b\b\033[33m[==>]\033[0m\r\n", "[==>]\n");
        add("a shorter line", "12345\rab\r\n", "ab345\n");
        add("erasing", "12345\rab\033[K\r\nold\033[2K\033[1Gx", "ab\nx");
        add("a title and a link", "\033]0;title\a\033]8;;file:///x\033\\name\033]8;;\033\\", "name");
        add("an open title", "\033]0;title\nnext", "\nnext");
        add("UTF-8 and its mark", "\xEF\xBB\xBFgrün 😀\tx", "grün 😀\tx");
        add("binary", QByteArray("a\0\a\xFFz", 5), "a\uFFFDz");
        add("a long line", QByteArray(4001, 'x'), QByteArray(4000, 'x') + "\nx");
    }

    void readsAsOnATerminal()
    {
        QFETCH(const QByteArray, written);
        QFETCH(const QByteArray, read);
        KeptOutput atOnce;
        atOnce.append(written);
        QCOMPARE(atOnce.text(), read);
        KeptOutput byteByByte;
        for (const char& byte : written)
            byteByByte.append({&byte, 1});
        QCOMPARE(byteByByte.text(), read);
    }

    void keepsTheStartAndTheEnd_data()
    {
        QTest::addColumn<int>("lineCount");
        QTest::addColumn<int>("width");
        QTest::addColumn<bool>("isWhole");
        QTest::newRow("as many lines as fit") << 20'000 << 6 << true;
        QTest::newRow("one more") << 20'001 << 6 << false;
        QTest::newRow("many lines") << 100'000 << 6 << false;
        QTest::newRow("long lines") << 1500 << 3999 << false;
    }

    void keepsTheStartAndTheEnd()
    {
        QFETCH(const int, lineCount);
        QFETCH(const int, width);
        QFETCH(const bool, isWhole);
        QByteArray written;
        for (int line = 0; line < lineCount; ++line)
            written += QByteArray::number(line).leftJustified(width, '.') + '\n';
        KeptOutput output;
        for (qsizetype offset = 0; offset < written.size(); offset += 4093)
            output.append(written.mid(offset, 4093));
        const QByteArray text = output.text();
        QCOMPARE(text == written, isWhole);
        QVERIFY(text.size() <= KeptOutput::mostBytes && text.count('\n') <= KeptOutput::mostLines);
        const qsizetype part = std::min(5000 * (width + 1), 500'000);
        QVERIFY(text.startsWith(written.first(part)) && text.endsWith(written.last(part)));
        QCOMPARE(wholeSizeOf(text), written.size());
        writeFile(m_work.path("again.output.txt"), text);
        QVERIFY(readKeptOutput(m_work.path("again.qscope")) == QString::fromUtf8(text));
    }

    void outlivesASecondRunTheWindowAndARename()
    {
        collect("roofline", R"sh("$0" >/dev/null; printf '\033[31m<b>%s\033[0m\n' "$(echo qrst | tr q-t w-z)")sh");
        QTRY_VERIFY_WITH_TIMEOUT(m_window->currentPage()->tabs(), 240'000);
        QTRY_COMPARE(shownOutput(), "<b>wxyz\n<b>wxyz\n");
        const QString file = selection().result()->filePath();
        QVERIFY(!QFile::permissions(outputFileOf(file)).testAnyFlags(QFile::ReadGroup | QFile::ReadOther));
        QVERIFY(!m_window->currentPage()->tabs()->holdsWork()); // So a new theme need not ask.
        QVERIFY(!readFile(file).contains("<b>wxyz"));

        const QString renamed = renameResult(file, "kept");
        QCOMPARE(renamed, m_work.path("results/kept/result.qscope"));
        reopen(renamed);
        QCOMPARE(shownOutput(), "<b>wxyz\n<b>wxyz\n");
        moveResultToTrash(renamed);
        QCOMPARE(readFile(m_work.path("Trash/files/kept/result.output.txt")), "<b>wxyz\n<b>wxyz\n");
    }

    void aFloodDoesNotWaitForTheWindowAndIsOnDiskBeforeTheEnd()
    {
        collect("gpu-offload", "seq 1000000; sleep 600");
        const QString folder = m_window->currentPage()->path();
        const QString file = folder + "/result.output.txt";
        QVERIFY(blockUntil([&] { return readFile(file).endsWith("\n1000000\n"); }));
        const QString kept = readFile(file);
        QVERIFY(kept.startsWith("1\n2\n"));
        QCOMPARE(wholeSizeOf(kept), 6'888'896);
        QTRY_VERIFY(visibleChild<OutputView>(*m_window)->toPlainText() == kept);

        reopen(folder); // This ends the collection, and the new window has to finalise it.
        QVERIFY(shownOutput() == kept);
    }

    void aFileThatCannotGrowGivesAMessage()
    {
        std::array<int, 2> ends{};
        QCOMPARE(pipe(ends.data()), 0);
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit tight{4, usual.rlim_max};
        OutputRecorder recorder;
        QString message;
        connect(&recorder, &OutputRecorder::failed, this, [&](const QString& text) { message = text; });
        {
            const os::FileDescriptor program(ends[1]);
            std::signal(SIGXFSZ, SIG_IGN);
            setrlimit(RLIMIT_FSIZE, &tight);
            recorder.start(os::FileDescriptor(ends[0]), m_work.path("full.txt"));
            const bool isRead = write(program.get(), "too long\n", 9) == 9 &&
                                blockUntil([&] { return recorder.text() == "too long\n"; });
            setrlimit(RLIMIT_FSIZE, &usual);
            QVERIFY(isRead);
        }
        QTRY_COMPARE(message, "Cannot keep the program's output in '" + m_work.path("full.txt") + "': File too large.");
        QTRY_COMPARE(readFile(m_work.path("full.txt")), "too long\n"); // There is room again.
    }

    void goesAlongWithAFileAmongOthers()
    {
        const QDir folder(m_work.path("shared"));
        QVERIFY(folder.mkpath("."));
        QVERIFY(QFile::copy(m_resultFile, folder.filePath("result.qscope")));
        writeFile(folder.filePath("result.output.txt"), "mine");
        writeFile(folder.filePath("taken.output.txt"), "another's");
        QVERIFY_THROWS_EXCEPTION(Error, renameResult(folder.filePath("result.qscope"), "taken"));
        QVERIFY_THROWS_EXCEPTION(Error, renameResult(folder.filePath("result.qscope"), QString(246, 'x')));
        const QString renamed = renameResult(folder.filePath("result.qscope"), "v1.2");
        QCOMPARE(folder.entryList(QDir::Files), (QStringList{"taken.output.txt", "v1.2.output.txt", "v1.2.qscope"}));
        reopen(renamed);
        QCOMPARE(shownOutput(), "mine");
        moveResultToTrash(renamed);
        QCOMPARE(folder.entryList(QDir::Files), QStringList{"taken.output.txt"});
        QCOMPARE(readFile(m_work.path("Trash/files/v1.2.output.txt")), "mine");
    }

    void capturesBelongToTheResultsFolder()
    {
        const QString file = roundRun().finalize(m_work.path("analysed"), roundRunLength)->filePath();
        QVERIFY(QDir().mkpath(m_work.path("analysed/captures/1")));
        QCOMPARE(renameResult(file, "moved"), m_work.path("moved/result.qscope"));
    }

    void aStrangersFileIsOnlyTextWithinTheLimit()
    {
        const QString path = outputFileOf(m_resultFile);
        reopen(m_resultFile);
        QVERIFY(!m_window->currentPage()->tabs()->findChild<OutputView*>());

        QCOMPARE(mkfifo(qPrintable(path), 0600), 0);
        reopen(m_resultFile);
        VERIFY_CONTAINS(shownOutput(), "it is not a plain file");

        writeFile(m_work.path("private"), "secret");
        QVERIFY(QFile::remove(path) && QFile::link(m_work.path("private"), path));
        reopen(m_resultFile);
        VERIFY_CONTAINS(shownOutput(), "it is not a plain file");

        QVERIFY(QFile::remove(path));
        QFile huge(path);
        QVERIFY(huge.open(QIODevice::WriteOnly));
        huge.write("<h1>first</h1>\r\n");
        QVERIFY(huge.seek(50'000'000'000));
        huge.write("last\n");
        huge.close();
        reopen(m_resultFile);
        QCOMPARE(shownOutput(), "<h1>first</h1>\n[Queuescope left out 49,998,000,005 bytes of output here.]\nlast\n");

        writeFile(path, QByteArray(1'500'000, '\n'));
        reopen(m_resultFile);
        QVERIFY(shownOutput().count('\n') <= KeptOutput::mostLines);
        QCOMPARE(wholeSizeOf(shownOutput()), 1'500'000);
    }

    void newOutputLeavesASelectionAlone()
    {
        OutputView view;
        view.show();
        view.setOutput("first\n 1%");
        QVERIFY(view.find("first", QTextDocument::FindBackward));
        view.setOutput("first\n99%\ndone");
        QCOMPARE(view.toPlainText(), "first\n99%\ndone");
        QCOMPARE(view.textCursor().selectedText(), "first");
    }

    void theViewFollowsTheEndUntilItIsScrolledAway()
    {
        OutputView view;
        view.resize(400, 400);
        view.show();
        QScrollBar& bar = *view.verticalScrollBar();
        view.setOutput(QString("line\n").repeated(100));
        view.resize(400, 200);
        view.setOutput(QString("line\n").repeated(200));
        QVERIFY(bar.value() > 150);
        QCOMPARE(bar.value(), bar.maximum());
        bar.setValue(10);
        view.setOutput(QString("line\n").repeated(300));
        QCOMPARE(bar.value(), 10);
    }

private:
    void collect(const QString& analysis, const QString& script)
    {
        m_window->collect({.analysis = analysis,
                           .command = {"sh", "-c", script, target("links_loader")},
                           .projectFolder = m_work.path("results")});
    }

    void reopen(const QString& result)
    {
        openWindow();
        m_window->open(result);
        settle();
        std::ignore = selection();
    }

    QString shownOutput()
    {
        m_window->currentPage()->tabs()->showView("output");
        return visibleChild<OutputView>(*m_window)->toPlainText();
    }
};

QTEST_MAIN(KeptOutputTest)
#include "kept_output_test.moc"
