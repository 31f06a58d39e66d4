#include "model/export/table_formats.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTextStream>

namespace queuescope {
namespace {

/// Replaces control characters with spaces, so that names from the profiled program cannot send escape sequences to the
/// terminal or break lines.
QString printable(QString text)
{
    std::replace_if(
        text.begin(), text.end(), [](QChar letter) { return letter.category() == QChar::Other_Control; }, QChar(' '));
    return text;
}

/// Returns the width of the text in terminal cells. A Japanese character takes two.
qsizetype cellsOf(const QString& text)
{
    return text.size() + std::count_if(text.begin(), text.end(), [](QChar letter) {
               return (letter >= u'\u3000' && letter <= u'\u9FFF') || (letter >= u'\uFF00' && letter <= u'\uFF60');
           });
}

QString paddingFor(const QString& text, qsizetype width)
{
    return {std::max<qsizetype>(0, width - cellsOf(text)), ' '};
}

void writeLine(QTextStream& out, const QString& line)
{
    const auto lastLetter = std::find_if(line.rbegin(), line.rend(), [](QChar letter) { return letter != ' '; });
    out << QStringView(line).first(line.rend() - lastLetter) << '\n';
}

void writeProperties(QTextStream& out, const Table& table, const QString& indent)
{
    qsizetype width = 0;
    for (std::size_t row = 0; row < table.rowCount(); ++row)
        width = std::max(width, cellsOf(readable(table.at(row, 0))) + 2);
    for (std::size_t row = 0; row < table.rowCount(); ++row) {
        const Value value = table.at(row, 1);
        const auto* blank = std::get_if<Blank>(&value);
        const QString name = readable(table.at(row, 0)) + ':';
        out << indent << name << paddingFor(name, width)
            << (blank ? '(' + blank->reason.translated() + ')' : printable(readable(value))) << '\n';
    }
}

QString jsonValue(const Value& value)
{
    if (std::holds_alternative<Blank>(value))
        return "null";
    // Numbers go out as their digits: a double would round the nanoseconds of a long run.
    return std::holds_alternative<Quantity>(value) ? exact(value) : jsonString(exact(value));
}

} // namespace

void writeText(QTextStream& out, const Table& table, const QString& indent)
{
    // One long name must not push every other row's numbers off the screen.
    constexpr qsizetype widestPadding = 64;
    const std::vector<Column>& columns = table.columns();
    const auto depths = std::find_if(columns.begin(), columns.end(),
                                     [](const Column& column) { return column.style == ColumnStyle::Depth; });
    const auto cell = [&](std::size_t row, std::size_t column) {
        const qsizetype depth =
            column == 0 && depths != columns.end() ? exact(table.at(row, depths - columns.begin())).toInt() : 0;
        return QString(depth, ' ') + printable(readable(table.at(row, column)));
    };
    std::vector<qsizetype> widths;
    for (const Column& column : columns)
        widths.push_back(cellsOf(column.heading()));
    for (std::size_t row = 0; row < table.rowCount(); ++row) {
        for (std::size_t column = 0; column < columns.size(); ++column)
            widths[column] = std::max(widths[column], std::min(cellsOf(cell(row, column)), widestPadding));
    }
    const auto writeRow = [&](auto textOf) {
        QString line = indent;
        for (std::size_t column = 0; column < columns.size(); ++column) {
            const QString text = textOf(column);
            const bool isText = columns[column].style == ColumnStyle::Text;
            line += (isText ? text + paddingFor(text, widths[column]) : paddingFor(text, widths[column]) + text) + "  ";
        }
        writeLine(out, line);
    };
    writeRow([&](std::size_t column) { return columns[column].heading(); });
    writeRow([&](std::size_t column) { return QString(widths[column], '-'); });
    for (std::size_t row = 0; row < table.rowCount(); ++row)
        writeRow([&](std::size_t column) { return cell(row, column); });
}

void writeText(QTextStream& out, const std::vector<Section>& sections)
{
    const QString indent = "    ";
    for (const Section& section : sections) {
        out << (&section == &sections.front() ? "" : "\n") << printable(section.heading()) << '\n';
        if (section.isTabular()) {
            writeText(out, section.shownRows(), indent);
        } else if (!section.isProse()) {
            writeProperties(out, section.table, indent);
        } else {
            for (std::size_t row = 0; row < section.table.rowCount(); ++row)
                out << indent << printable(readable(section.table.at(row, 1))) << '\n';
        }
    }
}

QString spreadsheetField(const Value& value, const QString& delimiter)
{
    QString text = exact(value);
    if (std::holds_alternative<QString>(value) && !text.isEmpty() && QStringView(u"=+-@\t\r").contains(text.front()))
        text.prepend('\'');
    const bool needsQuotes =
        text.contains(delimiter) || text.contains('"') || text.contains('\n') || text.contains('\r');
    return needsQuotes ? '"' + text.replace('"', "\"\"") + '"' : text;
}

void writeCsv(QTextStream& out, const Table& table, const QString& delimiter, const Job& job)
{
    const auto writeRow = [&](auto valueOf) {
        for (std::size_t column = 0; column < table.columns().size(); ++column)
            out << (column == 0 ? QString() : delimiter) << spreadsheetField(valueOf(column), delimiter);
        out << "\r\n";
    };
    writeRow([&](std::size_t column) { return table.columns()[column].name; });
    for (std::size_t row = 0; row < table.rowCount() && out.status() == QTextStream::Ok; ++row) {
        job.step(row, table.rowCount());
        writeRow([&](std::size_t column) { return table.at(row, column); });
    }
}

QString jsonString(const QString& text)
{
    return QString::fromUtf8(QJsonDocument(QJsonArray{text}).toJson(QJsonDocument::Compact)).sliced(1).chopped(1);
}

void writeJson(QTextStream& out, const Table& table)
{
    QStringList keys;
    for (const Column& column : table.columns())
        keys << (keys.isEmpty() ? "" : ", ") + jsonString(column.name.untranslated()) + ": ";
    out << '[';
    for (std::size_t row = 0; row < table.rowCount(); ++row) {
        out << (row == 0 ? "\n  {" : ",\n  {");
        for (std::size_t column = 0; column < table.columns().size(); ++column)
            out << keys[static_cast<qsizetype>(column)] << jsonValue(table.at(row, column));
        out << '}';
    }
    out << "\n]\n";
}

} // namespace queuescope
