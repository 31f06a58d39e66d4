#include "model/reports/host/line_table.h"

#include "model/store/variant_facts.h"
#include "model/symbols/source_search.h"
#include "model/totals/counts.h"
#include "model/totals/line_patterns.h"
#include "model/totals/load_delays.h"

namespace queuescope {

namespace {

struct LineRow {
    SourceLine line;
    CpuCost cost;
    std::optional<Counts> counts;
    std::optional<DeviceTime> device;
    std::optional<Patterns> patterns;

    [[nodiscard]] bool isOfKernel() const { return device || patterns || counts; }
    [[nodiscard]] bool isOnlyOfDevice() const { return (device || patterns) && cost.total == 0; }
};

std::vector<LineRow> rowsOf(const Query& query)
{
    std::map<SourceLine, LineRow> lines;
    for (const auto& [line, cost] : lineCostsOf(query))
        lines[line] = {line, cost};
    for (const auto& [line, counts] : lineCountsOf(query))
        lines[line] = {line, lines[line].cost, counts};
    for (const auto& [line, time] : deviceLinesOf(query))
        lines.try_emplace(line, LineRow{line}).first->second.device = time;
    for (const auto& [line, patterns] : linePatternsOf(query))
        lines.try_emplace(line, LineRow{line}).first->second.patterns = patterns;
    std::vector<LineRow> rows;
    // The host code of a saved variant is Queuescope's own helper.
    const bool hidesHost = !query.catalogue().fact(Fact::Variant).isEmpty();
    for (const auto& [line, row] : lines) {
        if (!hidesHost || row.isOfKernel())
            rows.push_back(row);
    }
    const bool putsKernelsFirst = !query.catalogue().analysedKernels.empty();
    const auto order = [putsKernelsFirst](const LineRow& row) {
        return std::tuple(row.device ? row.device->total() : 0, putsKernelsFirst && row.isOfKernel(), row.cost.self,
                          row.cost.total, row.counts ? row.counts->weight() : 0);
    };
    std::stable_sort(rows.begin(), rows.end(),
                     [&](const LineRow& one, const LineRow& other) { return order(one) > order(other); });
    return rows;
}

void addDeviceColumns(const Query& query, std::vector<ColumnOf<LineRow>>& columns)
{
    const bool lacksStalls = std::ranges::none_of(query.catalogue().analysedKernels, [](const AnalysedKernel& kernel) {
        return kernel.method == wire::LineMethod::PcSampling || kernel.method == wire::LineMethod::EuStallSampling;
    });
    const auto ofDevice = [](auto valueOf) {
        return [valueOf](const LineRow& row) -> Value {
            return row.device ? valueOf(*row.device) : Value(Blank{label("No kernel's time fell on this line.")});
        };
    };
    const auto ofStalls = [&](auto valueOf) {
        return ofDevice([valueOf](const DeviceTime& time) -> Value {
            return time.hasReasons() ? valueOf(time) : Value(Blank{label("Clocks give no stall reasons.")});
        });
    };
    columns.insert(columns.begin() + 2,
                   {{label("Device Time"), ColumnStyle::NumberWithBar,
                     label("Estimate: the kernel's time, shared out by samples, or by clocks around blocks of lines.")},
                    ofDevice([](const DeviceTime& time) { return asDuration(time.total()); })});
    columns.insert(columns.begin() + 3,
                   {{.name = label("Main Stall"), .isDetail = lacksStalls},
                    ofStalls([](const DeviceTime& time) { return Value(textOf(time.mainReason()).plainWords); })});
    columns.insert(columns.begin() + 4, {{label("Waits For"), ColumnStyle::Text,
                                          label("The line whose load this one waits for longest."), lacksStalls},
                                         [result = query.result, delays = loadDelaysOf(query)](const LineRow& row) {
                                             return awaitedLineOf(result->catalogue(), delays, row.line);
                                         }});
    columns.push_back({{.name = label("Device Time:Method"), .isDetail = !lacksStalls},
                       ofDevice([](const DeviceTime& time) { return Value(nameOf(time.method)); })});
    for (std::size_t reason = 0; reason < wire::stallReasonCount; ++reason) {
        const StallText text = textOf(static_cast<wire::StallReason>(reason));
        columns.push_back(
            {{text.column, ColumnStyle::Number, text.plainWords, Column::detail},
             ofStalls([reason](const DeviceTime& time) { return asShare(time.ofReason.at(reason), time.total()); })});
    }
}

void addPatternColumns(const Catalogue& catalogue, std::vector<ColumnOf<LineRow>>& columns)
{
    auto place =
        std::ranges::find(columns, QString("CPU Time"), [](const auto& one) { return one.column.name.untranslated(); });
    for (const PatternColumn& modelled : patternColumns()) {
        Column column = modelled.column;
        column.isDetail = std::ranges::none_of(catalogue.analysedKernels, [&](const AnalysedKernel& kernel) {
            return !std::holds_alternative<Blank>(
                modelled.value(patternsOf(catalogue, catalogue.analysedKernels.idOf(kernel))));
        });
        const auto value = [value = modelled.value](const LineRow& row) {
            return row.patterns ? value(*row.patterns) : Blank{label("No traced work item reached it.")};
        };
        place = std::next(columns.insert(place, {column, value}));
    }
}

Table lineTableWith(const Query& query, decltype(sourceOf)& findSource, Label whyNoText)
{
    const Catalogue& catalogue = query.catalogue();
    std::vector<LineRow> rows = rowsOf(query);
    std::map<SourceFileId, QStringList> texts;
    for (const LineRow& row : rows) {
        if (const SourceFileId file = row.line.first; file && !texts.contains(file))
            texts[file] = linesOf(findSource(catalogue, file, query.sourceFolders).text.value_or(QString()));
    }
    static constexpr Label ranOnDevice = label("This line ran on a device, and has no samples of the CPU.");
    static constexpr Label noLine = label("This code has no line information.");
    const auto text = [texts = std::move(texts), whyNoText](const LineRow& row) {
        return row.line.first ? orBlank(texts.at(row.line.first).value(row.line.second - 1).trimmed(), whyNoText)
                              : Blank{noLine};
    };
    const bool wasSampled = query.result->eventCount(TrackKind::Samples) > 0 || !catalogue.wasCounted();
    const bool hasStacks = wasSampled && catalogue.hasStacks();
    std::vector<ColumnOf<LineRow>> columns{
        {{label("Source File")},
         [result = query.result](const LineRow& row) {
             return row.line.first ? result->catalogue().sourceFiles[row.line.first].path : "[No line]";
         }},
        {{label("Source Line"), ColumnStyle::Number},
         [](const LineRow& row) { return row.line.first ? asIdentifier(row.line.second) : Blank{noLine}; }},
        {{label("CPU Time"), ColumnStyle::NumberWithBar, label("Estimated from samples: time in its own code."),
          !wasSampled},
         [wasSampled](const LineRow& row) -> Value {
             if (row.isOnlyOfDevice())
                 return Blank{ranOnDevice};
             return wasSampled ? asDuration(row.cost.self) : Blank{label("The CPU was not sampled.")};
         }},
        {{label("CPU Time:Total"), ColumnStyle::Number, label("With what it called. Recursion counts once."),
          !wasSampled},
         [hasStacks](const LineRow& row) -> Value {
             if (row.isOnlyOfDevice())
                 return Blank{ranOnDevice};
             return hasStacks ? asDuration(row.cost.total) : Blank{label("Stacks were not collected.")};
         }},
        {{label("Source")}, text}};
    const auto add = [&](const CountColumn& counted) {
        columns.push_back({counted.column, [value = counted.value](const LineRow& row) {
                               return row.counts ? value(*row.counts) : Blank{label("This line was not counted.")};
                           }});
    };
    add(executionColumn());
    columns.back().column.isDetail = !catalogue.wasCounted();
    columns.back().value = [value = columns.back().value](const LineRow& row) {
        return row.line.first ? value(row) : Blank{noLine};
    };
    if (catalogue.wasCounted()) {
        std::for_each(sumColumns().begin(), sumColumns().end(), add);
        add(tripColumn());
        std::for_each(operationColumns().begin(), operationColumns().end(), add);
    }
    if (!catalogue.analysedKernels.empty())
        addDeviceColumns(query, columns);
    if (catalogue.hasPass(wire::Pass::Captured))
        addPatternColumns(catalogue, columns);
    return {std::move(rows), columns,
            [](const LineRow& row) { return Link{.file = row.line.first, .line = row.line.second}; }};
}

} // namespace

Table sourceLineTable(const Query& query)
{
    return lineTableWith(query, sourceOf, label("The source file was not found."));
}

Table sourceLineTableToSend(const Query& query)
{
    return lineTableWith(query, sourceToSend, sourceNotSent);
}

} // namespace queuescope
