#include "views/grids/grid_view.h"

#include "model/export/table_formats.h"
#include "model/table/glossary.h"
#include "views/common/analysis_entry.h"
#include "views/common/colours.h"
#include "views/common/share_delegate.h"
#include "views/common/what_if_dialog.h"
#include "views/common/widgets.h"

#include <QClipboard>
#include <QContextMenuEvent>
#include <QGuiApplication>
#include <QHeaderView>
#include <QMenu>

namespace queuescope {
namespace {

constexpr int widestColumn = 360;
constexpr std::size_t nearRowCount = 1024;

std::int64_t amountOf(const Value& value)
{
    const auto* quantity = std::get_if<Quantity>(&value);
    return quantity ? quantity->amount : 0;
}

} // namespace

class GridModel : public QAbstractTableModel {
public:
    GridModel(const Selection& selection, QObject* parent)
        : QAbstractTableModel(parent), m_catalogue(selection.catalogue()), m_colours(selection.colours())
    {
    }

    [[nodiscard]] const Table& table() const { return m_content.table; }
    void setContent(GridContent content)
    {
        m_job.cancel();
        m_askedRow.reset();
        beginResetModel();
        m_content = std::move(content);
        endResetModel();
    }

    /// Replaces the content with one that has the same rows and columns, so that the view keeps its place.
    void updateContent(GridContent content)
    {
        m_content = std::move(content);
        announceNewValues();
    }

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(table().rowCount());
    }
    [[nodiscard]] int columnCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(table().columns().size());
    }

    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        if (orientation != Qt::Horizontal || section < 0 || section >= columnCount({}))
            return {};
        const Column& column = table().columns()[section];
        switch (role) {
        case Qt::DisplayRole: return column.heading();
        case Qt::ToolTipRole: return asToolTip(explanationOf(column).translated());
        case Qt::TextAlignmentRole: return alignmentOf(section);
        default: return {};
        }
    }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override
    {
        if (!index.isValid())
            return {};
        const std::size_t row = index.row() - m_content.firstNearRow;
        if (row >= m_content.nearRows.rowCount()) {
            const_cast<GridModel*>(this)->fetchAround(index.row());
            return {};
        }
        const auto value = [&] { return m_content.nearRows.at(row, index.column()); };
        const std::int64_t total = m_content.totals[index.column()];
        switch (role) {
        case Qt::DisplayRole: return readable(value()).section('\n', 0, 0);
        case Qt::TextAlignmentRole: return alignmentOf(index.column());
        case Qt::ToolTipRole: return toolTipFor(value(), total);
        case ShareDelegate::shareRole:
            return total > 0 ? static_cast<double>(amountOf(value())) / static_cast<double>(total) : QVariant();
        case ShareDelegate::barColourRole: return rowColour(m_content.nearRows.link(row));
        default: return {};
        }
    }

    /// Returns the row's link, or an empty link if the row has not been read yet.
    [[nodiscard]] Link link(int row) const
    {
        const std::size_t near = row - m_content.firstNearRow;
        return near < m_content.nearRows.rowCount() ? m_content.nearRows.link(near) : Link();
    }

    [[nodiscard]] LatestJob& job() { return m_job; }

