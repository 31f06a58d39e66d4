// New Analysis: its questions, its folded sections, and the errors that it finds before Start.
#include "app/common/language.h"
#include "app/gui/dialogs/fold.h"
#include "app/gui/dialogs/launch_dialog.h"
#include "app/gui/dialogs/wording.h"
#include "app/gui/settings/requests.h"
#include "collector/format/request.h"
#include "tests/support/checks.h"
#include "tests/support/window_fixture.h"

#include <QClipboard>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>

using namespace queuescope;
using namespace queuescope::test;

class LaunchDialogTest : public QObject, private WindowFixture {
    Q_OBJECT

private slots:
    void cleanup() { m_dialog.reset(); }

    void everyKnobHasAShortLabel()
    {
        QCOMPARE(knobLabels().size(), knobs().size());
        open(usualRequest());
        for (const Knob& knob : knobs()) {
            const auto label = std::ranges::find(knobLabels(), knob.name, &KnobLabel::name);
            QVERIFY2(label != knobLabels().end(), qPrintable(knob.name));
            QVERIFY2(label->text.untranslated().size() <= 24, qPrintable(knob.name));
            QVERIFY2(!knob.isText() || !label->placeholder.untranslated().isEmpty(), qPrintable(knob.name));
            VERIFY_CONTAINS(control(knob.name).parentWidget()->toolTip(),
                            knob.description.translated().toHtmlEscaped());
        }
    }

    void everyAnalysisTypeHasAQuestionThatOwnsUpToASecondRun()
    {
        QCOMPARE(questions().size(), analysisTypes().size());
        open(usualRequest());
        for (const AnalysisType& type : analysisTypes()) {
            QWidget* card = control(type.name()).parentWidget();
            QTest::mouseClick(card, Qt::LeftButton, {}, card->rect().bottomRight() - QPoint(5, 5));
            QCOMPARE(m_dialog->request().analysis, type.name());
            QCOMPARE(m_dialog->request().knobs, KnobValues());
            QCOMPARE(visibleText(*card).contains("twice"), wire::passesOf(type.name().toStdString()).size() == 2);
        }
    }

    void aFoldedSectionSaysWhatWasChanged()
    {
        open(usualRequest());
        QCOMPARE(changes(), "");
        open({.knobs = {{"sampling-interval", "5"}},
              .command = {"app"},
              .targetSystem = "ssh:me@node",
              .environment = {"A=1", "B=2"},
              .projectFolder = m_work.path(),
              .durationSeconds = 2.5,
              .startsPaused = true});
        const QString expected =
            "ssh:me@node|A=1, B=2|stops after 2.5 s, starts paused|" + m_work.path() + "|CPU sample interval (5)";
        QCOMPARE(changes(), expected);
        QCOMPARE(openFolds(), QStringList());

        // Looking at another question loses no knob.
        clickButton(*m_dialog, "What runs when");
        QCOMPARE(m_dialog->request().knobs, KnobValues());
        clickButton(*m_dialog, "Where does the time go");
        QCOMPARE(changes(), expected);
    }

