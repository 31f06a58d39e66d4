// This rule finds branches and loops that keep many lanes of a SIMD group idle.
#include "model/advice/kernels/cost_model.h"
#include "model/advice/kernels/kernel_rule.h"
#include "model/advice/kernels/kernel_source.h"

namespace queuescope::advice {

namespace {

enum class Split { Guard, OneItem, ById, ByData };

/// Returns the names whose values follow from a work item's id alone. With `mustRise`, they also rise with the id.
QSet<QString> namesOfIds(const QString& scope, bool mustRise)
{
    static const QRegularExpression assignment(R"((?<![\w.>])(\w+)\s*=(?!=)([^;,]*))");
    static const QRegularExpression usesData(R"(\[|\b(?!get_)\w+\s*\()");
    static const QRegularExpression wraps("[%&^]");
    QSet<QString> names{"get_global_id", "get_local_id", "get_local_linear_id", "get_sub_group_local_id"};
    for (const QRegularExpressionMatch& match : assignment.globalMatch(scope)) {
        const QString value = match.captured(2);
        if (mentions(value, names) && !value.contains(usesData) && !(mustRise && value.contains(wraps)))
            names.insert(match.captured(1));
    }
    return names;
}

/// A branch that splits few SIMD groups lies at the edge of some region, and no order of the work avoids that.
bool isAtEdge(const TracedSite& site)
{
    return site.kind == wire::SiteKind::Branch && ratio(site.splits, site.groupRuns) < 0.3;
}

/// Returns true if the branch lets only the first work item in, for a stretch that is worth sharing out.
bool leavesWorkToOneItem(const KernelProfile& kernel, const TracedSite& site)
{
    constexpr double leastSteps = 64;
    static const QRegularExpression isFirst(R"(^[\s(]*\w+(\s*\(0\))?\s*==\s*0[\s)]*$)");
    return site.text.contains(isFirst) && ratio(site.idleRuns, site.splits * (kernel.width - 1)) >= leastSteps;
}

/// A guard compares an id with a bound. Its active lanes are side by side already, as in the tail of a reduction.
Split splitOf(const KernelProfile& kernel, const TracedSite& site)
{
    static const QRegularExpression scatters(R"([%^]|(?<!&)&(?!&))");
    const QString condition = site.text.isEmpty() ? codeOf(kernel, {site.file, site.line}) : site.text;
    const QString scope = scopeOf(kernel, {site.file, site.line});
    if (condition.contains('[') || !mentions(condition, namesOfIds(scope, false)))
        return Split::ByData;
    if (condition.contains(scatters) || !mentions(condition, namesOfIds(scope, true)))
        return Split::ById;
    return leavesWorkToOneItem(kernel, site) ? Split::OneItem : Split::Guard;
}

/// Returns the share of the kernel's time that idle lanes take. They ask nothing of global memory.
double idleShareOf(const KernelProfile& kernel)
{
    // Lanes that a small work-group leaves empty are not idle because of a branch.
    double fullest = 0;
    for (const auto& [place, line] : kernel.lines)
        fullest = std::max(fullest, line.sites.empty() ? 0 : line.utilization);
    double share = 0;
    for (const auto& [place, line] : kernel.lines)
        share += (line.shares.arithmetic + line.shares.local) * std::max(0.0, 1 - ratio(line.utilization, fullest));
    return share;
}

QString divergenceChange(const KernelProfile& kernel, const TracedSite& site, Split split)
{
    if (split == Split::OneItem)
        return Text::tr("One work item does a long stretch alone. Share it among the work-group. For a sum, use a tree "
                        "reduction, in which half as many work items add two elements in each round.");
    if (split == Split::ById && site.kind != wire::SiteKind::Loop)
        return Text::tr("The condition depends on the work item's id. Renumber the work so that each %1 neighbouring "
                        "work items go the same way: test id < count rather than a remainder or a bit of the id.")
            .arg(kernel.width);
    if (site.kind == wire::SiteKind::Loop)
        return Text::tr("A SIMD group loops until its last work item is done. Sort the work by its number of rounds, "
                        "or let a work item that is done take the next piece inside the same loop. The estimate leaves "
                        "out the cost of that.");
    return Text::tr("A SIMD group runs both sides. Sort or split the work by that condition, so that each %1 "
                    "neighbouring work items go the same way, and move what both sides do out of the branch. The "
                    "estimate leaves out the cost of sorting.")
        .arg(kernel.width);
}

} // namespace

std::vector<KernelAdvice> divergence(const KernelProfile& kernel)
{
    if (!kernel.isForGpu())
        return {};
    std::int64_t idleRuns = 0;
    for (const TracedSite* site : kernel.sites)
        idleRuns += site->idleRuns;
    const double idleShare = idleShareOf(kernel);
    std::map<QString, Cause> conditions;
    for (const TracedSite* site : kernel.sites) {
        if (site->idleRuns > 0 && (!isAtEdge(*site) || leavesWorkToOneItem(kernel, *site)))
            conditions[site->text.isEmpty() ? QString::number(site->line) : site->text].add(
                *site, idleShare * ratio(site->idleRuns, idleRuns));
    }
    std::vector<KernelAdvice> advice;
    for (const auto& [text, cause] : conditions) {
        const TracedSite& site = *cause.worst;
        const double idleSteps = ratio(site.idleRuns, idleRuns + laneRunsOf(kernel.sites));
        if (cause.share < leastSavedShare || idleSteps < leastSavedShare / 2)
            continue;
        const Split split = splitOf(kernel, site);
        if (split == Split::Guard || (isAtEdge(site) && split != Split::OneItem))
            continue;
        const QString evidence =
            Text::tr("In %1, the lanes of a SIMD group go different ways at %2. By the model, that leaves lanes idle "
                     "for %3 of the kernel's steps.")
                .arg(kernelName(kernel), sitesText(kernel, cause), percentText(idleSteps));
        advice.push_back(
            {label("Divergence"), cause.line(), evidence, divergenceChange(kernel, site, split), cause.share});
    }
    return advice;
}

} // namespace queuescope::advice
