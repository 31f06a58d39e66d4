// What matters is in sight, and every button leads somewhere.
#include "app/gui/dialogs/launch_dialog.h"
#include "app/gui/settings/requests.h"
#include "app/gui/sidebar.h"
#include "tests/support/checks.h"
#include "tests/support/window_fixture.h"
#include "views/common/source_link.h"
#include "views/source/code_view.h"
#include "views/source/link_layer.h"
#include "views/timeline/timeline_view.h"

#include <QCheckBox>
#include <QPushButton>

using namespace queuescope;
using namespace queuescope::test;

class UsabilityTest : public QObject, private WindowFixture {
    Q_OBJECT

private slots:
    void init() { openWindow(); }
    void cleanup() { m_window.reset(); }

    void aFailedRunOpensOnItsSummaryAndIsMarked()
    {
        m_window->collect({.analysis = "gpu-offload",
                           .command = {"sh", "-c", R"("$0"; echo no device; exit 3)", target("links_loader")},
                           .projectFolder = m_work.path("results")},
                          {.view = "timeline"});
        QTRY_VERIFY_WITH_TIMEOUT(m_window->currentPage()->tabs(), 60'000);
        settle();
        QCOMPARE(tabs().currentView(), "summary");
        const QListWidgetItem& entry = *m_window->findChild<Sidebar*>()->currentItem();
        VERIFY_CONTAINS(entry.text(), "The program failed");
        QVERIFY(ResultOutline::fromSettings(ResultList::entryOf(entry).outline.toSettings()).hasFailed);
        clickButton(tabs().shownView(), "Output");
        VERIFY_CONTAINS(visibleChild<QPlainTextEdit>(tabs())->toPlainText(), "no device");
    }

    void onlyReopenedResultsKeepTheirView()
    {
        m_window->reopen({m_resultFile}, "timeline");
        settle();
        QCOMPARE(tabs().currentView(), "timeline");
        openSample();
        QCOMPARE(tabs().currentView(), "summary");
        m_window->open(m_resultFile);
        QCOMPARE(m_window->openResults(), (QStringList{m_resultFile, sampleResult(), m_resultFile}));
    }

    void theBundledResultRunsTheInstalledSample()
    {
        openSample();
        tabs().showView("try");
        settle();
        VERIFY_CONTAINS(visibleText(tabs()), "is here without its captured launches");
        emit selection().analysisRequested(selection().catalogue().analysedKernels.begin()->task);
        const CollectionRequest request = visibleChild<LaunchDialog>(*m_window)->request();
        QCOMPARE(request.command, QStringList{program("queuescope-sample")});
        QCOMPARE(request.workingFolder, "");
    }

    void theNextAnalysisForgetsTheKernels()
    {
        settings::setLastRequest({.knobs = {{"computing-tasks-of-interest", "blur"}, {"simd-width", "8"}}});
        QCOMPARE(settings::lastRequest().knobs.keys(), QStringList{"simd-width"});
    }

    void theChosenAdviceIsInSight()
    {
        openSample();
        tabs().showView("advice");
        settle();
        auto* ranking = visibleChild<GridView>(tabs());
        auto* timeline = visibleChild<TimelineView>(tabs());
        int checked = 0;
        for (std::size_t row = 0; row < ranking->table().rowCount(); ++row) {
            const Link link = ranking->table().link(row);
            if (!link.filter.time || link.command)
                continue;
            timeline->showTime({0, 1000});
            ranking->setCurrentIndex({});
            ranking->selectRow(static_cast<int>(row));
            settle();
            QVERIFY(timeline->scene().axis.shown().contains(*link.filter.time));
            ++checked;
        }
        QVERIFY(checked > 0);
    }

    void aFunctionWithoutLinesHasNoSourceToShow()
    {
        Catalogue catalogue;
        const SymbolId bare = catalogue.symbols.add({"bare"});
        const SymbolId lined = catalogue.symbols.add({"lined"});
        catalogue.frames.add({.symbol = bare});
        catalogue.frames.add({.symbol = lined, .file = catalogue.sourceFiles.add({"a.c"}), .line = 1});
        QVERIFY(!hasSourceToShow({.symbol = bare}, catalogue));
        QVERIFY(hasSourceToShow({.symbol = lined}, catalogue));
    }

    void twoSharesAreNamedByTheirMethods()
    {
        DeviceTime clocked{.method = wire::LineMethod::Clocks};
        clocked.ofReason.back() = 9;
        const LineFigures figures{
            .cpu = {{2, {5, 5}}}, .cpuTotal = 5, .device = {{1, clocked}}, .deviceTotal = 9, .prefersSamples = true};
        QStringList titles;
        for (const GutterColumn& column : gutterColumnsOf(figures, {}))
            titles << column.title;
        QCOMPARE(titles.join('|'), "CPU Time|Samples|Device Time|Clocks");
        QCOMPARE(figures.heat(), (std::map<int, std::int64_t>{{2, 5}}));
    }

    void linksNeverCoverCode()
    {
        CodeView code;
        code.showText("x = a[i] + b[i] * c[i] + d[i];", CodeView::Syntax::C);
        code.links().setLinks({{1, {{"waits for line 7, which is a long way off", {}, {{}, 7}}}}});
        code.resize(350, 100);
        code.show();
        code.moveCursor(QTextCursor::End);
        QVERIFY(code.links().visibleLinks().at(0).place.left() > code.cursorRect().right());
        QCOMPARE(code.links().visibleLinks().at(0).link.text, "→ 7");
    }

    void anEmptyCheckBoxShowsInTheDark()
    {
        applyLook("dark");
        QCheckBox box;
        const QImage picture = box.grab().toImage();
        int lightest = 0;
        for (int x = 0; x < picture.width(); ++x)
            lightest = std::max(lightest, picture.pixelColor(x, picture.height() / 2).lightness());
        applyLook();
        QVERIFY(lightest > 110);
    }

private:
    [[nodiscard]] ResultTabs& tabs() const { return *m_window->currentPage()->tabs(); }
    static QString sampleResult() { return QDir::cleanPath(program("../share/queuescope/sample-on-gpu.qscope")); }

    void openSample()
    {
        m_window->open(sampleResult());
        settle();
    }
};

QTEST_MAIN(UsabilityTest)
#include "usability_test.moc"
