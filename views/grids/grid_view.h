// Shows a Table: numbers on the right with their units, shares as bars, and a blank's reason in its tooltip.
#pragma once

#include "views/common/selection.h"
#include "views/grids/grid_content.h"

#include <QTableView>

namespace queuescope {

class GridHeader;
class GridModel;

class GridView : public QTableView {
    Q_OBJECT

public:
    explicit GridView(Selection& selection);

    /// The rows are limited because Qt keeps a few bytes for each one, and counts their pixels in an int.
    static constexpr std::size_t mostRows = 6'000'000;
    /// Shows all columns, each as wide as its content.
    void setContent(GridContent content);
    /// Leaves the choice and the widths of the columns to the caller.
    void replaceContent(GridContent content, bool keepsPlace);
    [[nodiscard]] GridModel& gridModel() const { return *m_model; }
    [[nodiscard]] const Table& table() const;
    [[nodiscard]] Link link(int row) const;
    /// Takes the height of its rows and the width that it is given, for use in a page that scrolls.
    void fitIntoPage();
    /// Sets what a double-click or Enter does. The default is to follow the row's link.
    void setActivation(std::function<void(const Link&)> activate) { m_activate = std::move(activate); }

    [[nodiscard]] QModelIndex indexAt(const QPoint& point) const override;
    void scrollTo(const QModelIndex& index, ScrollHint hint = EnsureVisible) override;

signals:
    void sortRequested(int column);
    void resized();

protected:
    void scrollContentsBy(int dx, int dy) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    enum class Headings { Without, With };

    /// Replaces the row header, because Qt's keeps 8 bytes and the height of each row until it is deleted.
    void renewRowHeader();
    /// Copies the shown columns of the selected rows, for a spreadsheet.
    void copyRows(Headings headings) const;

    Selection& m_selection;
    GridModel* m_model;
    GridHeader* m_header;
    std::function<void(const Link&)> m_activate = [this](const Link& link) { m_selection.follow(link); };
};

} // namespace queuescope
