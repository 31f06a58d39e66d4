#include "tests/support/checks.h"
#include "tests/support/synthetic_run.h"
#include "tests/support/window_helpers.h"
#include "tests/support/workspace.h"
#include "views/timeline/draw_list.h"
#include "views/timeline/graph_layers.h"
#include "views/timeline/timeline_view.h"

#include <QToolTip>

using namespace queuescope;
using namespace queuescope::test;

namespace {

constexpr Nanoseconds us = 1000;

} // namespace

class TimelineTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { m_result = roundRun().finalize(m_work.path("r"), roundRunLength); }

    void init() { showResult(m_result); }

    void cleanup() { m_view.reset(); }

    void hasALaneForEachQueueUnderItsDevice()
    {
        QCOMPARE(titles(), "Made-up GPU|Queue 1|Queue 2|Queue Depth|Made-up CPU|Queue 3|Queue Depth|Critical "
                           "path|made-up|main thread|worker");
        QCOMPARE(scene().lanes[lane("Queue 2").index].shownRows(), 2);
    }

    void drawsWaitingBeforeRunning()
    {
        const PlacedLane& place = lane("Queue 3");
        const std::vector<Shape> shapes = shapesOf(scene(), scene().lanes[place.index].rows.at(0),
                                                   scene().rowRect(place, 0), Theme(m_view->palette()));
        QCOMPARE(shapes.size(), 2U);
        QCOMPARE(shapes[0].rect.left(), std::floor(scene().axis.xOf(820 * us)));
        QCOMPARE(shapes[0].rect.right(), shapes[1].rect.left());
        QVERIFY(shapes[0].rect.height() < shapes[1].rect.height() / 4);
        QCOMPARE(shapes[1].label, "sum");
        QCOMPARE(m_view->grab().toImage().pixelColor(at("Queue 1", 195 * us)), colourOf(Meaning::Upload));
    }

    void stacksEuStatesKeepsSpikesAndReadsThemOut()
    {
        SyntheticRun run = roundRun();
        const std::uint32_t channel = run.addChannel({.source = "counters", .uuid = "aa"});
        for (Nanoseconds time = 0; time < 800 * us; time += 20) {
            const std::int64_t active = time == 600 * us ? 700'000 : 200'000;
            run.addReading(channel, wire::Metric::EuActive, {time, time + 20}, active);
            run.addReading(channel, wire::Metric::EuStalled, {time, time + 20}, 300'000);
            run.addReading(channel, wire::Metric::EuIdle, {time, time + 20}, 700'000 - active);
        }
        showResult(run.finalize(m_work.path("with counters"), roundRunLength));
        VERIFY_CONTAINS(titles(), "Made-up GPU|Activity|Queue 1");
        const Lane& graph = scene().lanes[lane("Activity").index];
        QCOMPARE(graph.note, "counters");

        const Theme theme(m_view->palette());
        const QRect rect = scene().graphRect(lane("Activity"));
        const QImage picture = m_view->viewport()->grab().toImage();
        const auto colourAt = [&](Nanoseconds time, int percent) {
            return picture
                .pixelColor(static_cast<int>(scene().axis.xOf(time)), rect.bottom() - rect.height() * percent / 100)
                .rgb();
        };
        QCOMPARE(colourAt(333 * us, 10), colourOf(Meaning::DeviceWork).rgb());
        QCOMPARE(colourAt(333 * us, 40), colourOf(Meaning::DeviceStalled).rgb());
        QCOMPARE(colourAt(333 * us, 65), theme.line.rgb());
        QVERIFY(colourAt(600 * us, 65) != theme.line.rgb());
        QCOMPARE(colourAt(933 * us, 10), theme.background.rgb());

        const auto readOut = [&](Nanoseconds time) {
            QTest::mouseMove(m_view->viewport(), at("Activity", time));
            QTRY_COMPARE(scene().pointerX, at("Activity", time).x());
        };
        readOut(333 * us);
        QCOMPARE(keysOf(scene(), graph, theme).at(1).value, "30.0%");
        readOut(933 * us);
        QCOMPARE(keysOf(scene(), graph, theme).at(1).value, "not measured");
    }

    void stacksSmStatesUnderTheOccupancy()
    {
        using enum wire::Metric;
        SyntheticRun run = roundRun();
        const std::uint32_t channel = run.addChannel({.source = "counters", .uuid = "aa"});
        for (const auto& [metric, share] : {std::pair(SmActive, 500'000),
                                            {SmOccupancy, 400'000},
                                            {SmIssuing, 200'000},
                                            {SmStalled, 300'000},
                                            {SmIdle, 500'000}})
            run.addReading(channel, metric, {0, 1000 * us}, share);
        showResult(run.finalize(m_work.path("with SM states"), roundRunLength));
        const Lane& graph = scene().lanes[lane("Activity").index];
        const Theme theme(m_view->palette());
        QStringList names;
        for (const Key& key : keysOf(scene(), graph, theme))
            names << key.name;
        QCOMPARE(names.join('|'), "SM Issuing|SM Stalled|SM Idle|SM Occupancy");
        const int column = static_cast<int>(scene().axis.xOf(333 * us)) - scene().axis.left();
        QStringList tops;
        for (const Layer& layer : layersOf(scene(), graph, theme)) {
            if (!qIsNaN(layer.values[column]))
                tops << QString("%1 %2").arg(layer.isFilled ? "area" : "line").arg(layer.values[column] / 10'000);
        }
        QCOMPARE(tops.join('|'), "area 100|area 50|area 20|line 40");
    }

    void clickSelectsACommandWithItsCauses()
    {
        click(at("Queue 2", 250 * us));
        const Inspection& inspection = m_selection->inspection().value();
        QCOMPARE(inspection.event.command()->id, CommandId{2});
        QCOMPARE(inspection.causes.size(), 2U);
        QCOMPARE(inspection.causes[0].command()->id, CommandId{1});
        QCOMPARE(inspection.causes[1].span().start, 60 * us);

        QTest::keyClick(m_view.get(), Qt::Key_Right);
        settle();
        QCOMPARE(m_selection->inspection()->event.command()->id, CommandId{4});
        click(at("Queue 2", 550 * us, 1));
        QCOMPARE(m_selection->inspection()->event.command()->id, CommandId{5});
        click(at("Queue 3", 910 * us));
        QCOMPARE(m_selection->inspection()->event.command()->timing, Timing::NotFinished);
        click(at("Queue 1", 700 * us));
        QVERIFY(!m_selection->inspection());
    }

    void hoverGivesAToolTip()
    {
        const QPoint position = at("main thread", 400 * us);
        QHelpEvent hover(QEvent::ToolTip, position, m_view->mapToGlobal(position));
        QApplication::sendEvent(m_view->viewport(), &hover);
        QTRY_VERIFY(QToolTip::text().contains("clFinish") && QToolTip::text().contains("710"));
    }

    void wheelAndKeysZoomAboutThePointer()
    {
        const QPoint position = at("Queue 1", 300 * us);
        const Nanoseconds pointed = scene().axis.timeAt(position.x());
        QWheelEvent wheel(position, m_view->mapToGlobal(position), {}, {0, 240}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(m_view->viewport(), &wheel);
        QCOMPARE(scene().axis.shown().length(), 562'500);
        QTest::mouseClick(m_view->viewport(), Qt::LeftButton, {}, position);
        QTest::keyClicks(m_view.get(), "wws");
        QVERIFY(std::abs(scene().axis.timeAt(position.x()) - pointed) <= 3);
        const TimeRange before = scene().axis.shown();
        QTest::keyClicks(m_view.get(), "d");
        QVERIFY(scene().axis.shown().start > before.start);
        QTest::keyClicks(m_view.get(), "a");
        QCOMPARE(scene().axis.shown(), before);
    }

    void dragSelectsARangeToFrameOrFilter()
    {
        drag(at("Queue 1", 600 * us), at("Queue 1", 400 * us));
        const TimeRange range = m_selection->range().value();
        QVERIFY(std::abs(range.start - 400 * us) < 2 * us && std::abs(range.end - 600 * us) < 2 * us);
        QTest::keyClick(m_view.get(), Qt::Key_F);
        QVERIFY(scene().axis.shown().contains(range) && scene().axis.shown().length() < 220 * us);
        QTest::keyClick(m_view.get(), Qt::Key_Return);
        QCOMPARE(m_selection->filter().time, range);
    }

    void lanesCollapsePinAndMove()
    {
        click(header("Made-up CPU"));
        QCOMPARE(titles(),
                 "Made-up GPU|Queue 1|Queue 2|Queue Depth|Made-up CPU|Critical path|made-up|main thread|worker");
        drag(header("Queue 2"), header("Queue 1"));
        drag(header("made-up"), header("Queue 1"));
        QCOMPARE(titles(),
                 "made-up|main thread|worker|Made-up GPU|Queue 2|Queue 1|Queue Depth|Made-up CPU|Critical path");
        openContextMenu(m_view->viewport(), header("Queue 1"));
        clickMenuEntry("Pin");
        QCOMPARE(lane("Queue 1").top, scene().lanesTop());
        openContextMenu(m_view->viewport(), header("Queue 2"));
        clickMenuEntry("Filter to Queue 2");
        QCOMPARE(m_selection->filter().queues, Choice<QueueId>::of({2}));
    }

    void aSupersededJobNeverDelivers()
    {
        QList<int> delivered;
        LatestJob job;
        for (const int number : {1, 2, 3})
            job.start([number](const Job&) { return number; }, [&](int value) { delivered << value; });
        std::make_unique<LatestJob>()->start([](const Job&) { return 4; }, [&](int value) { delivered << value; });
        settle();
        QCOMPARE(delivered, QList{3});
    }

private:
    void showResult(const ResultPointer& result)
    {
        m_view.reset();
        m_selection = std::make_unique<Selection>(result);
        m_view = std::make_unique<TimelineView>(*m_selection, TimelineView::Form::Full);
        m_view->resize(1200, 600);
        m_view->show();
        QTest::keyClick(m_view.get(), Qt::Key_Home);
        settle();
    }

    [[nodiscard]] const TimelineScene& scene() const { return m_view->scene(); }

    [[nodiscard]] QString titles() const
    {
        QStringList found;
        for (const PlacedLane& place : scene().placed)
            found << scene().lanes[place.index].title;
        return found.join('|');
    }
    [[nodiscard]] const PlacedLane& lane(const QString& title) const
    {
        return scene().placed.at(titles().split('|').indexOf(title));
    }
    [[nodiscard]] QPoint at(const QString& title, Nanoseconds time, std::size_t row = 0) const
    {
        return QPointF(scene().axis.xOf(time), scene().rowRect(lane(title), row).center().y()).toPoint();
    }
    [[nodiscard]] QPoint header(const QString& title) const { return {40, lane(title).top + 10}; }

    void click(const QPoint& position)
    {
        QTest::mouseClick(m_view->viewport(), Qt::LeftButton, {}, position);
        settle();
    }
    void drag(const QPoint& from, const QPoint& to)
    {
        QTest::mousePress(m_view->viewport(), Qt::LeftButton, {}, from);
        QTest::mouseMove(m_view->viewport(), to);
        QTest::mouseRelease(m_view->viewport(), Qt::LeftButton, {}, to);
        settle();
    }

    Workspace m_work;
    ResultPointer m_result;
    std::unique_ptr<Selection> m_selection;
    std::unique_ptr<TimelineView> m_view;
};

QTEST_MAIN(TimelineTest)
#include "timeline_test.moc"
