// A PDF holds the whole of a view. Poppler's pdftotext reads it back.
#include "app/gui/pdf/view_pdf.h"
#include "model/advice/advice_list.h"
#include "tests/support/checks.h"
#include "tests/support/optional_parts.h"
#include "tests/support/window_fixture.h"
#include "views/common/background_job.h"

#include <QHeaderView>
#include <QPlainTextEdit>
#include <QProgressDialog>
#include <QScrollArea>
#include <QScrollBar>
#include <QSplitter>
#include <QVBoxLayout>

using namespace queuescope;
using namespace queuescope::test;

class PdfTest : public QObject, WindowFixture {
    Q_OBJECT

    QString textOfPdf(QWidget& view)
    {
        savePdf(view, m_work.path("view.pdf"));
        const Run run = m_work.run({"pdftotext", "-layout", "view.pdf", "-"});
        if (run.status != 0)
            throw Error("pdftotext failed: " + run.err);
        return run.out.normalized(QString::NormalizationForm_KC); // It undoes ligatures.
    }

    /// Returns the numbers that follow the word, in the order of the text.
    static QList<int> numbersAfter(const QString& word, const QString& text)
    {
        QList<int> numbers;
        for (const QRegularExpressionMatch& match : QRegularExpression(word + "(\\d+)").globalMatch(text))
            numbers << match.captured(1).toInt();
        return numbers;
    }

    static QList<int> upTo(int count)
    {
        QList<int> numbers(count);
        std::iota(numbers.begin(), numbers.end(), 0);
        return numbers;
    }

    static QStringList stateOf(const QWidget& view)
    {
        QStringList state;
        for (const QWidget* widget : view.findChildren<QWidget*>()) {
            if (!widget->isVisible())
                continue;
            QString line = widget->metaObject()->className() + QDebug::toString(widget->geometry());
            if (const auto* editor = qobject_cast<const QPlainTextEdit*>(widget))
                line += QString::number(editor->cursorForPosition({40, 8}).position());
            else if (const auto* area = qobject_cast<const QAbstractScrollArea*>(widget))
                line +=
                    QDebug::toString(QPoint(area->horizontalScrollBar()->value(), area->verticalScrollBar()->value()));
            if (const auto* header = qobject_cast<const QHeaderView*>(widget))
                line += QString::number(header->length());
            state << line;
        }
        return state;
    }

    std::unique_ptr<GridView> gridOf(int rowCount, int columnCount)
    {
        openGrid(m_resultFile);
        std::vector<ColumnOf<int>> columns;
        for (int column = 0; column < columnCount; ++column) {
            columns.push_back(
                {{label("Heading")}, [column](int row) { return QString("column%1row%2").arg(column).arg(row); }});
        }
        const QList<int> rows = upTo(rowCount);
        const Table table(std::vector<int>(rows.begin(), rows.end()), columns);
        auto grid = std::make_unique<GridView>(selection());
        grid->setContent({table, table});
        grid->resize(500, 300);
        grid->show();
        return grid;
    }

    const QString m_gpuResult = QUEUESCOPE_FIXTURES "/../../resources/samples/sample-on-gpu.qscope";

private slots:
    void init()
    {
        if (QStandardPaths::findExecutable("pdftotext").isEmpty())
            SKIP_WITHOUT_OPTIONAL_PART();
        openWindow();
    }
    void cleanup() { QFile::remove(m_work.path("view.pdf")); }

    void aGridHasEachRowOnceAndEveryColumn()
    {
        // A grid reads only 1,024 rows at first.
        const QString text = textOfPdf(*gridOf(1100, 12));
        QCOMPARE(numbersAfter("column0row", text), upTo(1100));
        QCOMPARE(numbersAfter("column11row", text), upTo(1100));
        QVERIFY(text.count('\f') > 10);
        QCOMPARE(text.count("Heading"), 12 * text.count('\f'));
        QVERIFY(!text.contains("cut off"));
    }

    void panesSideBySideAreBothWhole()
    {
        QWidget window;
        QSplitter view(&window);
        auto* editor = new QPlainTextEdit(&view);
        editor->setLineWrapMode(QPlainTextEdit::NoWrap);
        auto* page = new QWidget;
        auto* cards = new QVBoxLayout(page);
        for (int line = 0; line < 150; ++line) {
            editor->appendPlainText(
                QString("start%1 %2 end%1").arg(line).arg(QString("word ").repeated(line % 7 == 0 ? 90 : 1)));
            cards->addWidget(makeLabel(QString("card%1").arg(line)));
        }
        auto* scroller = new QScrollArea(&view);
        scroller->setWidgetResizable(true);
        scroller->setWidget(page);
        view.resize(600, 300);
        window.show();
        const QString text = textOfPdf(view);
        for (const char* word : {"start", "end", "card"})
            QCOMPARE(numbersAfter(word, text), upTo(150));
    }

