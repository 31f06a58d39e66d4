#include "views/grids/column_layout.h"

#include "views/common/share_delegate.h"
#include "views/grids/column_priority.h"
#include "views/grids/grid_model.h"
#include "views/grids/grid_view.h"

#include <QApplication>
#include <QHeaderView>
#include <QScopedValueRollback>
#include <QScrollBar>

namespace queuescope {
namespace {

/// This is the room beside the text of a cell or a heading, both sides together.
constexpr int textPadding = 20;

/// Breaks a heading that is wider than its column's cells into the two lines that are narrowest.
QString wrappedHeading(const Column& column, int cellWidth, const QFontMetrics& metrics)
{
    const QString whole = column.heading().replace(':', ' ');
    QString best = whole;
    if (metrics.horizontalAdvance(whole) + textPadding <= cellWidth)
        return best;
    for (qsizetype space = whole.indexOf(' '); space >= 0; space = whole.indexOf(' ', space + 1)) {
        const QString broken = whole.left(space) + '\n' + whole.mid(space + 1);
        if (metrics.size(0, broken).width() < metrics.size(0, best).width())
            best = broken;
    }
    return best;
}

} // namespace

ColumnLayout::ColumnLayout(GridView& grid) : QObject(&grid), m_grid(grid)
{
    connect(&grid, &GridView::resized, this, &ColumnLayout::fit);
    connect(grid.horizontalHeader(), &QHeaderView::sectionResized, this, [this](int column, int, int width) {
        if (m_isFitting || !m_grid.horizontalHeader()->underMouse() || QApplication::mouseButtons() == Qt::NoButton)
            return;
        m_draggedWidths[column] = width;
        wrapSentences();
    });
    connect(grid.model(), &QAbstractItemModel::modelAboutToBeReset, this, [this] { m_widths.clear(); });
}

void ColumnLayout::arrange(const QString& gridName, const ColumnStore& store)
{
    m_store = store;
    if (gridName != m_gridName) {
        m_gridName = gridName;
        m_shown = store.read(gridName + "/shown");
        m_hidden = store.read(gridName + "/hidden");
        m_draggedWidths.clear();
        m_grid.horizontalScrollBar()->setValue(0);
    }
    std::vector<Width> widths(content().columns.size());
    for (int column = 0; column < std::ssize(widths); ++column)
        widths[column] = measure(column);
    m_widths = std::move(widths);
    m_byPriority = columnsByPriority(gridName, content());
    fit();
}

const GridContent& ColumnLayout::content() const
{
    return m_grid.gridModel().content();
}

bool ColumnLayout::isShown(int column) const
{
    return !m_grid.isColumnHidden(column);
}

void ColumnLayout::setShown(int column, bool isShown)
{
    // A table that arrived while the chooser was open may have fewer columns.
    if (column >= count())
        return;
    m_shown.removeAll(nameOf(column));
    m_hidden.removeAll(nameOf(column));
    (isShown ? m_shown : m_hidden) << nameOf(column);
    saveChoices();
    if (isShown)
        m_grid.scrollTo(m_grid.model()->index(m_grid.rowAt(0), column));
}

void ColumnLayout::showAll()
{
    m_hidden.clear();
    for (int column = 0; column < count(); ++column)
        m_shown << nameOf(column);
    m_shown.removeDuplicates();
    saveChoices();
}

void ColumnLayout::reset()
{
    m_shown.clear();
    m_hidden.clear();
    m_draggedWidths.clear();
    saveChoices();
}

QString ColumnLayout::nameOf(int column) const
{
    return content().table.columns()[column].name.untranslated();
}

ColumnLayout::Width ColumnLayout::measure(int column)
{
    constexpr int measuredRows = 200;
    const QFontMetrics metrics = m_grid.fontMetrics();
    const Column& about = content().table.columns()[column];
    const int rows = std::min(measuredRows, m_grid.model()->rowCount());
    int cells = 0;
    QModelIndex widest;
    for (int row = 0; row < rows; ++row) {
        const QModelIndex index = m_grid.model()->index(row, column);
        if (const int width = metrics.horizontalAdvance(index.data().toString()) + textPadding; width > cells) {
            cells = width;
            widest = index;
        }
    }
    if (widest.data(ShareDelegate::shareRole).isValid())
        cells = m_grid.sizeHintForIndex(widest).width();
    // The rows that were not measured may have longer numbers.
    if (rows < m_grid.model()->rowCount())
        cells += 2 * metrics.averageCharWidth();

    const QString heading = wrappedHeading(about, cells, metrics);
    m_grid.gridModel().setHeading(column, heading);
    const int ofHeading = metrics.size(0, heading).width() + textPadding;
    const int wanted = std::max(cells, ofHeading);
    if (about.style != ColumnStyle::Text)
        return {wanted, wanted};
    const bool namesRows = column == 0 && nameOf(column) != "Source File";
    const bool needsRoom = namesRows || holdsNames(about) || holdsSentences(about) || nameOf(column) == "Source";
    const int narrowest = (needsRoom ? 23 : 13) * metrics.height();
    return {std::clamp(narrowest, ofHeading, wanted), wanted};
}

std::vector<int> ColumnLayout::columnsToShow(int room) const
{
    constexpr std::size_t fewest = 2;
    std::vector<int> columns;
    Width used;
    for (const int column : m_byPriority) {
        used.least += m_widths[column].least;
        used.wanted += m_widths[column].wanted;
        // A text that every row repeats is not worth narrowing another for.
        const int needed = content().columns[column].isConstant ? used.wanted : used.least;
        if (needed > room && columns.size() >= fewest)
            break;
        columns.push_back(column);
    }
    // The user's choices come last, so that one choice never makes other columns come or go.
    for (int column = 1; column < count(); ++column) {
        if (m_shown.contains(nameOf(column)) || m_hidden.contains(nameOf(column)))
            std::erase(columns, column);
        if (m_shown.contains(nameOf(column)))
            columns.push_back(column);
    }
    return columns;
}

void ColumnLayout::fit()
{
    if (m_isFitting || m_widths.empty())
        return;
    const QScopedValueRollback fitting(m_isFitting, true);
    // The scroll bar and the sort arrow always have room, so that columns stay as they are when those appear.
    const int arrowWidth = m_grid.fontMetrics().height();
    const int room = m_grid.width() - m_grid.verticalScrollBar()->sizeHint().width() - arrowWidth;
    const std::vector<int> columns = columnsToShow(room);
    int spare = room;
    int lacking = 0;
    for (const int column : columns) {
        spare -= m_widths[column].least;
        lacking += m_widths[column].wanted - m_widths[column].least;
    }
    // Spare room first makes texts whole, and then sets the columns further apart.
    const double wholeness = std::clamp(static_cast<double>(spare) / std::max(1, lacking), 0.0, 1.0);
    const int gap = std::clamp((spare - lacking) / static_cast<int>(columns.size()), 0, 3 * arrowWidth);
    for (int column = 0; column < count(); ++column)
        m_grid.setColumnHidden(column, std::ranges::count(columns, column) == 0);
    for (const int column : columns) {
        const auto [least, wanted] = m_widths[column];
        const int arrow = column == m_grid.horizontalHeader()->sortIndicatorSection() ? arrowWidth : 0;
        const int width = least + static_cast<int>(wholeness * (wanted - least)) + gap + arrow;
        m_grid.setColumnWidth(column, m_draggedWidths.value(column, width));
    }
    wrapSentences();
    emit changed();
}

void ColumnLayout::wrapSentences()
{
    std::vector<int> columns;
    for (int column = 0; column < count(); ++column) {
        if (isShown(column) && holdsSentences(content().table.columns()[column]))
            columns.push_back(column);
    }
    // The heights of rows that have not been read are not known, so long tables keep to one line a row.
    const bool wraps = content().table.rowCount() <= GridContent::nearRowCount;
    m_grid.setVerticalScrollMode(wraps ? GridView::ScrollPerPixel : GridView::ScrollPerItem);
    const QFontMetrics metrics = m_grid.fontMetrics();
    for (int row = 0; wraps && row < m_grid.model()->rowCount(); ++row) {
        int height = metrics.height();
        for (const int column : columns) {
            const QRect cell(0, 0, m_grid.columnWidth(column) - textPadding, 0);
            const QString text = m_grid.model()->index(row, column).data().toString();
            height = std::max(height, metrics.boundingRect(cell, Qt::TextWordWrap, text).height());
        }
        m_grid.setRowHeight(row, m_grid.verticalHeader()->defaultSectionSize() + height - metrics.height());
    }
}

void ColumnLayout::saveChoices()
{
    m_store.write(m_gridName + "/shown", m_shown);
    m_store.write(m_gridName + "/hidden", m_hidden);
    fit();
}

} // namespace queuescope
