// Draws the time budget as one stacked bar over its legend. Each part leads to its evidence.
#pragma once

#include "views/common/selection.h"

#include <QLabel>

namespace queuescope {

/// Returns the colour of a part of the budget. Parts that do not matter fade into the theme.
[[nodiscard]] QColor colourOf(Category category, const Theme& theme);

struct BudgetSlice {
    double amount = 0;
    QColor colour;
    QString text = {}; ///< It is drawn if it fits.
};

/// Paints the slices from left to right. `whole` is the amount that would fill the area.
void paintBudget(QPainter& painter, const QRectF& area, const std::vector<BudgetSlice>& slices, double whole);
/// Makes the small square that stands for a colour in a budget's legend.
[[nodiscard]] QLabel* makeSwatch(const QColor& colour);

class BudgetBar : public QWidget {
    Q_OBJECT

public:
    /// `budget` has the columns of the report time-budget.
    BudgetBar(const Table& budget, Selection& selection);

    /// Returns the bar with its legend.
    [[nodiscard]] static QWidget* withLegend(const Table& budget, Selection& selection);

private:
    struct Part {
        QString name;
        QString time;
        QString share;
        QString detail;
        double amount = 0;
        QColor colour;
        Link link;
    };

    void paintEvent(QPaintEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    bool event(QEvent* event) override;
    [[nodiscard]] const Part* partAt(const QPointF& point) const;

    Selection& m_selection;
    std::vector<Part> m_parts;
    double m_whole = 0;
};

} // namespace queuescope
