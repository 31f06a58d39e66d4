// The whole window, driven by clicks and keys.
#include "app/gui/dialogs/launch_dialog.h"
#include "app/gui/dialogs/search_folders_dialog.h"
#include "app/gui/look.h"
#include "app/gui/main_window.h"
#include "app/gui/pages/output_view.h"
#include "app/gui/pages/result_tabs.h"
#include "app/gui/pages/run_page.h"
#include "app/gui/settings/settings.h"
#include "tests/support/checks.h"
#include "tests/support/conversation.h"
#include "tests/support/synthetic_run.h"
#include "tests/support/table_sums.h"
#include "tests/support/window_helpers.h"
#include "tests/support/workspace.h"
#include "views/grids/grid_view.h"
#include "views/profile/flame_graph_panel.h"
#include "views/roofline/roofline_chart.h"
#include "views/source/assembly_view.h"
#include "views/timeline/cause_lanes.h"
#include "views/timeline/timeline_view.h"

#include <QComboBox>
#include <QFileDialog>
#include <QHeaderView>
#include <QLineEdit>
#include <QListWidget>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QTabBar>
#include <QTextBlock>
#include <QTranslator>
#include <QTreeView>
#include <QTreeWidget>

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

class WindowTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        qputenv("XDG_CONFIG_HOME", QFile::encodeName(m_work.path("settings")));
        QLocale::setDefault(QLocale(QLocale::English));
        applyLook();
        m_resultFile = roundRun().finalize(m_work.path("round"), roundRunLength)->filePath();
    }

    void init()
    {
        settings::setLastRequest({.projectFolder = m_work.path("results")});
        m_window = std::make_unique<MainWindow>();
        m_window->resize(1400, 860);
        m_window->show();
        QVERIFY(QTest::qWaitForWindowActive(m_window.get()));
    }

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
        VERIFY_CONTAINS(visibleText(*m_window->currentPage()), "Raw Size: ");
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
        QTest::keyClick(dialog->findChild<QComboBox*>("mode"), Qt::Key_Down);
        settle();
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

    void aDotOfTheRooflineOpensItsCountedSource()
    {
        m_work.setVariable("XDG_CACHE_HOME", m_work.path("cache"));
        const QString kernels = QUEUESCOPE_FIXTURES "/kernels/";
        m_window->open(m_work
                           .profile({target("run_kernels"), "-DLIMIT=2 -I" + kernels + "include", "64", "1", "16",
                                     kernels + "features.cl"},
                                    {"-collect", "roofline", "-knob", "computing-tasks-of-interest=vectors,control"})
                           ->filePath());
        settle();
        m_window->currentPage()->tabs()->showView("roofline");
        settle();
        VERIFY_CONTAINS(visibleText(*m_window),
                        "only in the grid: 4"); // The kernel control has a dot for its integers.
        const auto& tasks = m_window->currentPage()->tabs()->selection().catalogue().tasks;
        const TaskId vectors = tasks.idOf(*std::ranges::find(tasks, "vectors", &Task::name));
        m_window->currentPage()->tabs()->selection().setFilter({.tasks = Choice<TaskId>::of(vectors)});
        settle();
        const auto* chart = visibleChild<RooflineChart>(*m_window);
        QTest::mouseClick(chart->childAt(chart->placeOf(0)), Qt::LeftButton, {}, chart->placeOf(0));
        settle();
        const auto* code = visibleChild<CodeView>(*m_window);
        VERIFY_CONTAINS(code->textCursor().block().text(), "v = fma(v, v");
        m_window->currentPage()->tabs()->selection().setFilter({});
        settle();
        const auto cellOf = [code](const QString& title, const QString& text) {
            const auto column = std::find_if(code->columns().begin(), code->columns().end(),
                                             [&](const GutterColumn& one) { return one.title == title; });
            return column == code->columns().end()
                       ? "No column"
                       : column->cells.at(code->document()->find(text).blockNumber() + 1).text;
        };
        QCOMPARE(cellOf("FLOP", "v = fma(v, v"), "896");
        clickButton(*m_window, "All Counts");
        QCOMPARE(cellOf("FP64", "double wide"), "64");
        QCOMPARE(cellOf("Runs", "case 9:"), "never");
        QCOMPARE(cellOf("Trips", "for (;;)"), "3.00");
        QCOMPARE(cellOf("CPU Time", "v = fma(v, v"), "No column");
    }

    void profilesTheSample()
    {
        clickButton(*m_window, "Profile the Sample");
        QTRY_VERIFY_WITH_TIMEOUT(m_window->currentPage()->tabs(), 120'000);
        QCOMPARE(selection().catalogue().queues.size(), 3U);
    }

    void explainsAFailedLaunch()
    {
        m_window->collect({.command = {"/no/<b>such"}, .projectFolder = m_work.path("results")});
        QTRY_VERIFY(visibleText(*m_window).contains("Cannot find the program '/no/<b>such'"));
        clickButton(*m_window, "Change and Run Again");
        QCOMPARE(visibleChild<LaunchDialog>(*m_window)->request().command, QStringList{"/no/<b>such"});
    }

    void explainsGapsAndTheCriticalPath()
    {
        m_window->open(m_resultFile);
        settle();
        QTest::keyClick(m_window.get(), Qt::Key_E, Qt::ControlModifier);
        settle();
        VERIFY_CONTAINS(visibleText(*m_window), "Bound by");
        VERIFY_CONTAINS(visibleText(*m_window), "clCreateBuffer returned CL_INVALID_BUFFER_SIZE");
        const TimelineScene& scene = visibleChild<TimelineView>(*m_window)->scene();
        QString texts;
        QStringList labels;
        for (const PlacedLane& place : scene.placed) {
            texts += causeTextAt(scene, scene.lanes[place.index], 375'000) + '\n';
            for (const Shape& shape : causeShapesOf(scene, place, Theme(m_window->palette())))
                labels << shape.label;
        }
        VERIFY_CONTAINS(texts, "Idle for 50.0 µs\nLaunch latency, for 100.0% of it\nStarting blur #4");
        VERIFY_CONTAINS(labels.join('|'), "Launch latency: Starting blur #4");

        selection().setFilter({.time = TimeRange{0, 300'000}});
        settle();
        QCOMPARE(scene.causes->path.back().span.end, 300'000);
    }

    void comparesTwoOpenResults()
    {
        SyntheticRun run;
        run.enqueue({.kernel = "blur", .run = {1000, 901'000}});
        m_window->open(m_resultFile);
        m_window->open(run.finalize(m_work.path("second"), roundRunLength)->filePath());
        settle();
        m_window->menuBar()->actions().first()->menu()->popup({});
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_W);
        clickMenuEntry("round");
        VERIFY_CONTAINS(visibleText(*m_window), "A is round, the baseline. B is this result, second.");
        const Table& table = visibleChild<GridView>(*m_window)->table();
        QCOMPARE(sumOf(table, "Difference", {{"Name", "blur"}, {"Kind", "Kernel"}}), 300e-6);
    }

    void aComparisonWithAFailedRunSaysSo()
    {
        m_window->open(m_resultFile);
        m_window->open(m_work.profile({"sh", "-c", "exit 1"})->filePath());
        settle();
        m_window->menuBar()->actions().first()->menu()->popup({});
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_W);
        clickMenuEntry("round");
        VERIFY_CONTAINS(visibleText(*m_window), "failed, so it may have done less work");
    }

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
        init();
        auto* link =
            visibleChild<QLabel>(*m_window, [](const QLabel& label) { return label.text().contains("/round<"); });
        QTest::mouseClick(link, Qt::LeftButton, {}, QPoint(10, link->height() / 2));
        settle();
        QCOMPARE(selection().result()->filePath(), m_resultFile);
    }

    void theGridSortsAndFollowsTheFilter()
    {
        GridView* grid = openGrid(m_resultFile);
        QCOMPARE(firstColumn(*grid), "blur|clEnqueueWriteBuffer|sum");
        for (const char* expected : {"blur|clEnqueueWriteBuffer|sum", "sum|clEnqueueWriteBuffer|blur"}) {
            QTest::mouseClick(grid->horizontalHeader()->viewport(), Qt::LeftButton, {}, QPoint(30, 8));
            settle();
            QCOMPARE(firstColumn(*grid), expected);
        }
        openContextMenu(grid->viewport(), cell(*grid, 2));
        clickMenuEntry("Filter to This");
        QCOMPARE(firstColumn(*grid), "blur");
        QTest::keyClicks(visibleChild<QComboBox>(*m_window), "Queue");
        settle();
        QCOMPARE(firstColumn(*grid), "Queue 2");
        clickButton(*m_window, "blur  ×");
        QCOMPARE(firstColumn(*grid), "Queue 2|Queue 1|Queue 3");
        takeFocusBack();
        QTest::keyClick(m_window.get(), Qt::Key_Left, Qt::AltModifier);
        QTRY_COMPARE(firstColumn(*grid), "Queue 2");
    }

    void aDoubleClickOpensTheKernelsSource()
    {
        GridView* grid = openGrid(m_resultFile);
        const QPoint sum = cell(*grid, 2);
        QTest::mouseClick(grid->viewport(), Qt::LeftButton, {}, sum);
        QTest::mouseDClick(grid->viewport(), Qt::LeftButton, {}, sum);
        settle();
        const auto* code = visibleChild<QPlainTextEdit>(
            *m_window, [](const QPlainTextEdit& edit) { return edit.toPlainText().contains("__kernel"); });
        QCOMPARE(code->textCursor().blockNumber(), 2);
    }

    void aDoubleClickOpensTheKernelsHottestLine()
    {
        GridView* grid = openGrid(m_work.profile({target("kernel_split")}, {"-collect", "gpu-hotspots"})->filePath());
        QTest::mouseClick(grid->viewport(), Qt::LeftButton, {}, cell(*grid, 0));
        QTest::mouseDClick(grid->viewport(), Qt::LeftButton, {}, cell(*grid, 0));
        settle();
        const auto* code = visibleChild<CodeView>(*m_window);
        QCOMPARE(code->textCursor().blockNumber() + 1, 6);
        clickButton(*m_window, "Next Hot Line");
        QCOMPARE(code->textCursor().blockNumber() + 1, 7);

        clickButton(*m_window, "Assembly");
        auto* assembly = visibleChild<AssemblyView>(*m_window);
        const QTextCursor ofLineSeven = assembly->textCursor();
        clickButton(*m_window, "Previous Hot Line");
        QVERIFY(assembly->textCursor().blockNumber() != ofLineSeven.blockNumber());
        assembly->setFocus();
        QTest::mouseClick(assembly->viewport(), Qt::LeftButton, {}, assembly->cursorRect(ofLineSeven).center());
        QCOMPARE(code->textCursor().blockNumber() + 1, 7);
    }

    void aSearchFolderFindsAMovedSource()
    {
        writeFile(m_work.path("p.c"), "int main(void) { for (long i = 0; i < 200000000; ++i) {} }\n");
        QCOMPARE(m_work.run({"sh", "-c", "gcc -g p.c -o p && mkdir -p far/away && mv p.c far/away"}).status, 0);
        m_window->open(m_work.profile({"./p"}, {"-collect", "hotspots"})->filePath());
        settle();
        QTest::keyClick(m_window.get(), Qt::Key_3, Qt::ControlModifier);
        settle();
        auto* grid = visibleChild<GridView>(*m_window);
        QTest::mouseClick(grid->viewport(), Qt::LeftButton, {}, cell(*grid, 0));
        QTest::keyClick(grid, Qt::Key_Return);
        settle();
        VERIFY_CONTAINS(visibleText(*m_window), "was not found at '" + m_work.path("p.c"));

        QCOMPARE(m_work.run({"sh", "-c", "echo 'int edited;' > renamed.c && touch -d tomorrow renamed.c"}).status, 0);
        clickButton(*m_window, "Browse");
        chooseFile(m_work.path("renamed.c"));
        VERIFY_CONTAINS(visibleChild<CodeView>(*m_window)->toPlainText(), "int edited;");
        VERIFY_CONTAINS(visibleText(*m_window), "was saved after the run");
        QCOMPARE(settings::searchFolders(selection().result()->filePath()).sources,
                 QStringList{QDir(m_work.path()).path()});

        QTest::keyClick(m_window.get(), Qt::Key_R, Qt::ControlModifier);
        auto* dialog = visibleChild<SearchFoldersDialog>(*m_window);
        visibleChild<QPlainTextEdit>(*dialog)->appendPlainText(m_work.path("far/**"));
        clickButton(*dialog, "Re-resolve");
        VERIFY_CONTAINS(visibleChild<CodeView>(*m_window)->toPlainText(), "int main(void)");
    }

    void showsTheCallTreeThreeWays()
    {
        m_window->open(
            m_work.profile({target("known_split"), target("libplug_in.so")}, {"-collect", "hotspots"})->filePath());
        settle();
        QTest::keyClick(m_window.get(), Qt::Key_4, Qt::ControlModifier);
        settle();
        QCOMPARE(visibleChild<QTreeView>(*m_window)->currentIndex().parent().data().toString(), "work::heavy");

        QTest::keyClick(m_window.get(), Qt::Key_6, Qt::ControlModifier);
        settle();
        auto* graph = visibleChild<FlameGraph>(*m_window);
        const auto boxOf = [graph](const QString& name) {
            const std::vector<FlameGraph::Box> boxes = graph->boxes();
            const auto box = std::find_if(boxes.begin(), boxes.end(),
                                          [&](const FlameGraph::Box& one) { return graph->nameOf(one.node) == name; });
            return box == boxes.end() ? QRectF() : box->rect;
        };
        QVERIFY(boxOf("work::heavy").width() > 2 * boxOf("work::light").width());
        QTest::mouseClick(graph, Qt::LeftButton, {}, boxOf("work::light").center().toPoint());
        QCOMPARE(boxOf("work::light").width(), boxOf("main").width());

        QTest::keyClick(m_window.get(), Qt::Key_5, Qt::ControlModifier);
        settle();
        VERIFY_CONTAINS(visibleText(*m_window), "Callers of work::light");
        visibleChild<GridView>(*m_window, [](const GridView& grid) { return firstColumn(grid) == "work::recurse"; });
    }

    void searchStepsThroughMatches()
    {
        m_window->open(m_resultFile);
        settle();
        QTest::keyClick(m_window.get(), Qt::Key_F, Qt::ControlModifier);
        QTest::keyClicks(QApplication::focusWidget(), "BLU");
        for (const char* expected : {"blur #2", "blur #4", "blur #5", "blur #2"}) {
            QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
            settle();
            VERIFY_CONTAINS(visibleText(*m_window), expected);
        }
        VERIFY_CONTAINS(visibleText(*m_window), "clEnqueueWriteBuffer #1");
    }

    void allFixedTextIsTranslatable()
    {
        MarkingTranslator translator;
        QApplication::installTranslator(&translator);
        init();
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
        const auto* tabs = visibleChild<QTabBar>(*m_window);
        for (int tab = 0; tab < tabs->count(); ++tab)
            texts << tabs->tabText(tab);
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
    [[nodiscard]] Selection& selection() const
    {
        if (!m_window->currentPage() || !m_window->currentPage()->tabs())
            throw Error("No result is showing: " + visibleText(*m_window));
        return m_window->currentPage()->tabs()->selection();
    }

    /// Gives the focus back to the window. With no window manager, a menu or dialog keeps it after it has closed.
    void takeFocusBack()
    {
        m_window->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(m_window.get()));
    }

    void chooseFile(const QString& path)
    {
        QLineEdit* name = visibleChild<QLineEdit>(*visibleChild<QFileDialog>(*m_window));
        name->insert(path);
        QTest::keyClick(name, Qt::Key_Return);
        settle();
        takeFocusBack();
    }

    GridView* openGrid(const QString& path)
    {
        m_window->open(path);
        settle();
        auto* tabs = visibleChild<QTabBar>(*m_window);
        QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(3).center());
        settle();
        return visibleChild<GridView>(*m_window);
    }

    static QPoint cell(const GridView& grid, int row) { return grid.visualRect(grid.model()->index(row, 0)).center(); }

    static QString firstColumn(const GridView& grid)
    {
        QStringList cells;
        for (int row = 0; row < grid.model()->rowCount(); ++row)
            cells << grid.model()->index(row, 0).data().toString();
        return cells.join('|');
    }

    Workspace m_work;
    QString m_resultFile;
    std::unique_ptr<MainWindow> m_window;
};

QTEST_MAIN(WindowTest)
#include "window_test.moc"
