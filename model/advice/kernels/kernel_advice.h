// Says what to change inside kernels. It reads no commands one by one, so it is quick for any run.
#pragma once

#include "model/totals/line_costs.h"

namespace queuescope {

/// Says which device a piece of advice is for.
enum class AdviceTarget {
    ThisGpu,
    ThisCpu,
    ModelledGpu, ///< The knob simd-width describes it, so the run's times say nothing of what a change would save.
};

struct KernelAdvice {
    Label rule;
    /// Without a file, the number counts in the source of the kernel's program. It is 0 if no line is known.
    SourceLine line;
    QString evidence; ///< It ends with how much faster the kernel could be.
    QString change;
    double savedShare = 0; ///< The change would save this share of the kernel's time, which is below 1.
    AdviceTarget target = AdviceTarget::ThisGpu;
    /// The advice is about the launches of these tasks on this device, which took `kernelTime`.
    std::set<TaskId> tasks;
    DeviceId device;
    Nanoseconds kernelTime = 0;
    bool wasAnalysed = false; ///< This is true if a kernel analysis replayed the kernel.
};

/// Returns the advice for the kernels that pass the filter, with the most time saved first. To list the advice of one
/// kernel, filter on its tasks.
[[nodiscard]] std::vector<KernelAdvice> kernelAdviceOf(const Query& query);

/// Says that the rules for GPUs were not applied to the device's kernels, and how to get them. It is empty if they
/// were.
[[nodiscard]] QString whyNoGpuRules(const Catalogue& catalogue, DeviceId device);
/// Does the same for a kernel analysis in which that holds for every device that was used.
[[nodiscard]] QString whyNoGpuRules(const Catalogue& catalogue);

/// Returns a text such as "line 9" for the kernel's own file, or "tools.h:9" for another.
[[nodiscard]] QString nameOfKernelLine(const Catalogue& catalogue, const Task& kernel, const SourceLine& line);

} // namespace queuescope
