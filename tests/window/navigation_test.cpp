// Opening results, and finding the way between their views.
#include "app/gui/dialogs/launch_dialog.h"
#include "app/gui/pages/result_list.h"
#include "tests/support/checks.h"
#include "tests/support/window_fixture.h"

#include <QListWidget>
#include <QMimeData>
#include <QPushButton>
#include <QTabBar>
#include <QTranslator>

using namespace queuescope;
using namespace queuescope::test;

namespace {

class MarkingTranslator : public QTranslator {
public:
    QString translate(const char* context, const char* text, const char*, int) const override
    {
        return qstrcmp(context, "QShortcut") == 0 ? QString() : '^' + QString::fromUtf8(text);
    }
    [[nodiscard]] bool isEmpty() const override { return false; }
};

} // namespace

class NavigationTest : public QObject, private WindowFixture {
    Q_OBJECT

private slots:
    void init() { openWindow(); }
    void cleanup() { m_window.reset(); }

    void opensSeveralByDropAndClosesThem()
    {
        SyntheticRun::save(roundRun().stream(roundRunLength), m_work.path("raw only"));
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(m_work.path("round")), QUrl::fromLocalFile(m_work.path("raw only")),
                      QUrl::fromLocalFile(m_resultFile), QUrl::fromLocalFile(m_work.path("missing"))});
        QDragEnterEvent enter({500, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop({500, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(m_window.get(), &enter);
        QApplication::sendEvent(m_window.get(), &drop);
        settle();
        auto* list = visibleChild<QListWidget>(*m_window);
        QCOMPARE(list->count(), 4);
        VERIFY_CONTAINS(visibleText(*m_window), "There is no result at");
        QTest::keyClick(m_window.get(), Qt::Key_W, Qt::ControlModifier);
        QCOMPARE(selection().result()->name(), "raw only");
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualItemRect(list->item(1)).center());
        QCOMPARE(selection().result()->name(), "round");
    }

    void opensByDialogAndFromTheRecentList()
    {
        clickButton(*m_window, "Open");
        chooseFile(m_resultFile);
        QCOMPARE(selection().result()->filePath(), m_resultFile);

        settings::addRecentResult(m_resultFile);
        openWindow();
        auto* recent = visibleChild<QListWidget>(*m_window);
        VERIFY_CONTAINS(recent->item(0)->text(), m_work.path("round"));
        QTest::mouseClick(recent->viewport(), Qt::LeftButton, {}, recent->visualItemRect(recent->item(0)).center());
        settle();
        QCOMPARE(selection().result()->filePath(), m_resultFile);
    }

    void aGroupOpensOnItsLastView()
    {
        openGrid(m_resultFile);
        clickTab("views", "API calls");
        clickTab("groups", "Timeline");
        QCOMPARE(tabs().currentView(), "timeline");
        QVERIFY(!bar("views").isVisible());
        clickTab("groups", "Hotspots");
        QCOMPARE(tabs().currentView(), "api-calls");
        QTest::keyClick(m_window.get(), Qt::Key_Tab, Qt::ControlModifier);
        QCOMPARE(tabs().currentView(), "gpu-metrics");
        QTest::keyClick(m_window.get(), Qt::Key_Tab, Qt::ControlModifier);
        QCOMPARE(bar("groups").tabText(bar("groups").currentIndex()), "Kernels");
        QTest::keySequence(m_window.get(), Qt::CTRL | Qt::SHIFT | Qt::Key_Tab);
        QCOMPARE(bar("views").tabText(bar("views").currentIndex()), "GPU metrics");
    }

    void anEmptyViewOffersToCollectWhatItLacks_data()
    {
        QTest::addColumn<QString>("view");
        QTest::addColumn<QString>("reason");
        QTest::addColumn<QString>("analysis");
        QTest::newRow("samples") << "caller-callee"
                                 << "did not sample the CPU"
                                 << "gpu-hotspots";
        QTest::newRow("counts") << "roofline"
                                << "did not count"
                                << "roofline";
        QTest::newRow("captures") << "try"
                                  << "did not capture"
                                  << "kernel-analysis";
    }

    void anEmptyViewOffersToCollectWhatItLacks()
    {
        QFETCH(const QString, view);
        QFETCH(const QString, reason);
        QFETCH(const QString, analysis);
        openGrid(m_resultFile);
        tabs().showView(view);
        VERIFY_CONTAINS(visibleText(tabs()), reason);
        QVERIFY(bar("views").tabTextColor(bar("views").currentIndex()) != bar("views").tabTextColor(0));
        QVERIFY(action(findViewType(view).title.translated() + " (no data)").isEnabled());
        clickButton(tabs(), "Run Again as");
        const auto* dialog = visibleChild<LaunchDialog>(*m_window);
        QCOMPARE(dialog->request().analysis, analysis);
        QCOMPARE(dialog->request().command, QStringList{"made-up"});
        VERIFY_CONTAINS(visibleText(*dialog), "This command comes from the result");
    }

    void whatCannotRunAgainGivesTheCommand_data()
    {
        QTest::addColumn<QString>("fact");
        QTest::addColumn<QString>("reason");
        QTest::addColumn<QString>("command");
        const QString plain = "\nqueuescope-cl -collect gpu-hotspots -- PROGRAM";
        QTest::newRow("attached") << Fact::AttachedPid.data() << "attached to" << plain;
        QTest::newRow("imported") << Fact::ImportedFrom.data() << "imported trace" << plain;
        QTest::newRow("job") << Fact::Rank.data() << "MPI job"
                             << "mpirun -n 1 " + plain.trimmed();
    }

    void whatCannotRunAgainGivesTheCommand()
    {
        QFETCH(const QString, fact);
        QFETCH(const QString, reason);
        QFETCH(const QString, command);
        SyntheticRun run = roundRun();
        run.addFact(fact.toStdString(), "0");
        openGrid(run.finalize(m_work.path(fact), roundRunLength)->filePath());
        tabs().showView("caller-callee");
        VERIFY_CONTAINS(visibleText(tabs()), reason);
        VERIFY_CONTAINS(visibleText(tabs()), command);
        QVERIFY_THROWS_EXCEPTION(Error, visibleChild<QPushButton>(tabs()));
        QVERIFY(!action("&Run Again").isEnabled());
    }

    void runsAgainIntoANewResultToCompareWith()
    {
        m_window->collect({.analysis = "gpu-offload",
                           .command = {"sh", "-c", "echo $WORD >>runs"},
                           .workingFolder = m_work.path(),
                           .environment = {"WORD=ran"},
                           .resultPattern = m_work.path("first")});
        QVERIFY(!action("&Run Again").isEnabled());
        QTRY_VERIFY_WITH_TIMEOUT(m_window->currentPage()->tabs(), 60'000);
        tabs().showView("diagnostics");
        QTest::keyClick(m_window.get(), Qt::Key_F5);
        QTRY_VERIFY_WITH_TIMEOUT(m_window->currentPage()->tabs(), 60'000);
        QCOMPARE(readFile(m_work.path("runs")), "ran\nran\n");
        QCOMPARE(selection().result()->name(), "r000go");
        QCOMPARE(tabs().currentView(), "diagnostics");
        clickTab("groups", "Compare with first");
        QCOMPARE(tabs().currentView(), "compare");

        QTest::keyClick(m_window.get(), Qt::Key_F5);
        QTRY_VERIFY_WITH_TIMEOUT(m_window->currentPage()->tabs(), 60'000);
        QCOMPARE(bar("groups").tabText(bar("groups").currentIndex()), "Compare with r000go");
    }

    void aRecordedCommandIsShownBeforeItRunsAgain()
    {
        SyntheticRun run = roundRun();
        run.addFact(Fact::Analysis, "cpugpu-concurrency");
        run.addFact(Fact::Knob, "sampling-interval=7");
        run.addFact(Fact::Knob, "of-a-later-version=1");
        openGrid(run.finalize(m_work.path("theirs"), roundRunLength)->filePath());
        const RunPage* page = m_window->currentPage();
        QTest::keyClick(m_window.get(), Qt::Key_F5);
        settle();
        QCOMPARE(m_window->currentPage(), page);
        const auto* dialog = visibleChild<LaunchDialog>(*m_window);
        VERIFY_CONTAINS(visibleText(*dialog), "This command comes from the result");
        QCOMPARE(dialog->request().analysis, "cpugpu-concurrency");
        QCOMPARE(dialog->request().knobs.value("sampling-interval"), "7");
    }

    void theListOfResultsAppearsWithTheSecond()
    {
        const auto* list = m_window->findChild<QListWidget*>("results");
        openGrid(m_resultFile);
        QVERIFY(!list->isVisible());
        m_window->open(m_work.path("missing"));
        settle();
        QVERIFY(list->isVisible());
        QVERIFY(ResultList::entryOf(*list->item(2)).hasProblem);
        QTest::keyClick(m_window.get(), Qt::Key_W, Qt::ControlModifier);
        QVERIFY(!list->isVisible());
        QTest::keyClick(m_window.get(), Qt::Key_F9);
        QVERIFY(list->isVisible());
    }

    void bothListsTellAResultsFacts()
    {
        constexpr Nanoseconds ms = 1'000'000;
        SyntheticRun run;
        run.addFact(Fact::Argument, "two words");
        run.addFact(Fact::Analysis, "gpu-offload");
        run.build({0, 25 * ms}, "");
        run.enqueue({.kernel = "blur", .run = {25 * ms, 100 * ms - 2}});
        run.finish(1, {26 * ms, 100 * ms - 1});
        const QString file = run.finalize(m_work.path("known"), 100 * ms)->filePath();
        settings::addRecentResult(file);
        openGrid(file);
        const QString open = m_window->findChild<QListWidget*>("results")->item(1)->text();
        const QString device = selection().catalogue().devices.begin()->name;
        openWindow();
        const QString recent = visibleChild<QListWidget>(*m_window)->item(0)->text();
        for (const QString& text : {open, recent}) {
            for (const char* fact :
                 {"made-up 'two words'", "GPU offload", "100 ms", "Kernels: 75.0 ms", "Compiling: 25.0 ms"})
                VERIFY_CONTAINS(text, fact);
            VERIFY_CONTAINS(text, device);
        }
    }

    void theTimelineKeepsItsFormerName()
    {
        for (const QString view : {"platform", "timeline"})
            QCOMPARE(m_work.run({program("queuescope"), "round", "--view", view, "--screenshot", view + ".png"}).status,
                     0);
        QCOMPARE(QImage(m_work.path("platform.png")), QImage(m_work.path("timeline.png")));
    }

    void allFixedTextIsTranslatable()
    {
        MarkingTranslator translator;
        QApplication::installTranslator(&translator);
        openWindow();
        m_window->open(m_resultFile);
        settle();
        new LaunchDialog({}, m_window.get());
        QStringList texts;
        for (const QAction* action : m_window->findChildren<QAction*>())
            texts << action->text();
        for (const char* inItsOwnLanguage : {"English", "Deutsch", "日本語"})
            QVERIFY(texts.removeOne(inItsOwnLanguage));
        for (const QAbstractButton* button : m_window->findChildren<QAbstractButton*>())
            texts << button->text();
        for (const QLabel* label : m_window->findChild<LaunchDialog*>()->findChildren<QLabel*>())
            texts << label->text();
        for (int tab = 0; tab < bar("groups").count(); ++tab)
            texts << bar("groups").tabText(tab);
        QVERIFY(texts.size() > 40);
        for (const QString& text : texts)
            QVERIFY2(text.isEmpty() || text.contains('^'), qPrintable(text));
    }

    void savesAScreenshotOfEveryViewWithoutADisplay()
    {
        QList<QImage> images;
        for (const QString& view : ResultTabs::viewNames()) {
            const Run run = m_work.run(
                {program("queuescope"), "round", "--view", view, "--screenshot", "shot.png", "--size", "1000x700"});
            QVERIFY2(run.status == 0, qPrintable(run.err));
            const QImage image(m_work.path("shot.png"));
            QCOMPARE(image.size(), QSize(1000, 700));
            QVERIFY(!images.contains(image));
            images << image;
        }
    }

private:
    [[nodiscard]] ResultTabs& tabs() const { return *m_window->currentPage()->tabs(); }
    [[nodiscard]] QTabBar& bar(const char* name) const { return *tabs().findChild<QTabBar*>(name); }

    void clickTab(const char* barName, const QString& text) const
    {
        QTabBar& row = bar(barName);
        for (int tab = 0; tab < row.count(); ++tab) {
            if (row.tabText(tab) == text)
                return QTest::mouseClick(&row, Qt::LeftButton, {}, row.tabRect(tab).center());
        }
        throw Error("There is no tab " + text);
    }

    [[nodiscard]] const QAction& action(const QString& text) const
    {
        for (const QAction* one : m_window->findChildren<QAction*>()) {
            if (one->text() == text)
                return *one;
        }
        throw Error("There is no action " + text);
    }
};

QTEST_MAIN(NavigationTest)
#include "navigation_test.moc"
