// The Summary's budget bar, and the what-if of a task.
#include "model/advice/advice.h"
#include "tests/support/checks.h"
#include "tests/support/synthetic_run.h"
#include "tests/support/workspace.h"
#include "views/common/budget_bar.h"
#include "views/common/what_if_dialog.h"
#include "views/grids/grid_view.h"
#include "views/summary/summary_panel.h"

#include <QContextMenuEvent>
#include <QDoubleSpinBox>
#include <QMenu>
#include <QPushButton>
#include <QSignalSpy>
#include <QTest>

using namespace queuescope;
using namespace queuescope::test;

namespace {

constexpr Nanoseconds ms = 1'000'000;

/// A build of 25 ms is followed by a kernel of 75 ms.
ResultPointer buildThenKernel(const Workspace& work)
{
    SyntheticRun run;
    run.build({0, 25 * ms}, "");
    run.enqueue({.kernel = "blur", .run = {25 * ms, 100 * ms - 2}});
    run.finish(1, {26 * ms, 100 * ms - 1});
    return run.finalize(work.path("r"), 100 * ms);
}

QString labelsOf(const QWidget& widget)
{
    QStringList texts;
    for (const QLabel* label : widget.findChildren<QLabel*>())
        texts << label->text();
    return texts.join('\n');
}

} // namespace

class SummaryTest : public QObject {
    Q_OBJECT

private slots:
    void aPartOfTheBarLeadsToItsEvidence()
    {
        const Workspace work;
        Selection selection(buildThenKernel(work));
        SummaryPanel panel(selection);
        panel.resize(1000, 700);
        panel.show();
        QTRY_VERIFY(panel.findChild<BudgetBar*>() && panel.findChild<BudgetBar*>()->isVisible());
        VERIFY_CONTAINS(labelsOf(panel), "Bound by kernels: 75.0 ms of the 100 ms (75.0%)");
        auto* bar = panel.findChild<BudgetBar*>();
        const QImage picture = bar->grab().toImage();
        QCOMPARE(picture.pixelColor(picture.width() * 73 / 100, 1), colourOf(Meaning::DeviceWork));
        QCOMPARE(picture.pixelColor(picture.width() * 77 / 100, 1), colourOf(Meaning::Compiling));

        TimeRange revealed;
        connect(&selection, &Selection::revealRequested, this, [&](const TimeRange& range) { revealed = range; });
        QTest::mouseClick(bar, Qt::LeftButton, {}, {bar->width() * 9 / 10, 5});
        QTRY_COMPARE(revealed, (TimeRange{0, 25 * ms}));
    }

    void anActionLeadsWithItsSaving()
    {
        Selection selection(std::make_shared<const Result>(program("../share/queuescope/sample-on-gpu.qscope")));
        const Table advice = adviceTable({selection.result()});
        const auto first = [&](const char* column) { return readable(advice.at(0, advice.column(column))); };
        SummaryPanel panel(selection);
        panel.resize(1200, 700);
        panel.show();
        QTRY_VERIFY(labelsOf(panel).contains("What to Do"));
        const QStringList labels = labelsOf(panel).split('\n');
        for (const QString& text : {"Save about " + first("Estimated Saving"), first("Rule"), first("Advice")})
            QVERIFY2(labels.contains(text), qPrintable(text));
    }

    void adviceToAnalyseKernelsHasItsButton()
    {
        const Workspace work;
        Selection selection(buildThenKernel(work));
        const QSignalSpy requests(&selection, &Selection::collectionRequested);
        SummaryPanel panel(selection);
        panel.show();
        QTRY_COMPARE(panel.findChildren<QPushButton*>().size(), 1);
        panel.findChild<QPushButton*>()->click();
        QCOMPARE(requests.value(0).value(0).toString(), "kernel-analysis");
    }

    void aTasksMenuAsksWhatIf()
    {
        const Workspace work;
        Selection selection(buildThenKernel(work));
        SummaryPanel panel(selection);
        panel.show();
        QTRY_VERIFY(panel.findChild<GridView*>());
        auto* tasks = panel.findChild<GridView*>();
        QContextMenuEvent click(QContextMenuEvent::Mouse, {5, 5}, {5, 5});
        QCoreApplication::sendEvent(tasks->viewport(), &click);
        for (QAction* action : tasks->findChild<QMenu*>()->actions()) {
            if (action->text().startsWith("What"))
                action->trigger();
        }
        auto* dialog = panel.findChild<WhatIfDialog*>();
        QVERIFY(dialog);
        QTRY_VERIFY(labelsOf(*dialog).contains("62.5 ms instead of 100 ms, which saves 37.5 ms"));
        dialog->findChild<QDoubleSpinBox*>()->setValue(3);
        QTRY_VERIFY(labelsOf(*dialog).contains("50.0 ms instead of 100 ms"));
    }
};

QTEST_MAIN(SummaryTest)
#include "summary_test.moc"
