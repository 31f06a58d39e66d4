// What the passes of a kernel analysis hand on: the launches to capture, each capture, and what its replay found.
#pragma once

#include "collector/format/packing.h"

namespace queuescope::wire {

/// The session's folder has this file while launches are captured. It holds a packed list of WantedLaunch.
constexpr const char* wantedLaunchesName = "wanted-launches";
/// The result folder has this folder, with a folder for each capture.
constexpr const char* capturesFolderName = "captures";
/// A capture's folder has a packed CapturedLaunch, and after its replay a packed KernelAnalysis.
constexpr const char* capturedLaunchName = "launch";
constexpr const char* analysisName = "analysis";
constexpr std::uint64_t mostCapturedBytes = std::uint64_t{4} << 30;

struct WantedLaunch {
    std::string kernel;
    std::uint64_t number = 0; ///< A process numbers its launches of the kernel from 1.
    std::uint64_t launches = 0;
    std::uint64_t durationNs = 0;
    std::uint64_t patienceNs = 0; ///< The capture waits this long for the commands before the launch.
    std::string folder;

    static auto membersOf(auto& self)
    {
        return std::tie(self.kernel, self.number, self.launches, self.durationNs, self.patienceNs, self.folder);
    }
};

enum class ArgumentKind : std::uint32_t { Value, Local, Buffer };

struct CapturedArgument {
    ArgumentKind kind = ArgumentKind::Value;
    std::string value;
    std::uint32_t buffer = 0; ///< Aliases and sub-buffers of one buffer share its number.
    std::uint64_t offset = 0;
    std::uint64_t bytes = 0; ///< This is the size of local memory, or of the part of the buffer.

    static auto membersOf(auto& self) { return std::tie(self.kind, self.value, self.buffer, self.offset, self.bytes); }
};

struct CapturedLaunch {
    std::string kernel;
    std::string device; ///< This is the device's identity.
    std::string source;
    std::string options;
    std::string workingFolder;
    std::vector<std::uint64_t> offset;
    std::vector<std::uint64_t> globalSize;
    std::vector<std::uint64_t> localSize; ///< It is empty if the runtime chose it.
    std::vector<CapturedArgument> arguments;
    std::uint32_t bufferCount = 0;
    std::string problem; ///< This says, as a clause, why the launch could not be captured.

    static auto membersOf(auto& self)
    {
        return std::tie(self.kernel, self.device, self.source, self.options, self.workingFolder, self.offset,
                        self.globalSize, self.localSize, self.arguments, self.bufferCount, self.problem);
    }
};

/// Returns the name of the file with a buffer's contents before the launch.
inline std::string inputFileOf(std::uint32_t buffer)
{
    return "buffer-" + std::to_string(buffer) + ".before";
}

/// Does the same for after the launch. That file is missing if the launch changed nothing.
inline std::string outputFileOf(std::uint32_t buffer)
{
    return "buffer-" + std::to_string(buffer) + ".after";
}

/// Compares a replay's buffers with the captured ones. The numbers are part of the format, and rise with the doubt.
enum class ReplayOutput : std::uint32_t {
    Same,
    Close,  ///< They differ only as floating-point sums do in another order.
    Varies, ///< They differ, but so do those of two replays.
    Different,
    Failed,
};

/// Says what a sampled group of work items was doing. The numbers are part of the format.
enum class StallReason : std::uint32_t {
    Issuing,
    Scheduler,
    Arithmetic,
    GlobalMemory,
    LocalMemory,
    ConstantMemory,
    Barrier,
    Instructions,
    Other,
};
constexpr std::size_t stallReasonCount = static_cast<std::size_t>(StallReason::Other) + 1;

struct StallSamples {
    std::string path;       ///< It is empty for the text that the program gave to its runtime.
    std::uint32_t line = 0; ///< It is the compiler's number, which follows #line. It is 0 if there is none.
    StallReason reason = StallReason::Other;
    std::uint64_t count = 0;

    static auto membersOf(auto& self) { return std::tie(self.path, self.line, self.reason, self.count); }
};

struct KernelAnalysis {
    WantedLaunch wanted;
    CapturedLaunch launch; ///< Its arguments are left out, as they are the user's data.
    ReplayOutput output = ReplayOutput::Failed;
    std::uint64_t replayNs = 0; ///< These two are 0 if they were not measured.
    std::uint32_t registers = 0;
    std::vector<StallSamples> samples;
    std::string problem; ///< This says, as a clause, why there are no samples.

    static auto membersOf(auto& self)
    {
        return std::tie(self.wanted, self.launch, self.output, self.replayNs, self.registers, self.samples,
                        self.problem);
    }
};

} // namespace queuescope::wire
