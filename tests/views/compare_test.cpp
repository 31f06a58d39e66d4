// The page that compares two versions of a kernel, whose figures are made up.
#include "app/gui/pages/result_tabs.h"
#include "tests/support/checks.h"
#include "tests/support/kernel_versions.h"
#include "tests/support/window_helpers.h"
#include "tests/support/workspace.h"
#include "views/compare/change_tree.h"
#include "views/compare/compare_tab.h"
#include "views/compare/figure_strip.h"
#include "views/compare/trend_colours.h"
#include "views/compare/version_pane.h"
#include "views/roofline/roofline_chart.h"

#include <QComboBox>
#include <QScrollBar>
#include <QStandardPaths>

using namespace queuescope;
using namespace queuescope::test;

namespace {

struct OpenComparison {
    OpenComparison(const MadeUpVersion& a, const MadeUpVersion& b) : tabs(resultOf(b, work.path("b")), nullptr)
    {
        tabs.resize(1080, 640);
        tabs.show();
        tabs.compareWith(resultOf(a, work.path("a")), b.kernel);
        settle();
    }

    template <typename Widget>
    [[nodiscard]] Widget* named(const QString& name) const
    {
        return visibleChild<Widget>(tabs, [&](const Widget& widget) { return widget.accessibleName() == name; });
    }

    void choose(const QString& chooser, const QString& text) const
    {
        QTest::keyClicks(named<QComboBox>(chooser), text);
        settle();
    }

    /// Returns whether that row of the figures has a cell of this trend's colour.
    [[nodiscard]] bool rowShows(int row, Trend trend) const
    {
        const QImage image = visibleChild<FigureStrip>(tabs)->grab().toImage();
        const auto y = static_cast<int>(named<VersionPane>("Source of B")->placeOf(row).center().y());
        int pixels = 0;
        for (int x = 0; x < image.width(); ++x)
            pixels += image.pixelColor(x, y) == fillOf(trend, Theme(tabs.palette())) ? 1 : 0;
        return pixels > 8;
    }

    Workspace work;
    ResultTabs tabs;
};

} // namespace

class CompareTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { QStandardPaths::setTestModeEnabled(true); }

    void showsBothVersionsSideBySide()
    {
        const OpenComparison view(stridedVersion(), coalescedVersion());
        VERIFY_CONTAINS(visibleText(view.tabs), "B is 4.00 times as fast");
        VERIFY_CONTAINS(visibleText(view.tabs), "Access Efficiency\n12.5% → 100.0%");
        const auto* a = view.named<VersionPane>("Source of A");
        VERIFY_CONTAINS(a->toPlainText(), "v[i * n];\n\n    v[i] = 2 * x;");
        QCOMPARE(a->extraSelections().size(), 1);
        QCOMPARE(a->extraSelections().first().cursor.selectedText(), "*");
        QCOMPARE(view.named<VersionPane>("Source of B")->extraSelections().value(0).cursor.selectedText(), "+");
        QCOMPARE(view.named<QComboBox>("Figure")->currentText(), "Access Efficiency");
        VERIFY_CONTAINS(visibleChild<FigureStrip>(view.tabs)->describe(3), "Device Time: 6.00 ms → 800 µs");
        VERIFY_CONTAINS(visibleChild<FigureStrip>(view.tabs)->describe(4),
                        "(This version does not have the line.) → 200 µs");
        QVERIFY(view.rowShows(2, Trend::Worse) && !view.rowShows(2, Trend::Better));
        QVERIFY(view.rowShows(3, Trend::Better) && !view.rowShows(3, Trend::Worse));
        const auto* chart = visibleChild<RooflineChart>(view.tabs);
        QVERIFY(chart->placeOf(1).y() < chart->placeOf(0).y());
        QCOMPARE(view.tabs.tableMaker()({}).rowCount(), 4U);
    }

    void stepsThroughChangesWithBothSidesInLine()
    {
        MadeUpVersion a = stridedVersion();
        a.source.replace("2 * x;\r\n",
                         "2 * x;\n" + QByteArray("    x += 1;\n").repeated(100) + QByteArray(200, ' ') + "v[0] = x;\n");
        MadeUpVersion b = a;
        b.source.replace("i * n", "i + n").replace("v[0]", "v[1]");
        const OpenComparison view(a, b);
        VERIFY_CONTAINS(visibleText(view.tabs), "Change 1 of 2");
        clickButton(view.tabs, "Next Change");
        VERIFY_CONTAINS(visibleText(view.tabs), "Change 2 of 2");
        const auto* left = view.named<VersionPane>("Source of A");
        const auto* right = view.named<VersionPane>("Source of B");
        QVERIFY(right->placeOf(105).bottom() < right->height());
        QCOMPARE(left->placeOf(105).top(), right->placeOf(105).top());
        for (const VersionPane* pane : {left, right})
            QVERIFY(pane->viewport()->rect().contains(pane->cursorRect(pane->extraSelections().last().cursor)));
        left->verticalScrollBar()->setValue(40);
        QCOMPARE(right->firstVisibleRow(), 40);
    }

    void pairsKernelsByGuessAndByHand()
    {
        MadeUpVersion a = stridedVersion();
        a.otherKernels = {"tail"};
        MadeUpVersion b = coalescedVersion();
        b.kernel = "faster";
        b.source.replace("scale", "faster");
        b.otherKernels = {"tail"};
        const OpenComparison view(a, b);
        VERIFY_CONTAINS(visibleText(view.tabs), "scale is only in A and faster only in B");
        view.choose("Kernel of B", "t");
        QCOMPARE(view.named<QComboBox>("Kernel of A")->currentText(), "tail");
        VERIFY_CONTAINS(visibleText(view.tabs), "No clear change");
        VERIFY_CONTAINS(visibleText(view.tabs), "There is no roofline. The launches were not counted.");
        view.choose("Kernel of A", "s");
        VERIFY_CONTAINS(visibleText(view.tabs), "a launch took 8.00 ms, and now 1.00 µs");
        visibleChild<CompareTab>(view.tabs)->setCurrentIndex(0);
        settle();
        QCOMPARE(visibleChild<ChangeTree>(view.tabs)->topLevelItem(0)->child(0)->text(0), "scale → faster");
    }
};

QTEST_MAIN(CompareTest)
#include "compare_test.moc"
