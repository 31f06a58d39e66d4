#include "views/kernel/histogram_chart.h"

#include "views/common/colours.h"
#include "views/common/widgets.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace queuescope {

HistogramChart::HistogramChart(DurationHistogram bins, const QColor& colour) : m_bins(std::move(bins)), m_colour(colour)
{
    setFixedHeight(6 * fontMetrics().height());
    setAccessibleName(tr("Histogram of durations. The report kernels holds the same figures."));
}

QRectF HistogramChart::columnOf(std::size_t bin) const
{
    const double step = static_cast<double>(width()) / static_cast<double>(m_bins.size());
    return {step * static_cast<double>(bin), 0, step, height() - fontMetrics().height() - 4.0};
}

void HistogramChart::paintEvent(QPaintEvent*)
{
    const Theme theme(palette());
    QPainter painter(this);
    const auto most = static_cast<double>(std::ranges::max(m_bins, {}, &DurationBin::launches).launches);
    for (std::size_t bin = 0; bin < m_bins.size(); ++bin) {
        if (m_bins[bin].launches == 0)
            continue;
        // One slow launch among a million must still show.
        QRectF bar = columnOf(bin).adjusted(0, 0, -1, 0);
        bar.setTop(bar.bottom() - std::max(2.0, bar.height() * static_cast<double>(m_bins[bin].launches) / most));
        painter.fillRect(bar, m_colour);
    }
    painter.fillRect(QRectF(0, columnOf(0).bottom(), width(), 1), theme.line);
    painter.setPen(theme.faintText);
    painter.drawText(rect(), Qt::AlignBottom | Qt::AlignLeft, readable(asDuration(m_bins.front().from)));
    painter.drawText(rect(), Qt::AlignBottom | Qt::AlignHCenter, readable(asDuration(m_bins[m_bins.size() / 2].from)));
    painter.drawText(rect(), Qt::AlignBottom | Qt::AlignRight, readable(asDuration(m_bins.back().to)));
}

bool HistogramChart::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const auto index = static_cast<std::size_t>(std::max(0, help->x()) / columnOf(0).width());
    const DurationBin& bin = m_bins[std::min(index, m_bins.size() - 1)];
    const QString text = tr("From %1 to %2\nLaunches: %3\nTime: %4")
                             .arg(readable(asDuration(bin.from)), readable(asDuration(bin.to)),
                                  readable(asCount(bin.launches)), readable(asDuration(bin.time)));
    QToolTip::showText(help->globalPos(), asToolTip(text), this);
    return true;
}

} // namespace queuescope
