// What a counted kernel's counters mean. The device only counts how often regions of code run; the plan says what one
// run of each region does, and on which line. Both go into the raw stream, packed.
#pragma once

#include "collector/format/packing.h"

namespace queuescope::wire {

/// The numbers are part of the format.
enum class CountKind : std::uint32_t {
    Executions, ///< In a plan, its amount names a copy of the line's code. The most run region of each copy counts.
    Fp16,
    Fp32,
    Fp64,
    MathBuiltIns, ///< They are among the floating-point operations too.
    IntegerOperations,
    GlobalRead,
    GlobalWritten,
    LocalRead,
    LocalWritten,
    ConstantRead,
    GenericAccessed, ///< Through pointers that may point anywhere.
    Atomics,
    Barriers,
    LoopEntries,
    LoopIterations,
    ClockTicks, ///< The region's counter sums the device's clock. The amount is the line's weight among its lines.
};
constexpr std::size_t countKindCount = static_cast<std::size_t>(CountKind::ClockTicks) + 1;

/// An instrumented kernel's debug information gives this name to the text that the program gave to its runtime.
constexpr const char* countedSourceName = "counted-program";
/// This is the only reason for an uncounted kernel that is not a fault.
constexpr const char* notOfInterest = "it is not among the computing-tasks-of-interest";
/// With every reason but this one, the original kernel ran instead of the instrumented one.
constexpr const char* countsNeverCame = "it was not seen to finish, or was a cooperative launch";

struct SourceText {
    std::string path; ///< This is empty for the text that the program gave to its runtime.
    std::string text; ///< This is empty if only the path is known.

    static auto membersOf(auto& self) { return std::tie(self.path, self.text); }
};

struct SourcePlace {
    std::uint32_t file = 0;
    std::uint32_t line = 0; ///< This is 0 if the line is not known.

    static auto membersOf(auto& self) { return std::tie(self.file, self.line); }
    auto operator<=>(const SourcePlace&) const = default;
};

struct CountTerm {
    std::uint32_t counter = 0;
    std::int32_t factor = 1;

    static auto membersOf(auto& self) { return std::tie(self.counter, self.factor); }
    auto operator<=>(const CountTerm&) const = default;
};

struct RegionCost {
    SourcePlace place;
    CountKind kind = CountKind::Executions;
    std::uint64_t amount = 0;

    static auto membersOf(auto& self) { return std::tie(self.place, self.kind, self.amount); }
};

struct Region {
    std::vector<CountTerm> runs; ///< Their sum is how often the region ran.
    std::vector<RegionCost> costs;

    static auto membersOf(auto& self) { return std::tie(self.runs, self.costs); }
};

struct PlannedKernel {
    std::string name;
    std::string problem;                ///< This says why the kernel must run without counters.
    std::vector<std::uint32_t> regions; ///< These are the regions that the kernel can reach.

    static auto membersOf(auto& self) { return std::tie(self.name, self.problem, self.regions); }
};

struct CountPlan {
    std::uint32_t counters = 0;
    std::vector<SourceText> files;
    std::vector<Region> regions;
    std::vector<PlannedKernel> kernels;

    static auto membersOf(auto& self) { return std::tie(self.counters, self.files, self.regions, self.kernels); }
};

struct LaunchCounts {
    std::uint64_t plan = 0;
    std::uint32_t kernel = 0; ///< This is the kernel's index in the plan.
    std::vector<std::uint64_t> counters;
    std::uint32_t launches = 1; ///< This is above 1 if a Level Zero list ran again before the counts were read.

    static auto membersOf(auto& self) { return std::tie(self.plan, self.kernel, self.counters, self.launches); }
};

/// This takes the driver's place in the identity of a Level Zero device, whose roofs are those of the OpenCL device of
/// the same name.
constexpr const char* anyDriver = "*";

/// The numbers are part of the format. Each roof is in operations a second or in bytes a second.
enum class RoofKind : std::uint32_t { Fp32, Fp64, GlobalBandwidth, CachedBandwidth, LocalBandwidth, Integer };
constexpr std::size_t roofKindCount = static_cast<std::size_t>(RoofKind::Integer) + 1;

constexpr bool isComputeRoof(RoofKind kind)
{
    return kind == RoofKind::Fp32 || kind == RoofKind::Fp64 || kind == RoofKind::Integer;
}

} // namespace queuescope::wire
