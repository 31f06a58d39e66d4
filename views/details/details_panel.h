// All about the selected event or range. It shows only while there is one.
#pragma once

#include "views/common/selection.h"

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
    void showInspection(const Inspection& inspection);
    void setBody(QWidget* body);

    Selection& m_selection;
    QLabel* m_title;
    QPushButton* m_filter;
    QScrollArea* m_scroller;
    LatestJob m_job;
};

} // namespace queuescope
