// The Columns button of a grid, with the list that it opens and the context menu of the grid's header.
#pragma once

#include <QToolButton>

class QHeaderView;

namespace queuescope {

class ColumnLayout;

class ColumnChooser : public QToolButton {
    Q_OBJECT

public:
    ColumnChooser(ColumnLayout& columns, QHeaderView& header);

private:
    void updateText();
    void openList();
    [[nodiscard]] QWidget* makeList();
    void openMenu(int column, const QPoint& position);

    ColumnLayout& m_columns;
};

} // namespace queuescope
