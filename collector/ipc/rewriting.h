// How a target has its kernels rewritten. It leaves a packed Rewrite in the session's folder, and
// queuescope-instrument, which the agent has started, leaves the same with its work done. So no compiler is loaded into
// the target, and it gets no child.
#pragma once

#include "collector/format/kernel_trace.h"
#include "collector/os/files.h"

#include <algorithm>
#include <array>
#include <bit>

namespace queuescope::wire {

constexpr const char* requestSuffix = ".request";
constexpr const char* answerSuffix = ".answer";
constexpr unsigned longestRewriteSeconds = 60;
/// The session's folder has such a file for each device that ran a kernel. It holds the device's identity and the
/// target's environment, each part ended by a NUL.
constexpr const char* usedDevicePrefix = "device-";

/// With this variable set, queuescope-roofs does not measure again within an hour of doing so on a busy machine.
constexpr const char* takesBusyRoofsVariable = "QUEUESCOPE_TAKES_BUSY_ROOFS";

inline std::string usedDeviceName(const std::string& identity)
{
    return usedDevicePrefix + std::to_string(std::hash<std::string>()(identity));
}

/// The probe's kernel, which writes its answers as text into a buffer of that size.
constexpr const char* probeKernelName = "qs_probe";
constexpr std::size_t probeBytes = 64 << 10;

/// What one call to the runtime's compiler gets.
struct CompilationUnit {
    std::string text;
    std::uint8_t isSpirv = 0;
    std::string options;
    /// At first these are its embedded headers, and later all the files that `text` is made of.
    std::vector<SourceText> files;
    std::vector<SourcePlace> places;     ///< The place of each line of the expanded text.
    std::string probe;                   ///< A program that asks the vendor's compiler about macros.
    std::vector<std::string> askedNames; ///< The probes so far have asked about these names.
    std::string vendorMacros;            ///< The probes so far have written these answers.

    static auto membersOf(auto& self)
    {
        return std::tie(self.text, self.isSpirv, self.options, self.files, self.places, self.probe, self.askedNames,
                        self.vendorMacros);
    }
};

/// Where a work item counts.
enum class CounterStorage : std::uint32_t {
    Private, ///< It counts in its private memory, which it adds to the sums as it ends.
    Direct,  ///< It counts in the sums themselves. That is slower, but takes no registers and no stack.
};

/// Says how a kernel can read its device's clock.
enum class DeviceClock : std::uint32_t {
    None,
    Ptx,          ///< NVIDIA's compiler takes inline PTX.
    KernelClock,  ///< The device has cl_khr_kernel_clock.
    IntelGpu,     ///< Intel's compiler has a built-in, also where the driver does not list that extension.
    CycleCounter, ///< Clang has a built-in for a CPU's counter.
};

/// Work items add their counts to one of several slots, so that they seldom meet. Each sum is two 32-bit words.
struct CounterLayout {
    std::uint32_t slotCount = 0; ///< This is a power of two.
    std::uint32_t slotStride = 0;
    std::uint32_t counterStride = 0;

    /// A CPU's cores should keep to cache lines of their own, and a GPU's neighbouring work items should share one.
    static CounterLayout of(std::uint32_t counters, bool isCpu)
    {
        const std::uint32_t slotCount =
            std::bit_floor(std::clamp<std::uint32_t>(65536 / std::max(1U, counters), 1, isCpu ? 128 : 2048));
        return isCpu ? CounterLayout{slotCount, (counters + 15) / 16 * 16, 1} : CounterLayout{slotCount, 1, slotCount};
    }
    [[nodiscard]] std::size_t sums(std::uint32_t counters) const
    {
        return std::size_t{slotCount - 1} * slotStride + std::size_t{counters} * counterStride;
    }
};

struct Rewrite {
    enum class Step : std::uint32_t {
        Expand,      ///< Preprocesses one unit of OpenCL C, or answers with a probe that has to be run first.
        AddCounters, ///< Takes all units of a program, expanded or as SPIR-V.
        AddTracing,  ///< Takes the same. It answers with `sites`, and with the plan's files and kernels.
    };

    Step step = Step::Expand;
    std::string workingFolder;
    std::uint8_t isCpu = 0;
    std::uint8_t takesPtx = 0;
    /// A kernel with many private counters moves most of them out: counts to local memory, and ticks to the sums.
    std::uint8_t sparesRegisters = 0;
    DeviceClock clock = DeviceClock::None; ///< With a clock, the counters sum its ticks.
    CounterStorage storage = CounterStorage::Private;
    std::vector<CompilationUnit> units;
    CountPlan plan;
    /// There is an entry for each kernel of the plan, which is 0 if it has no barriers.
    std::vector<std::uint32_t> countersAcrossBarriers;
    std::vector<TraceSite> sites;
    std::string problem;

    static auto membersOf(auto& self)
    {
        return std::tie(self.step, self.workingFolder, self.isCpu, self.takesPtx, self.sparesRegisters, self.clock,
                        self.storage, self.units, self.plan, self.countersAcrossBarriers, self.sites, self.problem);
    }
};

} // namespace queuescope::wire
