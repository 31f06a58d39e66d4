// The grids, the Advice tab and comparisons, in the whole window.
#include "model/advice/advice.h"
#include "tests/support/checks.h"
#include "tests/support/table_sums.h"
#include "tests/support/window_fixture.h"
#include "views/compare/change_tree.h"
#include "views/compare/trend_colours.h"
#include "views/grids/report_panel.h"
#include "views/profile/flame_graph_panel.h"
#include "views/timeline/cause_lanes.h"
#include "views/timeline/timeline_view.h"

#include <QComboBox>
#include <QHeaderView>
#include <QMenuBar>
#include <QScrollArea>
#include <QScrollBar>
#include <QTreeView>

using namespace queuescope;
using namespace queuescope::test;

class GridsTest : public QObject, private WindowFixture {
    Q_OBJECT

private slots:
    void init() { openWindow(); }
    void cleanup() { m_window.reset(); }

    void explainsGapsAndTheCriticalPath()
    {
        m_window->open(m_resultFile);
        settle();
        QTest::keyClick(m_window.get(), Qt::Key_E, Qt::ControlModifier);
        settle();
        VERIFY_CONTAINS(visibleText(*m_window), "Bound by");
        chooseAdvice("Failed");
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

    void allAdviceIsInSightAndLeadsToItsEvidence()
    {
        openOnSmallScreen("advice");
        const auto* ranking = visibleChild<GridView>(*m_window);
        const Table advice = adviceTable({selection().result()});
        QCOMPARE(ranking->table().rowCount(), advice.rowCount());
        QCOMPARE(ranking->verticalScrollBar()->maximum(), 0);
        for (std::size_t row = 0; row < advice.rowCount(); ++row) {
            QTest::mouseClick(ranking->viewport(), Qt::LeftButton, {}, cell(*ranking, static_cast<int>(row)));
            settle();
            VERIFY_CONTAINS(visibleText(*m_window), readable(advice.at(row, advice.column("Advice"))));
            QCOMPARE(visibleChild<QScrollArea>(tabs().shownView())->verticalScrollBar()->maximum(), 0);
        }
        chooseAdvice("underfills");
        visibleChild<QTabWidget>(tabs().shownView())->setCurrentIndex(1);
        clickButton(tabs().shownView(), "Show on Timeline");
        visibleChild<TimelineView>(tabs().shownView());
        QCOMPARE(tabs().currentView(), "advice");
        QVERIFY(selection().inspection());
        clickButton(tabs().shownView(), "Open Source");
        QCOMPARE(tabs().currentView(), "source");
    }

    void withoutAdviceThePageSaysSoAndShowsTheEvidence()
    {
        openOnSmallScreen("advice");
        const int before = visibleChild<TimelineView>(*m_window)->height();
        selection().setFilter({.time = TimeRange{60'000'000'000, 61'000'000'000}});
        settle();
        VERIFY_CONTAINS(visibleText(*m_window), "No rule found anything worth changing.");
        QVERIFY(visibleChild<TimelineView>(*m_window)->height() > before);
    }

    void everyGridFitsASmallScreen()
    {
        openOnSmallScreen("bottom-up");
        int groupings = 0;
        for (const char* view : {"bottom-up", "caller-callee", "api-calls", "gpu-metrics", "roofline", "diagnostics"}) {
            tabs().showView(view);
            const auto* panel = visibleChild<ReportPanel>(tabs());
            auto* choice = panel->findChild<QComboBox*>();
            for (int index = 0; index < choice->count(); ++index, ++groupings) {
                choice->setCurrentIndex(index);
                settle();
                const auto* grid = panel->findChild<GridView*>();
                QVERIFY2(!grid->isVisible() || grid->horizontalHeader()->length() <= grid->viewport()->width(),
                         qPrintable(choice->currentText()));
            }
        }
        QVERIFY(groupings > 20);
    }

    void chosenColumnsAreRememberedAndExportsKeepAll()
    {
        const auto shows = [this](const char* name) {
            const auto* grid = visibleChild<GridView>(*m_window);
            return !grid->isColumnHidden(static_cast<int>(grid->table().column(name)));
        };
        const auto inChooser = [this](const QString& text) {
            clickButton(*m_window, "lumns (");
            QWidget* popup = QApplication::activePopupWidget();
            VERIFY_CONTAINS(visibleText(*popup), "Blank in every row. It is no command buffer.");
            visibleChild<QAbstractButton>(*popup, [&](const auto& button) { return button.text() == text; })->click();
            popup->close();
            settle();
        };
        openOnSmallScreen("bottom-up");
        QVERIFY(shows("Total Time") && shows("SM Stalled") && !shows("Spill Memory") && !shows("Contents"));
        inChooser("Spill Memory");
        inChooser("SM Stalled");
        openWindow();
        openOnSmallScreen("bottom-up");
        QVERIFY(shows("Spill Memory") && !shows("SM Stalled"));
        QCOMPARE(tabs().tableMaker()({}).columns().size(),
                 findReport("gpu-computing-tasks").grouping().build({selection().result()}).columns().size());

        auto* grid = visibleChild<GridView>(*m_window);
        const QRect names(0, 0, 100, 100);
        const QImage before = grid->viewport()->grab(names).toImage();
        inChooser("Show &All");
        QVERIFY(shows("Contents"));
        grid->horizontalScrollBar()->setValue(900);
        QCOMPARE(grid->horizontalHeader()->offset(), 900);
        QCOMPARE(grid->viewport()->grab(names).toImage(), before);
        QCOMPARE(grid->indexAt({20, 5}).column(), 0);

        openContextMenu(grid->horizontalHeader()->viewport(), {20, 5});
        clickMenuEntry("Reset");
        QVERIFY(shows("SM Stalled") && !shows("Spill Memory"));
    }

    void longNamesAreShortButStillDiffer()
    {
        const QString gemm = "gemm<RowMajorTensor<float, 4>, Tile<%1, 8>>";
        const QString lambda = "triad()::{lambda(sycl::_V1::handler&)#%1}::operator()(sycl::_V1::handler&) "
                               "const::{lambda(sycl::_V1::id<1>)#1}";
        QHash<QString, QString> forms = shortNamesOf({gemm.arg(16), gemm.arg(32), lambda.arg(1), "blur"});
        QCOMPARE(forms[gemm.arg(16)], "gemm<...> [16]");
        QCOMPARE(forms[gemm.arg(32)], "gemm<...> [32]");
        QCOMPARE(forms[lambda.arg(1)], "triad()::{lambda#1}");
        QVERIFY(!forms.contains("blur"));
        forms = shortNamesOf({lambda.arg(1), lambda.arg(2)});
        QVERIFY(forms[lambda.arg(1)] != forms[lambda.arg(2)]);
    }

    void copiesInDifferentDirectionsAreToldApart()
    {
        const QString trace = m_work.path("copies.json");
        writeFile(trace, R"json([
                {"ph":"X","cat":"gpu_op","name":"zeCommandListAppendMemoryCopy(H2D)[64]","ts":1,"dur":9},
                {"ph":"X","cat":"gpu_op","name":"zeCommandListAppendMemoryCopy(D2H)[64]","ts":20,"dur":4}])json");
        QCOMPARE(m_work.cl({"-import", trace, "-r", m_work.path("copies")}).status, 0);
        QCOMPARE(firstColumn(*openGrid(m_work.path("copies"))),
                 "zeCommandListAppendMemoryCopy (Host to Device)|zeCommandListAppendMemoryCopy (Device to Host)");
    }

