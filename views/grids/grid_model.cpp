#include "views/grids/grid_model.h"

#include "model/table/glossary.h"
#include "model/table/names.h"
#include "views/common/share_delegate.h"
#include "views/common/widgets.h"

namespace queuescope {
namespace {

QString toolTipFor(const Value& value, std::int64_t total)
{
    if (const auto* blank = std::get_if<Blank>(&value))
        return asToolTip(blank->reason.translated());
    const QString text =
        std::holds_alternative<Quantity>(value) ? exact(value) + ' ' + exactUnit(value) : readable(value);
    if (total > 0)
        return asToolTip(Text::tr("%1, %2 of the whole").arg(text, readable(asShare(amountOf(value), total))));
    return asToolTip(text);
}

} // namespace

GridModel::GridModel(const Selection& selection, QObject* parent)
    : QAbstractTableModel(parent), m_catalogue(selection.catalogue()), m_colours(selection.colours())
{
    QHash<QString, Activity> first;
    for (const Task& task : m_catalogue.tasks) {
        if (purposeOf(task.activity) != Purpose::Transfer)
            continue;
        if (first.value(task.name, task.activity) != task.activity)
            m_callsOfSeveralDirections << task.name;
        first[task.name] = task.activity;
    }
}

void GridModel::setContent(GridContent content)
{
    m_job.cancel();
    m_askedRow.reset();
    beginResetModel();
    m_content = std::move(content);
    m_headings.clear();
    endResetModel();
}

void GridModel::updateContent(GridContent content)
{
    m_content = std::move(content);
    announceNewValues();
}

void GridModel::setHeading(int column, const QString& heading)
{
    m_headings[column] = heading;
    emit headerDataChanged(Qt::Horizontal, column, column);
}

int GridModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(table().rowCount());
}

int GridModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(table().columns().size());
}

QVariant GridModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount({}))
        return {};
    const Column& column = table().columns()[section];
    switch (role) {
    case Qt::DisplayRole: return m_headings.value(section, column.heading());
    case Qt::ToolTipRole: return asToolTip(explanationOf(column).translated());
    case Qt::TextAlignmentRole: return alignmentOf(section);
    default: return {};
    }
}

QVariant GridModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const std::size_t row = index.row() - m_content.firstNearRow;
    if (row >= m_content.nearRows.rowCount()) {
        const_cast<GridModel*>(this)->fetchAround(index.row());
        return {};
    }
    const auto value = [&] { return m_content.nearRows.at(row, index.column()); };
    const std::int64_t total = m_content.columns[index.column()].total;
    switch (role) {
    case Qt::DisplayRole: return textOf(row, index.column());
    case Qt::TextAlignmentRole: return alignmentOf(index.column());
    case Qt::ToolTipRole: return toolTipFor(value(), total);
    case ShareDelegate::shareRole:
        if (total <= 0 || std::holds_alternative<Blank>(value()))
            return {};
        return static_cast<double>(amountOf(value())) / static_cast<double>(total);
    case ShareDelegate::barColourRole: {
        const QColor ofRow = rowColour(m_content.nearRows.link(row));
        const bool isCpuTime = table().columns()[index.column()].name.untranslated().startsWith("CPU Time");
        return !ofRow.isValid() && isCpuTime ? colourOf(Meaning::HostWork) : ofRow;
    }
    default: return {};
    }
}

Link GridModel::link(int row) const
{
    const std::size_t near = row - m_content.firstNearRow;
    return near < m_content.nearRows.rowCount() ? m_content.nearRows.link(near) : Link();
}

void GridModel::announceNewValues()
{
    if (hasIndex(0, 0))
        emit dataChanged(index(0, 0), index(rowCount({}) - 1, columnCount({}) - 1));
}

void GridModel::fetchAround(std::size_t row)
{
    if (m_job.isRunning() || m_askedRow == row)
        return;
    m_askedRow = row;
    constexpr std::size_t count = GridContent::nearRowCount;
    const std::size_t first = row - std::min(row, count / 2);
    m_job.start([all = table(), first](const Job& job) { return all.slice(first, count).evaluated(job); },
                [this, first](Table rows) {
                    m_content.nearRows = std::move(rows);
                    m_content.firstNearRow = first;
                    m_askedRow.reset();
                    announceNewValues();
                });
}

QString GridModel::textOf(std::size_t nearRow, int column) const
{
    const QString text = readable(m_content.nearRows.at(nearRow, column));
    if (m_callsOfSeveralDirections.contains(text)) {
        QStringList directions;
        for (const TaskId task : m_content.nearRows.link(nearRow).filter.tasks.members.value_or(std::set<TaskId>()))
            directions << readable(directionOf(m_catalogue.tasks[task].activity));
        directions.removeDuplicates();
        if (directions.size() == 1 && !directions.first().isEmpty())
            return QString("%1 (%2)").arg(text, directions.first());
    }
    return m_content.shortNames.value(text, text).section('\n', 0, 0);
}

QVariant GridModel::alignmentOf(int column) const
{
    const bool isText = table().columns()[column].style == ColumnStyle::Text;
    return (Qt::AlignVCenter | (isText ? Qt::AlignLeft : Qt::AlignRight)).toInt();
}

QColor GridModel::rowColour(const Link& link) const
{
    if (link.function)
        return m_colours.of(link.function);
    if (link.symbol && m_catalogue.symbols[link.symbol].isKernel)
        return m_colours.ofKernel(m_catalogue.symbols[link.symbol].name);
    const std::set<TaskId> tasks = link.filter.tasks.members.value_or(std::set<TaskId>());
    const QColor first = tasks.empty() ? QColor() : m_colours.of(*tasks.begin());
    return std::ranges::all_of(tasks, [&](TaskId task) { return m_colours.of(task) == first; }) ? first : QColor();
}

} // namespace queuescope
