// The page of a kernel.
#include "tests/support/checks.h"
#include "tests/support/synthetic_run.h"
#include "tests/support/window_helpers.h"
#include "tests/support/workspace.h"
#include "views/kernel/histogram_chart.h"
#include "views/kernel/kernel_panel.h"
#include "views/roofline/roofline_chart.h"
#include "views/summary/summary_panel.h"

#include <QScrollArea>
#include <QScrollBar>
#include <QSignalSpy>
#include <qcustomplot.h>

using namespace queuescope;
using namespace queuescope::test;

namespace {

ResultPointer resultOfGpu()
{
    return std::make_shared<const Result>(QUEUESCOPE_FIXTURES "/cases-on-gpu.qscope");
}

/// Holds a panel of the size that it has in a window of 1280 x 720.
template <typename Shown>
struct Open {
    explicit Open(ResultPointer result) : selection(std::move(result))
    {
        panel.resize(1120, 600);
        panel.show();
        settle();
    }

    [[nodiscard]] TaskId taskNamed(const QString& name) const
    {
        const Entities<Task>& tasks = selection.catalogue().tasks;
        return tasks.idOf(*std::ranges::find(tasks, name, &Task::name));
    }

    void choose(const QString& name)
    {
        emit selection.kernelRequested(taskNamed(name));
        settle();
    }

    Selection selection;
    Shown panel{selection};
};

void followLink(QLabel* link)
{
    emit link->linkActivated({});
    settle();
}

} // namespace

class KernelPageTest : public QObject {
    Q_OBJECT

private slots:
    void aRoofsNameMakesWayForDots()
    {
        // The dots lie along the start of the slope, where its name would be.
        std::vector<RooflineDot> dots;
        for (const double intensity : {0.1, 0.2, 0.4})
            dots.push_back({.name = "kernel", .place = {intensity, intensity * 1000}, .time = 1});
        RooflineChart chart;
        chart.resize(900, 400);
        chart.show({{wire::RoofKind::Fp32, 1e13}, {wire::RoofKind::GlobalBandwidth, 1e12}}, dots);
        std::ignore = chart.grab();
        std::vector<QPolygonF> shapes;
        for (const QCPItemText* text : chart.findChildren<QCPItemText*>()) {
            QVERIFY2(text->visible(), qPrintable(text->text()));
            shapes.emplace_back(QList{text->topLeft->pixelPosition(), text->topRight->pixelPosition(),
                                      text->bottomRight->pixelPosition(), text->bottomLeft->pixelPosition()});
        }
        QCOMPARE(shapes.size(), 5U);
        for (std::size_t dot = 0; dot < dots.size(); ++dot)
            shapes.emplace_back(QRectF(chart.placeOf(dot) - QPointF(12, 12), QSizeF(24, 24)));
        for (std::size_t one = 0; one < shapes.size(); ++one) {
            for (std::size_t other = 0; other < one; ++other)
                QVERIFY(!shapes[one].intersects(shapes[other]));
        }
    }

    void leadsWithTheAnswerAndLinksToTheLine()
    {
        Open<KernelPanel> view(resultOfGpu());
        view.choose("transpose_naive");
        for (const char* text : {"transpose_naive is limited by memory bandwidth.", "Access efficiency", "Uncoalesced",
                                 "float* out", "5 launches took", "Theoretical Occupancy"})
            VERIFY_CONTAINS(visibleText(view.panel), text);
        QVERIFY(view.panel.findChild<RooflineChart*>() && view.panel.findChild<HistogramChart*>());
        QCOMPARE(view.panel.findChild<QScrollArea*>()->horizontalScrollBar()->maximum(), 0);

        Link followed;
        connect(&view.selection, &Selection::sourceRequested, this, [&](const Link& link) { followed = link; });
        followLink(visibleChild<QLabel>(view.panel, [](const QLabel& one) { return one.text().contains(">line 7<"); }));
        QCOMPARE(followed.line, 7);
        const QSignalSpy edits(&view.selection, &Selection::editRequested);
        clickButton(view.panel, "Try a Change");
        QCOMPARE(edits.at(0).at(0).value<TaskId>(), view.taskNamed("transpose_naive"));
    }

    void keepsItsKernelWhileTheFilterChanges()
    {
        Open<KernelPanel> view(resultOfGpu());
        view.choose("product_tiled");
        view.selection.setFilter({.tasks = Choice<TaskId>::of(view.taskNamed("loop_uneven"))});
        settle();
        VERIFY_CONTAINS(visibleText(view.panel), "loop_uneven is limited by divergence.");
        view.choose("product_tiled");
        VERIFY_CONTAINS(visibleText(view.panel), "product_tiled does not pass the filter.");
        view.selection.setFilter({.time = TimeRange{0, 1}});
        settle();
        VERIFY_CONTAINS(visibleText(view.panel), "No kernel passes the filter.");
        view.selection.setFilter({});
        settle();
        VERIFY_CONTAINS(visibleText(view.panel), "product_tiled is limited by local memory.");
    }

    void anEmptyPartSaysWhyAndOffersTheAnalysis()
    {
        const Workspace work;
        Open<KernelPanel> view(roundRun().finalize(work.path("r"), roundRunLength));
        view.choose("blur");
        for (const char* text : {"What limits blur is not known.", "were not counted", "only for a captured launch"})
            VERIFY_CONTAINS(visibleText(view.panel), text);
        const QSignalSpy analyses(&view.selection, &Selection::analysisRequested);
        clickButton(view.panel, "Analyse This Kernel");
        QCOMPARE(analyses.at(0).at(0).value<TaskId>(), view.taskNamed("blur"));
    }

    void theSummaryLeadsToThePage()
    {
        Open<SummaryPanel> view(resultOfGpu());
        const QSignalSpy pages(&view.selection, &Selection::kernelRequested);
        const QLabel* sentence =
            visibleChild<QLabel>(view.panel, [](const QLabel& one) { return one.text().contains(" is limited by "); });
        followLink(
            visibleChild<QLabel>(*sentence->parentWidget(), [&](const QLabel& one) { return &one != sentence; }));
        const Task& task = view.selection.catalogue().tasks[pages.at(0).at(0).value<TaskId>()];
        QVERIFY(sentence->text().startsWith(task.name + ' '));
    }
};

QTEST_MAIN(KernelPageTest)
#include "kernel_page_test.moc"
