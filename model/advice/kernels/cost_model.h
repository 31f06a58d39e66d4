// A rough model of the cycles that a GPU's core spends on a kernel. docs/kernel-advice.md gives its reasons.
// Only ratios of its figures are used. All cycles are those of the launches that were counted.
#pragma once

#include "model/advice/kernels/kernel_profile.h"

namespace queuescope::advice {

[[nodiscard]] Costs cyclesOf(const KernelProfile& kernel, const SourceLine& place);

/// Returns true if addresses that far apart are the same element, or neighbours.
[[nodiscard]] bool isDense(std::int64_t stride, const TracedSite& site);
/// Returns the mean for each traced work item.
[[nodiscard]] double runsOfEachItem(const KernelProfile& kernel, std::int64_t laneRuns);
/// Returns true if a work item makes the access again and again at one address.
[[nodiscard]] bool staysInPlace(const KernelProfile& kernel, const TracedSite& site);
[[nodiscard]] double globalCycles(const KernelProfile& kernel, const TracedSite& site);
/// Returns the cycles that a global or local access takes beyond those of the same access without conflicts or gaps.
[[nodiscard]] double wastedCycles(const KernelProfile& kernel, const TracedSite& site);
/// Returns the cycles that a global read takes beyond those of the same read from local memory.
[[nodiscard]] double cyclesBeyondLocal(const KernelProfile& kernel, const TracedSite& site);
[[nodiscard]] double atomicCycles(const KernelProfile& kernel, const TracedSite& site, wire::SiteKind kind);
/// Returns the reads of the site's array, or only the site if its array has no name.
[[nodiscard]] Sites readsOfArray(const KernelProfile& kernel, const TracedSite& site);
[[nodiscard]] std::int64_t laneRunsOf(const Sites& sites);

/// Describes a built-in that has a native_ form. Its costs are in instructions.
struct CostlyBuiltIn {
    const char* name;
    const char* nativeName; ///< It is null for a power that a few multiplications can replace.
    double cost;
    double nativeCost;
};

struct BuiltInUse {
    const CostlyBuiltIn* builtIn;
    double calls;
    bool isDouble;
};

[[nodiscard]] std::vector<BuiltInUse> costlyBuiltInsOf(const KernelProfile& kernel, const SourceLine& place);

/// Returns how many times slower double precision is than single precision.
[[nodiscard]] double doubleSlowdown(const KernelProfile& kernel);
/// Returns the instructions that the line would lose if it computed in single precision.
[[nodiscard]] double instructionsForDoubles(const KernelProfile& kernel, const SourceLine& place);
/// Returns the share of the kernel's time that so many of the line's instructions take.
[[nodiscard]] double shareOfInstructions(const KernelProfile& kernel, const ProfiledLine& line, double instructions);

} // namespace queuescope::advice
