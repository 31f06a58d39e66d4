// Gathers what a result knows about each kernel.
#pragma once

#include "model/reports/device/roofline.h"
#include "model/totals/command_groups.h"

namespace queuescope {

/// Covers the launches of one build of a kernel, on one device, that pass the filter.
struct LaunchedKernel {
    /// The kernel is judged by the launches of this task's work size. It is the size that was replayed, or else the one
    /// with the most time.
    TaskId task;
    DeviceId device;
    std::set<TaskId> tasks;
    TaskTotals all;
    CommandGroup judged;
    Id<AnalysedKernel> analysis;           ///< It is null if the kernel was not analysed.
    std::optional<RooflinePoint> roofline; ///< It is set only if the judged launches have counts.
    QString whyNoCounts;

    [[nodiscard]] bool wasReplayed(const Catalogue& catalogue) const;
    /// Returns the link to the kernel's launches and to its source.
    [[nodiscard]] Link link(const Catalogue& catalogue) const;
    /// Returns the query for the kernel's launches among those of `query`.
    [[nodiscard]] Query within(const Query& query) const;
};

/// Returns the kernels, with the longest total time first.
[[nodiscard]] std::vector<LaunchedKernel> launchedKernelsOf(const Query& query);

} // namespace queuescope