    void aGridKeepsTheColumnsThatItShows()
    {
        m_window->resize(1900, 700);
        const GridView* grid = openGrid(m_gpuResult);
        const QString text = textOfPdf(m_window->currentPage()->tabs()->shownView());
        const Table& table = grid->table();
        const auto isPrinted = [&](int column) {
            return text.contains(
                grid->model()->index(0, column).data().toString().normalized(QString::NormalizationForm_KC));
        };
        int shown = 0;
        for (int column = 0; column < std::ssize(table.columns()); ++column) {
            QVERIFY2(grid->isColumnHidden(column) || isPrinted(column), qPrintable(table.columns()[column].heading()));
            shown += grid->isColumnHidden(column) ? 0 : 1;
        }
        QVERIFY(shown > 12 && shown < std::ssize(table.columns()));
    }

    void textAfterAMarkIsNotLost()
    {
        QWidget window;
        QWidget view(&window);
        auto* editor = new QPlainTextEdit("marked word\nline0\nline1\nline2");
        fill<QVBoxLayout>(&view)->addWidget(makeLabel(QString("above\n").repeated(20)));
        view.layout()->addWidget(editor);
        QTextEdit::ExtraSelection mark{QTextCursor(editor->document())};
        mark.cursor.select(QTextCursor::WordUnderCursor);
        mark.format.setBackground(Qt::yellow);
        editor->setExtraSelections({mark});
        QPalette red;
        red.setColor(QPalette::Text, Qt::red);
        editor->setPalette(red);
        window.show();
        QCOMPARE(numbersAfter("line", textOfPdf(view)), upTo(3));

        // Clipped text is still extracted, so only a picture shows that it is visible.
        QCOMPARE(m_work.run({"pdftoppm", "-png", "-singlefile", "view.pdf", "page"}).status, 0);
        const QImage page(m_work.path("page.png"));
        int lines = 0;
        bool wasInLine = false;
        for (int y = 0; y < page.height(); ++y) {
            bool isInLine = false;
            for (int x = 0; x < page.width() / 4; ++x)
                isInLine = isInLine || qRed(page.pixel(x, y)) > qGreen(page.pixel(x, y)) + 100;
            lines += isInLine && !wasInLine ? 1 : 0;
            wasInLine = isInLine;
        }
        QCOMPARE(lines, 4);
    }

    void whatIsTooWideIsCutWithANote() { VERIFY_CONTAINS(textOfPdf(*gridOf(2, 100)), "cut off"); }

    void tooManyPagesAreRefused()
    {
        const std::unique_ptr<GridView> grid = gridOf(100'000, 1);
        QString message;
        try {
            savePdf(*grid, m_work.path("view.pdf"));
        } catch (const Error& error) {
            message = messageOf(error);
        }
        VERIFY_CONTAINS(message, "CSV");
        QVERIFY(!QFile::exists(m_work.path("view.pdf")));
        QCOMPARE(grid->size(), QSize(500, 300));
    }

    void cancellingLeavesNoFile()
    {
        const std::unique_ptr<GridView> grid = gridOf(1000, 1);
        grid->verticalScrollBar()->setValue(7);
        connect(grid->verticalScrollBar(), &QScrollBar::valueChanged, this, [&](int value) {
            if (value > 100)
                grid->findChild<QProgressDialog*>()->cancel();
        });
        savePdf(*grid, m_work.path("view.pdf"));
        QVERIFY(!QFile::exists(m_work.path("view.pdf")));
        QCOMPARE(grid->verticalScrollBar()->value(), 7);
    }

    void otherWorkDoesNotHoldItUp()
    {
        const std::unique_ptr<GridView> grid = gridOf(3, 1);
        BackgroundJob endless;
        endless.start(
            [](const Job& job) {
                while (!job.stop.stop_requested())
                    QTest::qSleep(5);
                return true;
            },
            [](bool) {});
        QCOMPARE(numbersAfter("column0row", textOfPdf(*grid)), upTo(3));
        QVERIFY(endless.isRunning());
    }

    void allAdviceIsPrintedInFull()
    {
        m_window->open(m_gpuResult);
        settle();
        ResultTabs& tabs = *m_window->currentPage()->tabs();
        tabs.showView("advice");
        settle();
        const AdviceList list = adviceListOf({selection().result()});
        QVERIFY(list.advice.size() > 2);
        const QString text = textOfPdf(tabs.shownView()).simplified();
        for (const advice::Advice& one : list.advice)
            VERIFY_CONTAINS(text, one.change.normalized(QString::NormalizationForm_KC).left(40));
        QVERIFY(!visibleText(tabs).contains(list.advice.back().evidence));
    }

    void everyViewIsLeftAsItWas()
    {
        m_window->resize(1000, 560);
        m_window->open(m_gpuResult);
        settle();
        ResultTabs& tabs = *m_window->currentPage()->tabs();
        for (const QString& name : ResultTabs::viewNames()) {
            tabs.showView(name);
            settle();
            for (QScrollBar* bar : tabs.shownView().findChildren<QScrollBar*>())
                bar->setValue(bar->maximum() / 2);
            settle();
            const QStringList before = stateOf(tabs.shownView());
            const QString text = textOfPdf(tabs.shownView());
            settle();
            QCOMPARE(stateOf(tabs.shownView()), before);
            QVERIFY2(!text.contains("cut off"), qPrintable(name));
        }
    }
};

QTEST_MAIN(PdfTest)
#include "pdf_test.moc"
