// Lists what changed between two runs, with a bar for each difference. The device's work comes first, and the host's
// calls and functions are folded away.
#pragma once

#include "model/reports/comparison/run_comparison.h"

#include <QTreeWidget>

namespace queuescope {

struct ChangeGroup {
    /// It shortens the names, which is too slow for the GUI thread.
    explicit ChangeGroup(ComparedGroup group);

    ComparedGroup compared;
    QHash<QString, QString> shortNames;
};

class ChangeTree : public QTreeWidget {
    Q_OBJECT

public:
    ChangeTree();

    /// A group gets its rows when it is first unfolded, as there may be many thousands of functions.
    void showGroups(std::vector<ChangeGroup> groups);
    /// Keeps the rows whose names contain the text, and unfolds their groups.
    void search(const QString& text);

signals:
    void kernelActivated(const QString& name);

private:
    void keyPressEvent(QKeyEvent* event) override;
    void sortBy(int column);
    void copyRows();
    void fillGroup(QTreeWidgetItem* sum);
    void hideMismatches(const QTreeWidgetItem& sum) const;

    std::vector<ChangeGroup> m_groups;
    QString m_searchText;
};

} // namespace queuescope
