// What the model of a SIMD device says about one place in a kernel. A SIMD group is a warp, a wavefront or a sub-group:
// work items with consecutive local ids, each of which is a lane.
#pragma once

#include <cstdint>
#include <tuple>

namespace queuescope::wire {

/// The numbers are part of the format.
enum class SiteKind : std::uint32_t {
    Step, ///< It is a statement, a part of an expression or a block of SPIR-V.
    Call,
    Branch,
    Loop,    ///< It is a loop's condition.
    BuiltIn, ///< It is a maths function or a division, on floating-point numbers.
    GlobalRead,
    GlobalWrite,
    ConstantRead,
    LocalRead,
    LocalWrite,
    GlobalAtomic,
    LocalAtomic,
};
constexpr SiteKind lastSiteKind = SiteKind::LocalAtomic;

constexpr bool isGlobalAccess(SiteKind kind)
{
    return kind == SiteKind::GlobalRead || kind == SiteKind::GlobalWrite;
}
constexpr bool isLocalAccess(SiteKind kind)
{
    return kind == SiteKind::LocalRead || kind == SiteKind::LocalWrite;
}
constexpr bool isAtomic(SiteKind kind)
{
    return kind == SiteKind::GlobalAtomic || kind == SiteKind::LocalAtomic;
}
constexpr bool hasAddress(SiteKind kind)
{
    return kind >= SiteKind::GlobalRead;
}

constexpr std::int64_t sectorBytes = 32;
constexpr std::int64_t bankCount = 32;
constexpr std::int64_t bankBytes = 4;

/// The counts are sums over the traced work-groups.
struct SiteFigures {
    std::int64_t groupRuns = 0; ///< SIMD groups ran the site this often.
    std::int64_t laneRuns = 0;  ///< Work items ran it this often.
    /// An access needs `cost` steps, where `leastCost` would do for what its lanes ask for. For global memory a step is
    /// a sector, and for local memory a pass over the banks. Constant memory has a step for each different address, and
    /// an atomic has one for each lane on its busiest address. For those two, `leastCost` is `groupRuns`.
    std::int64_t leastCost = 0;
    std::int64_t cost = 0;
    /// A branch or a loop sent a SIMD group's lanes different ways `splits` times. While they were apart, lanes sat out
    /// `idleRuns` runs of sites. Compare that with the sum of `laneRuns` over the kernel.
    std::int64_t splits = 0;
    std::int64_t idleRuns = 0;
    /// These are the commonest distances, in bytes, from an address to the next: for the next work item in dimension 0,
    /// for the next in dimension 1, and for the same work item's next run. Each has the percentage of cases in which it
    /// holds, which is 0 if there were none.
    std::int64_t strideX = 0;
    std::int64_t strideXPercent = 0;
    std::int64_t strideY = 0;
    std::int64_t strideYPercent = 0;
    std::int64_t strideInLoop = 0;
    std::int64_t strideInLoopPercent = 0;
    /// These count the different addresses of each work item, of each work-group, and of all traced groups together.
    /// They are for global reads and for atomics. Reads of one named array share the figures of all of them.
    std::int64_t itemAddresses = 0;
    std::int64_t groupAddresses = 0;
    std::int64_t sampleAddresses = 0;

    static auto membersOf(auto& self)
    {
        return std::tie(self.groupRuns, self.laneRuns, self.leastCost, self.cost, self.splits, self.idleRuns,
                        self.strideX, self.strideXPercent, self.strideY, self.strideYPercent, self.strideInLoop,
                        self.strideInLoopPercent, self.itemAddresses, self.groupAddresses, self.sampleAddresses);
    }
};

} // namespace queuescope::wire
