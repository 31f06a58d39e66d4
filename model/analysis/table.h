// What every analysis returns, and what grids, text, CSV and JSON all show. Cells are made on demand from the
// analysis's own rows, and copies share them.
#pragma once

#include "model/analysis/filter.h"
#include "model/analysis/value.h"

#include <functional>
#include <memory>

namespace queuescope {

enum class ColumnStyle {
    Text,
    Number,
    NumberWithBar, ///< Its rows are parts of a whole.
    Depth,         ///< Of the row in a tree. Text reports indent by it.
};

struct Column {
    Label name;
    ColumnStyle style = ColumnStyle::Text;
    Label explanation;
    /// Left out of text reports unless it is asked for, to keep their lines short.
    bool isDetail = false;

    /// Shorter than the name, which repeats "Computing Task:" for the sake of VTune's scripts.
    [[nodiscard]] QString heading() const { return name.translated().remove(Text::tr("Computing Task") + ':'); }
};

/// The evidence behind a row.
struct Link {
    Filter filter;
    CommandId command;
    FunctionId function;
    ProgramId program;
    SymbolId symbol;
    SourceFileId file;
    std::int32_t line = 0;

    [[nodiscard]] bool leadsToSource() const { return program || symbol || file; }

    bool operator==(const Link&) const = default;
};

template <typename Row>
struct ColumnOf {
    Column column;
    std::function<Value(const Row&)> value;
};

class Table {
public:
    Table() = default;

    template <typename Row>
    Table(std::vector<Row> rows, const std::vector<ColumnOf<Row>>& columns,
          std::function<Link(const std::type_identity_t<Row>&)> link = {})
    {
        const auto shared = std::make_shared<const std::vector<Row>>(std::move(rows));
        for (const ColumnOf<Row>& column : columns) {
            m_columns.push_back(column.column);
            m_values.push_back([shared, value = column.value](std::size_t row) { return value((*shared)[row]); });
        }
        if (link)
            m_link = [shared, link = std::move(link)](std::size_t row) { return link((*shared)[row]); };
        showAllRows(shared->size());
    }

    [[nodiscard]] const std::vector<Column>& columns() const { return m_columns; }
    [[nodiscard]] std::size_t rowCount() const { return m_rows ? m_rows->size() : 0; }
    [[nodiscard]] Value at(std::size_t row, std::size_t column) const { return m_values[column]((*m_rows)[row]); }
    [[nodiscard]] Link link(std::size_t row) const { return m_link ? m_link((*m_rows)[row]) : Link(); }
    /// Ignores case, takes '-' for a space, and takes "Total Time" for "Computing Task:Total Time".
    [[nodiscard]] std::optional<std::size_t> findColumn(const QString& name) const;
    /// Throws a UsageError that names the nearest.
    [[nodiscard]] std::size_t column(const QString& name) const;

    /// Stable; blanks come last either way.
    [[nodiscard]] Table sorted(std::size_t column, Qt::SortOrder order) const;
    [[nodiscard]] Table where(const std::function<bool(std::size_t row)>& keep) const;
    [[nodiscard]] Table limited(std::size_t rows) const;
    [[nodiscard]] Table withColumns(const std::vector<std::size_t>& columns) const;
    [[nodiscard]] Table withoutDetails() const;

private:
    void showAllRows(std::size_t count);
    [[nodiscard]] Table withRows(std::vector<std::uint32_t> rows) const;

    std::vector<Column> m_columns;
    std::vector<std::function<Value(std::size_t)>> m_values;
    std::function<Link(std::size_t)> m_link;
    std::shared_ptr<const std::vector<std::uint32_t>> m_rows;
};

[[nodiscard]] bool namesMatch(const QString& one, const QString& other);

struct Property {
    Label name;
    Value value;
    Label explanation;
    Link link;
};

/// Has the columns Name, Value and Note. The note is a blank's reason, or else the explanation.
[[nodiscard]] Table propertyTable(std::vector<Property> properties);

} // namespace queuescope
