// Makes the tables of the report on kernels: what limits each, and its evidence, arguments and durations.
#pragma once

#include "model/limits/kernel_verdict.h"
#include "model/table/section.h"

namespace queuescope {

[[nodiscard]] Table kernelLimitTable(const Query& query);
[[nodiscard]] Table kernelEvidenceTable(const Query& query);
[[nodiscard]] Table kernelArgumentTable(const Query& query);
[[nodiscard]] Table kernelDurationTable(const Query& query);

/// Returns the work size, and what the kernel needs of its device.
[[nodiscard]] std::vector<Property> resourcesOf(const ResultPointer& result, const LaunchedKernel& kernel);

/// Returns a sentence on what limits the analysed kernel with the most time, or nothing if none was analysed.
[[nodiscard]] std::optional<Finding> hottestKernelFinding(const Query& query);

[[nodiscard]] QString whyNoKernels(const Result& result);
[[nodiscard]] QString whyNoArguments(const Result& result);

} // namespace queuescope
