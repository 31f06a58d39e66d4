// The conventions of a desktop program: menus, keys, exports, names for screen readers, and a layout that is kept.
#include "app/collection/result_files.h"
#include "app/common/language.h"
#include "app/gui/dialogs/launch_dialog.h"
#include "app/gui/look.h"
#include "app/gui/main_window.h"
#include "app/gui/pages/result_tabs.h"
#include "app/gui/pages/run_page.h"
#include "app/gui/search_field.h"
#include "app/gui/settings/requests.h"
#include "app/gui/settings/settings.h"
#include "app/gui/view_menu.h"
#include "tests/support/checks.h"
#include "tests/support/foreign_traces.h"
#include "tests/support/kernel_versions.h"
#include "tests/support/synthetic_run.h"
#include "tests/support/window_helpers.h"
#include "tests/support/workspace.h"
#include "views/common/share_delegate.h"
#include "views/grids/grid_view.h"
#include "views/grids/report_panel.h"
#include "views/source/code_view.h"
#include "views/source/function_list.h"
#include "views/timeline/timeline_view.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QClipboard>
#include <QComboBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QInputDialog>
#include <QLineEdit>
#include <QMenuBar>
#include <QMessageBox>
#include <QSettings>
#include <QSignalSpy>
#include <QSplitter>
#include <QTabWidget>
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

        // A key that a button has too is ambiguous, and then does nothing.
        compareVersions();
        for (const QAction* menu : m_window->menuBar()->actions())
            keys << QKeySequence::mnemonic(menu->text());
        for (const QAbstractButton* button : tabs().findChildren<QAbstractButton*>())
            QVERIFY2(button->shortcut().isEmpty() || !keys.contains(button->shortcut()), qPrintable(button->text()));
    }

    void keysStepThroughAComparisonAndSwapIt()
    {
        compareVersions();
        VERIFY_CONTAINS(visibleText(*m_window), "Change 1 of 2");
        press(Qt::ALT | Qt::Key_Down);
        VERIFY_CONTAINS(visibleText(*m_window), "Change 2 of 2");
        press(Qt::ALT | Qt::Key_Up);
        VERIFY_CONTAINS(visibleText(*m_window), "Change 1 of 2");

        const auto chooser = [this](const QString& name) {
            return visibleChild<QComboBox>(*m_window,
                                           [&](const QComboBox& one) { return one.accessibleName() == name; });
        };
        QTest::keyClicks(chooser("Kernel of A"), "o");
        settle();
        press(Qt::ALT | Qt::Key_W);
        QCOMPARE(chooser("Kernel of A")->currentText(), "scale");
        QCOMPARE(chooser("Kernel of B")->currentText(), "onlyInA");
    }

    void aComparisonIsSearched()
    {
        compareVersions();
        searchFor("v[i");
        VERIFY_CONTAINS(visibleText(field()), "2 of 2");
        press(Qt::Key_Escape);

        visibleChild<QTabWidget>(*m_window)->setCurrentIndex(0);
        settle();
        const auto* tree = visibleChild<QTreeView>(*m_window);
        const QModelIndex calls = tree->model()->index(tree->model()->rowCount() - 1, 0);
        QCOMPARE(tree->model()->rowCount(calls), 0);
        searchFor("onlyInA");
        QVERIFY(!findsNothing());
        QCOMPARE(tree->currentIndex().data().toString(), "onlyInA");
        searchFor("NDRange");
        QCOMPARE(tree->currentIndex().data().toString(), "clEnqueueNDRangeKernel");
        searchFor("no such name");
        QVERIFY(findsNothing());
    }

    void theOutputIsSearched()
    {
        const QString file = roundRun().finalize(m_work.path("printed"), roundRunLength)->filePath();
        writeFile(m_work.path("printed/result.output.txt"), "step 1\ndone\nstep 2\n");
        openWindow(file);
        press(Qt::CTRL | Qt::Key_0);
        searchFor("STEP");
        QCOMPARE(tabs().currentView(), "output");
        VERIFY_CONTAINS(visibleText(field()), " of 2");
        QCOMPARE(visibleChild<QPlainTextEdit>(*m_window)->textCursor().selectedText(), "step");
    }

    void theSearchStaysInAnyGrid()
    {
        for (const QString view : {"diagnostics", "advice"}) {
            tabs().showView(view);
            if (view == "advice")
                visibleChild<QTabWidget>(*m_window)->setCurrentIndex(1);
            settle();
            const auto* grid = visibleChild<GridView>(*visibleChild<ReportPanel>(*m_window));
            const QString name = grid->model()->index(0, 0).data().toString();
            searchFor(name);
            QCOMPARE(tabs().currentView(), view);
            QVERIFY(grid->isVisible() && !findsNothing());
            QCOMPARE(grid->currentIndex().row(), 0);
            searchFor("no such name");
            QVERIFY(findsNothing());
            press(Qt::Key_Escape);
        }
    }

    void theSearchReachesFoldedAndShortenedNames()
    {
        const QString leaf = "add<std::basic_string_view<Needle>>";
        SyntheticRun run;
        Nanoseconds time = 0;
        for (const char* caller : {"first", "first", "second"}) {
            run.setStack({{leaf}, {caller}, {"main"}});
            run.addSample(time += 1000, 1000);
        }
        openWindow(run.finalize(m_work.path("callers"), 10'000)->filePath());
        press(Qt::CTRL | Qt::Key_4);
        searchFor("needle");
        const auto* tree = visibleChild<QTreeView>(*m_window);
        const QModelIndex match = tree->currentIndex();
        QVERIFY(!match.data().toString().contains("Needle"));
        QCOMPARE(match.parent().data().toString(), "second");
        QVERIFY(tree->isExpanded(match.parent()));
        press(Qt::Key_F3);
        QCOMPARE(tree->currentIndex().parent().data().toString(), "first");

        QCOMPARE(match.siblingAtColumn(1).data(ShareDelegate::barColourRole), colourOf(Meaning::HostWork));
        press(Qt::CTRL | Qt::Key_3);
        QCOMPARE(visibleChild<GridView>(*m_window)->model()->index(0, 1).data(ShareDelegate::barColourRole),
                 colourOf(Meaning::HostWork));
    }

    void zoomKeysShowTheTimelineThatTheyActOn()
    {
        press(Qt::CTRL | Qt::Key_E);
        visibleChild<QTabWidget>(*m_window)->setCurrentIndex(1);
        press(QKeySequence::ZoomIn);
        QCOMPARE(tabs().currentView(), "advice");
        QVERIFY(tabs().shownView().findChild<TimelineView*>()->isVisible());

        press(Qt::CTRL | Qt::Key_3);
        static_cast<QSplitter&>(tabs().shownView()).setSizes({1, 0});
        press(QKeySequence::ZoomIn);
        QCOMPARE(tabs().currentView(), "timeline");
    }

    void aKeyListsTheColumns()
    {
        press(Qt::CTRL | Qt::Key_3);
        press(Qt::ALT | Qt::Key_L);
        QVERIFY(QApplication::activePopupWidget());
        VERIFY_CONTAINS(visibleText(*QApplication::activePopupWidget()), "An export has all columns.");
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
        for (int width = 1000; width < 1400; width += 50) {
            m_window->resize(width, 700);
            settle();
            for (const QFormLayout* form : tabs().shownView().findChildren<QFormLayout*>())
                QVERIFY(form->itemAt(0, QFormLayout::FieldRole)->geometry().left() + 120 < form->geometry().width());
        }
        m_window->resize(1200, 700);
        tabs().showView("top-down");
        settle();
        const auto* tree = visibleChild<QTreeView>(*m_window);
        QVERIFY(tree->visualRect(tree->currentIndex()).width() >
                tree->fontMetrics().horizontalAdvance("[libnvidia-opencl.so]"));
    }

    void theHottestLineStandsBesideItsKernel()
    {
        openWindow(program("../share/queuescope/sample-on-gpu.qscope"));
        const auto cardOf = [this](const QString& title) {
            return visibleChild<QLabel>(*m_window, [&](const QLabel& label) { return label.text().startsWith(title); })
                ->parentWidget()
                ->geometry();
        };
        QCOMPARE(cardOf("Hottest Source Line").top(), cardOf("Hottest Analysed Kernel").top());
        QVERIFY(cardOf("Hottest Source Line").left() > cardOf("Hottest Analysed Kernel").right());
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

    void theKeysOfSourceWaitForItsText()
    {
        const QString file = resultOf(stridedVersion(), m_work.path("keys"))->filePath();
        const auto pressOnSummary = [&](const QKeySequence& keys) {
            openWindow(file);
            press(keys);
        };
        const auto isChecked = [this](const QString& text) {
            return visibleChild<QAbstractButton>(*m_window,
                                                 [&](const QAbstractButton& one) { return one.text() == text; })
                ->isChecked();
        };
        for (const auto& [keys, button] : {std::pair<QKeySequence, QString>(Qt::Key_F7, "All Counts"),
                                           {Qt::Key_F8, "Assembly"},
                                           {Qt::SHIFT | Qt::Key_F7, "Reformat"},
                                           {Qt::SHIFT | Qt::Key_F8, "Build Log"}}) {
            pressOnSummary(keys);
            QVERIFY2(isChecked(button), qPrintable(button));
        }
        pressOnSummary(Qt::CTRL | Qt::Key_8);
        QCOMPARE(visibleChild<CodeView>(*m_window)->currentLine(), 4);
        pressOnSummary(Qt::Key_F4);
        QCOMPARE(visibleChild<CodeView>(*m_window)->currentLine(), 5);
        pressOnSummary(Qt::CTRL | Qt::SHIFT | Qt::Key_G);
        QVERIFY(visibleChild<QInputDialog>(*m_window)->intMaximum() > 5);
        pressOnSummary(Qt::CTRL | Qt::SHIFT | Qt::Key_F);
        const auto* functions = visibleChild<FunctionList>(*m_window);
        QVERIFY(functions->view()->isVisible() && functions->findText("scale", Qt::MatchContains) >= 0);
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

    void savedDividersApplyButNeverTurnAView()
    {
        const auto save = [](const QString& key, Qt::Orientation orientation) {
            QSplitter splitter(orientation);
            splitter.addWidget(new QWidget);
            splitter.addWidget(new QWidget);
            splitter.setHandleWidth(13);
            QSettings("queuescope", "queuescope").setValue("window/layout/" + key, splitter.saveState());
        };
        const auto forget = qScopeGuard([] { QSettings("queuescope", "queuescope").remove("window/layout"); });
        // The timeline once had its details at the side, under this key.
        save("platform-1", Qt::Horizontal);
        save("advice-1", Qt::Vertical);
        save("source-1", Qt::Vertical);
        save("source-2", Qt::Horizontal);
        openWindow(m_file);
        press(Qt::CTRL | Qt::Key_2);
        QCOMPARE(static_cast<QSplitter&>(tabs().shownView()).orientation(), Qt::Vertical);
        QVERIFY(static_cast<QSplitter&>(tabs().shownView()).handleWidth() != 13);
        press(Qt::CTRL | Qt::Key_E);
        QCOMPARE(static_cast<QSplitter&>(tabs().shownView()).handleWidth(), 13);
        press(Qt::CTRL | Qt::Key_8);
        const QList<QSplitter*> ofSource = tabs().shownView().findChildren<QSplitter*>();
        QCOMPARE(ofSource.size(), 2);
        QCOMPARE(ofSource[0]->orientation(), Qt::Vertical);
        QCOMPARE(ofSource[1]->orientation(), Qt::Horizontal);
        QVERIFY(ofSource[0]->handleWidth() == 13 && ofSource[1]->handleWidth() == 13);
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

    /// Shows two versions of a kernel whose code differs in two places.
    void compareVersions()
    {
        MadeUpVersion a = stridedVersion();
        a.otherKernels = {"onlyInA"};
        MadeUpVersion b = stridedVersion();
        b.source.replace("i * n", "i + n").replace("int n", "uint n");
        const QString folder = QTest::currentTestFunction();
        openWindow(resultOf(b, m_work.path(folder + "B"))->filePath());
        tabs().compareWith(resultOf(a, m_work.path(folder + "A")), b.kernel);
        settle();
    }

    [[nodiscard]] SearchField& field() const { return *visibleChild<SearchField>(*m_window); }
    [[nodiscard]] bool findsNothing() const
    {
        return field().palette().color(QPalette::Text) == Theme(QApplication::palette()).problem;
    }

    void searchFor(const QString& phrase)
    {
        press(QKeySequence::Find);
        QTest::keyClicks(&field(), phrase);
        settle();
        press(Qt::Key_Return);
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
