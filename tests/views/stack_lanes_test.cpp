#include "model/table/names.h"
#include "tests/support/checks.h"
#include "tests/support/sampled_run.h"
#include "tests/support/timeline_fixture.h"
#include "views/timeline/stack_shapes.h"

#include <QRandomGenerator>
#include <QToolTip>

using namespace queuescope;
using namespace queuescope::test;

namespace {

constexpr Nanoseconds ms = 1'000'000;
const QStringList startUp{"_start", "__libc_start_main@libc.so.6"};
const QStringList threadStart{"clone3@libc.so.6", "start_thread@libc.so.6"};

/// The main thread prepares, sleeps, and then checks. Two workers, two idle threads and three children stand by.
ResultPointer busyProgram(const QString& file)
{
    SampledRun run(file);
    run.addApiFunction("zeCheckNeverCalled");
    run.startProcess("app");
    run.run({0, 200 * ms}, run.stack(startUp + QStringList{"main", "prepare"}));
    run.run({200 * ms, 300 * ms}, run.stack(startUp + QStringList{"main", "prepare", "exp@libm.so.6"}));
    run.block({300 * ms, 600 * ms}, run.stack(startUp + QStringList{"main", "nanosleep@libc.so.6"}));
    run.run({600 * ms, 1000 * ms}, run.stack(startUp + QStringList{"main", "check"}));
    for (const Nanoseconds start : {300 * ms, 400 * ms}) {
        run.startThread("app");
        run.run({start, start + 200 * ms},
                run.stack(threadStart + QStringList{"work@libpocl-devices-pthread.so", "kernel", "step"}));
    }
    run.startThread("loader");
    run.run({0, 100 * ms}, run.stack(threadStart + QStringList{"[libstdc++.so.6]@libstdc++.so.6", "load"}));
    for (const QString name : {"logger", "watchdog"}) {
        run.startThread(name);
        run.block({0, 1000 * ms}, run.stack(threadStart + QStringList{"listen"}));
    }
    for (const auto& [name, length] : {std::pair("ld", 10 * ms), {"mesher", 300 * ms}, {"ld", 20 * ms}}) {
        run.startProcess(name);
        run.run({100 * ms, 100 * ms + length}, run.stack({"main"}));
    }
    return run.finalize(1000 * ms);
}

} // namespace

class StackLanesTest : public QObject, TimelineFixture {
    Q_OBJECT

private slots:
    void initTestCase() { m_result = busyProgram(m_work.path("busy.qscope")); }

    void init() { showResult(m_result); }

    void cleanup() { m_view.reset(); }

    void showsTheOwnFunctionAndWhatItCalled()
    {
        QCOMPARE(barsOf("main thread"), "prepare 0-300, main 300-600, check 600-1000|exp 200-300, nanosleep 300-600");
        QCOMPARE(colourOfBar("prepare"), colourOf(Meaning::HostWork));
        QCOMPARE(colourOfBar("exp"), colourOf(Meaning::LibraryCode));
        QCOMPARE(colourOfBar("main"), colourOfBar("nanosleep"));
        QVERIFY(colourOfBar("main").hslSaturationF() < 0.2F);
    }

    void opensToWholeStacksWithoutTheStartUp()
    {
        click(header("main thread"));
        click(header("loader"));
        QCOMPARE(barsOf("main thread"), "main 0-300, main 300-600, main 600-1000|"
                                        "prepare 0-300, nanosleep 300-600, check 600-1000|exp 200-300");
        QCOMPARE(scene().lanes[lane("main thread").index].stackRows(), 3);
        QCOMPARE(barsOf("loader"), "load 0-100");
    }

    void aSampleCoversOnlyWhatItStandsFor()
    {
        using enum wire::ThreadState;
        SampledRun run(m_work.path("gaps.qscope"));
        run.startProcess("app");
        for (const auto& [start, end, state] :
             {std::tuple(0, 3, Running), {3, 20, Preempted}, {20, 22, Running}, {22, 40, Blocked}, {40, 100, Running}})
            run.addState({start * ms, end * ms}, state);
        // The third follows a sleep, the fourth comes late as the intervals vary, and the last follows system time.
        for (const auto& [time, name] : {std::pair(2, "a"), {21, "b"}, {41, "c"}, {44, "d"}, {90, "e"}})
            run.addSample(time * ms, run.stack({name}));
        showResult(run.finalize(100 * ms));
        QCOMPARE(barsOf("main thread"), "a 0-2, b 2-21, c 40-41, d 41-44, e 88-90");
        const Theme theme(m_view->palette());
        const Shape lastTick = stackShapesOf(scene(), lane("main thread"), theme).back();
        QCOMPARE(lastTick.colour, theme.text);
        QCOMPARE(lastTick.rect.right(), std::floor(scene().axis.xOf(90 * ms)));
    }

    void zoomedInABarStillCoversTheView()
    {
        for (const auto& [time, name] : {std::pair(101 * ms, "prepare"), {590 * ms, "nanosleep"}}) {
            m_view->showTime({time, time + 1000});
            settle();
            QVERIFY(colourOfBar(name).isValid());
        }
    }

