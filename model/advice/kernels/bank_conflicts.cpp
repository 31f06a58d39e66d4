// This rule finds strides that send the lanes of a SIMD group to few banks of local memory.
#include "model/advice/kernels/cost_model.h"
#include "model/advice/kernels/kernel_rule.h"
#include "model/advice/kernels/kernel_source.h"

namespace queuescope::advice {

namespace {

/// A wider stride that never changes is that of a tile's rows.
constexpr std::int64_t shortestRow = 8;

/// Returns true if one stride accounts for the conflicts. Those of scattered addresses cannot be helped.
bool hasConflictingStride(const TracedSite& site)
{
    // In a tree reduction the stride doubles at each step, so the first holds for only half of the accesses.
    const std::int64_t elements = std::abs(site.strideX) / std::max(site.bytes, wire::bankBytes);
    return ratio(site.cost, site.leastCost) >= 1.9 && site.strideXPercent >= 33 && elements > 0 && elements % 2 == 0;
}

bool goesDownColumn(const TracedSite& site)
{
    return site.strideXPercent >= 75 && std::abs(site.strideX) >= shortestRow * site.bytes;
}

/// Returns the array's declaration with one more column, or an empty text if it is not declared with two dimensions.
QString paddedDeclaration(const KernelProfile& kernel, const Cause& cause)
{
    const QString& name = cause.worst->name;
    const QRegularExpression declaration(R"(local\b[^;(){}]*?\b)" + QRegularExpression::escape(name) +
                                         R"(\s*((?:\[[^\]]+\]\s*)+)\[([^\]]+)\])");
    const QRegularExpressionMatch match = declaration.match(scopeOf(kernel, cause.line()));
    if (name.isEmpty() || !match.hasMatch())
        return {};
    const QString columns = match.captured(2).simplified();
    const int number = columns.toInt();
    return QString("%1%2[%3]")
        .arg(name, match.captured(1).simplified(), number > 0 ? QString::number(number + 1) : columns + " + 1");
}

QString paddingChange(const KernelProfile& kernel, const Cause& cause)
{
    if (const QString declaration = paddedDeclaration(kernel, cause); !declaration.isEmpty())
        return Text::tr("Declare %1. The spare column moves each row on by one bank.").arg(declaration);
    const std::int64_t columns = std::abs(cause.worst->strideX) / std::max<std::int64_t>(1, cause.worst->bytes);
    if (kernel.isSycl)
        return Text::tr("Give each row of the local_accessor %1 elements instead of %2. The spare one moves each row "
                        "on by one bank.")
            .arg(columns + 1)
            .arg(columns);
    return Text::tr("Give each row of %1 a spare element: index it as [row * %2 + column] instead of [row * %3 + "
                    "column], and make room for that.")
        .arg(arraysText(kernel, cause), QString::number(columns + 1), QString::number(columns));
}

QString denseChange(const KernelProfile& kernel, const Cause& cause)
{
    if (cause.worst->strideXPercent >= 75)
        return Text::tr("Let neighbouring work items use neighbouring elements of %1, for instance with an array for "
                        "each field.")
            .arg(arraysText(kernel, cause));
    return Text::tr("Let neighbouring work items use neighbouring elements of %1. In a reduction, halve the step each "
                    "round, and let each work item i below the step add element i + step to element i.")
        .arg(arraysText(kernel, cause));
}

} // namespace

std::vector<KernelAdvice> bankConflicts(const KernelProfile& kernel)
{
    if (!kernel.isForGpu())
        return {};
    std::map<QString, Cause> arrays;
    for (const TracedSite* site : kernel.sitesOf(wire::isLocalAccess)) {
        // A compiler takes a read out of a loop that does not change its address.
        const bool isHoisted = site->kind == wire::SiteKind::LocalRead && staysInPlace(kernel, *site);
        if (hasConflictingStride(*site) && !isHoisted)
            arrays[site->name].add(*site, kernel.shareOf(&Costs::local, wastedCycles(kernel, *site)));
    }
    std::vector<KernelAdvice> advice;
    for (const auto& [name, cause] : arrays) {
        const double passes = cause.patterns(kernel).bankConflicts().value_or(1);
        QString evidence =
            Text::tr("In %1, the model finds %2-way bank conflicts for %3. Neighbouring work items are most often %4 "
                     "apart, and the banks repeat every 128 bytes.")
                .arg(kernelName(kernel), factorText(passes), sitesText(kernel, cause),
                     bytesText(std::abs(cause.worst->strideX)));
        const auto differs = [passes](const TracedSite* site) {
            return std::abs(ratio(site->cost, site->leastCost) - passes) >= 1;
        };
        if (std::ranges::any_of(cause.sites, differs))
            evidence += ' ' + Text::tr("The number of ways is the mean of those accesses.");
        advice.push_back({label("Bank conflicts"), cause.line(), evidence,
                          goesDownColumn(*cause.worst) ? paddingChange(kernel, cause) : denseChange(kernel, cause),
                          cause.share});
    }
    return advice;
}

} // namespace queuescope::advice
