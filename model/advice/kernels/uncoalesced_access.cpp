// This rule finds global accesses whose neighbouring work items are far apart in memory, and tells from the strides
// why.
#include "model/advice/kernels/cost_model.h"
#include "model/advice/kernels/group_sizes.h"
#include "model/advice/kernels/kernel_rule.h"
#include "model/totals/line_patterns.h"

namespace queuescope::advice {

namespace {

enum class Layout {
    NarrowGroups,
    SwappedIds,
    Transpose,
    Crossed,
    OwnRows,
    RaggedRows,
    Vectors,
    Structures,
    Strided,
    Scattered
};

/// A wider stride is taken for that of a matrix's rows.
constexpr std::int64_t largestStructure = 256;
constexpr std::int64_t widestAccess = 16;
/// No change makes scattered addresses quite dense, so they must waste more than others to be worth advice.
constexpr double leastScatteredShare = 0.25;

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

/// Returns true if each work item uses all the bytes up to its neighbour's, and one vector could hold them.
bool fillsVector(const KernelProfile& kernel, const TracedSite& site)
{
    QSet<QString> elements;
    for (const TracedSite* other : kernel.sites) {
        if (other->kind == site.kind && other->name == site.name && other->strideX == site.strideX)
            elements.insert(other->text);
    }
    const std::int64_t stride = std::abs(site.strideX);
    return stride > 0 && widestAccess % stride == 0 && elements.size() * site.bytes >= stride;
}

/// Returns true if the kernel writes what the site reads along a row, or the other way round.
bool crossesDenseAccess(const KernelProfile& kernel, const TracedSite& site)
{
    return std::ranges::any_of(kernel.sitesOf(wire::isGlobalAccess), [&](const TracedSite* other) {
        return other->kind != site.kind && strideOf(*other) == other->bytes && 2 * other->laneRuns >= site.laneRuns;
    });
}

/// Returns the layout of an access whose neighbouring work items keep no regular distance.
std::optional<Layout> irregularLayoutOf(const KernelProfile& kernel, const TracedSite& site, bool walksOn)
{
    if (site.strideXPercent == 0 || staysInPlace(kernel, site))
        return std::nullopt;
    if (!walksOn)
        return Layout::Scattered;
    const bool sharesRows = site.strideXPercent >= 50;
    return sharesRows ? std::nullopt : std::optional(Layout::RaggedRows);
}

/// Returns nothing if no change of the layout would help.
std::optional<Layout> layoutOf(const KernelProfile& kernel, const TracedSite& site, bool canSwap)
{
    const std::optional<std::int64_t> stride = strideOf(site);
    const bool walksOn = site.strideInLoopPercent >= 50 && site.strideInLoop != 0 && isDense(site.strideInLoop, site);
    const bool hasNarrowGroups = sideOf(kernel.localSize, 0) * site.bytes < wire::sectorBytes &&
                                 sideOf(kernel.localSize, 1) > 1 && sideOf(kernel.task.globalSize, 0) >= kernel.width;
    if (hasNarrowGroups && (site.strideXPercent == 0 || (stride && isDense(*stride, site))))
        return site.strideYPercent >= 50 ? std::optional(Layout::NarrowGroups) : std::nullopt;
    if (!stride)
        return irregularLayoutOf(kernel, site, walksOn);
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
    if (std::abs(*stride) <= largestStructure)
        return fillsVector(kernel, site) ? Layout::Vectors : Layout::Structures;
    return crossesDenseAccess(kernel, site) ? Layout::Crossed : Layout::Strided;
}

QString transposeChange(const KernelProfile& kernel, const Cause& cause)
{
    // A row of a smaller tile is too short to coalesce.
    constexpr std::int64_t leastSide = 16;
    const bool isSquare = sideOf(kernel.localSize, 0) == sideOf(kernel.localSize, 1);
    const QString side = QString::number(std::max(leastSide, isSquare ? sideOf(kernel.localSize, 0) : 0));
    const QString tile = kernel.isSycl ? Text::tr("a local_accessor of %1 x %1").arg(side)
                                       : Text::tr("a __local array tile[%1][%1]").arg(side);
    return Text::tr("This is a transpose, so stage a tile in local memory. With work-groups of %1 x %1, copy rows into "
                    "%2, wait at a barrier, and take the tile's columns out. Then %3 is used along its rows too. The "
                    "estimate supposes a tile without bank conflicts, so analyse it again.")
        .arg(side, tile, arraysText(kernel, cause));
}

QString scatteredChange(const KernelProfile& kernel, const Cause& cause)
{
    QStringList sentences{Text::tr("Sort or bucket the indices into %1, so that neighbouring work items use the same "
                                   "32-byte sectors.")
                              .arg(arraysText(kernel, cause))};
    if (cause.worst->kind == wire::SiteKind::GlobalRead)
        sentences << Text::tr("If it is a small table, copy it to local memory instead.");
    sentences << Text::tr("The estimate is the most that this could save.");
    return sentences.join(' ');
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
    const QString arrays = arraysText(kernel, cause);
    switch (layout) {
    case Layout::NarrowGroups: return groupSizeChange(kernel);
    case Layout::SwappedIds:
        return kernel.isSycl ? Text::tr("Swap the last two indices of the id, and the sides of the range with them. In "
                                        "SYCL the last index changes fastest, so neighbours will then use the same or "
                                        "neighbouring elements of %1.")
                                   .arg(arrays)
                             : Text::tr("Swap get_global_id(0) and get_global_id(1), and the sides of the work size "
                                        "with them, so that neighbours use the same or neighbouring elements of %1.")
                                   .arg(arrays);
    case Layout::Transpose: return transposeChange(kernel, cause);
    case Layout::Crossed:
        return Text::tr(
                   "Neighbouring work items go down a column of %1, but along a row of another array, so another "
                   "order of the ids would only move the fault. If this is a transpose, copy rows into a tile in "
                   "local memory, wait at a barrier, and take the tile's columns out. Otherwise store %1 transposed.")
            .arg(arrays);
    case Layout::Vectors:
        return Text::tr(
                   "Each work item uses %2 of %1 in several small accesses. Make them one access of a vector type.")
            .arg(arrays, stridesText(cause));
    case Layout::OwnRows:
        return Text::tr("Each work item walks its own row of %1. Interleave the rows, so that element k of row i is at "
                        "[k * rows + i]. If the layout must stay, let neighbouring work items share a row. "
                        "If the elements are independent, a loop that steps by the global size does that.")
            .arg(arrays);
    case Layout::RaggedRows:
        return Text::tr("Each work item walks its own stretch of %1. Let %2 neighbouring work items share a stretch, "
                        "in steps of %2 elements, and combine their results in local memory.")
            .arg(arrays, QString::number(kernel.width));
    case Layout::Structures:
        return Text::tr("The data in %1 is laid out as an array of structures of %2. Keep each field in an array of "
                        "its own, so that neighbouring work items use neighbouring elements.")
            .arg(arrays, stridesText(cause));
    case Layout::Scattered: return scatteredChange(kernel, cause);
    case Layout::Strided: break;
    }
    return Text::tr("Neighbouring work items go down a column of %1. Let them go along a row, or store it transposed.")
        .arg(arrays);
}

QString accessEvidence(Layout layout, const KernelProfile& kernel, const Cause& cause)
{
    QString text = Text::tr("In %1, the modelled access efficiency is %2 for %3.")
                       .arg(kernelName(kernel), percentText(cause.patterns(kernel).accessEfficiency().value_or(1)),
                            sitesText(kernel, cause));
    if (layout == Layout::NarrowGroups)
        return text + ' ' + Text::tr("A work-group of %1 is too narrow to use whole sectors.").arg(kernel.localSize);
    if (layout == Layout::Scattered)
        return text + ' ' + Text::tr("The addresses of neighbouring work items are scattered.");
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
    // Wider work-groups alone would make the other side of a transpose worse.
    if (causes.contains(Layout::Transpose) || causes.contains(Layout::Crossed))
        causes.erase(Layout::NarrowGroups);
    if (causes.contains(Layout::Scattered) && causes[Layout::Scattered].share < leastScatteredShare)
        causes.erase(Layout::Scattered);
    std::vector<KernelAdvice> advice;
    for (const auto& [layout, cause] : causes)
        advice.push_back({label("Uncoalesced access"), cause.line(), accessEvidence(layout, kernel, cause),
                          changeFor(layout, kernel, cause), cause.share});
    return advice;
}

} // namespace queuescope::advice
