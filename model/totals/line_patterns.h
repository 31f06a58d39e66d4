// Adds up, line by line, what the model of a SIMD device says about a kernel's accesses and branches.
#pragma once

#include "model/table/table.h"
#include "model/totals/line_costs.h"

namespace queuescope {

/// Holds the figures of some traced sites, such as those of a line or of a kernel. It refers to their catalogue.
class Patterns {
public:
    void add(const TracedSite& site, const Catalogue& catalogue);

    /// Each of these is empty if none of the sites is of that kind. The two shares are at most 1, and the others at
    /// least 1.
    [[nodiscard]] std::optional<double> accessEfficiency() const;
    [[nodiscard]] std::optional<double> bankConflicts() const;
    [[nodiscard]] std::optional<double> laneUtilization() const;
    [[nodiscard]] std::optional<double> atomicContention() const;
    /// Returns the global or local access that wastes most, or null if there is none.
    [[nodiscard]] const TracedSite* worstAccess() const;
    [[nodiscard]] const std::vector<const TracedSite*>& sites() const { return m_sites; }
    [[nodiscard]] std::int64_t width() const { return m_width; }

private:
    /// Returns the cost over the least cost, for the sites of those kinds.
    [[nodiscard]] std::optional<double> costFactor(bool (*isOfKind)(wire::SiteKind)) const;

    std::vector<const TracedSite*> m_sites;
    std::int64_t m_width = 0;
    double m_activeLanes = 0;
    double m_allLanes = 0;
};

using LinePatterns = std::map<SourceLine, Patterns>;

/// Covers the traced kernels that have launches which pass the filter. If `query.function` is set, it covers only the
/// kernel of that name.
[[nodiscard]] LinePatterns linePatternsOf(const Query& query);
[[nodiscard]] LinePatterns linePatternsOf(const Catalogue& catalogue, Id<AnalysedKernel> kernel);
[[nodiscard]] Patterns patternsOf(const Catalogue& catalogue, Id<AnalysedKernel> kernel);

/// Returns the bytes between the addresses of neighbouring work items, if most of them agree.
[[nodiscard]] std::optional<std::int64_t> strideOf(const TracedSite& site);

/// Describes one modelled column, which is the same in reports and beside the source.
struct PatternColumn {
    Column column;
    Label shortName;
    Value (*value)(const Patterns&);
    /// Returns the share of the work that is wasted, from 0 to 1. It is null for a figure that is neither good nor bad.
    double (*waste)(const Patterns&) = nullptr;
};

[[nodiscard]] const std::vector<PatternColumn>& patternColumns();

} // namespace queuescope
