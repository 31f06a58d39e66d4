// Gives a test the whole window, with settings of its own and a small result to open.
#pragma once

#include "app/gui/look.h"
#include "app/gui/main_window.h"
#include "app/gui/pages/result_tabs.h"
#include "app/gui/pages/run_page.h"
#include "app/gui/settings/requests.h"
#include "app/gui/settings/settings.h"
#include "tests/support/synthetic_run.h"
#include "tests/support/window_helpers.h"
#include "tests/support/workspace.h"
#include "views/grids/grid_view.h"

#include <QFileDialog>
#include <QLineEdit>

namespace queuescope::test {

struct WindowFixture {
    WindowFixture()
    {
        qputenv("XDG_CONFIG_HOME", QFile::encodeName(m_work.path("settings")));
        QLocale::setDefault(QLocale(QLocale::English));
        applyLook();
        m_resultFile = roundRun().finalize(m_work.path("round"), roundRunLength)->filePath();
    }

    void openWindow()
    {
        settings::setLastRequest({.projectFolder = m_work.path("results")});
        m_window = std::make_unique<MainWindow>();
        m_window->resize(1400, 860);
        m_window->show();
        QVERIFY(QTest::qWaitForWindowActive(m_window.get()));
    }

    [[nodiscard]] Selection& selection() const
    {
        if (!m_window->currentPage() || !m_window->currentPage()->tabs())
            throw Error("No result is showing: " + visibleText(*m_window));
        return m_window->currentPage()->tabs()->selection();
    }

    /// Gives the focus back to the window. With no window manager, a menu or dialog keeps it after it has closed.
    void takeFocusBack()
    {
        m_window->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(m_window.get()));
    }

    void chooseFile(const QString& path)
    {
        QLineEdit* name = visibleChild<QLineEdit>(*visibleChild<QFileDialog>(*m_window));
        name->insert(path);
        QTest::keyClick(name, Qt::Key_Return);
        settle();
        takeFocusBack();
    }

    GridView* openGrid(const QString& path)
    {
        m_window->open(path);
        settle();
        m_window->currentPage()->tabs()->showView("bottom-up");
        settle();
        return visibleChild<GridView>(*m_window);
    }

    static QPoint cell(const GridView& grid, int row) { return grid.visualRect(grid.model()->index(row, 0)).center(); }

    static QString firstColumn(const GridView& grid)
    {
        QStringList cells;
        for (int row = 0; row < grid.model()->rowCount(); ++row)
            cells << grid.model()->index(row, 0).data().toString();
        return cells.join('|');
    }

    Workspace m_work;
    QString m_resultFile;
    std::unique_ptr<MainWindow> m_window;
};

} // namespace queuescope::test
