// Has queuescope-cupti run a captured launch under CUDA, and reads its answer.
#pragma once

#include "collector/replay/nvidia/cuda_job.h"
#include "collector/replay/nvidia/sampling_answer.h"
#include "collector/replay/opencl/opencl_replay.h"

namespace queuescope::replay {

/// Adds the kernel's resources to the analysis, and returns the job that runs the launch under CUDA. Throws a
/// std::runtime_error that says why there is no job.
[[nodiscard]] CudaJob prepareNvidiaSampling(const OpenClReplay& replay, wire::CapturedLaunch launch,
                                            wire::KernelAnalysis& analysis);

/// Adds the samples and the assembly to an analysis that has the replay under OpenCL, or says why there are none.
void sampleOnNvidia(const CudaJob& job, const wire::CapturedLaunch& launch, const std::string& folder,
                    wire::KernelAnalysis& analysis);

} // namespace queuescope::replay
