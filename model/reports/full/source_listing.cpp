#include "model/reports/full/source_listing.h"

#include <numeric>

namespace queuescope {

Table SourceListing::table() const
{
    std::vector<ColumnOf<ListedLine>> columns{
        {{label("Line"), ColumnStyle::Number, label("Its number in the file.")},
         [](const ListedLine& line) { return line.number > 0 ? asIdentifier(line.number) : Blank(); }},
        {{label("Source")}, &ListedLine::code}};
    // A column without any figure would only take room from the code.
    const auto add = [&](const Column& column, const std::function<Value(const ListedLine&)>& value) {
        const auto hasFigure = [&](const ListedLine& line) {
            const Value cell = value(line);
            const auto* number = std::get_if<Quantity>(&cell);
            return number ? number->amount != 0 : !std::holds_alternative<Blank>(cell);
        };
        if (std::ranges::any_of(lines, hasFigure))
            columns.push_back({column, value});
    };
    add({label("Time"), ColumnStyle::Number, label("Estimate: the kernel's time on this line.")},
        [](const ListedLine& line) { return line.time() > 0 ? asDuration(line.time()) : Blank(); });
    add({label("Share"), ColumnStyle::Number, label("Its share of the kernel's time.")},
        [whole = kernelTime](const ListedLine& line) {
            return line.time() > 0 ? asShare(line.time(), whole) : Blank();
        });
    add({label("Main Stall")}, [whole = kernelTime](const ListedLine& line) -> Value {
        if (line.device && line.device->hasReasons() && line.time() > whole / 20)
            return textOf(line.device->mainReason()).plainWords;
        return Blank();
    });
    for (const PatternColumn& modelled : patternColumns()) {
        if (modelled.waste)
            add(modelled.column, [value = modelled.value](const ListedLine& line) {
                return line.patterns ? value(*line.patterns) : Blank();
            });
    }
    if (kernelTime > 0)
        return {lines, columns};
    std::vector<CountColumn> counted = sumColumns();
    counted.insert(counted.begin(), executionColumn());
    for (const CountColumn& one : counted)
        add(one.column,
            [value = one.value](const ListedLine& line) { return line.counts ? value(*line.counts) : Blank(); });
    return {lines, columns};
}

std::vector<Section> SourceListing::sections() const
{
    const Table whole = table();
    std::vector<std::size_t> columns(whole.columns().size());
    std::iota(columns.begin(), columns.end(), 0);
    std::rotate(columns.begin() + 1, columns.begin() + 2, columns.end());
    std::vector<Section> both{
        {label("Source"), kernel + ", " + file, SectionLayout::Grid, whole.withColumns(columns), lines.size()}};
    if (!notes.isEmpty())
        both.push_back(
            {label("Note"), kernel, SectionLayout::Sentences, propertyTable({{label("Finding"), notes.join(' ')}})});
    return both;
}

} // namespace queuescope