    void anErrorShowsBesideItsField_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("error");
        QTest::addColumn<QString>("fold");
        const auto add = [](const QString& name, const QString& text, const QString& error, const QString& fold = {}) {
            QTest::newRow(qPrintable(error)) << name << text << error << fold;
        };
        add("program", "no-such-program", "no such program in PATH");
        add("program", m_work.path(), "a folder, not a program");
        add("program", m_resultFile, "not executable");
        add("arguments", "'open", "quote is not closed");
        add("workingFolder", m_work.path("nowhere"), "no such folder");
        add("machine", "two words", "A remote machine is named as", "Machine");
        add("environment", "export A=1", "NAME=VALUE, not 'export A=1'", "Environment");
        add("projectFolder", m_resultFile + "/below", "not a folder that you may write to", "Results folder");
        add("gpu-metric-group", "a b", "takes NAME", "Knobs");
        add("computing-tasks-of-interest", "blur", "needs kernel-lines", "Knobs");
    }

    void anErrorShowsBesideItsField()
    {
        QFETCH(const QString, name);
        QFETCH(const QString, text);
        QFETCH(const QString, error);
        QFETCH(const QString, fold);
        CollectionRequest request = usualRequest();
        request.projectFolder = m_work.path("new/folder");
        open(request);
        QVERIFY(canStart());
        QTest::keySequence(&control(name), QKeySequence::SelectAll);
        QGuiApplication::clipboard()->setText(text);
        QTest::keySequence(&control(name), QKeySequence::Paste);
        VERIFY_CONTAINS(visibleText(*control(name).parentWidget()), error);
        QCOMPARE(visibleText(*m_dialog).count(error), 1);
        QCOMPARE(openFolds().join(','), fold);
        QVERIFY(!canStart());
    }

    void theProgramIsSoughtInTheEnvironmentThatItGets()
    {
        writeFile(m_work.path("mine"), "#!/bin/sh\n", true);
        open({.command = {"mine"}, .environment = {"PATH=" + m_work.path()}, .projectFolder = m_work.path()});
        QVERIFY(canStart());
        open({.command = {"mine"}, .projectFolder = m_work.path()});
        QVERIFY(!canStart());
    }

    void aQuestionThatNeedsASecondRunRefusesToAttach()
    {
        open({.analysis = "roofline", .targetPid = QString::number(getppid()), .projectFolder = m_work.path()});
        VERIFY_CONTAINS(visibleText(*m_dialog), "only in a program that Queuescope starts");
        QCOMPARE(openFolds(), QStringList());
        QVERIFY(!canStart());
    }

    void aLongCommandStaysWhole()
    {
        CollectionRequest request = usualRequest();
        request.command << QString(40'000, 'x');
        open(request);
        QVERIFY(m_dialog->request().command == request.command);
    }

    void theSettingsOfTheFirstReleaseLoad()
    {
        QDir().mkpath(m_work.path("settings/queuescope"));
        writeFile(m_work.path("settings/queuescope/queuescope.conf"), R"([launch]
analysis=cpugpu-concurrency
command=./app, "a, b"
durationSeconds=2.5
environment="A=1", "B=2"
followChildren=false
knobs="sampling-interval=0.5", "sampling-mode=sw"
projectFolder=/data/results
targetSystem=ssh:me@node:22
workingFolder=/data
)");
        open(settings::lastRequest());
        QCOMPARE(m_dialog->request().commandLine(),
                 "queuescope-cl -collect cpugpu-concurrency -knob sampling-interval=0.5 -knob sampling-mode=sw "
                 "-target-system ssh:me@node:22 -env A=1 -env B=2 -app-working-dir /data -duration 2.5 "
                 "-no-follow-child -project-dir /data/results -- ./app 'a, b'");
    }

    void nothingIsClipped_data()
    {
        QTest::addColumn<QString>("language");
        for (const Language& language : languages())
            QTest::newRow(qPrintable(language.code)) << language.code;
    }

    void nothingIsClipped()
    {
        QFETCH(const QString, language);
        useLanguage(language);
        const auto english = qScopeGuard([] { useLanguage("en"); });
        open(usualRequest());
        QVERIFY(m_dialog->height() <= 680);
        const auto* scroller = visibleChild<QScrollArea>(*m_dialog);
        QCOMPARE(scroller->verticalScrollBar()->maximum(), 0);
        for (Fold* fold : m_dialog->findChildren<Fold*>())
            fold->click();
        settle();
        QCOMPARE(scroller->horizontalScrollBar()->maximum(), 0);
        for (const QWidget* widget : m_dialog->findChildren<QWidget*>()) {
            const bool showsAllItsText = widget->inherits("QAbstractButton") || widget->inherits("QAbstractSpinBox");
            if (widget->isVisible() && showsAllItsText)
                QVERIFY2(widget->width() >= widget->sizeHint().width(),
                         qPrintable(widget->property("text").toString()));
        }
    }

private:
    static CollectionRequest usualRequest()
    {
        return {.command = {"sh"}, .projectFolder = settings::defaultProjectFolder()};
    }

    void open(const CollectionRequest& request)
    {
        m_dialog = std::make_unique<LaunchDialog>(request, nullptr);
        m_dialog->show();
        settle();
    }

    [[nodiscard]] QWidget& control(const QString& name) const
    {
        auto* widget = m_dialog->findChild<QWidget*>(name);
        if (!widget)
            throw Error("The dialog has no " + name);
        return *widget;
    }

    [[nodiscard]] bool canStart() const
    {
        return visibleChild<QPushButton>(*m_dialog, &QPushButton::isDefault)->isEnabled();
    }

    [[nodiscard]] QString changes() const
    {
        QStringList summaries;
        for (const Fold* fold : m_dialog->findChildren<Fold*>())
            summaries << fold->accessibleDescription();
        return summaries.filter("Changed: ").join('|').remove("Changed: ");
    }

    [[nodiscard]] QStringList openFolds() const
    {
        QStringList titles;
        for (const Fold* fold : m_dialog->findChildren<Fold*>()) {
            if (fold->body()->isVisible())
                titles << fold->text();
        }
        return titles;
    }

    std::unique_ptr<LaunchDialog> m_dialog;
};

QTEST_MAIN(LaunchDialogTest)
#include "launch_dialog_test.moc"
