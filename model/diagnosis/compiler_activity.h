// Finds when a kernel compiler ran. Runtimes also compile outside the calls that build programs, as at a kernel's first
// launch, and only the CPU samples show that.
#pragma once

#include "model/graph/trace.h"
#include "model/query/call_sites.h"

namespace queuescope {

class CompilerActivity {
public:
    CompilerActivity(const Trace& trace, const CallSites& sites);

    /// Returns the part of the span in which any thread compiled. It has no length if there is none.
    [[nodiscard]] TimeRange within(const TimeRange& span) const;
    /// Does the same for the runtime's own threads, so that a build on the program's thread does not count.
    [[nodiscard]] TimeRange inBackgroundWithin(const TimeRange& span) const;
    /// Returns how much of a build call went into the profiler's second build, which adds line information.
    [[nodiscard]] Nanoseconds linesTimeOf(const Call& build) const;
    /// Returns true if the runtime had the program in its cache, but not the copy with line information.
    [[nodiscard]] bool missedCacheForLines(ProgramId program) const { return m_missedCache.contains(program); }
    /// Returns a build that the call made, or null.
    [[nodiscard]] const Build* buildOf(const Call& call) const;

private:
    void matchBuilds(const Trace& trace);

    std::vector<Sample> m_samples; ///< Both lists are in time order.
    std::vector<Sample> m_backgroundSamples;
    std::map<const Call*, const Build*> m_builds;
    std::set<ProgramId> m_missedCache;
};

} // namespace queuescope
