#include "model/timeline/short_names.h"
#include "tests/support/checks.h"
#include "tests/support/synthetic_run.h"
#include "tests/support/timeline_fixture.h"
#include "views/timeline/draw_list.h"
#include "views/timeline/graph_layers.h"

#include <QToolTip>

using namespace queuescope;
using namespace queuescope::test;

namespace {

constexpr Nanoseconds us = 1000;

} // namespace

class TimelineTest : public QObject, TimelineFixture {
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

    void foldsTheLesserGraphsIfThereAreMany()
    {
        SyntheticRun run = roundRun();
        const std::uint32_t channel = run.addChannel({.source = "counters", .uuid = "aa"});
        for (const wire::Metric metric : {wire::Metric::SmOccupancy, wire::Metric::Frequency, wire::Metric::Power})
            run.addReading(channel, metric, {0, 1000 * us}, 1000);
        showResult(run.finalize(m_work.path("with many graphs"), roundRunLength));
        VERIFY_CONTAINS(titles(), "Queue 2|3 more graphs|Made-up CPU");
        click(header("3 more graphs"));
        VERIFY_CONTAINS(titles(), "Queue 2|3 more graphs|GPU Frequency|GPU Power|Queue Depth|Made-up CPU");
    }

    void theEdgeOfTheNamesCanBeDragged()
    {
        const QPoint edge(scene().axis.left() - 3, lane("Queue 1").top + 10);
        drag(edge, edge + QPoint(100, 0));
        QCOMPARE(scene().axis.left(), edge.x() + 103);
    }

    void longKernelNamesKeepWhatTellsThemApart()
    {
        const QString group = "::{lambda(sycl::_V1::handler&)#%1}::operator()(sycl::_V1::handler&) const::";
        const QString body = "{lambda(sycl::_V1::id<1>)#1}";
        QCOMPARE(shorterFormsOf("Stream<double>::triad()" + group.arg(1) + body).join('|'), "Stream::triad|triad");
        QCOMPARE(shorterFormsOf("main" + group.arg(2) + body).back(), "main #2");
        QCOMPARE(shorterFormsOf("main" + group.arg(2) + "MatMul").back(), "MatMul");
        QCOMPARE(shorterFormsOf("sycl::_V1::detail::__pf_kernel_wrapper<app::Fill<int> >").back(), "Fill");
        QCOMPARE(shorterFormsOf("sycl::_V1::detail::reduce<std::plus<double>, Stream<double>::dot()" + group.arg(1) +
                                body + ">(int)::" + body)
                     .back(),
                 "dot");
        QCOMPARE(shorterFormsOf("Launch of Stream<double>::add()" + group.arg(1) + body + " #11").back(),
                 "Launch of add #11");
        QCOMPARE(shorterFormsOf("<module> (solver.py)"), QStringList());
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
    ResultPointer m_result;
};

QTEST_MAIN(TimelineTest)
#include "timeline_test.moc"
