// queuescope-replay FOLDER: replays the capture in that folder, and leaves a packed wire::KernelAnalysis there.

#include "collector/os/files.h"
#include "collector/replay/common/arguments.h"
#include "collector/replay/intel/intel_analysis.h"
#include "collector/replay/intel/intel_opencl_replay.h"
#include "collector/replay/nvidia/nvidia_sampling.h"
#include "collector/replay/opencl/opencl_replay.h"
#include "collector/replay/tracing/launch_trace.h"

#include <filesystem>

using namespace queuescope;
using namespace queuescope::replay;
using namespace queuescope::wire;

namespace {

/// Returns the job for CUDA. OpenCL's buffers are freed before that runs.
std::optional<CudaJob> replayUnderOpenCl(const CapturedLaunch& launch, const std::string& folder,
                                         KernelAnalysis& analysis)
{
    OpenClReplay replay(launch, folder);
    verify(replay, launch, folder, analysis);
    if (std::getenv(verifyOnlyVariable))
        return std::nullopt;
    if (!replay.isOnNvidia())
        throw std::runtime_error("its device cannot sample kernels");
    return prepareNvidiaSampling(replay, launch, analysis);
}

std::optional<TraceRequest> requestedTrace()
{
    const char* session = std::getenv(traceVariable);
    const char* width = std::getenv(simdWidthVariable);
    if (!session || !width)
        return std::nullopt;
    return TraceRequest{session, static_cast<std::uint32_t>(std::atoi(width)),
                        std::getenv(outputVariesVariable) != nullptr};
}

} // namespace

int main(int argc, char** argv)
{
    const std::string folder = argc == 2 ? argv[1] : "";
    const std::optional<CapturedLaunch> launch =
        unpacked<CapturedLaunch>(os::contentsOf(folder + '/' + capturedLaunchName));
    if (!launch) {
        std::fputs("This is a helper of queuescope-agent, which starts it.\n", stderr);
        return 2;
    }
    KernelAnalysis analysis;
    try {
        // The build options may name folders by relative paths.
        std::error_code isGone;
        std::filesystem::current_path(launch->workingFolder, isGone);
        analysis.arguments = summariseArguments(*launch, folder);
        if (const std::optional<TraceRequest> request = requestedTrace())
            analysis.trace = traceOf(*launch, folder, *request);
        else if (launch->api == CapturedApi::LevelZero || isIntelOpenClGpu(launch->device))
            analyseOnIntel(*launch, folder, analysis);
        else if (const std::optional<CudaJob> job = replayUnderOpenCl(*launch, folder, analysis))
            sampleOnNvidia(*job, *launch, folder, analysis);
    } catch (const std::exception& error) {
        analysis.problem = error.what();
    }
    return os::publishFile(folder + '/' + analysisName, packed(analysis)) ? 0 : 1;
}
