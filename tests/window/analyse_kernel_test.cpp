// "Analyse This Kernel", from a menu to the new result.

#include "app/collection/kernel_request.h"
#include "app/gui/dialogs/launch_dialog.h"
#include "app/gui/main_window.h"
#include "app/gui/pages/result_tabs.h"
#include "app/gui/pages/run_page.h"
#include "app/gui/settings/requests.h"
#include "app/gui/settings/settings.h"
#include "collector/ipc/kernel_choice.h"
#include "model/symbols/demangling.h"
#include "tests/support/checks.h"
#include "tests/support/synthetic_run.h"
#include "tests/support/window_helpers.h"
#include "tests/support/workspace.h"
#include "views/grids/grid_view.h"
#include "views/timeline/timeline_view.h"

using namespace queuescope;
using namespace queuescope::test;

namespace {

void openMenuOfFirstTask(MainWindow& window)
{
    window.currentPage()->tabs()->showView("bottom-up");
    settle();
    openContextMenu(visibleChild<GridView>(window)->viewport(), {5, 5});
}

} // namespace

class AnalyseKernelTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        qputenv("XDG_CONFIG_HOME", QFile::encodeName(m_work.path("settings")));
        settings::setLastRequest({.projectFolder = m_work.path("results")});
    }

    void thePatternsChooseTheKernel_data()
    {
        QTest::addColumn<QByteArray>("kernel");
        QTest::addColumn<QByteArray>("other");
        const auto add = [](const QByteArray& kernel, const QByteArray& other) {
            QTest::newRow(kernel) << kernel << other;
        };
        add("blur", "blur2");
        add("a*[b],c#?\\", "ax[b],c#?\\");
        add("shaders::blur", "shaders::sum");
        add("_ZTS4Blur", "_ZTS3Sum");
        add("_ZTS4BlurIfLi3EE", "_ZTS4BlurIfLi5EE");
        add("_ZTSZZ4mainENKUlRN4sycl3_V17handlerEE0_clES2_EUlNS0_2idILi1EEEE_",
            "_ZTSZZ4mainENKUlRN4sycl3_V17handlerEE_clES2_EUlNS0_2idILi1EEEE_");
        add("_ZTSZ3runIfEN4sycl3_V15eventE4SizeRNS1_5queueEEUlvE_", "_ZTSZ4stopvEUlvE_");
        add("_ZTSN4sycl3_V16detail19__pf_kernel_wrapperIN12_GLOBAL__N_14FillISt4pairImbEEEEE",
            "_ZTSN4sycl3_V16detail19__pf_kernel_wrapperI4CopyEE");
    }

    void thePatternsChooseTheKernel()
    {
        QFETCH(const QByteArray, kernel);
        QFETCH(const QByteArray, other);
        const QString name = demangleKernelName(kernel);
        QVERIFY(!name.startsWith("_Z"));
        CollectionRequest request;
        request.setKnob("computing-tasks-of-interest=" + patternsForKernel(name));
        const wire::KernelChoice choice(request.knobs.first().toStdString());
        QVERIFY(choice.includes(kernel.toStdString()));
        QVERIFY(!choice.includes(other.toStdString()));
    }

    void anAnalysisKeepsItsKnobs()
    {
        const CollectionRequest analysis{.analysis = "kernel-analysis", .knobs = {{"simd-width", "32"}}};
        QCOMPARE(withKernelAnalysis(analysis, "blur").knobs.value("simd-width"), "32");
        const CollectionRequest other{.analysis = "gpu-hotspots", .knobs = {{"kernel-lines", "counts"}}};
        QCOMPARE(withKernelAnalysis(other, "blur").knobs.keys(), QStringList("computing-tasks-of-interest"));
    }

    void runsTheSameProgramAgainAndShowsTheKernel()
    {
        MainWindow window;
        window.show();
        const CollectionRequest first{
            .analysis = "gpu-offload",
            .command = {"sh", "-c", R"(echo $WORD >>runs; "$0" split)", target("known_lines")},
            .workingFolder = m_work.path(),
            .environment = {"WORD=ran"},
            .projectFolder = m_work.path("results")};
        window.collect(first);
        QTRY_VERIFY_WITH_TIMEOUT(window.currentPage()->tabs(), 120'000);
        openMenuOfFirstTask(window);
        clickMenuEntry("Analyse This Kernel");
        QCOMPARE(readFile(m_work.path("runs")), "ran\n");
        clickButton(*visibleChild<LaunchDialog>(window), "&Start");
        QTRY_VERIFY_WITH_TIMEOUT(window.currentPage()->tabs(), 120'000);
        settle();
        QCOMPARE(readFile(m_work.path("runs")), "ran\nran\nran\n");
        ResultTabs& tabs = *window.currentPage()->tabs();
        QCOMPARE(tabs.selection().catalogue().knobs()[wire::knob::tasksOfInterest], "split");
        QCOMPARE(tabs.currentView(), "source");
        VERIFY_CONTAINS(visibleText(tabs), "Replayed launch");
    }

    void theCommandOfAnOpenedResultIsShownFirst()
    {
        SyntheticRun run = roundRun();
        run.addFact(Fact::Argument, "two words");
        run.addFact(Fact::WorkingFolder, "/far/away");
        run.addFact(Fact::ComputerName, "another-computer");
        MainWindow window;
        window.resize(1280, 720);
        window.show();
        window.open(run.finalize(m_work.path("foreign"), roundRunLength)->filePath());
        settle();
        const RunPage* page = window.currentPage();
        Selection& selection = page->tabs()->selection();
        const Command blur = commandsOf(selection.result(), "blur").front();
        selection.showOnTimeline({.command = blur.id});
        settle();
        openContextMenu(page->tabs()->timeline().viewport(), {400, 100});
        clickMenuEntry("Analyse This Kernel");
        QCOMPARE(window.currentPage(), page);
        const auto* dialog = visibleChild<LaunchDialog>(window);
        VERIFY_CONTAINS(visibleText(*dialog), "before you start it: made-up 'two words'");
        VERIFY_CONTAINS(visibleText(*dialog), "It was collected on another-computer");
        QCOMPARE(dialog->request().command, (QStringList{"made-up", "two words"}));
        QCOMPARE(dialog->request().workingFolder, "/far/away");
        VERIFY_CONTAINS(dialog->request().commandLine(), "kernel-analysis -knob computing-tasks-of-interest=blur");
    }

    void theEntryIsDisabledWithItsReason_data()
    {
        QTest::addColumn<QString>("fact");
        QTest::addColumn<QString>("reason");
        QTest::newRow("attached") << Fact::AttachedPid.data() << "attached to";
        QTest::newRow("job") << Fact::Rank.data() << "MPI job";
        QTest::newRow("imported") << Fact::ImportedFrom.data() << "imported trace";
    }

    void theEntryIsDisabledWithItsReason()
    {
        QFETCH(const QString, fact);
        QFETCH(const QString, reason);
        SyntheticRun run = roundRun();
        run.addFact(fact.toStdString(), "0");
        MainWindow window;
        window.show();
        window.open(run.finalize(m_work.path(fact), roundRunLength)->filePath());
        settle();
        openMenuOfFirstTask(window);
        QString disabled;
        for (const QAction* action : QApplication::activePopupWidget()->actions())
            disabled += action->isEnabled() ? QString() : action->text();
        VERIFY_CONTAINS(disabled, "Analyse This Kernel");
        VERIFY_CONTAINS(disabled, reason);
    }

private:
    Workspace m_work;
};

QTEST_MAIN(AnalyseKernelTest)
#include "analyse_kernel_test.moc"
