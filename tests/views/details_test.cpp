// The details of a selected range, and the legends.
#include "model/palette/accents.h"
#include "model/reports/summary/range_summary.h"
#include "tests/support/checks.h"
#include "tests/support/synthetic_run.h"
#include "tests/support/window_helpers.h"
#include "tests/support/workspace.h"
#include "views/common/legend.h"
#include "views/common/widgets.h"
#include "views/details/details_panel.h"
#include "views/details/timeline_legend.h"

#include <QBoxLayout>
#include <QTimer>

using namespace queuescope;
using namespace queuescope::test;

namespace {

constexpr Nanoseconds us = 1000;
constexpr Nanoseconds ms = 1'000'000;

QString textOf(const std::vector<RangeItem>& items)
{
    QStringList rows;
    for (const RangeItem& item : items)
        rows << QString("%1 %2 %3").arg(item.name).arg(item.count).arg(item.time / us);
    return rows.join('|');
}

/// The host builds for 25 ms and computes for 25 ms, and then a kernel takes 50 ms.
ResultPointer buildComputeAndLaunch(const Workspace& work)
{
    SyntheticRun run;
    run.setState(0, wire::ThreadState::Running);
    run.build({0, 25 * ms}, "");
    run.setStack({{"exp", {}, 0, "/usr/lib/libm.so.6"}, {"prepare", "/home/user/main.c", 7}});
    for (Nanoseconds time = 26 * ms; time <= 50 * ms; time += ms)
        run.addSample(time - 1, ms);
    run.enqueue({.kernel = "<b>blur", .run = {50 * ms + 100, 100 * ms - 2}, .calledAt = 50 * ms});
    run.finish(1, {51 * ms, 100 * ms - 1});
    return run.finalize(work.path("r"), 100 * ms);
}

} // namespace

class DetailsTest : public QObject {
    Q_OBJECT

private slots:
    void onlyWhatLiesInTheRangeCounts_data()
    {
        QTest::addColumn<int>("startUs");
        QTest::addColumn<int>("endUs");
        QTest::addColumn<QString>("tasks");
        QTest::newRow("cut at both ends") << 280 << 550 << "blur 3 220|clEnqueueWriteBuffer 1 70";
        QTest::newRow("inside one launch") << 650 << 700 << "blur 1 50";
        QTest::newRow("between launches") << 350 << 400 << "";
    }

    void onlyWhatLiesInTheRangeCounts()
    {
        QFETCH(int, startUs);
        QFETCH(int, endUs);
        const Workspace work;
        const Query query{roundRun().finalize(work.path("r"), roundRunLength)};
        QTEST(textOf(rangeSummaryOf(query.during({startUs * us, endUs * us})).tasks), "tasks");
    }

    void aRangeGetsItsStatisticsAndBudget()
    {
        const Workspace work;
        Selection selection(buildComputeAndLaunch(work));
        QWidget window;
        window.resize(1280, 300);
        auto* panel = new DetailsPanel(selection);
        fill<QVBoxLayout>(&window)->addWidget(panel);
        window.show();
        QVERIFY(!panel->isVisible());

        selection.setRange(TimeRange{20 * ms, 70 * ms});
        settle();
        const QString text = visibleText(window);
        VERIFY_CONTAINS(text, "50.0 ms selected");
        VERIFY_CONTAINS(text, "Host computing</a>\n25.0 ms\n50.0%");
        VERIFY_CONTAINS(text, "Kernels</a>\n20.0 ms\n40.0%");
        VERIFY_CONTAINS(text, "Compiling</a>\n5.00 ms\n10.0%");
        VERIFY_CONTAINS(text, "&lt;b&gt;blur</a>\n1 ×\n20.0 ms");
        VERIFY_CONTAINS(text, "prepare</a>\n25.0 ms");
        VERIFY_CONTAINS(text, "Device Busy\n40.0%");

        clickButton(window, "Filter to This Range");
        QCOMPARE(selection.filter().time, (TimeRange{20 * ms, 70 * ms}));
        QVERIFY(!panel->isVisible());
    }

