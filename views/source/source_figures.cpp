#include "views/source/source_figures.h"

namespace queuescope {

namespace {

template <typename Figure>
std::map<int, Figure> linesIn(SourceFileId file, const std::map<SourceLine, Figure>& all)
{
    std::map<int, Figure> own;
    for (const auto& [line, figure] : all) {
        if (file && line.first == file)
            own[line.second] = figure;
    }
    return own;
}

/// A line whose text can be shown comes before a heavier one without.
template <typename Figure, typename Weight>
SourceLine heaviestLine(const Catalogue& catalogue, const std::map<SourceLine, Figure>& lines, Weight weightOf)
{
    const auto heaviest = std::ranges::max_element(lines, {}, [&](const auto& entry) {
        const SourceFileId file = entry.first.first;
        return std::tuple(bool(file), file && catalogue.sourceFiles[file].source, weightOf(entry.second));
    });
    return heaviest == lines.end() ? SourceLine() : heaviest->first;
}

} // namespace

LineFigures SourceFigures::ofFile(SourceFileId file) const
{
    LineFigures figures{.cpu = linesIn(file, cpu),
                        .counts = linesIn(file, counts),
                        .device = linesIn(file, device),
                        .patterns = linesIn(file, patterns)};
    for (const auto& entry : figures.cpu)
        figures.cpuTotal += entry.second.self;
    for (const auto& entry : figures.device)
        figures.deviceTotal += entry.second.total();
    return figures;
}

SourceFigures sourceFiguresOf(const Query& query)
{
    SourceFigures figures{lineCostsOf(query),
                          instructionCostsOf(query),
                          lineCountsOf(query),
                          deviceLinesOf(query),
                          deviceInstructionTimesOf(query),
                          loadDelaysOf(query),
                          linePatternsOf(query),
                          mainKernelsOf(query),
                          query.taskTotals()};
    std::ranges::stable_sort(figures.launches, std::greater(), [](const TaskTotals& one) { return one.sums.total; });
    return figures;
}

LineToOpen hottestLineOf(const Query& query, const SourceFigures& all)
{
    const bool isForAll = query.function.isEmpty();
    LineCosts costs;
    for (const auto& [line, time] : isForAll ? all.device : deviceLinesOf(query))
        costs[line].self = time.total();
    if (costs.empty())
        costs = isForAll ? all.cpu : lineCostsOf(query);
    const LineCounts counts = isForAll ? all.counts : lineCountsOf(query);
    LineToOpen hottest{
        heaviestLine(query.catalogue(), costs, [](const CpuCost& cost) { return std::pair(cost.self, cost.total); }),
        !costs.empty() || !counts.empty()};
    if (!hottest.line.first)
        hottest.line = heaviestLine(query.catalogue(), counts, std::mem_fn(&Counts::weight));
    if (const auto withoutLine = costs.find({}); withoutLine != costs.end())
        hottest.timeWithoutLine = withoutLine->second.self;
    return hottest;
}

} // namespace queuescope
