#pragma once

#include "views/common/colours.h"

#include <QPainter>
#include <QWidget>

namespace queuescope {

/// Draws a share from 0 to 1, as the grids do.
class ShareBar : public QWidget {
public:
    ShareBar(double share, const QColor& colour) : m_share(std::clamp(share, 0.0, 1.0)), m_colour(colour)
    {
        setFixedSize(84, 8);
    }

private:
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        painter.fillRect(rect(), withAlpha(Theme(palette()).text, 0.08F));
        painter.fillRect(QRectF(0, 0, m_share > 0 ? std::max(1.0, m_share * width()) : 0, height()), m_colour);
    }

    double m_share;
    QColor m_colour;
};

} // namespace queuescope
