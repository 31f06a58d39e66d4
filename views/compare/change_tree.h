// Lists what changed between two runs, with a bar for each difference. The device's work comes first, and the host's
// calls and functions are folded away.
#pragma once

#include "model/reports/comparison/run_comparison.h"

#include <QTreeWidget>

namespace queuescope {

class ChangeTree : public QTreeWidget {
    Q_OBJECT

public:
    ChangeTree();

    void showGroups(const std::vector<ComparedGroup>& groups);
    /// Keeps the rows whose names contain the text, and unfolds their groups.
    void search(const QString& text);

signals:
    void kernelActivated(const QString& name);

private:
    void keyPressEvent(QKeyEvent* event) override;
    void sortBy(int column);
    void copyRows();
};

} // namespace queuescope
