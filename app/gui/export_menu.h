// Saves a report of the result, the view that is showing, its table, or the events behind it.
#pragma once

#include "app/gui/pages/result_tabs.h"

#include <QMenu>
#include <QPointer>

namespace queuescope {

class ExportMenu : public QMenu {
    Q_OBJECT

public:
    explicit ExportMenu(QWidget* window);

    /// Makes the menu act on these tabs. Null disables the menu.
    void attach(ResultTabs* tabs);

    [[nodiscard]] bool isExporting() const { return m_runningCount > 0; }

private:
    void addPictures();
    void exportReport();
    void exportTable();
    /// Asks for a path and passes it to `save`, unless the result has been closed by then.
    void askAndSave(const QString& part, const QString& suffix, const QString& kind,
                    const std::function<void(const QString&)>& save);
    /// Runs `write` off the GUI thread, with a dialog that shows the progress and can cancel it.
    void runExport(const QString& path, const std::function<void(const Job&)>& write);

    QPointer<ResultTabs> m_tabs;
    int m_runningCount = 0;
};

} // namespace queuescope
