// The launches that the second run of a kernel analysis is to capture, and what it saves of each.
#pragma once

#include "collector/format/packing.h"

namespace queuescope::wire {

/// The session's folder has this file while launches are captured. It holds a packed list of WantedLaunch.
constexpr const char* wantedLaunchesName = "wanted-launches";
/// The result folder has this folder, with a folder for each capture.
constexpr const char* capturesFolderName = "captures";
/// A capture's folder has a packed CapturedLaunch under this name.
constexpr const char* capturedLaunchName = "launch";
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

/// Holds what the result keeps of a captured launch. It has none of the user's data.
struct LaunchSummary {
    std::string source; ///< It is empty for SPIR-V.
    std::string options;
    std::vector<std::uint64_t> globalSize;

    static auto membersOf(auto& self) { return std::tie(self.source, self.options, self.globalSize); }
};

inline LaunchSummary summaryOf(const CapturedLaunch& launch)
{
    return {launch.source, launch.options, launch.globalSize};
}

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

} // namespace queuescope::wire
