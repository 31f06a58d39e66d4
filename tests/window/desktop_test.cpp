// The conventions of a desktop program: menus, keys, exports, names for screen readers, and a layout that is kept.
#include "app/collection/result_files.h"
#include "app/common/language.h"
#include "app/gui/dialogs/launch_dialog.h"
#include "app/gui/look.h"
#include "app/gui/main_window.h"
#include "app/gui/pages/result_tabs.h"
#include "app/gui/pages/run_page.h"
#include "app/gui/settings/settings.h"
#include "app/gui/view_menu.h"
#include "tests/support/checks.h"
#include "tests/support/foreign_traces.h"
#include "tests/support/synthetic_run.h"
#include "tests/support/window_helpers.h"
#include "tests/support/workspace.h"
#include "views/grids/grid_view.h"
#include "views/timeline/timeline_view.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QClipboard>
#include <QComboBox>
#include <QFileDialog>
#include <QInputDialog>
#include <QLineEdit>
#include <QMenuBar>
#include <QMessageBox>
#include <QSettings>
#include <QSignalSpy>
#include <QSplitter>
#include <QToolTip>
#include <QTreeView>

using namespace queuescope;
using namespace queuescope::test;

class DesktopTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        qputenv("XDG_CONFIG_HOME", QFile::encodeName(m_work.path("settings")));
        qputenv("XDG_DATA_HOME", QFile::encodeName(m_work.path()));
        qputenv("HOME", QFile::encodeName(m_work.path()));
        QLocale::setDefault(QLocale(QLocale::English));
        applyLook();
        settings::setLastRequest({.projectFolder = m_work.path("results")});
        m_file = roundRun().finalize(m_work.path("round"), roundRunLength)->filePath();
    }
    void init() { openWindow(m_file); }
    void cleanup() { m_window.reset(); }

    void everyActionHasAShortcutOfItsOwn()
    {
        QList<QKeySequence> keys;
        for (const QMenu* menu : m_window->findChildren<QMenu*>()) {
            for (const QAction* action : menu->actions()) {
                if (action->isSeparator() || action->menu() || menu->title().isEmpty())
                    continue;
                QVERIFY2(!action->shortcut().isEmpty() && !keys.contains(action->shortcut()),
                         qPrintable(action->text()));
                keys << action->shortcut();
            }
        }
        QVERIFY(keys.size() > 50);
    }

    void aResultFolderThatIsNamedLikeATraceOpens()
    {
        QVERIFY(QDir(m_work.path()).mkdir("run.json"));
        QVERIFY(QFile::copy(QUEUESCOPE_FIXTURES "/format-4.qscope", m_work.path("run.json/result.qscope")));
        openWindow(m_work.path("run.json"));
        QVERIFY(m_window->currentPage()->tabs());
    }

    void allThatTakesTheFocusHasAName()
    {
        openWindow(QUEUESCOPE_FIXTURES "/format-4.qscope");
        QStringList nameless;
        const auto check = [&](const QWidget& parent, const QString& where) {
            for (QWidget* widget : parent.findChildren<QWidget*>()) {
                if (widget->isVisible() && (widget->focusPolicy() & Qt::TabFocus) != 0 && !widget->focusProxy() &&
                    QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty())
                    nameless << where + ": " + widget->metaObject()->className() + ' ' + widget->objectName();
            }
        };
        for (const ViewType& view : viewTypes()) {
            press(Qt::CTRL | view.key);
            QCOMPARE(tabs().currentView(), view.name);
            check(*m_window, view.name);
            QVERIFY2(m_window->minimumSizeHint().boundedTo({1024, 600}) == m_window->minimumSizeHint(),
                     qPrintable(view.name));
        }
        press(QKeySequence::New);
        check(*visibleChild<LaunchDialog>(*m_window), "dialog");
        QCOMPARE(nameless.join(", "), "");
    }

    void theLaunchDialogFitsASmallScreen()
    {
        press(QKeySequence::New);
        settle();
        const auto* dialog = visibleChild<LaunchDialog>(*m_window);
        QVERIFY(dialog->minimumSizeHint().height() < 500);
        QVERIFY(dialog->height() < dialog->screen()->availableSize().height());
    }

    void namesKeepTheirRoomOnASmallScreen()
    {
        openWindow(program("../share/queuescope/sample-on-gpu.qscope"));
        m_window->resize(1200, 700);
        settle();
        const auto* tasks = visibleChild<GridView>(*m_window);
        QVERIFY(tasks->columnWidth(0) > tasks->fontMetrics().horizontalAdvance("clEnqueueWriteBuffer"));
        tabs().showView("top-down");
        settle();
        const auto* tree = visibleChild<QTreeView>(*m_window);
        QVERIFY(tree->visualRect(tree->currentIndex()).width() >
                tree->fontMetrics().horizontalAdvance("[libnvidia-opencl.so]"));
    }

    void theTimelineWorksWithKeysAlone()
    {
        press(Qt::CTRL | Qt::Key_2);
        press(Qt::Key_Down);
        const Located first = tabs().selection().inspection().value().event;
        press(Qt::Key_Down);
        QVERIFY(tabs().selection().inspection()->event.track != first.track);
        press(Qt::Key_Up);
        QCOMPARE(tabs().selection().inspection()->event.track, first.track);
        press(Qt::CTRL | Qt::Key_J);
        const TimeRange shown = tabs().timeline().scene().axis.shown();
        press(Qt::CTRL | Qt::Key_K);
        QCOMPARE(tabs().selection().filter().time, shown);
        press(Qt::ALT | Qt::Key_Left);
        QCOMPARE(tabs().selection().filter(), Filter());
    }

    void aGridExportsWhatTheCommandLinePrints()
    {
        tabs().selection().setFilter({.queues = Choice<QueueId>::of({2})});
        press(Qt::CTRL | Qt::Key_3);
        auto* grid = visibleChild<GridView>(*m_window);
        grid->setFocus();
        grid->setCurrentIndex(grid->model()->index(0, 0));
        press(Qt::Key_Space);
        save(QKeySequence::Save, "grid.csv");
        const QString expected = m_work
                                     .cl({"-R", "gpu-computing-tasks", "-r", m_file, "-filter", "queue=2", "-sort-asc",
                                          "Computing Task", "-format", "csv"})
                                     .out;
        QCOMPARE(readFile(m_work.path("grid.csv")), expected);

        grid->setFocus();
        grid->setCurrentIndex(grid->model()->index(0, 0));
        press(QKeySequence::SelectAll);
        press(QKeySequence::Copy);
        const QStringList lines = QGuiApplication::clipboard()->text().split('\n');
        QCOMPARE(lines.size(), parseCsv(expected).size());
        QCOMPARE(lines.last().section('\t', 0, 0), parseCsv(expected).last()["Computing Task"]);
    }

    void aSearchedGridExportsItsRowsInAnyLanguage()
    {
        useLanguage("de");
        const auto english = qScopeGuard([] { useLanguage("en"); });
        openWindow(m_file);
        tabs().showView("gpu-metrics");
        tabs().selection().setSearchText(Text::tr("Device Busy"));
        settle();
        QVERIFY(tabs().selection().searchText() != "Device Busy");
        save(QKeySequence::Save, "searched.csv");
        QCOMPARE(parseCsv(readFile(m_work.path("searched.csv"))).value(0)["Metric"], "Device Busy");
    }

    void theSearchGoesOnAfterARowIsChosen()
    {
        tabs().selection().setSearchText("blur");
        tabs().selection().point({.command = {1}});
        settle();
        press(Qt::Key_F3);
        const Catalogue& catalogue = tabs().selection().catalogue();
        QCOMPARE(catalogue.tasks[tabs().selection().inspection()->event.command()->task].name, "blur");
    }

    void aNewThemeAsksBeforeItLosesAFilter()
    {
        const QSignalSpy renewals(m_window.get(), &MainWindow::newWindowRequested);
        auto* menu = m_window->findChild<ViewMenu*>();
        emit menu->lookChanged();
        QCOMPARE(renewals.size(), 1);
        tabs().selection().setFilter({.time = TimeRange{0, 1000}});
        QTimer::singleShot(0, this, [this] { visibleChild<QMessageBox>(*m_window)->button(QMessageBox::No)->click(); });
        emit menu->lookChanged();
        QCOMPARE(renewals.size(), 1);
    }

    void theMenuPressesTheButtonsOfSource()
    {
        openWindow(QUEUESCOPE_FIXTURES "/format-4.qscope");
        for (const Qt::Key key : {Qt::Key_F4, Qt::Key_F7, Qt::Key_F8})
            press(key);
        QCOMPARE(tabs().currentView(), "source");
        QVERIFY(m_window->findChild<QAbstractButton*>("assembly")->isChecked());
    }

    void aViewBecomesAPicture()
    {
        press(Qt::CTRL | Qt::Key_2);
        const QSize size = tabs().shownView().size();
        save({"Ctrl+Shift+X, 1"}, "view.png");
        save({"Ctrl+Shift+X, 2"}, "double");
        save({"Ctrl+Shift+X, V"}, "view.svg");
        save({"Ctrl+Shift+X, P"}, "view.pdf");
        save({"Ctrl+Shift+X, J"}, "trace.json");
        press(Qt::CTRL | Qt::SHIFT | Qt::Key_C);
        QCOMPARE(QGuiApplication::clipboard()->image().size(), size);
        QCOMPARE(QImage(m_work.path("view.png")).size(), size);
        QCOMPARE(QImage(m_work.path("double.png")).size(), 2 * size);
        VERIFY_CONTAINS(readFile(m_work.path("view.svg")), ">Queue 2</text>");
        QVERIFY(readFile(m_work.path("view.pdf")).startsWith("%PDF") &&
                readFile(m_work.path("view.pdf")).contains("/FontDescriptor"));
        VERIFY_CONTAINS(readFile(m_work.path("trace.json")), "gpu_op");
    }

    void theReportHonoursTheFilter()
    {
        save({"Ctrl+Shift+X, H"}, "whole");
        VERIFY_CONTAINS(readFile(m_work.path("whole.html")), ">Queue 1</text>");
        QVERIFY(!readFile(m_work.path("whole.html")).contains("is filtered"));
        m_window->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(m_window.get()));
        tabs().selection().setFilter({.queues = Choice<QueueId>::of(QueueId{2})});
        save({"Ctrl+Shift+X, H"}, "part.html");
        VERIFY_CONTAINS(readFile(m_work.path("part.html")), "It covers only: Queue 2.");
        QVERIFY(!readFile(m_work.path("part.html")).contains(">Queue 1</text>"));
    }

    void markupInANameStaysText()
    {
        const QString name = "<h1>big</h1><img src=x>";
        writeFile(m_work.path("theirs.json"), interceptLayerTrace().replace("=blür", name.toUtf8()));
        openWindow(m_work.path("theirs.json"));
        QCOMPARE(m_window->currentPage()->title(), "r000im");
        const auto* verdict =
            visibleChild<QLabel>(*m_window, [&](const QLabel& label) { return label.text().contains(name); });
        QCOMPARE(verdict->textFormat(), Qt::PlainText);
        VERIFY_CONTAINS(visibleChild<GridView>(*m_window)->model()->index(0, 0).data(Qt::ToolTipRole).toString(),
                        name.toHtmlEscaped());
        press(Qt::CTRL | Qt::Key_E);
        VERIFY_CONTAINS(visibleText(*m_window), "does not say what waited for what");
        QCOMPARE(m_window->currentPage()->error(), "");

        press(Qt::CTRL | Qt::Key_2);
        TimelineView& timeline = tabs().timeline();
        const QPoint place =
            timeline.scene().rectOf(locateCommand(*tabs().selection().result(), {2}).value()).center().toPoint();
        QHelpEvent hover(QEvent::ToolTip, place, timeline.mapToGlobal(place));
        QApplication::sendEvent(timeline.viewport(), &hover);
        QTRY_VERIFY(QToolTip::text().contains(name.toHtmlEscaped()));
    }

    void aLongGridReadsItsRowsAsItScrolls()
    {
        SyntheticRun run;
        for (Nanoseconds index = 0; index < 9000; ++index)
            run.enqueue(
                {.kernel = "k", .run = {1000 * index + 500, 1000 * index + 600}, .calledAt = 1000 * index + 100});
        openWindow(run.finalize(m_work.path("long"), 10'000'000)->filePath());
        press(Qt::CTRL | Qt::Key_3);
        visibleChild<QComboBox>(*m_window)->setCurrentText("Instance");
        settle();
        auto* grid = visibleChild<GridView>(*m_window);
        const QModelIndex last = grid->model()->index(8999, 1);
        QVERIFY(!last.data().isValid());
        grid->scrollToBottom();
        QTRY_COMPARE(last.data().toString(), "9000");
    }

    void theLayoutIsRemembered()
    {
        press(Qt::CTRL | Qt::Key_3);
        const auto lanes = [this] { return static_cast<QSplitter&>(tabs().shownView()).sizes().last(); };
        const int before = lanes();
        QWidget* handle = static_cast<QSplitter&>(tabs().shownView()).handle(1);
        QTest::mousePress(handle, Qt::LeftButton);
        QTest::mouseMove(handle, handle->rect().center() - QPoint(0, 100));
        QTest::mouseRelease(handle, Qt::LeftButton);
        QVERIFY(lanes() > before + 80);
        const int dragged = lanes();
        openWindow(m_file);
        press(Qt::CTRL | Qt::Key_3);
        QVERIFY(std::abs(lanes() - dragged) <= 2);
    }

    void aSavedLayoutWithDetailsAtTheSideDoesNotTurnTheTimeline()
    {
        QSettings("queuescope", "queuescope")
            .setValue("window/layout/platform-1", QSplitter(Qt::Horizontal).saveState());
        openWindow(m_file);
        press(Qt::CTRL | Qt::Key_2);
        QCOMPARE(static_cast<QSplitter&>(tabs().shownView()).orientation(), Qt::Vertical);
    }

    void renamesAndTrashesAResult()
    {
        openWindow(roundRun().finalize(m_work.path("old"), roundRunLength)->filePath());
        press(Qt::Key_F2);
        visibleChild<QInputDialog>(*m_window)->setTextValue("new name");
        clickButton(*visibleChild<QInputDialog>(*m_window), "OK");
        QCOMPARE(m_window->currentPage()->title(), "new name");
        QVERIFY(!QFile::exists(m_work.path("old")));
        QVERIFY_THROWS_EXCEPTION(Error, renameResult(m_work.path("new name/result.qscope"), "round"));

        press(Qt::CTRL | Qt::SHIFT | Qt::Key_Delete);
        clickButton(*visibleChild<QMessageBox>(*m_window), "Yes");
        QVERIFY(!m_window->currentPage() && !QFile::exists(m_work.path("new name")));
        QVERIFY(QFile::exists(m_work.path("Trash/files/new name/result.qscope")));

        // In a folder that holds other files, only the result file itself is affected.
        QDir().mkdir(m_work.path("Downloads"));
        writeFile(m_work.path("Downloads/result.qscope"), readFile(m_file));
        writeFile(m_work.path("Downloads/thesis"), "text");
        moveResultToTrash(m_work.path("Downloads/result.qscope"));
        QCOMPARE(QDir(m_work.path("Downloads")).entryList(QDir::Files), QStringList{"thesis"});
    }

private:
    void openWindow(const QString& path)
    {
        m_window = std::make_unique<MainWindow>();
        m_window->resize(1280, 720);
        m_window->show();
        m_window->open(path);
        settle();
    }

    [[nodiscard]] ResultTabs& tabs() const { return *m_window->currentPage()->tabs(); }

    void press(const QKeySequence& keys)
    {
        m_window->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(m_window.get()));
        QTest::keySequence(m_window->focusWidget() ? m_window->focusWidget() : m_window.get(), keys);
        settle();
    }

    void save(const QKeySequence& keys, const QString& name)
    {
        press(keys);
        auto* field = visibleChild<QLineEdit>(*visibleChild<QFileDialog>(*m_window));
        field->setText(m_work.path(name));
        QTest::keyClick(field, Qt::Key_Return);
        settle();
    }

    Workspace m_work;
    QString m_file;
    std::unique_ptr<MainWindow> m_window;
};

QTEST_MAIN(DesktopTest)
#include "desktop_test.moc"
