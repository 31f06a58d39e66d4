// The ways into the Source view, and searching.
#include "app/gui/dialogs/search_folders_dialog.h"
#include "tests/support/checks.h"
#include "tests/support/table_sums.h"
#include "tests/support/window_fixture.h"
#include "views/roofline/roofline_chart.h"
#include "views/source/assembly_view.h"

#include <QSpinBox>
#include <QTextBlock>

using namespace queuescope;
using namespace queuescope::test;

class SourceWindowTest : public QObject, private WindowFixture {
    Q_OBJECT

private slots:
    void init() { openWindow(); }
    void cleanup() { m_window.reset(); }

    void aDotOfTheRooflineOpensItsCountedSource()
    {
        m_work.setVariable("XDG_CACHE_HOME", m_work.path("cache"));
        const QString kernels = QUEUESCOPE_FIXTURES "/kernels/";
        m_window->open(m_work
                           .profile({target("run_kernels"), "-DLIMIT=2 -I" + kernels + "include", "64", "1", "16",
                                     kernels + "features.cl"},
                                    {"-collect", "roofline", "-knob", "computing-tasks-of-interest=vectors,control"})
                           ->filePath());
        settle();
        m_window->currentPage()->tabs()->showView("roofline");
        settle();
        VERIFY_CONTAINS(visibleText(*m_window),
                        "only in the grid: 4"); // The kernel control has a dot for its integers.
        const auto& tasks = m_window->currentPage()->tabs()->selection().catalogue().tasks;
        const TaskId vectors = tasks.idOf(*std::ranges::find(tasks, "vectors", &Task::name));
        m_window->currentPage()->tabs()->selection().setFilter({.tasks = Choice<TaskId>::of(vectors)});
        settle();
        const auto* chart = visibleChild<RooflineChart>(*m_window);
        QTest::mouseClick(chart->childAt(chart->placeOf(0)), Qt::LeftButton, {}, chart->placeOf(0));
        settle();
        const auto* code = visibleChild<CodeView>(*m_window);
        VERIFY_CONTAINS(code->textCursor().block().text(), "v = fma(v, v");
        m_window->currentPage()->tabs()->selection().setFilter({});
        settle();
        const auto cellOf = [code](const QString& title, const QString& text) {
            const auto column = std::find_if(code->columns().begin(), code->columns().end(),
                                             [&](const GutterColumn& one) { return one.title == title; });
            return column == code->columns().end()
                       ? "No column"
                       : column->cells.at(code->document()->find(text).blockNumber() + 1).text;
        };
        QCOMPARE(cellOf("FLOP", "v = fma(v, v"), "896");
        clickButton(*m_window, "All Counts");
        QCOMPARE(cellOf("FP64", "double wide"), "64");
        QCOMPARE(cellOf("Runs", "case 9:"), "never");
        QCOMPARE(cellOf("Trips", "for (;;)"), "3.00");
        QCOMPARE(cellOf("CPU Time", "v = fma(v, v"), "No column");
    }

    void aDoubleClickOpensTheKernelsSource()
    {
        GridView* grid = openGrid(m_resultFile);
        const QPoint sum = cell(*grid, 2);
        QTest::mouseClick(grid->viewport(), Qt::LeftButton, {}, sum);
        QTest::mouseDClick(grid->viewport(), Qt::LeftButton, {}, sum);
        settle();
        const auto* code = visibleChild<QPlainTextEdit>(
            *m_window, [](const QPlainTextEdit& edit) { return edit.toPlainText().contains("__kernel"); });
        QCOMPARE(code->textCursor().blockNumber(), 2);
    }

    void aDoubleClickOpensTheKernelsHottestLine()
    {
        GridView* grid = openGrid(m_work.profile({target("kernel_split")}, {"-collect", "gpu-hotspots"})->filePath());
        QTest::mouseClick(grid->viewport(), Qt::LeftButton, {}, cell(*grid, 0));
        QTest::mouseDClick(grid->viewport(), Qt::LeftButton, {}, cell(*grid, 0));
        settle();
        const auto* code = visibleChild<CodeView>(*m_window);
        QCOMPARE(code->textCursor().blockNumber() + 1, 6);
        clickButton(*m_window, "Next Hot Line");
        QCOMPARE(code->textCursor().blockNumber() + 1, 7);

        clickButton(*m_window, "Assembly");
        auto* assembly = visibleChild<AssemblyView>(*m_window);
        const QTextCursor ofLineSeven = assembly->textCursor();
        clickButton(*m_window, "Previous Hot Line");
        QVERIFY(assembly->textCursor().blockNumber() != ofLineSeven.blockNumber());
        assembly->setFocus();
        QTest::mouseClick(assembly->viewport(), Qt::LeftButton, {}, assembly->cursorRect(ofLineSeven).center());
        QCOMPARE(code->textCursor().blockNumber() + 1, 7);
    }

