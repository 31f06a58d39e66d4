// Draws how many of a kernel's launches took how long.
#pragma once

#include "model/reports/kernels/duration_histogram.h"

#include <QWidget>

namespace queuescope {

class HistogramChart : public QWidget {
    Q_OBJECT

public:
    /// There must be at least one bin.
    HistogramChart(DurationHistogram bins, const QColor& colour);

private:
    void paintEvent(QPaintEvent* event) override;
    bool event(QEvent* event) override;
    [[nodiscard]] QRectF columnOf(std::size_t bin) const;

    DurationHistogram m_bins;
    QColor m_colour;
};

} // namespace queuescope
