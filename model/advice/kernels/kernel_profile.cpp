#include "model/advice/kernels/kernel_profile.h"

#include "model/advice/kernels/cost_model.h"
#include "model/query/captured_time.h"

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
    const AnalysedKernel asAsked{.task = catalogue.tasks.idOf(kernel.task), .modelledWidth = askedWidth};
    if (askedWidth > 0 && !isModelOfDevice(catalogue, asAsked, kernel.device)) {
        kernel.target = AdviceTarget::ModelledGpu;
        kernel.width = askedWidth;
    }
    if (kernel.analysis && catalogue.analysedKernels[kernel.analysis].modelledWidth > 0) {
        kernel.width = catalogue.analysedKernels[kernel.analysis].modelledWidth;
        kernel.localSize = catalogue.analysedKernels[kernel.analysis].tracedLocalSize;
    }
}

double secondsOf(const Catalogue& catalogue, const LaunchedKernel& launches)
{
    // Counts are those of the captured launch, which may be far longer than most.
    if (launches.analysis) {
        const AnalysedKernel& analysed = catalogue.analysedKernels[launches.analysis];
        if (analysed.launchTime > 0 && launches.judged.tasks.contains(analysed.task))
            return ratio(*timeOfCapturedWork(analysed), nanosecondsPerSecond);
    }
    return ratio(launches.judged.sums.total, launches.judged.sums.count) / nanosecondsPerSecond;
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

void addLines(KernelProfile& kernel)
{
    for (const auto& [place, collected] : kernel.collected) {
        ProfiledLine& line = kernel.lines[place];
        line.counts = collected.counts;
        line.sites = collected.patterns.sites();
        line.siteScale = siteScaleOf(line);
        line.utilization = collected.patterns.laneUtilization().value_or(1);
        kernel.sites.insert(kernel.sites.end(), line.sites.begin(), line.sites.end());
        for (std::size_t kind = 0; kind < wire::countKindCount; ++kind)
            kernel.counts[static_cast<CountKind>(kind)] += line.counts[static_cast<CountKind>(kind)];
    }
}

/// Returns false if the lines have no times that hold for the device which the advice is for.
bool addMeasuredShares(KernelProfile& kernel)
{
    // A wait at a barrier is a wait for what the rest of the work-group does, so it shrinks with that.
    const double all =
        sumOver(kernel.collected, [](const KernelLine& line) { return line.time - line.stall(StallReason::Barrier); });
    if (!kernel.analysis || kernel.target == AdviceTarget::ModelledGpu || all <= 0)
        return false;
    for (const auto& [place, measured] : kernel.collected) {
        ProfiledLine& line = kernel.lines.at(place);
        if (std::ranges::max(measured.stalls) > 0)
            line.shares.add({.arithmetic = measured.computing(),
                             .global = measured.stall(StallReason::GlobalMemory),
                             .local = measured.stall(StallReason::LocalMemory)},
                            1 / all);
        else
            line.shares.add(line.cycles, ratio(measured.time / all, line.cycles.total()));
    }
    return true;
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
    return roofs.contains(kind) ? std::optional(roofs.at(kind)) : std::nullopt;
}

double KernelProfile::shareOf(double Costs::*memory, double someCycles) const
{
    return shares.*memory * std::min(1.0, ratio(someCycles, cycles.*memory));
}

KernelProfile profileOf(const Query& query, const LaunchedKernel& launches)
{
    const Catalogue& catalogue = query.catalogue();
    KernelProfile kernel{catalogue, catalogue.tasks[launches.task], launches.device, launches.analysis,
                         secondsOf(catalogue, launches)};
    const ProgramId program = kernel.task.program;
    kernel.isSycl = program && catalogue.programs[program].origin == wire::ProgramOrigin::IntermediateLanguage;
    kernel.localSize = kernel.task.localSize;
    chooseTarget(kernel);
    if (kernel.target != AdviceTarget::ModelledGpu)
        kernel.roofs = roofsOf(catalogue, kernel.device);
    kernel.countedLaunches = countedLaunchesOf(catalogue, launches.task, launches.device);
    // No rule has a use for the times of lines alone.
    if (launches.analysis || launches.roofline)
        kernel.collected = kernelLinesOf(query, launches);
    addLines(kernel);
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
