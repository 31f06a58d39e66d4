// All about the selected event or range. It shows only while there is one.
#pragma once

#include "views/common/selection.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QPushButton;
class QScrollArea;

namespace queuescope {

class DetailsPanel : public QWidget {
    Q_OBJECT

public:
    explicit DetailsPanel(Selection& selection);

signals:
    void openChanged(bool isOpen);

private:
    void showEvent(QShowEvent*) override { rebuild(); }
    void followSelection();
    void rebuild();
    void showRange(const TimeRange& range);
    void summariseRange();
    void showMessage(const QString& text);
    void showInspection(const Inspection& inspection);
    void setBody(QWidget* body);

    Selection& m_selection;
    QLabel* m_title;
    QPushButton* m_filter;
    QScrollArea* m_scroller;
    QTimer m_rest; ///< It runs until the range has stood still for a moment.
    bool m_awaitsRest = false;
    LatestJob m_job;
};

} // namespace queuescope
