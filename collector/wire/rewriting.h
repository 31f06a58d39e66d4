// How a target has its kernels rewritten. It leaves a packed Rewrite in the session's folder, and
// queuescope-instrument, which the agent has started, leaves the same with its work done. So no compiler is loaded into
// the target, and it gets no child.
#pragma once

#include "collector/wire/count_plan.h"
#include "collector/wire/file_descriptor.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdio>
#include <fcntl.h>

namespace queuescope::wire {

constexpr const char* requestSuffix = ".request";
constexpr const char* answerSuffix = ".answer";
constexpr unsigned longestRewriteSeconds = 60;
/// In the session's folder, for each device that ran a kernel: its identity and the target's environment, each part
/// ended by a NUL.
constexpr const char* usedDevicePrefix = "device-";

/// The probe's kernel, which writes "NAME=VALUE" lines into a buffer of that size.
constexpr const char* probeKernelName = "qs_probe";
constexpr std::size_t probeBytes = 64 << 10;

/// What one call to the runtime's compiler gets.
struct CompilationUnit {
    std::string text;
    std::uint8_t isSpirv = 0;
    std::string options;
    std::vector<SourceText> files;        ///< At first its embedded headers, and then all files that `text` is made of.
    std::vector<SourcePlace> places;      ///< Of each line of `text`.
    std::vector<std::string> definitions; ///< Taken out of the options, as NAME=VALUE.
    std::string probe; ///< A program that tells how the vendor's compiler defines the macros that the text asks for.
    std::string vendorMacros; ///< What it told.

    static auto membersOf(auto& self)
    {
        return std::tie(self.text, self.isSpirv, self.options, self.files, self.places, self.definitions, self.probe,
                        self.vendorMacros);
    }
};

/// Work items add their counts to one of several slots, so that they seldom meet. Each sum is two 32-bit words.
struct CounterLayout {
    std::uint32_t slots = 0; ///< A power of two.
    std::uint32_t slotStride = 0;
    std::uint32_t counterStride = 0;

    /// A CPU's cores should keep to cache lines of their own, and a GPU's neighbouring work items should share one.
    static CounterLayout of(std::uint32_t counters, bool isCpu)
    {
        const std::uint32_t slots =
            std::bit_floor(std::clamp<std::uint32_t>(65536 / std::max(1U, counters), 1, isCpu ? 128 : 2048));
        return isCpu ? CounterLayout{slots, (counters + 15) / 16 * 16, 1} : CounterLayout{slots, 1, slots};
    }
    [[nodiscard]] std::size_t sums(std::uint32_t counters) const
    {
        return std::size_t{slots - 1} * slotStride + std::size_t{counters} * counterStride;
    }
};

struct Rewrite {
    enum class Step : std::uint32_t {
        ReadIncludes, ///< At the build, as the files may not last.
        AddCounters,  ///< At the first launch on a device.
    };

    Step step = Step::ReadIncludes;
    std::string workingFolder;
    std::uint8_t isCpu = 0;
    std::vector<CompilationUnit> units;
    CountPlan plan;
    std::string problem;

    static auto membersOf(auto& self)
    {
        return std::tie(self.step, self.workingFolder, self.isCpu, self.units, self.plan, self.problem);
    }
};

/// It appears only when it is whole.
inline bool publishFile(const std::string& path, std::string_view bytes)
{
    const std::string draft = path + ".draft" + std::to_string(gettid());
    const FileDescriptor file(open(draft.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600));
    for (ssize_t count = 0; !bytes.empty() && (count = write(file.get(), bytes.data(), bytes.size())) > 0;)
        bytes.remove_prefix(count);
    return file.isOpen() && bytes.empty() && rename(draft.c_str(), path.c_str()) == 0;
}

} // namespace queuescope::wire
