// This rule finds atomics at which many work items meet, although a work-group could combine their values first.
#include "model/advice/kernels/cost_model.h"
#include "model/advice/kernels/group_sizes.h"
#include "model/advice/kernels/kernel_rule.h"
#include "model/totals/occupancy.h"

namespace queuescope::advice {

namespace {

/// Combining is worth its barriers if it replaces this many atomics by one.
constexpr double leastMeeting = 8;

/// In work-groups this small, work items can meet only those of other work-groups.
bool hasTinyGroups(const KernelProfile& kernel)
{
    return volumeOf(kernel.localSize) < leastMeeting && volumeOf(kernel.task.globalSize) >= goodGroupItems;
}

/// Returns the addresses that would be left to update once the values were combined, or nothing if few work items meet.
std::optional<std::int64_t> sharedAddressesOf(const KernelProfile& kernel, const TracedSite& site)
{
    // An address that only one work item uses is not contended, however often that one comes back.
    if (hasTinyGroups(kernel) && site.sampleAddresses > 0 && site.groupAddresses >= 2 * site.sampleAddresses)
        return site.sampleAddresses;
    if (ratio(site.laneRuns, site.groupAddresses) >= leastMeeting && site.itemAddresses >= 2 * site.groupAddresses)
        return site.groupAddresses;
    return std::nullopt;
}

double shareSavedByCombining(const KernelProfile& kernel, const TracedSite& site)
{
    const double now = atomicCycles(kernel, site, site.kind);
    if (site.kind == wire::SiteKind::LocalAtomic) {
        const bool isContended = kernel.isForGpu() && ratio(site.cost, site.groupRuns) >= leastMeeting;
        return isContended ? kernel.shareOf(&Costs::local, now * (1 - ratio(site.groupRuns, site.cost))) : 0;
    }
    const std::optional<std::int64_t> addresses = sharedAddressesOf(kernel, site);
    if (!addresses)
        return 0;
    const double after =
        now * ratio(*addresses, site.laneRuns) + atomicCycles(kernel, site, wire::SiteKind::LocalAtomic);
    return kernel.shareOf(&Costs::global, std::max(0.0, now - after));
}

QString atomicsChange(const KernelProfile& kernel, const Cause& cause, double addresses)
{
    const QString arrays = arraysText(kernel, cause);
    if (cause.worst->kind == wire::SiteKind::LocalAtomic)
        return Text::tr("Combine the values in a private variable first, or give the work-group several copies of %1, "
                        "chosen by the local id, and add those up at the end.")
            .arg(arrays);
    if (addresses >= 2)
        return Text::tr("Give each work-group its own copy of %1 in %2, and make the atomics there. After a barrier, "
                        "add each element to the global one once.")
            .arg(arrays, kernel.isSycl ? Text::tr("a local_accessor") : Text::tr("a __local array"));
    return Text::tr("Combine the work-group's values first, with %1, and let one work item make the atomic on %2.")
        .arg(kernel.isSycl ? "sycl::reduce_over_group" : Text::tr("a reduction in local memory"), arrays);
}

KernelAdvice adviceWithinGroups(const KernelProfile& kernel, const Cause& cause)
{
    const TracedSite& site = *cause.worst;
    const double addresses = ratio(site.groupAddresses, kernel.catalogue.analysedKernels[kernel.analysis].tracedGroups);
    const QString evidence =
        Text::tr("In %1, a work-group makes %2 atomics for each address that it uses, at %3. By the model, %4 lanes "
                 "of a SIMD group meet at the busiest one, and take turns.")
            .arg(kernelName(kernel), factorText(ratio(site.laneRuns, site.groupAddresses)), sitesText(kernel, cause),
                 factorText(cause.patterns(kernel).atomicContention().value_or(1)));
    return {label("Contended atomics"), cause.line(), evidence, atomicsChange(kernel, cause, addresses), cause.share};
}

KernelAdvice adviceAcrossGroups(const KernelProfile& kernel, const Cause& cause)
{
    const TracedSite& site = *cause.worst;
    const QString evidence =
        Text::tr("In %1, %2 of the %3 traced work-groups meet at each address, at %4. Work-groups of %5 are too small "
                 "to combine their values.")
            .arg(kernelName(kernel), factorText(ratio(site.groupAddresses, site.sampleAddresses)),
                 QString::number(kernel.catalogue.analysedKernels[kernel.analysis].tracedGroups),
                 sitesText(kernel, cause), kernel.localSize);
    const QString change = Text::tr("First use larger work-groups, such as %1.").arg(sizeToTry(kernel)) + ' ' +
                           atomicsChange(kernel, cause, static_cast<double>(site.sampleAddresses));
    return {label("Contended atomics"), cause.line(), evidence, change, cause.share};
}

} // namespace

std::vector<KernelAdvice> contendedAtomics(const KernelProfile& kernel)
{
    std::map<std::pair<wire::SiteKind, QString>, Cause> arrays;
    for (const TracedSite* site : kernel.sitesOf(wire::isAtomic)) {
        if (const double share = shareSavedByCombining(kernel, *site); share > 0)
            arrays[{site->kind, site->name}].add(*site, share);
    }
    std::vector<KernelAdvice> advice;
    for (const auto& [array, cause] : arrays) {
        const bool isAcrossGroups = hasTinyGroups(kernel) && array.first == wire::SiteKind::GlobalAtomic;
        advice.push_back(isAcrossGroups ? adviceAcrossGroups(kernel, cause) : adviceWithinGroups(kernel, cause));
    }
    return advice;
}

} // namespace queuescope::advice