    void aSearchFolderFindsAMovedSource()
    {
        writeFile(m_work.path("p.c"), "int main(void) { for (long i = 0; i < 200000000; ++i) {} }\n");
        QCOMPARE(m_work.run({"sh", "-c", "gcc -g p.c -o p && mkdir -p far/away && mv p.c far/away"}).status, 0);
        m_window->open(m_work.profile({"./p"}, {"-collect", "hotspots"})->filePath());
        settle();
        QTest::keyClick(m_window.get(), Qt::Key_3, Qt::ControlModifier);
        settle();
        auto* grid = visibleChild<GridView>(*m_window);
        QTest::mouseClick(grid->viewport(), Qt::LeftButton, {}, cell(*grid, 0));
        QTest::keyClick(grid, Qt::Key_Return);
        settle();
        VERIFY_CONTAINS(visibleText(*m_window), "was not found at '" + m_work.path("p.c"));

        QCOMPARE(m_work.run({"sh", "-c", "echo 'int edited;' > renamed.c && touch -d tomorrow renamed.c"}).status, 0);
        clickButton(*m_window, "Browse");
        chooseFile(m_work.path("renamed.c"));
        VERIFY_CONTAINS(visibleChild<CodeView>(*m_window)->toPlainText(), "int edited;");
        VERIFY_CONTAINS(visibleText(*m_window), "was saved after the run");
        QCOMPARE(settings::searchFolders(selection().result()->filePath()).sources,
                 QStringList{QDir(m_work.path()).path()});

        QTest::keyClick(m_window.get(), Qt::Key_R, Qt::ControlModifier);
        auto* dialog = visibleChild<SearchFoldersDialog>(*m_window);
        visibleChild<QPlainTextEdit>(*dialog)->appendPlainText(m_work.path("far/**"));
        clickButton(*dialog, "Re-resolve");
        VERIFY_CONTAINS(visibleChild<CodeView>(*m_window)->toPlainText(), "int main(void)");
    }

    void searchStaysInTheText()
    {
        m_window->open(m_resultFile);
        settle();
        ResultTabs& tabs = *m_window->currentPage()->tabs();
        tabs.showView("source");
        settle();
        auto* code = visibleChild<CodeView>(*m_window);
        code->showLine(1);
        QTest::keyClick(m_window.get(), Qt::Key_F, Qt::ControlModifier);
        auto* field = qobject_cast<QLineEdit*>(QApplication::focusWidget());
        VERIFY_CONTAINS(field->placeholderText(), "Search the text");
        QTest::keyClicks(field, "__KERNEL");
        QCOMPARE(code->textCursor().selectedText(), "__kernel");
        QCOMPARE(visibleText(*field), "1 of 2\n");
        QTest::keyClick(field, Qt::Key_Return);
        QCOMPARE(visibleText(*field), "2 of 2\n");
        QCOMPARE(code->currentRow(), 3);
        QTest::keyClick(m_window.get(), Qt::Key_F3);
        QCOMPARE(visibleText(*field), "1 of 2\n");
        QTest::keyClick(field, Qt::Key_Return, Qt::ShiftModifier);
        QCOMPARE(visibleText(*field), "2 of 2\n");
        QTest::keyClicks(field, "?");
        QCOMPARE(visibleText(*field), "No match\n");
        QCOMPARE(tabs.currentView(), "source");

        tabs.showView("bottom-up");
        settle();
        QCOMPARE(field->text(), "");
        QTest::keyClicks(field, "u");
        settle();
        auto* grid = visibleChild<GridView>(*m_window);
        for (const int row : {0, 1}) {
            QTest::keyClick(field, Qt::Key_Return);
            QCOMPARE(grid->currentIndex().row(), row);
        }
        QCOMPARE(tabs.currentView(), "bottom-up");
    }

    void goesToALine()
    {
        m_window->open(m_resultFile);
        settle();
        m_window->currentPage()->tabs()->showView("source");
        settle();
        QTest::keyClick(m_window.get(), Qt::Key_G, Qt::ControlModifier | Qt::ShiftModifier);
        auto* number = visibleChild<QSpinBox>(*m_window);
        number->setValue(3);
        QTest::keyClick(number, Qt::Key_Return);
        QCOMPARE(visibleChild<CodeView>(*m_window)->currentRow(), 3);
    }

    void searchStepsThroughMatches()
    {
        m_window->open(m_resultFile);
        settle();
        QTest::keyClick(m_window.get(), Qt::Key_F, Qt::ControlModifier);
        QTest::keyClicks(QApplication::focusWidget(), "BLU");
        for (const char* expected : {"blur #2", "blur #4", "blur #5", "blur #2"}) {
            QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
            settle();
            VERIFY_CONTAINS(visibleText(*m_window), expected);
        }
        VERIFY_CONTAINS(visibleText(*m_window), "clEnqueueWriteBuffer #1");
    }
};

QTEST_MAIN(SourceWindowTest)
#include "source_window_test.moc"
