#include "collector/replay/nvidia/nvidia_sampling.h"

#include "collector/format/stream.h"
#include "collector/os/files.h"
#include "collector/replay/common/outputs.h"
#include "collector/replay/nvidia/disassembly.h"
#include "collector/replay/nvidia/ptx_resources.h"
#include "collector/replay/nvidia/tools.h"

namespace queuescope::replay {

using namespace wire;
namespace fs = std::filesystem;

CudaJob prepareNvidiaSampling(const OpenClReplay& replay, CapturedLaunch launch, KernelAnalysis& analysis)
{
    analysis.resources = resourcesOfPtx(replay.binary(), launch);
    if (!replay.hasLines())
        throw std::runtime_error(replay.whyNoLines());
    launch.localSize = replay.groupSize();
    return cudaJobFor(launch, replay.binary());
}

void sampleOnNvidia(const CudaJob& job, const CapturedLaunch& launch, const std::string& folder,
                    KernelAnalysis& analysis)
{
    const fs::path helper = fs::read_symlink("/proc/self/exe").parent_path() / "queuescope-cupti";
    if (!fs::exists(helper))
        throw std::runtime_error("Queuescope was built without CUPTI's headers. Install them, and build it again");
    if (!os::publishFile(folder + "/job", job.steps) || !os::publishFile(folder + '/' + ptxFileName, job.ptx) ||
        !os::publishFile(folder + '/' + rangeFileName, job.range))
        throw std::runtime_error("the files of its replay could not be written");
    // What the kernel prints goes to the helper's output, so the answer has a file of its own.
    runTool({helper, "job", "answer", cubinFileName}, folder, "printed");
    SamplingAnswer answer = readSamplingAnswer(os::contentsOf(folder + "/answer"));
    if (analysis.resources.registers == 0)
        analysis.resources.registers = answer.registers;
    ReplayOutput output = ReplayOutput::Same;
    for (std::uint32_t buffer = 0; buffer < launch.memories.size(); ++buffer) {
        const std::string file = folder + '/' + cudaOutputFileOf(buffer);
        output = std::max(output, compareOutputs(os::contentsOf(expectedFileOf(folder, buffer)), os::contentsOf(file)));
        fs::remove(file);
    }
    if (!answer.problem.empty())
        throw std::runtime_error(answer.problem);
    if (output == ReplayOutput::Different && analysis.output <= ReplayOutput::Close)
        throw std::runtime_error("under CUDA it gave other results, so its samples would not be of the same work");
    // CUDA's events add some microseconds.
    const std::uint64_t difference =
        std::max(answer.durationNs, analysis.replayNs) - std::min(answer.durationNs, analysis.replayNs);
    if (difference > analysis.replayNs / 4 + 20'000) {
        throw std::runtime_error("under CUDA it took " + std::to_string(answer.durationNs / 1000) + " µs and not " +
                                 std::to_string(analysis.replayNs / 1000) +
                                 ", so its samples would not be of the same work");
    }
    if (answer.samples.empty())
        throw std::runtime_error("it was too short to be sampled");
    analysis.method = LineMethod::PcSampling;
    analysis.samples = std::move(answer.samples);
    chargeStarvationToIssuers(analysis.samples);
    analysis.instructions = std::move(answer.instructions);
    // The agent takes an analysis of a quarter of a block, once it has added the source and the capture's names.
    constexpr std::size_t mostBytes = maxBlockBytes / 4;
    const std::size_t addedBytes = packed(summaryOf(launch)).size() + launch.kernel.size() + folder.size() + 256;
    addAssembly(analysis, answer.functions, folder, mostBytes - std::min(mostBytes, addedBytes));
}

} // namespace queuescope::replay
