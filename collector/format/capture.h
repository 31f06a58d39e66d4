// The launches that the second run of a kernel analysis is to capture, and what it saves of each.
#pragma once

#include "collector/format/analysis_kinds.h"
#include "collector/format/packing.h"

#include <algorithm>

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
    std::uint64_t number = 0; ///< A process numbers its launches of this build of the kernel from 1.
    std::uint64_t launches = 0;
    std::uint64_t durationNs = 0;
    std::uint64_t patienceNs = 0; ///< The capture waits this long for the commands before the launch.
    std::string folder;
    /// The second run finds the launch by these two, as a kernel cache can make its builds look different there.
    std::uint64_t numberByName = 0;     ///< It counts the process's launches of all kernels with this name.
    std::uint64_t earlierProcesses = 0; ///< This many processes get to that number first, with other builds.

    static auto membersOf(auto& self)
    {
        return std::tie(self.kernel, self.number, self.launches, self.durationNs, self.patienceNs, self.folder,
                        self.numberByName, self.earlierProcesses);
    }
};

enum class CapturedApi : std::uint32_t { OpenCl, LevelZero };
enum class CodeKind : std::uint32_t { Source, Spirv, Binary };

struct EmbeddedHeader {
    std::string name;
    std::string text;

    static auto membersOf(auto& self) { return std::tie(self.name, self.text); }
};

struct SpecialisationConstant {
    std::uint32_t id = 0;
    std::string value;

    static auto membersOf(auto& self) { return std::tie(self.id, self.value); }
};

/// What one call to the runtime's compiler was given, or one input of a Level Zero module.
struct CapturedUnit {
    CodeKind kind = CodeKind::Source;
    std::string code;
    std::string options;
    std::vector<EmbeddedHeader> headers;
    std::vector<SpecialisationConstant> constants;

    static auto membersOf(auto& self)
    {
        return std::tie(self.kind, self.code, self.options, self.headers, self.constants);
    }
};

/// The first two are OpenCL's memory objects. The others are allocations, which have an address.
enum class CapturedMemoryKind : std::uint32_t { Buffer, Image, CoarseSvm, FineSvm, HostUsm, DeviceUsm, SharedUsm };

constexpr bool isSvm(CapturedMemoryKind kind)
{
    return kind == CapturedMemoryKind::CoarseSvm || kind == CapturedMemoryKind::FineSvm;
}

/// Describes a buffer, an image or an allocation, whose contents are saved in separate files. In those files an image's
/// rows have no padding, and pointers keep the values that they had in the program.
struct CapturedMemory {
    CapturedMemoryKind kind = CapturedMemoryKind::Buffer;
    std::uint64_t bytes = 0;
    std::uint64_t address = 0; ///< An allocation had this address in the program. It is 0 for a memory object.

    static auto membersOf(auto& self) { return std::tie(self.kind, self.bytes, self.address); }
};

/// The numbers are OpenCL's.
struct CapturedImage {
    std::uint32_t type = 0;
    std::uint64_t access = 0;
    std::uint32_t channelOrder = 0;
    std::uint32_t channelType = 0;
    std::uint64_t width = 0;
    std::uint64_t height = 0;
    std::uint64_t depth = 0;
    std::uint64_t layers = 0;
    std::uint64_t rowPitch = 0; ///< It is set only for a 2D image of a buffer.

    static auto membersOf(auto& self)
    {
        return std::tie(self.type, self.access, self.channelOrder, self.channelType, self.width, self.height,
                        self.depth, self.layers, self.rowPitch);
    }
};

/// The numbers are OpenCL's.
struct CapturedSampler {
    std::uint32_t isNormalised = 0;
    std::uint32_t addressing = 0;
    std::uint32_t filter = 0;

    static auto membersOf(auto& self) { return std::tie(self.isNormalised, self.addressing, self.filter); }
};

struct CapturedArgument {
    ArgumentKind kind = ArgumentKind::Value;
    std::string value;
    std::uint32_t memory = 0; ///< It is an index into the launch's memories. Aliases and sub-buffers share it.
    std::uint64_t offset = 0;
    std::uint64_t bytes = 0; ///< This is the size of local memory, or of the part that starts at the offset.
    CapturedImage image;
    CapturedSampler sampler;
    std::string name; ///< Both names are empty if the runtime does not give them.
    std::string typeName;

    static auto membersOf(auto& self)
    {
        return std::tie(self.kind, self.value, self.memory, self.offset, self.bytes, self.image, self.sampler,
                        self.name, self.typeName);
    }
};

struct CapturedLaunch {
    CapturedApi api = CapturedApi::OpenCl;
    std::string kernel;
    std::string device; ///< This is the device's identity. On Level Zero, it has the name and anyDriver.
    std::vector<CapturedUnit> units;
    /// The units were compiled and then linked, or were given to zeModuleCreate as a program. Otherwise there is one.
    std::uint8_t isLinked = 0;
    std::string linkOptions;
    std::string workingFolder;
    std::vector<std::uint64_t> offset;     ///< The sizes all have the same 1 to 3 dimensions.
    std::vector<std::uint64_t> globalSize; ///< It counts work items, also on Level Zero.
    std::vector<std::uint64_t> localSize;  ///< It is empty if the runtime chose it.
    std::vector<CapturedArgument> arguments;
    std::vector<CapturedMemory> memories;
    std::uint8_t hasNestedPointers = 0; ///< A value or a memory holds pointers into allocations.
    std::string omission;               ///< This says, as a clause, what the kernel may read that the capture lacks.
    std::string problem;                ///< This says, as a clause, why the launch could not be captured.

    static auto membersOf(auto& self)
    {
        return std::tie(self.api, self.kernel, self.device, self.units, self.isLinked, self.linkOptions,
                        self.workingFolder, self.offset, self.globalSize, self.localSize, self.arguments, self.memories,
                        self.hasNestedPointers, self.omission, self.problem);
    }
};

/// Holds what the result keeps of a captured launch. It has none of the user's data.
struct LaunchSummary {
    std::string source; ///< It is empty for SPIR-V and binaries.
    std::string options;
    std::vector<std::uint64_t> globalSize;
    std::string device; ///< This is the device's identity.
    std::vector<std::uint64_t> localSize;

    static auto membersOf(auto& self)
    {
        return std::tie(self.source, self.options, self.globalSize, self.device, self.localSize);
    }
};

/// The source and the options are those of the first unit that names the kernel.
inline LaunchSummary summaryOf(const CapturedLaunch& launch)
{
    if (launch.units.empty())
        return {.globalSize = launch.globalSize, .device = launch.device, .localSize = launch.localSize};
    const auto naming = std::ranges::find_if(
        launch.units, [&](const CapturedUnit& unit) { return unit.code.find(launch.kernel) != std::string::npos; });
    const CapturedUnit& unit = naming == launch.units.end() ? launch.units.front() : *naming;
    return {unit.kind == CodeKind::Source ? unit.code : std::string(), unit.options, launch.globalSize, launch.device,
            launch.localSize};
}

/// Returns the name of the file with a memory's contents before the launch.
inline std::string inputFileOf(std::uint32_t memory)
{
    return "buffer-" + std::to_string(memory) + ".before";
}

/// Does the same for after the launch. That file is missing if the launch changed nothing.
inline std::string outputFileOf(std::uint32_t memory)
{
    return "buffer-" + std::to_string(memory) + ".after";
}

} // namespace queuescope::wire
