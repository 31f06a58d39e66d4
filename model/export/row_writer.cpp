#include "model/export/row_writer.h"

namespace queuescope {
namespace {

QString insertionInto(Database& database, const QString& table)
{
    QStringList parameters;
    for (Statement columns(database, QString("PRAGMA table_info(%1)").arg(table)); columns.step();)
        parameters << "?";
    return QString("INSERT INTO %1 VALUES (%2)").arg(table, parameters.join(", "));
}

} // namespace

RowWriter::RowWriter(Database& database, const QString& table) : m_insert(database, insertionInto(database, table)) {}

void RowWriter::bind(const Value& value)
{
    const auto* quantity = std::get_if<Quantity>(&value);
    if (quantity && (quantity->unit == Unit::Duration || quantity->unit == Unit::Instant))
        bind(quantity->amount);
    else
        bind(exact(value)); // A column of numbers turns the digits into a number.
}

void RowWriter::bind(const QString& text)
{
    if (!text.isEmpty())
        m_insert.bind(m_parameter, text);
    ++m_parameter;
}

void RowWriter::bind(const std::vector<Value>& values)
{
    for (const Value& value : values)
        bind(value);
}

} // namespace queuescope
