// Turns a captured OpenCL launch into a job for queuescope-cupti. NVIDIA's tools cannot see OpenCL, but its PTX runs
// under CUDA once the parts that rely on OpenCL's runtime are replaced.
#pragma once

#include "collector/format/capture.h"

namespace queuescope::replay {

/// The job names these files, beside those of the capture.
constexpr const char* ptxFileName = "kernel.ptx";
constexpr const char* rangeFileName = "range";

struct CudaJob {
    std::string steps; ///< collector/cupti/job.h describes them.
    std::string ptx;
    std::string range; ///< It holds what OpenCL's runtime tells a kernel through the registers %envreg0 to 9.
};

/// Returns the name of the file in which the job leaves a buffer's contents.
[[nodiscard]] std::string cudaOutputFileOf(std::uint32_t buffer);

/// The launch must have a work-group size. Throws a std::runtime_error that says, as a clause, why it cannot be run.
[[nodiscard]] CudaJob cudaJobFor(const wire::CapturedLaunch& launch, const std::string& ptx);

} // namespace queuescope::replay
