#pragma once

#include "model/reports/reports.h"

namespace queuescope::test {

/// Returns a line for each row of the report, with bars between its cells.
inline QString rowsOf(const Query& query, const char* report, const char* grouping, const QStringList& columns)
{
    const Table table = findReport(report).grouping(grouping).build(query);
    QStringList rows;
    for (std::size_t row = 0; row < table.rowCount(); ++row) {
        QStringList cells;
        for (const QString& column : columns)
            cells << readable(table.at(row, table.column(column)));
        rows << cells.join('|');
    }
    return rows.join('\n');
}

} // namespace queuescope::test
