#include "model/lines/source_figures.h"

namespace queuescope {

namespace {

template <typename Figure, typename Add>
std::map<int, Figure> rowsIn(SourceFileId file, const LineMap& map, const std::map<SourceLine, Figure>& all, Add add)
{
    std::map<int, Figure> rows;
    for (const auto& [line, figure] : all) {
        if (file && line.first == file)
            add(rows[map.rowsOf(line.second).first], figure);
    }
    return rows;
}

void addCpuCost(CpuCost& sum, const CpuCost& cost)
{
    sum.self += cost.self;
    sum.total += cost.total;
}

void addCounts(Counts& sum, const Counts& counts)
{
    for (std::size_t index = 0; index < wire::countKindCount; ++index) {
        const auto kind = static_cast<wire::CountKind>(index);
        // A row, like a line, has run as often as its most frequent part.
        sum[kind] = kind == wire::CountKind::Executions ? std::max(sum[kind], counts[kind]) : sum[kind] + counts[kind];
    }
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

bool ranOnlyOnCpus(const Catalogue& catalogue, const std::vector<TaskTotals>& launches)
{
    return std::ranges::all_of(launches, [&](const TaskTotals& one) {
        const DeviceId device = catalogue.queues[one.queue].device;
        return device && catalogue.devices[device].kind == wire::DeviceKind::Cpu;
    });
}

} // namespace

void addDeviceTime(DeviceTime& sum, const DeviceTime& time)
{
    sum.method = time.method;
    std::ranges::transform(sum.ofReason, time.ofReason, sum.ofReason.begin(), std::plus());
}

std::map<int, std::int64_t> LineFigures::heat() const
{
    std::map<int, std::int64_t> rows;
    if (!device.empty() && !prefersSamples) {
        for (const auto& [row, time] : device)
            rows[row] = time.total();
    } else if (cpuTotal > 0) {
        for (const auto& [row, cost] : cpu)
            rows[row] = cost.self;
    } else if (onlyCalls()) {
        for (const auto& [row, cost] : cpu)
            rows[row] = cost.total;
    } else {
        for (const auto& [row, ofRow] : counts)
            rows[row] = ofRow.weight();
    }
    std::erase_if(rows, [](const auto& entry) { return entry.second <= 0; });
    return rows;
}

LineFigures SourceFigures::ofFile(const Catalogue& catalogue, SourceFileId file, const LineMap& map) const
{
    const auto addPatterns = [&](Patterns& sum, const Patterns& more) {
        for (const TracedSite* site : more.sites())
            sum.add(*site, catalogue);
    };
    LineFigures figures{.cpu = rowsIn(file, map, cpu, addCpuCost),
                        .counts = rowsIn(file, map, counts, addCounts),
                        .device = rowsIn(file, map, device, addDeviceTime),
                        .patterns = rowsIn(file, map, patterns, addPatterns)};
    for (const auto& entry : figures.cpu)
        figures.cpuTotal += entry.second.self;
    for (const auto& entry : figures.device)
        figures.deviceTotal += entry.second.total();
    figures.prefersSamples = figures.cpuTotal > 0 && ranOnlyOnCpus(catalogue, launches);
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

TaskId kernelToOpen(const Catalogue& catalogue, const SourceFigures& figures)
{
    // A kernel has a task for each of its work sizes.
    std::map<QString, Nanoseconds> times;
    for (const TaskTotals& launches : figures.launches)
        times[catalogue.tasks[launches.task].name] += launches.sums.total;
    std::set<Id<AnalysedKernel>> timed;
    for (const LineSamples& samples : catalogue.lineSamples) {
        if (samples.file)
            timed.insert(samples.kernel);
    }
    const bool hasHostText = std::ranges::any_of(figures.cpu, [&](const auto& entry) {
        return entry.first.first && catalogue.sourceFiles[entry.first.first].source;
    });
    const bool hasCountedLines =
        std::ranges::any_of(figures.counts, [](const auto& entry) { return bool(entry.first.first); });
    const auto rankOf = [&](const TaskTotals& launches) {
        const Task& task = catalogue.tasks[launches.task];
        const bool isTimed = std::ranges::any_of(timed, [&](Id<AnalysedKernel> kernel) {
            return analysisAppliesTo(catalogue, catalogue.analysedKernels[kernel], launches);
        });
        const bool isCounted = std::ranges::any_of(catalogue.countedKernels, [&](const CountedKernel& kernel) {
            return kernel.launches > 0 && countsApplyTo(catalogue, kernel, launches.task);
        });
        const bool hasSource = task.file || (task.program && catalogue.programs[task.program].source);
        const bool hasText = hasSource || isTimed || (isCounted && hasCountedLines);
        // If there is no text at all, the view of a kernel says why.
        const bool isCandidate = hasText || (task.program && !hasHostText);
        return std::tuple(isCandidate, hasText, isTimed, isCounted, times[task.name]);
    };
    const auto best = std::ranges::max_element(figures.launches, {}, rankOf);
    return best == figures.launches.end() || !std::get<0>(rankOf(*best)) ? TaskId() : best->task;
}

LineToOpen hottestLineOf(const Query& query, const SourceFigures& all)
{
    const bool isForAll = query.function.isEmpty();
    LineCosts costs = isForAll ? all.cpu : lineCostsOf(query);
    const bool prefersSamples =
        ranOnlyOnCpus(query.catalogue(), all.launches) &&
        std::ranges::any_of(costs, [](const auto& entry) { return entry.first.first && entry.second.self > 0; });
    if (const DeviceLines device = isForAll ? all.device : deviceLinesOf(query); !device.empty() && !prefersSamples) {
        costs.clear();
        for (const auto& [line, time] : device)
            costs[line].self = time.total();
    }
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
