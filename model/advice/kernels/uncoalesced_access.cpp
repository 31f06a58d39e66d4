// This rule finds global accesses whose neighbouring work items are far apart in memory, and tells from the strides
// why.
#include "model/advice/kernels/cost_model.h"
#include "model/advice/kernels/group_sizes.h"
#include "model/advice/kernels/kernel_rule.h"
#include "model/totals/line_patterns.h"

namespace queuescope::advice {

namespace {

enum class Layout { NarrowGroups, SwappedIds, Transpose, OwnRows, RaggedRows, Structures, Strided };

/// A wider stride is taken for that of a matrix's rows.
constexpr std::int64_t largestStructure = 256;

/// Returns the stride for the next work item in dimension 1, if the launch has one and the stride is regular.
std::optional<std::int64_t> strideInDimension1(const KernelProfile& kernel, const TracedSite& site)
{
    const std::int64_t rows = sideOf(kernel.task.globalSize, 1);
    if (site.strideYPercent >= 50)
        return site.strideY;
    const std::optional<std::int64_t> stride = strideOf(site);
    if (rows == 1 || sideOf(kernel.localSize, 1) > 1 || !stride)
        return std::nullopt;
    // A work-group of one row does not show it. But a matrix is dense in one dimension, and not in the other.
    if (*stride != 0 && isDense(*stride, site))
        return *stride * sideOf(kernel.task.globalSize, 0);
    const bool isInLoop = site.strideInLoopPercent > 0;
    if (*stride == 0 || std::abs(*stride) > largestStructure)
        return isInLoop ? 0 : site.bytes;
    return std::nullopt;
}

/// Returns true if swapping dimensions 0 and 1 would fix many more accesses than it would spoil.
bool swappingHelps(const KernelProfile& kernel)
{
    double fixed = 0;
    double spoilt = 0;
    for (const TracedSite* site : kernel.sitesOf(wire::isGlobalAccess)) {
        const std::optional<std::int64_t> before = strideOf(*site);
        const std::optional<std::int64_t> after = strideInDimension1(kernel, *site);
        if (!before || !after || isDense(*before, *site) == isDense(*after, *site))
            continue;
        const double runs = kernel.lineOf(*site).siteScale * static_cast<double>(site->groupRuns);
        (isDense(*after, *site) ? fixed : spoilt) += runs;
    }
    return fixed > 2 * spoilt;
}

/// Returns nothing for scattered addresses, as no general change helps those.
std::optional<Layout> layoutOf(const KernelProfile& kernel, const TracedSite& site, bool canSwap)
{
    const std::optional<std::int64_t> stride = strideOf(site);
    const bool walksOn = site.strideInLoopPercent >= 50 && site.strideInLoop != 0 && isDense(site.strideInLoop, site);
    const bool hasNarrowGroups = sideOf(kernel.localSize, 0) * site.bytes < wire::sectorBytes &&
                                 sideOf(kernel.localSize, 1) > 1 && sideOf(kernel.task.globalSize, 0) >= kernel.width;
    if (hasNarrowGroups && (site.strideXPercent == 0 || (stride && isDense(*stride, site))))
        return site.strideYPercent >= 50 ? std::optional(Layout::NarrowGroups) : std::nullopt;
    if (!stride)
        return walksOn && site.strideXPercent > 0 ? std::optional(Layout::RaggedRows) : std::nullopt;
    constexpr std::int64_t widestAccess = 16;
    if (isDense(*stride, site))
        return *stride != 0 && site.bytes > widestAccess ? std::optional(Layout::Structures) : std::nullopt;
    const std::optional<std::int64_t> across = strideInDimension1(kernel, site);
    if (across && isDense(*across, site) && canSwap)
        return Layout::SwappedIds;
    if (staysInPlace(kernel, site)) // It belongs in a register, whatever its layout.
        return std::nullopt;
    if (across && isDense(*across, site) && *across != 0)
        return Layout::Transpose;
    if (walksOn)
        return Layout::OwnRows;
    return std::abs(*stride) <= largestStructure ? Layout::Structures : Layout::Strided;
}

QString transposeChange(const KernelProfile& kernel, const Cause& cause)
{
    const bool isSquare = sideOf(kernel.localSize, 0) == sideOf(kernel.localSize, 1);
    const QString side = QString::number(isSquare ? sideOf(kernel.localSize, 0) : 16);
    const QString tile = kernel.isSycl ? Text::tr("a local_accessor of %1 x %1").arg(side)
                                       : Text::tr("a __local array tile[%1][%1]").arg(side);
    return Text::tr("This is a transpose, so stage a tile in local memory. With work-groups of %1 x %1, copy rows into "
                    "%2, wait at a barrier, and take the tile's columns out. Then %3 is used along its rows too. The "
                    "estimate supposes a tile without bank conflicts, so analyse it again.")
        .arg(side, tile, arraysText(cause.sites));
}

QString stridesText(const Cause& cause)
{
    QStringList strides;
    for (const TracedSite* site : cause.sites)
        strides << bytesText(std::abs(site->strideX));
    return listText(strides);
}

QString changeFor(Layout layout, const KernelProfile& kernel, const Cause& cause)
{
    const QString arrays = arraysText(cause.sites);
    switch (layout) {
    case Layout::NarrowGroups: return groupSizeChange(kernel);
    case Layout::SwappedIds:
        return kernel.isSycl ? Text::tr("Swap the last two indices of the id, and the sides of the range with them. In "
                                        "SYCL the last index changes fastest, so it should run along the rows of %1.")
                                   .arg(arrays)
                             : Text::tr("Swap get_global_id(0) and get_global_id(1), and the sides of the work size "
                                        "with them, so that dimension 0 runs along the rows of %1.")
                                   .arg(arrays);
    case Layout::Transpose: return transposeChange(kernel, cause);
    case Layout::OwnRows:
        return Text::tr("Each work item walks its own row of %1. Interleave the rows, so that element k of row i is at "
                        "[k * rows + i]. If the layout must stay, let neighbouring work items share a row.")
            .arg(arrays);
    case Layout::RaggedRows:
        return Text::tr("Each work item walks its own stretch of %1. Let %2 neighbouring work items share a stretch, "
                        "each taking every %2th element, and combine their results in local memory.")
            .arg(arrays, QString::number(kernel.width));
    case Layout::Structures:
        return Text::tr("The data in %1 is laid out as an array of structures of %2. Keep each field in an array of "
                        "its own, so that neighbouring work items use neighbouring elements.")
            .arg(arrays, stridesText(cause));
    case Layout::Strided: break;
    }
    return Text::tr("Neighbouring work items go down a column of %1. Let them go along a row, or store it transposed.")
        .arg(arrays);
}

QString accessEvidence(Layout layout, const KernelProfile& kernel, const Cause& cause)
{
    QString text = Text::tr("In %1, the modelled access efficiency is %2 for %3.")
                       .arg(kernelName(kernel), percentText(ratio(1, cause.costFactor())), sitesText(kernel, cause));
    if (layout == Layout::NarrowGroups)
        return text + ' ' + Text::tr("A work-group of %1 is too narrow to use whole sectors.").arg(kernel.localSize);
    if (const std::optional<std::int64_t> stride = strideOf(*cause.worst); stride && !isDense(*stride, *cause.worst))
        text += ' ' + Text::tr("Neighbouring work items are %1 apart, and use %2 each.")
                          .arg(bytesText(std::abs(*stride)), bytesText(cause.worst->bytes));
    return text;
}

} // namespace

std::vector<KernelAdvice> uncoalescedAccess(const KernelProfile& kernel)
{
    if (!kernel.isForGpu())
        return {};
    const bool canSwap = swappingHelps(kernel);
    std::map<Layout, Cause> causes;
    for (const TracedSite* site : kernel.sitesOf(wire::isGlobalAccess)) {
        // A misaligned row touches under twice its sectors. A read may touch twice, as the cache then has the other
        // half.
        if (ratio(site->cost, site->leastCost) < (site->kind == wire::SiteKind::GlobalRead ? 2.1 : 1.9))
            continue;
        if (const std::optional<Layout> layout = layoutOf(kernel, *site, canSwap))
            causes[*layout].add(*site, kernel.shareOf(&Costs::global, wastedCycles(kernel, *site)));
    }
    std::vector<KernelAdvice> advice;
    for (const auto& [layout, cause] : causes)
        advice.push_back({label("Uncoalesced access"), cause.line(), accessEvidence(layout, kernel, cause),
                          changeFor(layout, kernel, cause), cause.share});
    return advice;
}

} // namespace queuescope::advice
