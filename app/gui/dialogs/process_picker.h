// A list of running processes, with a field that searches it or names a process outright.
#pragma once

#include "views/common/latest_job.h"

#include <QWidget>

class QLineEdit;
class QTreeWidget;
class QTreeWidgetItem;

namespace queuescope {

class ProcessPicker : public QWidget {
    Q_OBJECT

public:
    explicit ProcessPicker(const QString& text);

    /// Returns the process id of the chosen row, or else what was typed.
    [[nodiscard]] QString choice() const;
    /// Returns why the list does not tell which process is meant, or nothing.
    [[nodiscard]] QString problem() const;
    /// Shows the list only for the local machine, because another machine's processes cannot be listed.
    void setLocal(bool isLocal);

signals:
    void changed();

private:
    void showEvent(QShowEvent*) override { refresh(); }
    void refresh();
    void hideMismatches();
    [[nodiscard]] QList<QTreeWidgetItem*> shownRows() const;

    QLineEdit* m_search;
    QTreeWidget* m_list;
    LatestJob m_job;
};

} // namespace queuescope
