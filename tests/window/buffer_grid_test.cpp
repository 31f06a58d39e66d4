// The window lists buffers, and leads from one to the line that made it.
#include "app/gui/pages/result_tabs.h"
#include "tests/support/window_helpers.h"
#include "tests/support/workspace.h"
#include "views/grids/grid_view.h"

#include <QComboBox>
#include <QPlainTextEdit>
#include <QTextBlock>

using namespace queuescope;
using namespace queuescope::test;

class BufferGridTest : public QObject {
    Q_OBJECT

private slots:
    void aDoubleClickOpensTheLineThatMadeABuffer()
    {
        Workspace work;
        ResultTabs tabs(work.profile({target("buffers")}), nullptr);
        tabs.resize(1280, 720);
        tabs.show();
        tabs.showView("bottom-up");
        visibleChild<QComboBox>(tabs.shownView())->setCurrentText("Buffer");
        settle();
        const auto* grid = visibleChild<GridView>(tabs);
        QCOMPARE(grid->model()->rowCount(), 12);
        const QPoint second = grid->visualRect(grid->model()->index(1, 0)).center();
        QTest::mouseClick(grid->viewport(), Qt::LeftButton, {}, second);
        QTest::mouseDClick(grid->viewport(), Qt::LeftButton, {}, second);
        settle();
        QCOMPARE(tabs.currentView(), "source");
        const auto* code = visibleChild<QPlainTextEdit>(tabs);
        QVERIFY(code->textCursor().block().text().endsWith("// filled"));
    }
};

QTEST_MAIN(BufferGridTest)
#include "buffer_grid_test.moc"
