#include "model/analysis/table.h"

#include "model/nearest_name.h"

#include <numeric>

namespace queuescope {

bool namesMatch(const QString& one, const QString& other)
{
    const auto plain = [](const QString& name) { return name.trimmed().toCaseFolded().replace('-', ' '); };
    return plain(one) == plain(other);
}

std::optional<std::size_t> Table::findColumn(const QString& name) const
{
    for (const int firstPart : {0, -1}) {
        for (std::size_t index = 0; index < m_columns.size(); ++index) {
            if (namesMatch(m_columns[index].name.untranslated().section(':', firstPart), name))
                return index;
        }
    }
    return std::nullopt;
}

std::size_t Table::column(const QString& name) const
{
    if (const std::optional<std::size_t> found = findColumn(name))
        return *found;
    QStringList names;
    for (const Column& known : m_columns)
        names << known.name.untranslated();
    throw unknownName(Text::tr("column"), name, names);
}

Table Table::sorted(std::size_t column, Qt::SortOrder order) const
{
    std::vector<std::pair<Value, std::uint32_t>> keyed;
    keyed.reserve(rowCount());
    for (std::size_t row = 0; row < rowCount(); ++row)
        keyed.emplace_back(at(row, column), (*m_rows)[row]);
    const auto blanks = std::stable_partition(
        keyed.begin(), keyed.end(), [](const auto& row) { return !std::holds_alternative<Blank>(row.first); });
    std::stable_sort(keyed.begin(), blanks, [order](const auto& one, const auto& other) {
        return order == Qt::AscendingOrder ? isLess(one.first, other.first) : isLess(other.first, one.first);
    });
    std::vector<std::uint32_t> rows;
    for (const auto& row : keyed)
        rows.push_back(row.second);
    return withRows(std::move(rows));
}

Table Table::where(const std::function<bool(std::size_t)>& keep) const
{
    std::vector<std::uint32_t> rows;
    for (std::size_t row = 0; row < rowCount(); ++row) {
        if (keep(row))
            rows.push_back((*m_rows)[row]);
    }
    return withRows(std::move(rows));
}

Table Table::limited(std::size_t rows) const
{
    return where([rows](std::size_t row) { return row < rows; });
}

Table Table::withColumns(const std::vector<std::size_t>& columns) const
{
    Table table = *this;
    table.m_columns.clear();
    table.m_values.clear();
    for (const std::size_t column : columns) {
        table.m_columns.push_back(m_columns[column]);
        table.m_columns.back().isDetail = false;
        table.m_values.push_back(m_values[column]);
    }
    return table;
}

Table Table::withoutDetails() const
{
    std::vector<std::size_t> kept;
    for (std::size_t column = 0; column < m_columns.size(); ++column) {
        if (!m_columns[column].isDetail)
            kept.push_back(column);
    }
    return withColumns(kept);
}

void Table::showAllRows(std::size_t count)
{
    std::vector<std::uint32_t> rows(count);
    std::iota(rows.begin(), rows.end(), 0);
    m_rows = std::make_shared<const std::vector<std::uint32_t>>(std::move(rows));
}

Table Table::withRows(std::vector<std::uint32_t> rows) const
{
    Table table = *this;
    table.m_rows = std::make_shared<const std::vector<std::uint32_t>>(std::move(rows));
    return table;
}

Table propertyTable(std::vector<Property> properties)
{
    const auto note = [](const Property& property) -> Value {
        const auto* blank = std::get_if<Blank>(&property.value);
        return blank ? blank->reason : property.explanation;
    };
    return {std::move(properties),
            std::vector<ColumnOf<Property>>{{{label("Name")}, [](const Property& property) { return property.name; }},
                                            {{label("Value")}, &Property::value},
                                            {{label("Note")}, note}},
            &Property::link};
}

} // namespace queuescope