    void comparesTwoOpenResults()
    {
        const auto runOf = [this](const QString& name, Nanoseconds ofBlur) {
            SyntheticRun run;
            for (Nanoseconds start = 100'000; start < 8 * (ofBlur + 100'000); start += ofBlur + 100'000) {
                run.enqueue({.kernel = "blur", .run = {start, start + ofBlur}});
                run.enqueue({.kernel = "sum", .run = {start + ofBlur, start + ofBlur + 50'000}});
            }
            return run.finalize(m_work.path(name), 10 * ofBlur)->filePath();
        };
        m_window->open(runOf("slow", 3'000'000));
        m_window->open(runOf("quick", 1'000'000));
        compareWith("slow");
        VERIFY_CONTAINS(visibleText(*m_window), "A is slow, the baseline. B is quick.");
        VERIFY_CONTAINS(visibleText(*m_window), "B is 3.00 times as fast: from 30.0 ms to 10.0 ms.");
        VERIFY_CONTAINS(visibleText(*m_window), "blur saved 16.0 ms: from 24.0 ms to 8.00 ms.");
        const auto* tree = visibleChild<ChangeTree>(*m_window);
        const QTreeWidgetItem* kernels = tree->topLevelItem(0);
        const Theme theme(tree->palette());
        constexpr int difference = 4;
        QVERIFY(kernels->isExpanded() && !tree->topLevelItem(tree->topLevelItemCount() - 1)->isExpanded());
        QCOMPARE(kernels->child(0)->foreground(difference).color(), colourOf(Trend::Better, theme));
        QCOMPARE(kernels->child(1)->foreground(difference).color(), theme.faintText);
        QCOMPARE(sumOf(tabs().tableMaker()({}), "Difference", {{"Name", "blur"}, {"Kind", "Kernel"}}), -16e-3);

        clickButton(*m_window, "A and B");
        VERIFY_CONTAINS(visibleText(*m_window), "A is quick, the baseline. B is slow.");
        VERIFY_CONTAINS(visibleText(*m_window), "B takes 3.00 times as long");
        auto* swapped = visibleChild<ChangeTree>(*m_window);
        QCOMPARE(swapped->topLevelItem(0)->child(0)->text(difference), "+16.0 ms");
        swapped->setCurrentItem(swapped->topLevelItem(0)->child(1));
        QTest::keyClick(swapped, Qt::Key_Return);
        settle();
        VERIFY_CONTAINS(visibleText(*m_window), "a launch took 50.0 µs");
    }

    void aComparisonWithAFailedRunSaysSo()
    {
        m_window->open(m_resultFile);
        m_window->open(m_work.profile({"sh", "-c", "exit 1"})->filePath());
        compareWith("round");
        VERIFY_CONTAINS(visibleText(*m_window), "failed, so it may have done less work");
        VERIFY_CONTAINS(visibleText(*m_window), "The runs have no kernel in common.");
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
        QVERIFY(boxOf("_start").isNull());
        const QPoint inMain = boxOf("main").topRight().toPoint() + QPoint(-3, 1);
        QCOMPARE(graph->grab().toImage().pixelColor(inMain), colourOf(Meaning::HostWork));
        clickButton(*m_window, "own code");
        QVERIFY(boxOf("_start").top() < boxOf("main").top() && !boxOf("_start").isNull());
        QVERIFY(boxOf("work::heavy").width() > 2 * boxOf("work::light").width());
        QTest::mouseClick(graph, Qt::LeftButton, {}, boxOf("work::light").center().toPoint());
        QCOMPARE(boxOf("work::light").width(), boxOf("main").width());

        QTest::keyClick(m_window.get(), Qt::Key_5, Qt::ControlModifier);
        settle();
        VERIFY_CONTAINS(visibleText(*m_window), "Callers of work::light");
        visibleChild<GridView>(*m_window, [](const GridView& grid) { return firstColumn(grid) == "work::recurse"; });
    }

private:
    [[nodiscard]] ResultTabs& tabs() const { return *m_window->currentPage()->tabs(); }

    void openOnSmallScreen(const QString& view)
    {
        m_window->resize(1280, 720);
        m_window->open(program("../share/queuescope/sample-on-gpu.qscope"));
        settle();
        tabs().showView(view);
        settle();
    }

    void chooseAdvice(const QString& title)
    {
        const auto* ranking = visibleChild<GridView>(*m_window);
        const qsizetype row = firstColumn(*ranking).split('|').indexOf(QRegularExpression(".*" + title + ".*"));
        QTest::mouseClick(ranking->viewport(), Qt::LeftButton, {}, cell(*ranking, static_cast<int>(row)));
        settle();
    }

    void compareWith(const QString& baseline)
    {
        settle();
        m_window->menuBar()->actions().first()->menu()->popup({});
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_W);
        clickMenuEntry(baseline);
    }
};

QTEST_MAIN(GridsTest)
#include "grids_test.moc"
