#include "views/grids/grid_content.h"

#include "model/query/query.h"
#include "model/table/names.h"

#include <QRegularExpression>

namespace queuescope {
namespace {

/// Returns the name without what C++ adds to every kernel: long template arguments and the parameters of lambdas.
QString briefNameOf(const QString& name)
{
    static const QRegularExpression parameters(R"((?<=\{lambda)\([^{}]*\)(?=#))");
    return shortened(name).remove(parameters);
}

/// Returns the words of the name at which it first differs from each of its rivals.
QStringList distinguishingWords(const QString& name, const QStringList& rivals)
{
    static const QRegularExpression separator(R"([\s<>(){},:])");
    std::set<qsizetype> starts;
    for (const QString& rival : rivals) {
        const qsizetype shared = std::ranges::mismatch(name, rival).in1 - name.begin();
        if (shared < name.size())
            starts.insert(shared);
    }
    std::map<qsizetype, QString> words;
    for (const qsizetype shared : starts) {
        const qsizetype start = name.left(shared).lastIndexOf(separator) + 1;
        const qsizetype end = name.indexOf(separator, start + 1);
        words[start] = name.mid(start, end < 0 ? end : end - start);
    }
    QStringList all;
    for (const auto& entry : words)
        all << entry.second;
    return all;
}

std::int64_t totalOf(const Table& table, std::size_t column)
{
    if (const std::optional<std::int64_t>& known = table.columns()[column].total)
        return *known;
    std::int64_t total = 0;
    for (std::size_t row = 0; row < table.rowCount(); ++row)
        total += amountOf(table.at(row, column));
    return total;
}

ColumnContent judge(const Table& rows, std::size_t column)
{
    if (rows.rowCount() == 0)
        return {};
    const Value first = rows.at(0, column);
    const auto* blank = std::get_if<Blank>(&first);
    if (std::holds_alternative<Quantity>(first) || (blank && blank->reason.untranslated() == stillToCome.english))
        return {};
    const QString text = exact(first);
    for (std::size_t row = 1; row < rows.rowCount(); ++row) {
        if (exact(rows.at(row, column)) != text)
            return {};
    }
    if (text.isEmpty())
        return {.whyBlank = blank ? blank->reason : Label()};
    return {.isConstant = rows.rowCount() > 1};
}

} // namespace

GridContent::GridContent(Table shown, const Table& whole)
    : table(std::move(shown)), nearRows(table.limited(nearRowCount).evaluated()),
      hasUnjudgedRows(whole.rowCount() > nearRowCount)
{
    const Table judged = whole.limited(nearRowCount);
    QStringList names;
    for (const Column& column : table.columns()) {
        const std::size_t index = whole.column(column.name.untranslated());
        for (std::size_t row = 0; holdsNames(column) && row < nearRows.rowCount(); ++row)
            names << readable(nearRows.at(row, columns.size()));
        columns.push_back(judge(judged, index));
        if (column.style == ColumnStyle::NumberWithBar)
            columns.back().total = totalOf(whole, index);
    }
    shortNames = shortNamesOf(names);
}

bool holdsNames(const Column& column)
{
    static const QStringList names{"Computing Task", "Function", "Step"};
    return names.contains(column.name.untranslated());
}

bool holdsSentences(const Column& column)
{
    static const QStringList names{"Detail", "Note", "Meaning", "Problem", "Other Causes", "Value"};
    return column.style == ColumnStyle::Text && names.contains(column.name.untranslated());
}

QHash<QString, QString> shortNamesOf(const QStringList& names)
{
    QHash<QString, QStringList> namesakes;
    for (const QString& name : std::set(names.begin(), names.end()))
        namesakes[briefNameOf(name)] << name;
    QHash<QString, QString> forms;
    for (const auto& [brief, own] : namesakes.asKeyValueRange()) {
        for (const QString& name : own) {
            if (name == brief)
                continue;
            const QStringList words = distinguishingWords(name, own);
            forms[name] = words.isEmpty() ? brief : QString("%1 [%2]").arg(brief, words.join(", "));
        }
    }
    return forms;
}

std::int64_t amountOf(const Value& value)
{
    const auto* quantity = std::get_if<Quantity>(&value);
    return quantity ? quantity->amount : 0;
}

} // namespace queuescope
