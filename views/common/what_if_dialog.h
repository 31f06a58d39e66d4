// Asks what the run would save if one task were faster.
#pragma once

#include "views/common/selection.h"

#include <QDialog>

class QDoubleSpinBox;
class QLabel;
class QMenu;

namespace queuescope {

class WhatIfDialog : public QDialog {
    Q_OBJECT

public:
    WhatIfDialog(const Selection& selection, TaskId task, QWidget* parent);

    /// Adds the entry that opens this dialog. The dialog belongs to the menu's parent.
    static void addEntry(QMenu& menu, const Selection& selection, TaskId task);

private:
    void estimate();

    Query m_query;
    QString m_name;
    QDoubleSpinBox* m_speedUp;
    QLabel* m_answer;
    LatestJob m_job;
};

} // namespace queuescope
