#include "collector/replay/nvidia/nvidia_sampling.h"

#include "collector/format/text_parts.h"
#include "collector/os/files.h"
#include "collector/replay/common/outputs.h"

#include <csignal>
#include <filesystem>
#include <map>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

namespace queuescope::replay {

using namespace wire;
namespace fs = std::filesystem;

namespace {

StallReason reasonNamed(const std::string& name)
{
    using enum StallReason;
    static const std::map<std::string, StallReason> reasons{{"selected", Issuing},
                                                            {"not_selected", Scheduler},
                                                            {"dispatch_stall", Scheduler},
                                                            {"wait", Arithmetic},
                                                            {"math_pipe_throttle", Arithmetic},
                                                            {"long_scoreboard", GlobalMemory},
                                                            {"lg_throttle", GlobalMemory},
                                                            {"tex_throttle", GlobalMemory},
                                                            {"drain", GlobalMemory},
                                                            {"membar", GlobalMemory},
                                                            {"short_scoreboard", LocalMemory},
                                                            {"mio_throttle", LocalMemory},
                                                            {"imc_miss", ConstantMemory},
                                                            {"barrier", Barrier},
                                                            {"branch_resolving", Instructions},
                                                            {"no_instructions", Instructions}};
    const auto found = reasons.find(name);
    return found == reasons.end() ? Other : found->second;
}

/// Runs the helper in the capture's folder, and returns its answer.
std::string answerOf(const fs::path& helper, const fs::path& folder)
{
    const pid_t child = fork();
    if (child == 0) {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        if (chdir(folder.c_str()) == 0)
            execl(helper.c_str(), helper.c_str(), "job", "answer", nullptr);
        _exit(127);
    }
    waitpid(child, nullptr, 0);
    return os::contentsOf(folder / "answer");
}

} // namespace

SamplingAnswer readSamplingAnswer(const std::string& text)
{
    SamplingAnswer answer{.problem = "its replay under CUDA crashed"};
    std::map<std::tuple<std::string, std::uint32_t, StallReason>, std::uint64_t> sums;
    for (const std::string& line : partsOf(text, '\n')) {
        std::vector<std::string> words = partsOf(line, '\t');
        words.resize(5);
        const auto number = [&](std::size_t index) { return std::strtoull(words[index].c_str(), nullptr, 10); };
        if (words[0] == "time")
            answer.durationNs = number(1);
        else if (words[0] == "registers")
            answer.registers = static_cast<std::uint32_t>(number(1));
        else if (words[0] == "problem" || words[0] == "end")
            answer.problem = words[1];
        else if (words[0] == "samples") // NVIDIA's compiler has this name for the program's own text.
            sums[{words[4].ends_with("<kernel>") ? "" : words[4], number(3), reasonNamed(words[2])}] += number(1);
    }
    for (const auto& [key, count] : sums)
        answer.samples.push_back({{std::get<0>(key), std::get<1>(key)}, std::get<2>(key), count});
    return answer;
}

CudaJob prepareNvidiaSampling(const OpenClReplay& replay, CapturedLaunch launch, KernelAnalysis&)
{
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
    const SamplingAnswer answer = readSamplingAnswer(answerOf(helper, folder));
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
    analysis.samples = answer.samples;
}

} // namespace queuescope::replay
