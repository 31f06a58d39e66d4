#include "views/grids/grid_view.h"

#include "model/export/table_formats.h"
#include "views/common/analysis_entry.h"
#include "views/common/colours.h"
#include "views/common/share_delegate.h"
#include "views/common/what_if_dialog.h"
#include "views/common/widgets.h"
#include "views/grids/grid_header.h"
#include "views/grids/grid_model.h"

#include <QClipboard>
#include <QContextMenuEvent>
#include <QGuiApplication>
#include <QMenu>
#include <QScrollBar>

namespace queuescope {
namespace {

/// Wraps sentences, and elides other texts in their middle, because long names and paths differ at their ends.
class GridDelegate : public ShareDelegate {
public:
    explicit GridDelegate(GridView* grid) : ShareDelegate(grid), m_grid(*grid) {}

private:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override
    {
        ShareDelegate::initStyleOption(option, index);
        if (!holdsSentences(m_grid.table().columns()[index.column()]))
            option->textElideMode = Qt::ElideMiddle;
        else if (option->rect.height() > m_grid.verticalHeader()->defaultSectionSize())
            option->features |= QStyleOptionViewItem::WrapText;
    }

    const GridView& m_grid;
};

} // namespace

GridView::GridView(Selection& selection)
    : m_selection(selection), m_model(new GridModel(selection, this)), m_header(new GridHeader(this))
{
    setHorizontalHeader(m_header);
    setModel(m_model);
    connect(&m_model->job(), &LatestJob::failed, &selection, &Selection::failed);
    setItemDelegate(new GridDelegate(this));
    setSelectionBehavior(SelectRows);
    setAccessibleName(tr("Table"));
    setFrameShape(NoFrame);
    setShowGrid(false);
    setWordWrap(false);
    setAlternatingRowColors(true);
    setTabKeyNavigation(false);
    setHorizontalScrollMode(ScrollPerPixel);
    renewRowHeader();
    horizontalHeader()->setResizeContentsPrecision(200);
    connect(this, &QTableView::doubleClicked, this,
            [this](const QModelIndex& index) { m_activate(link(index.row())); });
}

void GridView::setContent(GridContent content)
{
    constexpr int widestColumn = 360;
    replaceContent(std::move(content), false);
    resizeColumnsToContents();
    for (int column = 0; column + 1 < m_header->count(); ++column)
        setColumnWidth(column, std::min(columnWidth(column), widestColumn));
}

void GridView::replaceContent(GridContent content, bool keepsPlace)
{
    const auto isLong = [this] { return table().rowCount() > GridContent::nearRowCount; };
    const bool wasLong = isLong();
    if (keepsPlace && content.table.rowCount() == table().rowCount() &&
        content.table.columns().size() == table().columns().size()) {
        m_model->updateContent(std::move(content));
    } else {
        m_model->setContent(std::move(content));
        if (wasLong != isLong())
            renewRowHeader();
    }
    // Qt goes through every selected row for each repaint of the header.
    constexpr std::size_t mostRowsToSelect = 20'000;
    setSelectionMode(table().rowCount() <= mostRowsToSelect ? ExtendedSelection : SingleSelection);
}

const Table& GridView::table() const
{
    return m_model->table();
}

Link GridView::link(int row) const
{
    return m_model->link(row);
}

void GridView::fitIntoPage()
{
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setAlternatingRowColors(false);
    setMinimumWidth(std::min(horizontalHeader()->length(), 56 * fontMetrics().height()));
    horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    horizontalHeader()->setSectionsClickable(false);
    setFixedHeight(horizontalHeader()->sizeHint().height() + verticalHeader()->length() + 2);
}

QModelIndex GridView::indexAt(const QPoint& point) const
{
    if (point.x() >= 0 && point.x() < m_header->pinnedWidth())
        return model()->index(rowAt(point.y()), 0);
    return QTableView::indexAt(point);
}

void GridView::scrollTo(const QModelIndex& index, ScrollHint hint)
{
    QScrollBar* sideways = horizontalScrollBar();
    const int before = sideways->value();
    QTableView::scrollTo(index, hint);
    if (index.column() <= 0)
        sideways->setValue(before);
    else if (const int covered = m_header->pinnedWidth() - columnViewportPosition(index.column()); covered > 0)
        sideways->setValue(sideways->value() - covered);
}

void GridView::scrollContentsBy(int dx, int dy)
{
    QTableView::scrollContentsBy(dx, dy);
    if (dx == 0)
        return;
    // Qt has moved the pixels of the pinned column along with the others.
    viewport()->update();
    m_header->viewport()->update();
}

void GridView::paintEvent(QPaintEvent* event)
{
    QTableView::paintEvent(event);
    const int width = m_header->pinnedWidth();
    if (width == 0 || rowAt(0) < 0)
        return;
    QPainter painter(viewport());
    QStyleOptionViewItem option;
    initViewItemOption(&option);
    for (int row = rowAt(0); row < model()->rowCount() && rowViewportPosition(row) < viewport()->height(); ++row) {
        const QModelIndex index = model()->index(row, 0);
        option.rect = {0, rowViewportPosition(row), width, rowHeight(row)};
        option.state.setFlag(QStyle::State_Selected, selectionModel()->isSelected(index));
        painter.fillRect(option.rect, row % 2 == 0 ? palette().base() : palette().alternateBase());
        itemDelegate()->paint(&painter, option, index);
        painter.fillRect(width - 1, option.rect.top(), 1, option.rect.height(), Theme(palette()).line);
    }
}

void GridView::resizeEvent(QResizeEvent* event)
{
    QTableView::resizeEvent(event);
    emit resized();
}

void GridView::contextMenuEvent(QContextMenuEvent* event)
{
    const int row = event->reason() == QContextMenuEvent::Mouse ? rowAt(event->pos().y()) : currentIndex().row();
    if (row < 0)
        return;
    const Link link = this->link(row);
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (link.filter != Filter())
        menu->addAction(tr("&Filter to This"), [this, link] { m_selection.narrowFilter(link.filter); });
    if (link.filter != Filter() || link.function)
        menu->addAction(tr("Show on &Timeline"), [this, link] { m_selection.showOnTimeline(link); });
    if (link.leadsToSource())
        menu->addAction(tr("Open &Source"), [this, link] { emit m_selection.sourceRequested(link); });
    if (link.filter.tasks && !link.filter.tasks.members->empty()) {
        const TaskId task = *link.filter.tasks.members->begin();
        addAnalysisEntry(*menu, m_selection, task);
        WhatIfDialog::addEntry(*menu, m_selection, task);
    }
    if (!selectionModel()->isRowSelected(row))
        selectRow(row);
    menu->addAction(tr("&Copy Rows"), [this] { copyRows(Headings::Without); });
    menu->addAction(tr("Copy with &Headings"), [this] { copyRows(Headings::With); });
    if (const int column = currentIndex().column(); column >= 0 && horizontalHeader()->isSortIndicatorShown())
        menu->addAction(tr("S&ort by %1").arg(table().columns()[column].heading()),
                        [this, column] { emit sortRequested(column); });
    menu->popup(event->globalPos());
}

void GridView::keyPressEvent(QKeyEvent* event)
{
    const int row = currentIndex().row();
    if (row >= 0 && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter))
        m_activate(link(row));
    else if (row >= 0 && event->matches(QKeySequence::Copy))
        copyRows(Headings::Without);
    else if (row >= 0 && event->key() == Qt::Key_Space)
        emit sortRequested(currentIndex().column());
    else
        QTableView::keyPressEvent(event);
}

void GridView::renewRowHeader()
{
    auto* header = new QHeaderView(Qt::Vertical, this);
    header->hide();
    header->setSectionResizeMode(QHeaderView::Fixed);
    header->setDefaultSectionSize(fontMetrics().height() + 9);
    setVerticalHeader(header);
}

void GridView::copyRows(Headings headings) const
try {
    QModelIndexList rows = selectionModel()->selectedRows();
    std::sort(rows.begin(), rows.end());
    QStringList lines;
    const auto addLine = [&](const auto& valueOf) {
        QStringList cells;
        for (int column = 0; column < m_header->count(); ++column) {
            if (!isColumnHidden(column))
                cells << spreadsheetField(valueOf(column), "\t");
        }
        lines << cells.join('\t');
    };
    if (headings == Headings::With)
        addLine([this](int column) { return table().columns()[column].heading(); });
    for (const QModelIndex& row : rows)
        addLine([&](int column) { return table().at(row.row(), column); });
    QGuiApplication::clipboard()->setText(lines.join('\n'));
} catch (const Error& error) {
    emit m_selection.failed(messageOf(error));
}

} // namespace queuescope
