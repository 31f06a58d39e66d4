#include "views/source/gutter_columns.h"

#include "views/source/stall_legend.h"

namespace queuescope {

namespace {

GutterColumn columnOf(const CountColumn& counted, const std::map<int, Counts>& counts)
{
    GutterColumn column{counted.shortName.translated()};
    qsizetype longest = column.title.size();
    double greatest = 0;
    for (const auto& [line, ofLine] : counts) {
        const Value value = counted.value(ofLine);
        const auto* number = std::get_if<Quantity>(&value);
        if (!number || (number->amount == 0 && number->unit != Unit::Billionths))
            continue;
        const bool isAverage = number->unit == Unit::Billionths;
        column.cells[line] = {number->unit == Unit::Count ? abbreviated(number->amount) : readable(value),
                              isAverage ? 0 : static_cast<double>(number->amount)};
        greatest = std::max(greatest, column.cells[line].heat);
        longest = std::max(longest, column.cells[line].text.size());
    }
    column.characters = static_cast<int>(longest) + 2;
    for (auto& entry : column.cells)
        entry.second.heat /= std::max(1.0, greatest);
    return column;
}

GutterColumn columnOf(const PatternColumn& modelled, const std::map<int, Patterns>& lines)
{
    GutterColumn column{.title = modelled.shortName.translated(), .importance = Importance::Faultless};
    qsizetype longest = column.title.size();
    for (const auto& [line, patterns] : lines) {
        const Value value = modelled.value(patterns);
        if (std::holds_alternative<Blank>(value))
            continue;
        const double waste = modelled.waste ? modelled.waste(patterns) : 0;
        column.cells[line] = {readable(value), waste};
        longest = std::max(longest, column.cells[line].text.size());
        if (waste > 0.05)
            column.importance = Importance::Essential;
    }
    if (!modelled.waste)
        column.importance = Importance::Stride;
    column.characters = static_cast<int>(longest) + 2;
    return column;
}

QString describeAccess(const TracedSite& site)
{
    const bool isWrite = site.kind == wire::SiteKind::GlobalWrite || site.kind == wire::SiteKind::LocalWrite;
    const QString name = site.text.isEmpty() ? site.name : site.text;
    QStringList parts{isWrite ? Text::tr("Writes %1").arg(name).trimmed() : Text::tr("Reads %1").arg(name).trimmed()};
    if (wire::isGlobalAccess(site.kind))
        parts << Text::tr("%1 efficient").arg(readable(asShare(site.leastCost, site.cost)));
    else
        parts << Text::tr("%1 passes over the banks")
                     .arg(readable(asFraction(static_cast<double>(site.cost) /
                                              static_cast<double>(std::max<std::int64_t>(1, site.leastCost)))));
    if (const std::optional<std::int64_t> stride = strideOf(site))
        parts << Text::tr("neighbours are %1 bytes apart").arg(*stride);
    else if (site.strideXPercent > 0)
        parts << Text::tr("scattered");
    return parts.join(", ");
}

std::vector<GutterColumn> timeColumns(const std::map<int, CpuCost>& costs, Nanoseconds total, bool withTotals)
{
    std::vector<GutterColumn> columns{{Text::tr("CPU Time"), 10}, {Text::tr("Share"), 8}, {Text::tr("Total"), 10}};
    Nanoseconds greatest = 1;
    const auto weightOf = [total](const CpuCost& cost) { return total > 0 ? cost.self : cost.total; };
    for (const auto& entry : costs)
        greatest = std::max(greatest, weightOf(entry.second));
    for (const auto& [line, cost] : costs) {
        const double heat = static_cast<double>(weightOf(cost)) / static_cast<double>(greatest);
        if (cost.self > 0) {
            columns[0].cells[line] = {readable(asDuration(cost.self)), heat};
            columns[1].cells[line] = {readable(asShare(cost.self, total)), heat};
        }
        columns[2].cells[line] = {readable(asDuration(cost.total)), heat};
    }
    columns.resize(withTotals ? 3 : 2);
    std::erase_if(columns, [](const GutterColumn& column) { return column.cells.empty(); });
    return columns;
}

std::vector<GutterColumn> deviceColumns(const std::map<int, DeviceTime>& times, Nanoseconds total)
{
    std::map<int, CpuCost> costs;
    for (const auto& [line, time] : times)
        costs[line].self = time.total();
    std::vector<GutterColumn> columns = timeColumns(costs, total, false);
    if (columns.empty())
        return {};
    columns.front().title = Text::tr("Device Time");
    columns.front().characters = static_cast<int>(std::max<qsizetype>(columns.front().title.size(), 9)) + 2;
    columns.front().importance = Importance::DeviceTime;
    columns.back().characters = 7;
    GutterColumn bars{.title = Text::tr("Stalls"), .alignment = Qt::AlignLeft};
    bars.characters = std::max(9, static_cast<int>(bars.title.size()) + 1);
    GutterColumn words{
        .title = Text::tr("Waits Most For"), .alignment = Qt::AlignLeft, .importance = Importance::StallWords};
    qsizetype longest = words.title.size();
    for (const auto& [line, time] : times) {
        if (!time.hasReasons())
            continue;
        const bool matters = isWorthWords(time.total(), total);
        bars.cells[line] = {.stalls = time, .isMinor = !matters};
        if (matters) {
            words.cells[line] = {briefNameOf(time.mainReason())};
            longest = std::max(longest, words.cells[line].text.size());
        }
    }
    words.characters = static_cast<int>(longest) + 1;
    if (!bars.cells.empty())
        columns.insert(columns.end(), {bars, words});
    return columns;
}

void nameShares(std::vector<GutterColumn>& columns, const QString& method)
{
    GutterColumn& shares = columns.at(1);
    shares.title = method;
    shares.characters = std::max(shares.characters, static_cast<int>(method.size()) + 2);
}

/// If two methods have timed the lines, each share is named by its method. The one that decides which lines are hot
/// comes first, and only it is tinted.
std::vector<GutterColumn> timedColumns(const LineFigures& figures, bool withTotals)
{
    std::vector<GutterColumn> first = deviceColumns(figures.device, figures.deviceTotal);
    std::vector<GutterColumn> second = timeColumns(figures.cpu, figures.cpuTotal, withTotals);
    if (!first.empty() && figures.cpuTotal > 0) {
        nameShares(first, nameOf(figures.device.begin()->second.method).translated());
        nameShares(second, Text::tr("Samples"));
        if (figures.prefersSamples)
            std::swap(first, second);
        for (GutterColumn& column : second) {
            for (auto& entry : column.cells)
                entry.second.heat = 0;
        }
    }
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

QString describeStalls(const DeviceTime& time)
{
    QStringList lines{Text::tr("%1 (%2)").arg(readable(asDuration(time.total())), nameOf(time.method).translated())};
    if (!time.hasReasons())
        return lines.join('\n') + '\n' + Text::tr("Clocks give no stall reasons.");
    for (const auto& [reason, part] : rankedStalls(time))
        lines << readable(asShare(part, time.total())) + ' ' + textOf(reason).plainWords.translated();
    return lines.join('\n');
}

std::vector<GutterColumn> modelledColumns(const std::map<int, Patterns>& lines)
{
    std::vector<GutterColumn> columns;
    for (const PatternColumn& modelled : patternColumns()) {
        if (GutterColumn column = columnOf(modelled, lines); !column.cells.empty())
            columns.push_back(std::move(column));
    }
    return columns;
}

QString describePatterns(const Patterns& patterns)
{
    constexpr qsizetype mostLines = 16;
    QStringList lines{Text::tr("Modelled for %1 lanes").arg(patterns.width())};
    for (const PatternColumn& modelled : patternColumns()) {
        if (const QString figure = readable(modelled.value(patterns)); modelled.waste && !figure.isEmpty())
            lines << modelled.column.name.translated() + ": " + figure;
    }
    for (const TracedSite* site : patterns.sites()) {
        if (wire::isGlobalAccess(site->kind) || wire::isLocalAccess(site->kind))
            lines << describeAccess(*site);
        else if (site->kind == wire::SiteKind::GlobalAtomic)
            lines << Text::tr("Different addresses of the atomic in the traced work-groups: %1")
                         .arg(site->sampleAddresses);
    }
    lines.removeDuplicates();
    return lines.mid(0, mostLines).join('\n');
}

std::vector<GutterColumn> countColumns(const std::map<int, Counts>& counts, bool showsAll)
{
    std::vector<GutterColumn> columns{columnOf(executionColumn(), counts), columnOf(tripColumn(), counts)};
    const QString never = Text::tr("never");
    for (const auto& entry : counts)
        columns[0].cells.try_emplace(entry.first, GutterCell{never});
    columns[0].characters = std::max(columns[0].characters, static_cast<int>(never.size()) + 2);
    for (const CountColumn& counted : showsAll ? operationColumns() : sumColumns())
        columns.push_back(columnOf(counted, counts));
    std::erase_if(columns, [](const GutterColumn& column) { return column.cells.empty(); });
    return columns;
}

QString describeCounts(const Counts& counts)
{
    QStringList lines{executionColumn().column.name.translated() + ": " + readable(executionColumn().value(counts))};
    for (const CountColumn& counted : operationColumns()) {
        if (const std::int64_t amount = std::get<Quantity>(counted.value(counts)).amount; amount != 0)
            lines << counted.column.name.translated() + ": " + readable(asCount(amount));
    }
    return lines.join('\n');
}

} // namespace

bool isWorthWords(Nanoseconds time, Nanoseconds total)
{
    return time >= total / 250;
}

std::vector<GutterColumn> gutterColumnsOf(const LineFigures& figures, GutterChoices choices)
{
    std::vector<GutterColumn> columns = timedColumns(figures, choices.showsTotals);
    const auto append = [&](const std::vector<GutterColumn>& more) {
        columns.insert(columns.end(), more.begin(), more.end());
    };
    std::vector<GutterColumn> counted = countColumns(figures.counts, choices.showsAllCounts);
    if (choices.showsAllCounts && !counted.empty()) {
        constexpr std::size_t firstShare = 1; // It stays beside the counts.
        for (std::size_t index = 0; index < columns.size(); ++index) {
            if (index != firstShare)
                columns[index].importance = std::min(columns[index].importance, Importance::BesideAllCounts);
        }
    } else if (!figures.patterns.empty()) {
        append(modelledColumns(figures.patterns));
        for (GutterColumn& column : counted)
            column.importance = Importance::CountsOfTracedKernel;
    }
    append(counted);
    return columns;
}

QStringList describeRow(const LineFigures& figures, int row)
{
    QStringList parts;
    if (figures.device.contains(row))
        parts << describeStalls(figures.device.at(row));
    if (figures.patterns.contains(row))
        parts << describePatterns(figures.patterns.at(row));
    if (figures.counts.contains(row))
        parts << describeCounts(figures.counts.at(row));
    return parts;
}

} // namespace queuescope
