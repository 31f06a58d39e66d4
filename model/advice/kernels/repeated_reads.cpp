// This rule finds global data that is used many times, and that local memory or a register could hold.
#include "model/advice/kernels/cost_model.h"
#include "model/advice/kernels/group_sizes.h"
#include "model/advice/kernels/kernel_rule.h"
#include "model/advice/kernels/kernel_source.h"

#include <cmath>

namespace queuescope::advice {

namespace {

/// With less reuse, a cache does as well as a tile and its barriers.
constexpr double leastReuse = 8;
constexpr std::int64_t comfortableLocalBytes = 16 * 1024;

bool isWorthKeeping(const KernelProfile& kernel, const TracedSite& site)
{
    if (site.kind != wire::SiteKind::GlobalRead || ratio(site.itemAddresses, site.groupAddresses) < leastReuse)
        return false;
    // Staging a few values that every work item reads once would cost as much as it saves.
    const auto writesIt = [&](const TracedSite* other) {
        return other->kind == wire::SiteKind::GlobalWrite && !site.name.isEmpty() && other->name == site.name;
    };
    return runsOfEachItem(kernel, site.itemAddresses) >= leastReuse && std::ranges::none_of(kernel.sites, writesIt);
}

/// A kernel that does much with each value keeps it in registers already, as a tuned matrix product does.
bool reusesRegisters(const KernelProfile& kernel)
{
    constexpr double mostFlopPerByte = 0.75;
    return ratio(kernel.counts.flop(), kernel.counts[wire::CountKind::GlobalRead]) > mostFlopPerByte;
}

QString stagingChange(const KernelProfile& kernel, const Cause& cause)
{
    const AnalysedKernel& analysed = kernel.catalogue.analysedKernels[kernel.analysis];
    std::map<QString, double> bytesOfArrays;
    for (const TracedSite* site : cause.sites)
        bytesOfArrays[site->name] = ratio(site->groupAddresses * site->bytes, analysed.tracedGroups);
    double bytes = 0;
    for (const auto& entry : bytesOfArrays)
        bytes += entry.second;
    const QString arrays = arraysText(kernel, cause);
    const QString memory = kernel.isSycl ? Text::tr("a local_accessor") : Text::tr("a __local array");
    // Rows and columns that a loop walks grow with the problem, even if they would fit today.
    const bool walksMatrix = sideOf(kernel.localSize, 1) > 1 && std::ranges::any_of(cause.sites, [](const auto* site) {
                                 return site->strideInLoopPercent >= 95 && (site->strideX == 0) != (site->strideY == 0);
                             });
    if (!walksMatrix && bytes <= comfortableLocalBytes && analysed.traceProblem.isEmpty())
        return Text::tr("Let the work-group copy what it needs of %1, which is %2, into %3. Wait at a barrier, and "
                        "then read from there.")
            .arg(arrays, bytesText(std::llround(bytes)), memory);
    return Text::
        tr("Tile the loop. Give each array %2 of %3. In each round, let every work item copy one element of %1 there. "
           "Wait at a barrier, run that part of the loop from the tiles, and wait at another.")
            .arg(arrays, memory, kernel.localSize);
}

std::optional<KernelAdvice> sharedReadsAdvice(const KernelProfile& kernel)
{
    if (reusesRegisters(kernel))
        return {};
    Cause cause;
    for (const TracedSite* site : kernel.sites) {
        if (!isWorthKeeping(kernel, *site))
            continue;
        const double repeats = 1 - ratio(site->groupAddresses, laneRunsOf(readsOfArray(kernel, *site)));
        cause.add(*site, kernel.shareOf(&Costs::global, repeats * cyclesBeyondLocal(kernel, *site)));
    }
    if (!cause.worst)
        return {};
    const double reuse = ratio(laneRunsOf(readsOfArray(kernel, *cause.worst)), cause.worst->groupAddresses);
    const QString evidence =
        Text::tr("In %1, a traced work-group reads each element %2 times from global memory, at %3.")
            .arg(kernelName(kernel), factorText(reuse), sitesText(kernel, cause));
    return {{label("Data read again"), cause.line(), evidence, stagingChange(kernel, cause), cause.share}};
}

/// Finds a sum that a loop keeps in global memory. A compiler must store it in each round, unless nothing aliases it.
std::optional<KernelAdvice> accumulatorAdvice(const KernelProfile& kernel)
{
    Cause cause;
    for (const TracedSite* site : kernel.sites) {
        if (site->kind == wire::SiteKind::GlobalWrite && staysInPlace(kernel, *site))
            cause.add(*site, kernel.shareOf(&Costs::global, globalCycles(kernel, *site)));
    }
    if (cause.share < leastSavedShare)
        return {};
    const QRegularExpression unaliased(R"(restrict\w*\s+)" + QRegularExpression::escape(cause.worst->name) + R"(\b)");
    if (!kernel.isSycl && scopeOf(kernel, cause.line()).contains(unaliased))
        return {};
    const double updates = runsOfEachItem(kernel, cause.worst->laneRuns);
    return {{label("Data read again"), cause.line(),
             Text::tr("In %1, a traced work item updates the same global element %2 times, at %3.")
                 .arg(kernelName(kernel), factorText(updates), sitesText(kernel, cause)),
             Text::tr("Keep that value in a private variable, and write it to %1 once, after the loop.")
                 .arg(arraysText(kernel, cause)),
             cause.share * (1 - 1 / updates)}};
}

} // namespace

std::vector<KernelAdvice> repeatedReads(const KernelProfile& kernel)
{
    if (!kernel.isForGpu())
        return {};
    std::vector<KernelAdvice> all;
    for (const std::optional<KernelAdvice>& advice : {sharedReadsAdvice(kernel), accumulatorAdvice(kernel)}) {
        if (advice)
            all.push_back(*advice);
    }
    return all;
}

} // namespace queuescope::advice
