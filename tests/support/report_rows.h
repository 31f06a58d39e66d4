#pragma once

#include "model/reports/reports.h"

namespace queuescope::test {

/// Returns a line for each row of the table, with bars between its cells.
inline QString cellsOf(const Table& table, const QStringList& columns)
{
    QStringList rows;
    for (std::size_t row = 0; row < table.rowCount(); ++row) {
        QStringList cells;
        for (const QString& column : columns)
            cells << readable(table.at(row, table.column(column)));
        rows << cells.join('|');
    }
    return rows.join('\n');
}

/// Returns the rows of a report as cellsOf() writes them.
inline QString rowsOf(const Query& query, const char* report, const char* grouping, const QStringList& columns)
{
    return cellsOf(findReport(report).grouping(grouping).build(query), columns);
}

} // namespace queuescope::test