    void aClickGivesTheStackAndADoubleClickItsLine()
    {
        const QPoint position = atStack("main thread", 250 * ms, 1);
        click(position);
        QStringList stack;
        for (const Property& detail : m_selection->inspection().value().details) {
            if (detail.name.untranslated() == "Stack" || detail.name.untranslated() == "Samples")
                stack << readable(detail.value) + (detail.link.file ? QString(" -> %1").arg(detail.link.line) : "");
        }
        QCOMPARE(stack.join('|'), "50|exp|prepare, app.cpp:4 -> 4|main, app.cpp:3 -> 3");

        QHelpEvent hover(QEvent::ToolTip, position, m_view->mapToGlobal(position));
        QApplication::sendEvent(m_view->viewport(), &hover);
        QTRY_VERIFY(QToolTip::text().contains("main, app.cpp:3"));

        QList<int> lines;
        connect(m_selection.get(), &Selection::sourceRequested, this, [&](const Link& link) { lines << link.line; });
        QTest::mouseDClick(m_view->viewport(), Qt::LeftButton, {}, position);
        settle();
        openContextMenu(m_view->viewport(), atStack("main thread", 400 * ms, 0));
        clickMenuEntry("Source Line");
        QCOMPARE(lines, QList({4, 3}));
    }

    void arrowKeysStepThroughTheBars()
    {
        click(atStack("main thread", 100 * ms, 0));
        QStringList visited;
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Down, Qt::Key_Left, Qt::Key_Up}) {
            QTest::keyClick(m_view.get(), key);
            settle();
            visited << m_view->accessibleDescription();
        }
        QCOMPARE(visited.join('|'), "main|nanosleep|exp|prepare");
    }

    void aSearchLightsUpFunctionsAndStepsThroughThem()
    {
        m_selection->setSearchText("CHECK");
        QCOMPARE(colourOfBar("check"), colourOf(Meaning::HostWork));
        QVERIFY(colourOfBar("prepare") != colourOf(Meaning::HostWork));
        m_selection->selectNextHighlighted(Direction::Forwards);
        settle();
        QCOMPARE(m_selection->inspection().value().event.span(), TimeRange({600 * ms, 1000 * ms}));

        // The brief rows leave main() out wherever it has called a function of the program.
        m_selection->setSearchText("main");
        const QImage picture = m_view->viewport()->grab().toImage();
        QCOMPARE(picture.pixelColor(atStack("main thread", 900 * ms, 0)), colourOf(Meaning::HostWork));
    }

    void foldsWorkersIdleThreadsAndHelpers()
    {
        QCOMPARE(titles(), "app|main thread|loader|2 runtime workers|2 idle threads|mesher|main thread|"
                           "2 helper processes");
        QCOMPARE(barsOf("2 runtime workers"), "kernel 300-600");
        QCOMPARE(stackShapesOf(scene(), lane("2 runtime workers"), Theme(m_view->palette())).at(0).colour,
                 colourOf(Meaning::DeviceWork));
        QCOMPARE(nameOf(m_result->catalogue(), ThreadId{2}), "PoCL worker (101)");
        openContextMenu(m_view->viewport(), header("app"));
        clickMenuEntry("Folded Lanes");
        QCOMPARE(titles(), "app|main thread|loader|2 runtime workers|PoCL worker|PoCL worker|2 idle threads|logger|"
                           "watchdog|mesher|main thread|2 helper processes|ld|ld");
    }

    void aCompactTimelineHasNoRowsOfStacks()
    {
        showResult(m_result, TimelineView::Form::Compact);
        QCOMPARE(lane("main thread").height, scene().rowHeight + 2 * LaneList::padding);
    }

    void manySamplesGiveFewBarsThatKeepTheirShares()
    {
        constexpr int count = 1'000'000;
        SampledRun run(m_work.path("long.qscope"));
        run.startProcess("app");
        const StackId rare = run.stack({"main", "rare"});
        const StackId common = run.stack({"main", "common"});
        QRandomGenerator random(1);
        for (int index = 1; index <= count; ++index)
            run.addSample(index * SampledRun::interval, random.bounded(4) == 0 ? rare : common);
        showResult(run.finalize(count * SampledRun::interval));

        const StackChart& chart = *scene().chartOf(lane("main thread"));
        QVERIFY(std::ssize(chart.pieces) <= 2 * (scene().axis.right() - scene().axis.left()));
        Nanoseconds all = 0;
        Nanoseconds inRare = 0;
        for (const StackChart::Piece& piece : chart.pieces) {
            all += piece.time.covered;
            inRare += piece.time.stack == rare ? piece.time.covered : 0;
        }
        QCOMPARE(all, count * SampledRun::interval);
        QVERIFY2(inRare > all / 5 && inRare < all * 3 / 10, qPrintable(QString::number(100 * inRare / all)));
    }

private:
    /// Returns each row's bars with their milliseconds.
    [[nodiscard]] QString barsOf(const QString& title) const
    {
        const StackChart& chart = *scene().chartOf(lane(title));
        QStringList rows;
        for (std::size_t row = 0; row < chart.rows.size(); ++row) {
            QStringList bars;
            for (const StackChart::Run& run : chart.rows[row]) {
                const SymbolId symbol = chart.framesOf(chart.pieces[run.first])[row].symbol;
                bars << QString("%1 %2-%3")
                            .arg(m_selection->catalogue().symbols[symbol].name)
                            .arg(chart.spanOf(run).start / ms)
                            .arg(chart.spanOf(run).end / ms);
            }
            rows << bars.join(", ");
        }
        return rows.join('|');
    }
    [[nodiscard]] QColor colourOfBar(const QString& label) const
    {
        const std::vector<Shape> shapes = stackShapesOf(scene(), lane("main thread"), Theme(m_view->palette()));
        const auto found = std::ranges::find(shapes, label, &Shape::label);
        return found == shapes.end() ? QColor() : found->colour;
    }
    [[nodiscard]] QPoint atStack(const QString& title, Nanoseconds time, std::size_t row) const
    {
        return QPointF(scene().axis.xOf(time), scene().stackRect(lane(title), row).center().y()).toPoint();
    }

    ResultPointer m_result;
};

QTEST_MAIN(StackLanesTest)
#include "stack_lanes_test.moc"
