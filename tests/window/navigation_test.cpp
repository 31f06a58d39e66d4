// Opening results, and finding the way between their views.
#include "app/gui/dialogs/launch_dialog.h"
#include "tests/support/checks.h"
#include "tests/support/window_fixture.h"

#include <QListWidget>
#include <QMimeData>
#include <QTabBar>
#include <QTranslator>

using namespace queuescope;
using namespace queuescope::test;

namespace {

class MarkingTranslator : public QTranslator {
public:
    QString translate(const char* context, const char* text, const char*, int) const override
    {
        return qstrcmp(context, "QShortcut") == 0 ? QString() : '^' + QString::fromUtf8(text);
    }
    [[nodiscard]] bool isEmpty() const override { return false; }
};

} // namespace

class NavigationTest : public QObject, private WindowFixture {
    Q_OBJECT

private slots:
    void init() { openWindow(); }
    void cleanup() { m_window.reset(); }

    void opensSeveralByDropAndClosesThem()
    {
        SyntheticRun::save(roundRun().stream(roundRunLength), m_work.path("raw only"));
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(m_work.path("round")), QUrl::fromLocalFile(m_work.path("raw only")),
                      QUrl::fromLocalFile(m_resultFile), QUrl::fromLocalFile(m_work.path("missing"))});
        QDragEnterEvent enter({500, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop({500, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(m_window.get(), &enter);
        QApplication::sendEvent(m_window.get(), &drop);
        settle();
        auto* list = visibleChild<QListWidget>(*m_window);
        QCOMPARE(list->count(), 4);
        VERIFY_CONTAINS(visibleText(*m_window), "There is no result at");
        QTest::keyClick(m_window.get(), Qt::Key_W, Qt::ControlModifier);
        QCOMPARE(selection().result()->name(), "raw only");
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualItemRect(list->item(1)).center());
        QCOMPARE(selection().result()->name(), "round");
    }

    void opensByDialogAndFromTheRecentList()
    {
        clickButton(*m_window, "Open");
        chooseFile(m_resultFile);
        QCOMPARE(selection().result()->filePath(), m_resultFile);

        settings::addRecentResult(m_resultFile);
        openWindow();
        auto* link =
            visibleChild<QLabel>(*m_window, [](const QLabel& label) { return label.text().contains("/round<"); });
        QTest::mouseClick(link, Qt::LeftButton, {}, QPoint(10, link->height() / 2));
        settle();
        QCOMPARE(selection().result()->filePath(), m_resultFile);
    }

    void allFixedTextIsTranslatable()
    {
        MarkingTranslator translator;
        QApplication::installTranslator(&translator);
        openWindow();
        m_window->open(m_resultFile);
        settle();
        new LaunchDialog({}, m_window.get());
        QStringList texts;
        for (const QAction* action : m_window->findChildren<QAction*>())
            texts << action->text();
        for (const char* inItsOwnLanguage : {"English", "Deutsch", "日本語"})
            QVERIFY(texts.removeOne(inItsOwnLanguage));
        for (const QAbstractButton* button : m_window->findChildren<QAbstractButton*>())
            texts << button->text();
        for (const QLabel* label : m_window->findChild<LaunchDialog*>()->findChildren<QLabel*>())
            texts << label->text();
        const auto* tabs = visibleChild<QTabBar>(*m_window);
        for (int tab = 0; tab < tabs->count(); ++tab)
            texts << tabs->tabText(tab);
        QVERIFY(texts.size() > 40);
        for (const QString& text : texts)
            QVERIFY2(text.isEmpty() || text.contains('^'), qPrintable(text));
    }

    void savesAScreenshotOfEveryViewWithoutADisplay()
    {
        QList<QImage> images;
        for (const QString& view : ResultTabs::viewNames()) {
            const Run run = m_work.run(
                {program("queuescope"), "round", "--view", view, "--screenshot", "shot.png", "--size", "1000x700"});
            QVERIFY2(run.status == 0, qPrintable(run.err));
            const QImage image(m_work.path("shot.png"));
            QCOMPARE(image.size(), QSize(1000, 700));
            QVERIFY(!images.contains(image));
            images << image;
        }
    }
};

QTEST_MAIN(NavigationTest)
#include "navigation_test.moc"
