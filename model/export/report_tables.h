// The tables of the SQLite export that hold what the reports work out. Their cells come from the reports' own code.
#pragma once

#include "model/export/row_writer.h"
#include "model/query/query.h"
#include "model/table/table.h"

namespace queuescope {

/// Each of these creates its tables and fills them. The query's filter may choose only a time range.
void writeProgramTables(Database& database, const Query& query);
void writeBufferTables(Database& database, const Query& query);
void writeDiagnosisTables(Database& database, const Query& query);
void writeKernelTables(Database& database, const Query& query);

/// Adds a row to the table `notes`, unless the text is empty.
void writeNote(Database& database, const QString& table, const QString& text);

/// Reads some columns of a report, by their names.
class ReportCells {
public:
    ReportCells(Table table, const QStringList& columns);

    [[nodiscard]] const Table& table() const { return m_table; }
    [[nodiscard]] std::vector<Value> operator[](std::size_t row) const;

private:
    Table m_table;
    std::vector<std::size_t> m_columns;
};

} // namespace queuescope
