// The grids, the Advice tab and comparisons, in the whole window.
#include "tests/support/checks.h"
#include "tests/support/table_sums.h"
#include "tests/support/window_fixture.h"
#include "views/profile/flame_graph_panel.h"
#include "views/timeline/cause_lanes.h"
#include "views/timeline/timeline_view.h"

#include <QComboBox>
#include <QHeaderView>
#include <QMenuBar>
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
        QVERIFY(boxOf("work::heavy").width() > 2 * boxOf("work::light").width());
        QTest::mouseClick(graph, Qt::LeftButton, {}, boxOf("work::light").center().toPoint());
        QCOMPARE(boxOf("work::light").width(), boxOf("main").width());

        QTest::keyClick(m_window.get(), Qt::Key_5, Qt::ControlModifier);
        settle();
        VERIFY_CONTAINS(visibleText(*m_window), "Callers of work::light");
        visibleChild<GridView>(*m_window, [](const GridView& grid) { return firstColumn(grid) == "work::recurse"; });
    }
};

QTEST_MAIN(GridsTest)
#include "grids_test.moc"
