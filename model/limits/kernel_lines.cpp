#include "model/limits/kernel_lines.h"

#include <QRegularExpression>

namespace queuescope {

namespace {

using wire::StallReason;

/// Only NVIDIA's assembly tells private memory from global memory by an instruction's name.
void addIssuedAccess(KernelLine& line, const QString& instruction, double count)
{
    static const QRegularExpression access(R"(\b(?:LD|ST)([LG])\b)");
    if (const QRegularExpressionMatch match = access.match(instruction); match.hasMatch())
        (match.captured(1) == "L" ? line.privateAccesses : line.globalAccesses) += count;
}

void addDeviceSamples(KernelLines& lines, const Catalogue& catalogue, Id<AnalysedKernel> analysis)
{
    const bool hasReasons = catalogue.analysedKernels[analysis].method != wire::LineMethod::Clocks;
    for (const LineSamples& samples : catalogue.lineSamples) {
        if (samples.kernel != analysis)
            continue;
        const auto count = static_cast<double>(samples.count);
        KernelLine& line = lines[{samples.file, samples.line}];
        line.time += count;
        if (!hasReasons)
            continue;
        line.stalls.at(static_cast<std::size_t>(samples.reason)) += count;
        if (samples.reason == StallReason::GlobalMemory)
            (samples.loadFile ? lines[{samples.loadFile, samples.loadLine}] : line).memoryDelay += count;
        if (samples.reason == StallReason::Issuing && samples.instruction)
            addIssuedAccess(line, catalogue.deviceInstructions[samples.instruction].text, count);
    }
}

/// Returns false if the CPU's samples do not cover the kernel's lines.
bool addCpuSamples(KernelLines& lines, const Query& query, const LaunchedKernel& kernel)
{
    constexpr Nanoseconds enoughTime = 50'000'000;
    if (query.catalogue().devices[kernel.device].kind != wire::DeviceKind::Cpu || kernel.all.sums.total < enoughTime)
        return false;
    Query own = kernel.within(query);
    own.function = query.catalogue().tasks[kernel.task].name;
    LineCosts costs = lineCostsOf(own);
    std::erase_if(costs, [](const auto& entry) { return !entry.first.first || entry.second.self == 0; });
    for (const auto& [place, cost] : costs)
        lines[place].time = static_cast<double>(cost.self);
    return !costs.empty();
}

} // namespace

double KernelLine::computing() const
{
    return stall(StallReason::Issuing) + stall(StallReason::Scheduler) + stall(StallReason::Arithmetic) +
           stall(StallReason::Instructions);
}

KernelLines kernelLinesOf(const Query& query, const LaunchedKernel& kernel)
{
    const Catalogue& catalogue = query.catalogue();
    KernelLines lines;
    // On a CPU device, samples disturb a kernel less than clocks do.
    if (!addCpuSamples(lines, query, kernel) && kernel.analysis)
        addDeviceSamples(lines, catalogue, kernel.analysis);
    if (kernel.analysis) {
        for (const auto& [place, patterns] : linePatternsOf(catalogue, kernel.analysis))
            lines[place].patterns = patterns;
    }
    if (kernel.roofline) {
        Query judged = kernel.within(query);
        judged.filter.tasks = Choice<TaskId>::of(kernel.task);
        for (const auto& [place, counts] : lineCountsOf(judged))
            lines[place].counts = counts;
    }
    return lines;
}

double sumOver(const KernelLines& lines, const LineMeasure& measure)
{
    double sum = 0;
    for (const auto& entry : lines)
        sum += measure(entry.second);
    return sum;
}

} // namespace queuescope
