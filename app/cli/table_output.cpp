#include "app/cli/table_output.h"

#include "model/export/output_file.h"
#include "model/export/table_formats.h"
#include "model/nearest_name.h"

#include <QMap>

namespace queuescope {
namespace {

QString delimiterNamed(const QString& name)
{
    const QMap<QString, QString> named{
        {"comma", ","}, {"semicolon", ";"}, {"colon", ":"}, {"tab", "\t"}, {"\\t", "\t"}};
    const QString delimiter = named.value(name, name);
    if (delimiter.size() != 1 || QStringView(u"\"\r\n").contains(delimiter.front())) {
        throw UsageError(Text::tr("-csv-delimiter takes one character other than a quote, or comma, semicolon, colon "
                                  "or tab, not '%1'.")
                             .arg(name));
    }
    return delimiter;
}

} // namespace

TableOutput::TableOutput(const Arguments& arguments) : m_file(arguments.value(Option::ReportOutput))
{
    if (m_file.endsWith(".html", Qt::CaseInsensitive) || m_file.endsWith(".htm", Qt::CaseInsensitive))
        m_format = "html";
    if (arguments.has(Option::CsvDelimiter)) {
        m_format = "csv";
        m_delimiter = delimiterNamed(arguments.value(Option::CsvDelimiter));
    }
    if (arguments.has(Option::Format))
        m_format = arguments.value(Option::Format).toLower();
    if (const QStringList formats{"text", "csv", "json", "html"}; !formats.contains(m_format))
        throw unknownName(Text::tr("format"), m_format, formats);
}

void TableOutput::write(QTextStream& out, const html::PageHeading& heading, const Table& table, const Job& job) const
{
    if (m_format == "csv")
        writeCsv(out, table, m_delimiter, job);
    else if (m_format == "json")
        writeJson(out, table);
    else if (isHtml())
        out << html::tablePage(heading, table.withoutDetails());
    else
        writeText(out, table.withoutDetails());
}

void TableOutput::write(QTextStream& out, const html::PageHeading& heading, const std::vector<Section>& sections) const
{
    if (isHtml())
        out << html::sectionsPage(heading, sections);
    else
        writeText(out, sections);
}

void TableOutput::send(Console& console, const std::function<void(QTextStream&)>& writeTo) const
{
    if (m_file.isEmpty())
        writeTo(console.out());
    else
        writeTextFile(m_file, writeTo);
}

} // namespace queuescope
