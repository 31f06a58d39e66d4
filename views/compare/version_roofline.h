// The dots of two versions on one roofline, or the reason why they have none.
#pragma once

#include "model/reports/versions/version_comparison.h"

#include <QWidget>

class QLabel;

namespace queuescope {

class RooflineChart;

class VersionRoofline : public QWidget {
    Q_OBJECT

public:
    VersionRoofline();

    void showComparison(const VersionComparison& comparison);

private:
    RooflineChart* m_chart;
    QLabel* m_note;
};

} // namespace queuescope
