// Has queuescope-cupti run a captured launch under CUDA, and reads its answer.
#pragma once

#include "collector/format/kernel_analysis.h"
#include "collector/replay/nvidia/cuda_job.h"
#include "collector/replay/opencl/opencl_replay.h"

namespace queuescope::replay {

struct SamplingAnswer {
    std::uint64_t durationNs = 0;
    std::uint32_t registers = 0;
    std::vector<wire::StallSamples> samples;
    std::string problem; ///< It is empty only if the answer is whole.
};

/// Takes the text of the helper's answer.
[[nodiscard]] SamplingAnswer readSamplingAnswer(const std::string& text);

/// Returns the job that runs the launch under CUDA. Throws a std::runtime_error that says why there is none.
[[nodiscard]] CudaJob prepareNvidiaSampling(const OpenClReplay& replay, wire::CapturedLaunch launch,
                                            wire::KernelAnalysis& analysis);

/// Adds the registers and the samples to an analysis that has the replay under OpenCL, or says why there are none.
void sampleOnNvidia(const CudaJob& job, const wire::CapturedLaunch& launch, const std::string& folder,
                    wire::KernelAnalysis& analysis);

} // namespace queuescope::replay
