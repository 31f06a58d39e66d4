#include "model/limits/kernel_lines.h"

#include <QRegularExpression>

namespace queuescope {

namespace {

using wire::CountKind;
using wire::StallReason;

/// Only NVIDIA's assembly tells private memory from global memory by an instruction's name.
void addIssuedAccess(KernelLine& line, const QString& instruction, double count)
{
    static const QRegularExpression ofStack(R"(\b(LDL|STL)\b)");
    static const QRegularExpression ofGlobal(R"(\b(LDG|STG|LD|ST|REDG?|ATOMG?|TEX|TLD|SULD|SUST)\b)");
    if (instruction.contains(ofStack))
        line.privateAccesses += count;
    else if (instruction.contains(ofGlobal))
        line.globalAccesses += count;
}

bool mayUseLocalMemory(const Catalogue& catalogue, const LaunchedKernel& kernel)
{
    if (catalogue.tasks[kernel.task].localBytes == 0)
        return false;
    if (!kernel.roofline || kernel.roofline->counts->localBytes() > 0)
        return true;
    // Counts do not say which memory an atomic or a generic pointer reaches, but a trace does.
    if (const Patterns patterns = patternsOf(catalogue, kernel.analysis); !patterns.sites().empty())
        return std::ranges::any_of(patterns.sites(), [](const TracedSite* site) {
            return wire::isLocalAccess(site->kind) || site->kind == wire::SiteKind::LocalAtomic;
        });
    const Counts& counts = *kernel.roofline->counts;
    return counts[CountKind::GenericAccessed] + counts[CountKind::Atomics] > 0;
}

/// On NVIDIA, maths functions, conversions and global accesses go through the same queue as local memory. This returns
/// what the kernel waits for there.
StallReason meaningOfLocalMemoryStall(const Catalogue& catalogue, const LaunchedKernel& kernel)
{
    if (mayUseLocalMemory(catalogue, kernel))
        return StallReason::LocalMemory;
    if (!kernel.roofline)
        return StallReason::Arithmetic;
    const Counts& counts = *kernel.roofline->counts;
    const bool hasMaths = counts[CountKind::MathBuiltIns] + counts[CountKind::Fp64] > 0;
    return hasMaths ? StallReason::Arithmetic : StallReason::GlobalMemory;
}

void addDeviceSamples(KernelLines& lines, const Catalogue& catalogue, const LaunchedKernel& kernel)
{
    const Id<AnalysedKernel> analysis = kernel.analysis;
    const StallReason ofLocalQueue = meaningOfLocalMemoryStall(catalogue, kernel);
    const bool hasReasons = catalogue.analysedKernels[analysis].method != wire::LineMethod::Clocks;
    for (const LineSamples& samples : catalogue.lineSamples) {
        if (samples.kernel != analysis)
            continue;
        const auto count = static_cast<double>(samples.count);
        KernelLine& line = lines[{samples.file, samples.line}];
        line.time += count;
        if (!hasReasons)
            continue;
        const StallReason reason = samples.reason == StallReason::LocalMemory ? ofLocalQueue : samples.reason;
        line.stalls.at(static_cast<std::size_t>(reason)) += count;
        if (reason == StallReason::GlobalMemory)
            (samples.loadFile ? lines[{samples.loadFile, samples.loadLine}] : line).memoryDelay += count;
        if (samples.reason == StallReason::Issuing && samples.instruction)
            addIssuedAccess(line, catalogue.deviceInstructions[samples.instruction].text, count);
    }
}

/// Returns false if the CPU's samples do not cover the kernel's lines.
bool addCpuSamples(KernelLines& lines, const Query& query, const LaunchedKernel& kernel)
{
    if (!prefersCpuSamples(query.catalogue(), kernel.judged))
        return false;
    Query own = kernel.within(query);
    own.filter.tasks = {kernel.judged.tasks};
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

bool prefersCpuSamples(const Catalogue& catalogue, const TaskTotals& launches)
{
    constexpr Nanoseconds enoughTime = 50'000'000;
    const DeviceId device = catalogue.queues[launches.queue].device;
    return catalogue.devices[device].kind == wire::DeviceKind::Cpu && launches.sums.total >= enoughTime;
}

KernelLines kernelLinesOf(const Query& query, const LaunchedKernel& kernel)
{
    const Catalogue& catalogue = query.catalogue();
    KernelLines lines;
    if (!addCpuSamples(lines, query, kernel) && kernel.analysis)
        addDeviceSamples(lines, catalogue, kernel);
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