    void aDragStartsNoJobForEachMove()
    {
        const Workspace work;
        Selection selection(buildComputeAndLaunch(work));
        QWidget window;
        fill<QVBoxLayout>(&window)->addWidget(new DetailsPanel(selection));
        window.show();
        // Each job is polled by a timer of the application.
        const auto jobCount = [] { return qApp->findChildren<QTimer*>(Qt::FindDirectChildrenOnly).size(); };
        const qsizetype before = jobCount();
        for (Nanoseconds end = 21 * ms; end <= 70 * ms; end += ms)
            selection.setRange(TimeRange{20 * ms, end});
        QCOMPARE(jobCount(), before + 1);
        VERIFY_CONTAINS(visibleText(window), "50.0 ms selected");
        QTRY_VERIFY_WITH_TIMEOUT(visibleText(window).contains("Kernels</a>\n20.0 ms\n40.0%"), 60'000);
    }

    void theLegendHasOnlyTheLanesOfTheResult()
    {
        const auto legendOf = [](const Catalogue& catalogue) {
            const std::unique_ptr<QWidget> strip(makeTimelineLegend(catalogue));
            QStringList words;
            for (const Legend::Entry& entry : strip->findChild<Legend*>()->entries())
                words << entry.text;
            return words;
        };
        const Workspace work;
        const QStringList ofRun = legendOf(buildComputeAndLaunch(work)->catalogue());
        QVERIFY(ofRun.contains("Critical path") && ofRun.contains("Host and device working"));
        QVERIFY(!ofRun.contains("Annotation"));

        Catalogue annotated;
        annotated.tracks.add({.kind = TrackKind::Ranges});
        const QStringList ofRanges = legendOf(annotated);
        QVERIFY(ofRanges.contains("Annotation"));
        QVERIFY(!ofRanges.contains("Critical path") && !ofRanges.contains("Host and device working"));
    }

    void theLegendHasEveryColourOfTheEvents()
    {
        const Workspace work;
        const Selection selection(roundRun().finalize(work.path("r"), roundRunLength));
        const Catalogue& catalogue = selection.catalogue();
        const std::unique_ptr<QWidget> strip(makeTimelineLegend(catalogue));
        QList<QColor> explained;
        for (const Legend::Entry& entry : strip->findChild<Legend*>()->entries())
            explained << entry.colours;
        for (const Task& task : catalogue.tasks)
            QVERIFY2(explained.contains(selection.colours().of(catalogue.tasks.idOf(task))), qPrintable(task.name));
        for (const ApiFunction& function : catalogue.functions)
            QVERIFY2(explained.contains(selection.colours().of(catalogue.functions.idOf(function))),
                     qPrintable(function.name));
        QVERIFY(explained.contains(colourOf(Meaning::Compiling)));
    }

    void noColourHasTwoMeanings()
    {
        SyntheticRun run;
        for (const char* kernel : {"a", "b", "c", "d", "e", "f", "g"})
            run.enqueue({.kernel = kernel, .run = {500 * us, 600 * us}});
        const Workspace work;
        const QMap<QString, Rgb> kernels = kernelHuesOf(run.finalize(work.path("r"), ms)->catalogue());
        std::set<Rgb> colours(kernels.begin(), kernels.end());
        QCOMPARE(colours.size(), 6U);
        for (std::size_t meaning = 0; meaning < meaningCount; ++meaning)
            QVERIFY(colours.insert(rgbOf(static_cast<Meaning>(meaning))).second);
        for (const Rgb accent : {betterOnLight, betterOnDark, heatTint})
            QVERIFY(colours.insert(accent).second);
        for (const Rgb hue : graphLineHues)
            QVERIFY(colours.insert(hue).second);
        // Colours that stand side by side must also differ to the eye.
        const auto hueDistance = [](Rgb one, Rgb other) {
            return std::abs(colourOf(one).hue() - colourOf(other).hue());
        };
        for (const Rgb better : {betterOnLight, betterOnDark})
            QVERIFY(hueDistance(better, rgbOf(Meaning::HostWork)) > 30);
        QVERIFY(hueDistance(heatTint, rgbOf(wire::StallReason::LocalMemory)) > 20);
    }
};

QTEST_MAIN(DetailsTest)
#include "details_test.moc"
