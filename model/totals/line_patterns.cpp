#include "model/totals/line_patterns.h"

#include "model/totals/device_lines.h"

#include <cmath>

namespace queuescope {

namespace {

void addSites(const Catalogue& catalogue, const std::set<Id<AnalysedKernel>>& kernels, LinePatterns& lines)
{
    for (const TracedSite& site : catalogue.tracedSites) {
        if (kernels.contains(site.kernel))
            lines[{site.file, site.line}].add(site, catalogue);
    }
}

Value shareOr(std::optional<double> share, Label reason)
{
    return share ? Value(Quantity{std::llround(*share * 1e6), Unit::PartsPerMillion}) : Blank{reason};
}

Value factorOr(std::optional<double> factor, Label reason)
{
    return factor ? Value(Quantity{std::llround(*factor * 1e3), Unit::Thousandths}) : Blank{reason};
}

Value strideValue(const Patterns& patterns)
{
    const TracedSite* site = patterns.worstAccess();
    if (!site)
        return Blank{label("It has no traced access to global or local memory.")};
    if (site->strideXPercent == 0)
        return Blank{label("No neighbouring work items made the access together.")};
    return orBlank(strideOf(*site), Unit::Count, label("Its addresses are scattered."));
}

} // namespace

void Patterns::add(const TracedSite& site, const Catalogue& catalogue)
{
    m_sites.push_back(&site);
    m_activeLanes += static_cast<double>(site.laneRuns);
    m_width = catalogue.analysedKernels[site.kernel].modelledWidth;
    m_allLanes += static_cast<double>(site.groupRuns) * static_cast<double>(m_width);
}

std::optional<double> Patterns::costFactor(bool (*isOfKind)(wire::SiteKind)) const
{
    double cost = 0;
    double least = 0;
    for (const TracedSite* site : m_sites) {
        if (isOfKind(site->kind)) {
            cost += static_cast<double>(site->cost);
            least += static_cast<double>(site->leastCost);
        }
    }
    return least > 0 ? std::optional(cost / least) : std::nullopt;
}

std::optional<double> Patterns::accessEfficiency() const
{
    const std::optional<double> factor = costFactor(wire::isGlobalAccess);
    return factor ? std::optional(1 / *factor) : std::nullopt;
}

std::optional<double> Patterns::bankConflicts() const
{
    return costFactor(wire::isLocalAccess);
}

std::optional<double> Patterns::laneUtilization() const
{
    return m_allLanes > 0 ? std::optional(m_activeLanes / m_allLanes) : std::nullopt;
}

std::optional<double> Patterns::atomicContention() const
{
    return costFactor(wire::isAtomic);
}

const TracedSite* Patterns::worstAccess() const
{
    const auto rank = [](const TracedSite& site) {
        return std::tuple(site.cost - site.leastCost, wire::isGlobalAccess(site.kind), site.strideX != 0, site.cost);
    };
    const TracedSite* worst = nullptr;
    for (const TracedSite* site : m_sites) {
        const bool isAccess = wire::isGlobalAccess(site->kind) || wire::isLocalAccess(site->kind);
        if (isAccess && (!worst || rank(*site) > rank(*worst)))
            worst = site;
    }
    return worst;
}

LinePatterns linePatternsOf(const Query& query)
{
    const Catalogue& catalogue = query.catalogue();
    if (catalogue.tracedSites.empty())
        return {};
    std::set<Id<AnalysedKernel>> kernels;
    for (const auto& entry : analysedTimesOf(query))
        kernels.insert(entry.first);
    LinePatterns lines;
    addSites(catalogue, kernels, lines);
    return lines;
}

LinePatterns linePatternsOf(const Catalogue& catalogue, Id<AnalysedKernel> kernel)
{
    LinePatterns lines;
    addSites(catalogue, {kernel}, lines);
    return lines;
}

Patterns patternsOf(const Catalogue& catalogue, Id<AnalysedKernel> kernel)
{
    Patterns patterns;
    for (const TracedSite& site : catalogue.tracedSites) {
        if (site.kernel == kernel)
            patterns.add(site, catalogue);
    }
    return patterns;
}

std::optional<std::int64_t> strideOf(const TracedSite& site)
{
    // Where a few neighbours share each address, 0 is the commonest stride, but the jumps between them set the cost.
    const bool hidesJumps = site.strideX == 0 && site.strideXPercent < 95 && site.cost > 2 * site.leastCost;
    return site.strideXPercent >= 50 && !hidesJumps ? std::optional(site.strideX) : std::nullopt;
}

const std::vector<PatternColumn>& patternColumns()
{
    static const std::vector<PatternColumn> columns{
        {{label("Access Efficiency"), ColumnStyle::Number,
          label("Modelled: the fewest 32-byte sectors that could hold what a SIMD group asks of global memory, over "
                "those that it touches.")},
         label("Access"),
         [](const Patterns& patterns) {
             return shareOr(patterns.accessEfficiency(), label("It has no traced access to global memory."));
         },
         [](const Patterns& patterns) { return 1 - patterns.accessEfficiency().value_or(1); }},
        {{label("Access Stride"), ColumnStyle::Number,
          label(
              "Modelled: the bytes between the addresses of neighbouring work items, in the access that wastes most.")},
         label("Stride"),
         strideValue},
        {{label("Bank Conflicts"), ColumnStyle::Number,
          label("Modelled: the mean number of passes that an access to local memory needs, with 32 banks of 4 bytes. "
                "1 means no conflicts.")},
         label("Banks"),
         [](const Patterns& patterns) {
             return factorOr(patterns.bankConflicts(), label("It has no traced access to local memory."));
         },
         [](const Patterns& patterns) { return 1 - 1 / patterns.bankConflicts().value_or(1); }},
        {{label("Lane Utilization"), ColumnStyle::Number,
          label("Modelled: the mean share of a SIMD group's lanes that are active.")},
         label("Lanes"),
         [](const Patterns& patterns) {
             return shareOr(patterns.laneUtilization(), label("No traced work item reached it."));
         },
         [](const Patterns& patterns) { return 1 - patterns.laneUtilization().value_or(1); }},
        {{label("Atomic Contention"), ColumnStyle::Number,
          label("Modelled: the mean number of a SIMD group's lanes that meet at an atomic's busiest address. 1 means "
                "no contention.")},
         label("Contention"),
         [](const Patterns& patterns) {
             return factorOr(patterns.atomicContention(), label("It has no traced atomic."));
         },
         [](const Patterns& patterns) { return 1 - 1 / patterns.atomicContention().value_or(1); }}};
    return columns;
}

} // namespace queuescope