private:
    void announceNewValues()
    {
        if (hasIndex(0, 0))
            emit dataChanged(index(0, 0), index(rowCount({}) - 1, columnCount({}) - 1));
    }

    void fetchAround(std::size_t row)
    {
        if (m_job.isRunning() || m_askedRow == row)
            return;
        m_askedRow = row;
        const std::size_t first = row - std::min(row, nearRowCount / 2);
        m_job.start([all = table(), first](const Job& job) { return all.slice(first, nearRowCount).evaluated(job); },
                    [this, first](Table rows) {
                        m_content.nearRows = std::move(rows);
                        m_content.firstNearRow = first;
                        m_askedRow.reset();
                        announceNewValues();
                    });
    }

    [[nodiscard]] QVariant alignmentOf(int column) const
    {
        return (Qt::AlignVCenter |
                (table().columns()[column].style == ColumnStyle::Text ? Qt::AlignLeft : Qt::AlignRight))
            .toInt();
    }

    [[nodiscard]] static QString toolTipFor(const Value& value, std::int64_t total)
    {
        if (const auto* blank = std::get_if<Blank>(&value))
            return asToolTip(blank->reason.translated());
        const QString text =
            std::holds_alternative<Quantity>(value) ? exact(value) + ' ' + exactUnit(value) : readable(value);
        return asToolTip(
            total > 0 ? GridView::tr("%1, %2 of all rows").arg(text, readable(asShare(amountOf(value), total))) : text);
    }

    /// Returns the colour that all events of a row share, or an invalid colour if they differ.
    [[nodiscard]] QColor rowColour(const Link& link) const
    {
        if (link.function)
            return m_colours.of(link.function);
        if (link.symbol && m_catalogue.symbols[link.symbol].isKernel)
            return m_colours.ofKernel(m_catalogue.symbols[link.symbol].name);
        const std::set<TaskId> tasks = link.filter.tasks.members.value_or(std::set<TaskId>());
        const QColor first = tasks.empty() ? QColor() : m_colours.of(*tasks.begin());
        return std::all_of(tasks.begin(), tasks.end(), [&](TaskId task) { return m_colours.of(task) == first; })
                   ? first
                   : QColor();
    }

    GridContent m_content;
    const Catalogue& m_catalogue;
    const EventColours& m_colours;
    LatestJob m_job;
    /// The requested row is remembered, so that a page that fails to load is not requested endlessly.
    std::optional<std::size_t> m_askedRow;
};

GridContent::GridContent(Table shown, const Table& whole)
    : table(std::move(shown)), nearRows(table.limited(nearRowCount).evaluated())
{
    for (const Column& column : table.columns()) {
        totals.push_back(0);
        if (column.style != ColumnStyle::NumberWithBar)
            continue;
        const std::size_t index = whole.column(column.name.untranslated());
        totals.back() = whole.columns()[index].total.value_or(0);
        for (std::size_t row = 0; !whole.columns()[index].total && row < whole.rowCount(); ++row)
            totals.back() += amountOf(whole.at(row, index));
    }
}

GridView::GridView(Selection& selection) : m_selection(selection), m_model(new GridModel(selection, this))
{
    setModel(m_model);
    connect(&m_model->job(), &LatestJob::failed, &selection, &Selection::failed);
    setItemDelegate(new ShareDelegate(this));
    setSelectionBehavior(SelectRows);
    setAccessibleName(tr("Table"));
    setFrameShape(NoFrame);
    setShowGrid(false);
    setWordWrap(false);
    setAlternatingRowColors(true);
    setTabKeyNavigation(false);
    setHorizontalScrollMode(ScrollPerPixel);
    renewRowHeader();
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setResizeContentsPrecision(200);
    connect(this, &QTableView::doubleClicked, this,
            [this](const QModelIndex& index) { m_activate(link(index.row())); });
}

void GridView::setContent(GridContent content, bool keepsPlace)
{
    const bool wasLong = table().isPaged();
    if (keepsPlace && content.table.rowCount() == table().rowCount() &&
        content.table.columns().size() == table().columns().size()) {
        m_model->updateContent(std::move(content));
    } else {
        m_model->setContent(std::move(content));
        if (wasLong && !table().isPaged())
            renewRowHeader();
    }
    // Qt goes through every selected row for each repaint of the header.
    constexpr std::size_t mostRowsToSelect = 20'000;
    setSelectionMode(table().rowCount() <= mostRowsToSelect ? ExtendedSelection : SingleSelection);
    resizeColumnsToContents();
    const int count = horizontalHeader()->count();
    for (int column = 0; column + 1 < count; ++column)
        setColumnWidth(column, std::min(columnWidth(column), widestColumn));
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
    menu->addAction(tr("&Copy Rows"), [this, row] {
        if (!selectionModel()->isRowSelected(row))
            selectRow(row);
        copyRows();
    });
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
        copyRows();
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

void GridView::copyRows() const
try {
    QModelIndexList rows = selectionModel()->selectedRows();
    std::sort(rows.begin(), rows.end());
    QStringList lines;
    for (const QModelIndex& row : rows) {
        QStringList cells;
        for (int place = 0; place < horizontalHeader()->count(); ++place)
            cells << spreadsheetField(table().at(row.row(), horizontalHeader()->logicalIndex(place)), "\t");
        lines << cells.join('\t');
    }
    QGuiApplication::clipboard()->setText(lines.join('\n'));
} catch (const Error& error) {
    emit m_selection.failed(messageOf(error));
}

} // namespace queuescope
