// The tab "Try a change", from an edit to a comparison.
#include "app/gui/main_window.h"
#include "app/gui/pages/result_tabs.h"
#include "app/gui/pages/run_page.h"
#include "app/gui/replay/kernel_editor.h"
#include "app/gui/replay/replay_panel.h"
#include "app/gui/replay/trial_list.h"
#include "app/gui/replay/workbench.h"
#include "app/gui/settings/requests.h"
#include "app/gui/settings/settings.h"
#include "app/replay/trust.h"
#include "tests/support/checks.h"
#include "tests/support/variant_kernel.h"
#include "tests/support/window_helpers.h"
#include "views/grids/grid_view.h"

#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>

using namespace queuescope;
using namespace queuescope::test;

class ReplayWindowTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        qputenv("OCL_ICD_VENDORS", "pocl.icd");
        qunsetenv("OCL_ICD_FILENAMES");
        analyseVariantKernel(m_work, "r", {"-DFACTOR=2", "-DFACTOR=5"});
    }
    void init()
    {
        qputenv("XDG_CONFIG_HOME", QFile::encodeName(m_work.path("settings")));
        settings::setLastRequest({.projectFolder = m_work.path("results")});
        open(m_work.path("r"));
    }
    void cleanup() { m_window.reset(); }

    void runsEditsAndRecallsThem()
    {
        const QString wrong = editedSource("OFFSET + i", "OFFSET - i");
        editor().setPlainText(wrong);
        QTest::keyClick(&editor(), Qt::Key_Return, Qt::ControlModifier);
        QTRY_VERIFY_WITH_TIMEOUT(rows().size() == 2, 60'000);
        settle();
        editor().setPlainText(editedSource("in[i];", "inn[i];"));
        clickButton(*m_window, "Run");
        QCOMPARE(editor().textCursor().blockNumber() + 1, 8);
        VERIFY_CONTAINS(list().findChild<QPlainTextEdit*>()->toPlainText(), "line 8: use of undeclared identifier");
        QCOMPARE(rows().join(", "), "unchanged same, edit 1 different, edit 2 failed");
        VERIFY_CONTAINS(visibleText(*m_window), "edit 2 does not build.");
        list().choose(list().trials().all[0]);
        clickButton(*m_window, "Sweep Local");
        QCOMPARE(list().chosen()->variant.name(), "edit 2");
        VERIFY_CONTAINS(visibleText(*m_window), "edit 2 does not build.");

        list().choose(list().trials().all[1]);
        clickButton(*m_window, "Recall");
        QCOMPARE(editor().toPlainText(), wrong);
        editor().undo();
        VERIFY_CONTAINS(editor().toPlainText(), "inn[i]");

        editor().setPlainText(variantSource);
        clickButton(*m_window, "Run");
        QCOMPARE(list().chosen()->variant.name(), "unchanged");
    }

    void judgesAfreshForAnotherType()
    {
        ReplaySession session(readCapture(QFileInfo(m_work.path("r/captures/1"))));
        session.run({.localSizes = {"4x4"}}, 0, {});
        QCOMPARE(session.trials().all.size(), 2U);
        VERIFY_CONTAINS(session.run({.unnamedType = floatingTypeNamed("float")}, 0, {}).join(' '), "another type");
        QCOMPARE(session.trials().all.size(), 1U);
    }

    void trustsNoEmptyCapture()
    {
        QDir().mkpath(m_work.path("cut/1"));
        trustCollectedCaptures(m_work.path("cut"), {});
        QVERIFY(!isTrusted(digestOfCapture(readCapture(QFileInfo(m_work.path("cut/1"))))));
    }

    void readsItsFields()
    {
        field("Local size").setText("16");
        clickButton(*m_window, "Run");
        VERIFY_CONTAINS(visibleText(*m_window), "needs as many dimensions");
        field("Local size").setText("NxN");
        field("Macros").setText("-D N = 2, 4");
        clickButton(*m_window, "Run");
        QCOMPARE(rows().join(", "), "unchanged same, N=2 local-size=2x2 same, N=4 local-size=4x4 same");
        VERIFY_CONTAINS(visibleText(*m_window), "N is not in the source");
    }

    void addsAndRecallsBuildOptions()
    {
        editor().setPlainText(editedSource("OFFSET + i", "OFFSET SIGN i"));
        for (const char* options : {"-DSIGN=+", " -DSIGN=- "}) {
            field("Build options").setText(options);
            clickButton(*m_window, "Run");
        }
        QCOMPARE(rows().join(", "), "unchanged same, edit 1 -DSIGN=+ same, edit 1 -DSIGN=- different");
        list().choose(list().trials().all[1]);
        clickButton(*m_window, "Recall");
        QCOMPARE(field("Build options").text(), "-DSIGN=+");
    }

    void stopsAnEndlessLoopAndGoesOn()
    {
        editor().setPlainText(
            editedSource("own[l] = in[i];", "while (((volatile __global float*)in)[i] > 0) own[l] = 1;"));
        field("Time-out").setText("1000");
        visibleChild<QPushButton>(*m_window, [](const QPushButton& button) { return button.text() == "Run"; })->click();
        QTRY_VERIFY_WITH_TIMEOUT(rows().size() == 1, 60'000);
        clickButton(*m_window, "Stop");
        editor().setPlainText(variantSource + "// fine\n");
        clickButton(*m_window, "Run");
        QCOMPARE(rows().join(", "), "unchanged same, edit 2 same");
    }

    void asksBeforeItRunsAStrangersCapture()
    {
        QFile::remove(m_work.path("settings/queuescope/queuescope.conf"));
        clickButton(*m_window, "Run");
        clickButton(*visibleChild<QMessageBox>(*m_window), "No");
        QCOMPARE(rows(), QStringList());
        clickButton(*m_window, "Run");
        clickButton(*visibleChild<QMessageBox>(*m_window), "Do not ask again");
        clickButton(*visibleChild<QMessageBox>(*m_window), "Yes");
        QCOMPARE(rows().join(", "), "unchanged same");
        QVERIFY(isTrusted(digestOfCapture(readCapture(QFileInfo(m_work.path("r/captures/1"))))));
        QVERIFY(!isTrusted(digestOfCapture(readCapture(QFileInfo(m_work.path("r/captures/2"))))));
    }

    void keepsAnEditForEachKernelAndAsksBeforeClosing()
    {
        Selection& selection = m_window->currentPage()->tabs()->selection();
        const auto edit = [&](int index) {
            m_window->currentPage()->tabs()->showView("summary");
            emit selection.editRequested(std::next(selection.catalogue().analysedKernels.begin(), index)->task);
        };
        QTest::keyClicks(&editor(), "mine");
        edit(1);
        QCOMPARE(editor().toPlainText(), variantSource);
        QTimer::singleShot(0, [&] { visibleChild<QMessageBox>(*m_window)->reject(); });
        QVERIFY(!m_window->close());
        QString question;
        QTimer::singleShot(0, [&] {
            auto* box = visibleChild<QMessageBox>(*m_window);
            question = box->text();
            box->button(QMessageBox::Save)->click();
        });
        QTimer answer;
        connect(&answer, &QTimer::timeout, [&] {
            if (auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget())) {
                dialog->findChild<QLineEdit*>()->setText(m_work.path("mine.cl"));
                static_cast<QDialog*>(dialog)->accept();
            }
        });
        answer.start(10);
        QVERIFY(m_window->close());
        VERIFY_CONTAINS(question, "in 'r'");
        VERIFY_CONTAINS(readFile(m_work.path("mine.cl")), "mine");
    }

    void comparesAVariantWithTheOriginal()
    {
        editor().setPlainText(variantSource + "// mine\n");
        clickButton(*m_window, "Run");
        QVERIFY(ReplayPanel::hasTrialsIn(*m_window));
        clickButton(*m_window, "Compare With");
        QCOMPARE(m_window->currentPage()->title(), "variant000");
        QCOMPARE(outlineOf(m_window->currentPage()->tabs()->selection().catalogue()).command, "work (edit 1)");
        QCOMPARE(m_window->currentPage()->tabs()->currentView(), "compare");
        m_window->currentPage()->tabs()->showView("try");
        settle();
        VERIFY_CONTAINS(editor().toPlainText(), "// mine");
        clickButton(*m_window, "Run");
        QCOMPARE(rows().join(", "), "unchanged same");
    }

    void trustsWhatItCollects()
    {
        m_window->collect({.analysis = "kernel-analysis",
                           .command = {target("variant_kernel"), m_work.path("work.cl"), "-DFACTOR=7"},
                           .resultPattern = m_work.path("own")});
        QTRY_VERIFY_WITH_TIMEOUT(m_window->currentPage()->tabs(), 120'000);
        QVERIFY(isTrusted(digestOfCapture(readCapture(QFileInfo(m_work.path("own/captures/1"))))));
    }

    void saysWhatToDoWithoutACapture()
    {
        open(QUEUESCOPE_FIXTURES "/format-4.qscope");
        VERIFY_CONTAINS(visibleText(*m_window), "did not capture a launch");
        QCOMPARE(visibleChild<QPushButton>(*m_window)->text(), "Run Again as Kernel analysis…");
    }

private:
    void open(const QString& result)
    {
        m_window = std::make_unique<MainWindow>("try");
        m_window->show();
        m_window->open(result);
        settle();
    }

    [[nodiscard]] KernelEditor& editor() const { return *visibleChild<KernelEditor>(*m_window); }
    [[nodiscard]] TrialList& list() const { return *visibleChild<TrialList>(*m_window); }
    [[nodiscard]] QLineEdit& field(const QString& name) const
    {
        return *visibleChild<QLineEdit>(*m_window,
                                        [&](const QLineEdit& line) { return line.accessibleName() == name; });
    }

    /// Returns the name and the output of each variant.
    [[nodiscard]] QStringList rows() const
    {
        const Table& table = list().findChild<GridView*>()->table();
        QStringList texts;
        for (std::size_t row = 0; row < table.rowCount(); ++row)
            texts << exact(table.at(row, 0)) + ' ' + exact(table.at(row, table.column("Output")));
        return texts;
    }

    Workspace m_work;
    std::unique_ptr<MainWindow> m_window;
};

QTEST_MAIN(ReplayWindowTest)
#include "replay_window_test.moc"
