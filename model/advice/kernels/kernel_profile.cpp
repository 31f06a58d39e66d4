#include "model/advice/kernels/kernel_profile.h"

#include "model/advice/kernels/cost_model.h"
#include "model/totals/line_patterns.h"

namespace queuescope::advice {

namespace {

using wire::CountKind;
using wire::StallReason;

void chooseTarget(KernelProfile& kernel)
{
    constexpr std::int64_t usualWidth = 32;
    const Catalogue& catalogue = kernel.catalogue;
    const bool isCpu = catalogue.devices[kernel.device].kind == wire::DeviceKind::Cpu;
    const auto askedWidth = static_cast<std::int64_t>(catalogue.knobs()[wire::knob::simdWidth]);
    kernel.width = std::max<std::int64_t>(1, kernel.task.simdWidth.value_or(usualWidth));
    kernel.target = isCpu ? AdviceTarget::ThisCpu : AdviceTarget::ThisGpu;
    if (askedWidth > 0 && (isCpu || askedWidth != kernel.width)) {
        kernel.target = AdviceTarget::ModelledGpu;
        kernel.width = askedWidth;
    }
    if (kernel.analysis && catalogue.analysedKernels[kernel.analysis].modelledWidth > 0) {
        kernel.width = catalogue.analysedKernels[kernel.analysis].modelledWidth;
        kernel.localSize = catalogue.analysedKernels[kernel.analysis].tracedLocalSize;
    }
}

void addCounts(KernelProfile& kernel)
{
    const Catalogue& catalogue = kernel.catalogue;
    std::set<Id<CountedKernel>> chosen;
    for (const CountedKernel& counted : catalogue.countedKernels) {
        if (counted.device == kernel.device && countsApplyTo(catalogue, counted, catalogue.tasks.idOf(kernel.task))) {
            chosen.insert(catalogue.countedKernels.idOf(counted));
            kernel.countedLaunches += counted.launches;
        }
    }
    for (const LineCount& count : catalogue.lineCounts) {
        if (chosen.contains(count.kernel)) {
            kernel.lines[{count.file, count.line}].counts[count.kind] += count.value;
            kernel.counts[count.kind] += count.value;
        }
    }
}

/// A trace covers a few work-groups and may end in the middle of a loop, so each line has a scale of its own.
double siteScaleOf(const ProfiledLine& line)
{
    std::int64_t bytes = 0;
    std::int64_t runs = 0;
    for (const TracedSite* site : line.sites) {
        runs = std::max(runs, site->laneRuns);
        if (wire::isGlobalAccess(site->kind) || wire::isLocalAccess(site->kind))
            bytes += site->laneRuns * site->bytes;
    }
    const double byBytes = ratio(line.counts.globalBytes() + line.counts.localBytes(), bytes);
    return std::max(1.0, byBytes > 0 ? byBytes : ratio(line.counts[CountKind::Executions], runs));
}

void addSites(KernelProfile& kernel)
{
    for (const auto& [place, patterns] : linePatternsOf(kernel.catalogue, kernel.analysis)) {
        ProfiledLine& line = kernel.lines[place];
        line.sites = patterns.sites();
        line.siteScale = siteScaleOf(line);
        line.utilization = patterns.laneUtilization().value_or(1);
        kernel.sites.insert(kernel.sites.end(), line.sites.begin(), line.sites.end());
    }
}

Costs costsOfStall(StallReason reason, const KernelProfile& kernel)
{
    switch (reason) {
    case StallReason::GlobalMemory: return {.global = 1};
    case StallReason::LocalMemory:
        if (kernel.cycles.local > 0)
            return {.local = 1};
        // On NVIDIA, maths functions, conversions and global accesses go through the same queue as local memory.
        if (kernel.counts[CountKind::MathBuiltIns] + kernel.counts[CountKind::Fp64] > 0)
            return {.arithmetic = 1};
        return {.global = 1};
    case StallReason::ConstantMemory:
    case StallReason::Other: return {};
    default: return {.arithmetic = 1};
    }
}

/// Returns false if the lines have no times that hold for the device which the advice is for.
bool addMeasuredShares(KernelProfile& kernel)
{
    const Catalogue& catalogue = kernel.catalogue;
    if (!kernel.analysis || kernel.target == AdviceTarget::ModelledGpu)
        return false;
    const bool hasReasons = catalogue.analysedKernels[kernel.analysis].method != wire::LineMethod::Clocks;
    // A wait at a barrier is a wait for what the rest of the work-group does, so it shrinks with that.
    const auto isCounted = [&](const LineSamples& samples) {
        return samples.kernel == kernel.analysis && samples.reason != StallReason::Barrier;
    };
    std::int64_t all = 0;
    for (const LineSamples& samples : catalogue.lineSamples)
        all += isCounted(samples) ? samples.count : 0;
    for (const LineSamples& samples : catalogue.lineSamples) {
        if (!isCounted(samples))
            continue;
        ProfiledLine& line = kernel.lines[{samples.file, samples.line}];
        const double share = ratio(samples.count, all);
        if (hasReasons)
            line.shares.add(costsOfStall(samples.reason, kernel), share);
        else
            line.shares.add(line.cycles, ratio(share, line.cycles.total()));
    }
    return all > 0;
}

} // namespace

Sites KernelProfile::sitesOf(bool (*isOfKind)(wire::SiteKind)) const
{
    Sites chosen = sites;
    std::erase_if(chosen, [isOfKind](const TracedSite* site) { return !isOfKind(site->kind); });
    return chosen;
}

std::optional<double> KernelProfile::roof(wire::RoofKind kind) const
{
    const auto found = std::ranges::find_if(
        catalogue.roofs, [&](const Roof& one) { return one.device == device && one.kind == kind && one.rate > 0; });
    if (target == AdviceTarget::ModelledGpu || found == catalogue.roofs.end())
        return std::nullopt;
    return static_cast<double>(found->rate);
}

double KernelProfile::shareOf(double Costs::*memory, double someCycles) const
{
    return shares.*memory * std::min(1.0, ratio(someCycles, cycles.*memory));
}

KernelProfile profileOf(const Catalogue& catalogue, const TaskTotals& launches, Id<AnalysedKernel> analysis)
{
    KernelProfile kernel{catalogue, catalogue.tasks[launches.task], catalogue.queues[launches.queue].device, analysis,
                         ratio(launches.sums.total, launches.sums.count) / nanosecondsPerSecond};
    const ProgramId program = kernel.task.program;
    kernel.isSycl = program && catalogue.programs[program].origin == wire::ProgramOrigin::IntermediateLanguage;
    kernel.localSize = kernel.task.localSize;
    chooseTarget(kernel);
    addCounts(kernel);
    addSites(kernel);
    for (auto& [place, line] : kernel.lines) {
        kernel.isSycl = kernel.isSycl && !(place.first && catalogue.sourceFiles[place.first].path.endsWith(".cl"));
        line.cycles = cyclesOf(kernel, place);
        kernel.cycles.add(line.cycles);
    }
    const bool isMeasured = addMeasuredShares(kernel);
    for (auto& [place, line] : kernel.lines) {
        if (!isMeasured)
            line.shares.add(line.cycles, ratio(1, kernel.cycles.total()));
        kernel.shares.add(line.shares);
    }
    return kernel;
}

} // namespace queuescope::advice
