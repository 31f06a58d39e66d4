// Draws the numbers and the figures beside a text. It never takes more than half of the view.
#pragma once

#include "views/source/gutter_columns.h"

#include <QWidget>

class QScrollBar;

namespace queuescope {

/// The heat runs from 0 to 1.
[[nodiscard]] QColor colourOfHeat(double heat);

struct GutterRow {
    int row;
    double top; ///< It is in the coordinates of the text's viewport.
    double height;
    int number = 0; ///< A row without a number has 0.
    bool isFaint = false;
    bool isPartOfLine = false; ///< The row shares one line's figures with its neighbours.
    QString note;
};

class Gutter : public QWidget {
    Q_OBJECT

public:
    Gutter(QWidget* view, std::function<std::vector<GutterRow>()> visibleRows);

    /// The columns are shown from the next fitInto() on.
    void setColumns(std::vector<GutterColumn> columns);
    /// Drops the less important columns that do not fit, and lets all but the first of the others scroll. Returns the
    /// margins that the text must leave.
    [[nodiscard]] QMargins fitInto(const QSize& room);
    /// Returns the columns that were not dropped.
    [[nodiscard]] const std::vector<GutterColumn>& columns() const { return m_columns; }

    struct PlacedColumn {
        const GutterColumn* column;
        int left;
        int width;
    };
    /// Returns the columns that are scrolled into view.
    [[nodiscard]] std::vector<PlacedColumn> placedColumns() const;

private:
    void paintEvent(QPaintEvent* event) override;
    [[nodiscard]] int letterWidth() const { return fontMetrics().horizontalAdvance('0'); }

    std::function<std::vector<GutterRow>()> m_visibleRows;
    QScrollBar* m_scrollBar;
    std::vector<GutterColumn> m_allColumns;
    std::vector<GutterColumn> m_columns;
    int m_headerHeight = 0;
};

} // namespace queuescope
