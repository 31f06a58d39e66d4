// The header of a grid, whose first section stays in sight when the grid scrolls sideways.
#pragma once

#include "views/common/colours.h"

#include <QHeaderView>
#include <QMouseEvent>
#include <QPainter>

namespace queuescope {

class GridHeader : public QHeaderView {
public:
    explicit GridHeader(QWidget* grid) : QHeaderView(Qt::Horizontal, grid) { setSectionsClickable(true); }

    /// Returns the width of the first column while it covers others, and otherwise 0. A column that would cover most
    /// of the grid scrolls with the rest.
    [[nodiscard]] int pinnedWidth() const
    {
        return offset() > 0 && 3 * sectionSize(0) < 2 * width() ? sectionSize(0) : 0;
    }

private:
    void paintEvent(QPaintEvent* event) override
    {
        QHeaderView::paintEvent(event);
        if (pinnedWidth() == 0)
            return;
        QPainter painter(viewport());
        paintSection(&painter, {0, 0, pinnedWidth(), height()}, 0);
        painter.fillRect(pinnedWidth() - 1, 0, 1, height(), Theme(palette()).line);
    }

    void mousePressEvent(QMouseEvent* event) override
    {
        if (event->position().x() >= pinnedWidth())
            QHeaderView::mousePressEvent(event);
        else if (event->button() == Qt::LeftButton)
            emit sectionClicked(0);
    }
};

} // namespace queuescope
