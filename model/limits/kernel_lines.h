// Puts the figures of every method side by side, for each line of one kernel.
#pragma once

#include "model/limits/launched_kernel.h"
#include "model/totals/device_lines.h"
#include "model/totals/line_patterns.h"

namespace queuescope {

/// The times are weights, which mean something only as shares of the kernel's sum. What was not collected is 0.
struct KernelLine {
    double time = 0; ///< It comes from a GPU's samples, a CPU's samples or clocks.
    /// A wait in the queue of local memory is under another reason if the kernel has no local memory.
    std::array<double, wire::stallReasonCount> stalls{};
    double memoryDelay = 0; ///< These are waits for global memory, on the line that loads where that is known.
    /// These count the samples that found an access to private memory, or to global memory, being issued.
    double privateAccesses = 0;
    double globalAccesses = 0;
    Counts counts;
    Patterns patterns;

    [[nodiscard]] double stall(wire::StallReason reason) const { return stalls.at(static_cast<std::size_t>(reason)); }
    /// Returns the time in which its work items issued instructions, or waited only for arithmetic or for their turn.
    [[nodiscard]] double computing() const;
};

/// It refers to the query's catalogue.
using KernelLines = std::map<SourceLine, KernelLine>;

/// Returns true if the launches ran on a CPU device for long enough that its samples time their lines better than
/// clocks do, which disturb a kernel more.
[[nodiscard]] bool prefersCpuSamples(const Catalogue& catalogue, const TaskTotals& launches);

[[nodiscard]] KernelLines kernelLinesOf(const Query& query, const LaunchedKernel& kernel);

using LineMeasure = std::function<double(const KernelLine&)>;
[[nodiscard]] double sumOver(const KernelLines& lines, const LineMeasure& measure);

} // namespace queuescope
