// What the helper that replays a changed launch is asked to do, and what it answers.
#pragma once

#include "collector/format/capture.h"

#include <numeric>

namespace queuescope::wire {

enum class NumberKind : std::uint32_t { Unknown, Signed, Unsigned, Floating };

/// Says what a memory holds. A vector counts as its components, and an unknown type as single bytes.
struct ElementType {
    NumberKind kind = NumberKind::Unknown;
    std::uint32_t bytes = 1;

    static auto membersOf(auto& self) { return std::tie(self.kind, self.bytes); }
    bool operator==(const ElementType&) const = default;
};

enum class VariantTask : std::uint32_t {
    Measure,           ///< It times the launch, and compares its output with the captured one.
    ClearStaleOutputs, ///< It zeroes the inputs that held the launch's results beforehand, in the job's folder.
    Launch,            ///< It only launches the kernel a few times, for a collection to record.
};

struct VariantJob {
    VariantTask task = VariantTask::Measure;
    std::string folder;                      ///< This has links to the files of a capture.
    CapturedLaunch launch;                   ///< It is the captured launch with the variant's changes.
    std::uint8_t takesRequiredSize = 0;      ///< A size that the kernel requires replaces the launch's local size.
    std::uint8_t comparesLaunches = 0;       ///< The answer is to have `variations`.
    ElementType unnamedType;                 ///< Memory without a known type is compared as this.
    double longestLaunchSeconds = 0;         ///< After this long in one launch, the helper ends by SIGALRM.
    std::vector<std::uint32_t> neededInputs; ///< The launch fails if these memories are cleared.

    static auto membersOf(auto& self)
    {
        return std::tie(self.task, self.folder, self.launch, self.takesRequiredSize, self.comparesLaunches,
                        self.unnamedType, self.longestLaunchSeconds, self.neededInputs);
    }
};

/// A build that takes longer ends the helper by SIGALRM too.
constexpr double longestVariantBuildSeconds = 300;

struct WorkGroupLimits {
    std::uint64_t mostItems = 0;
    std::vector<std::uint64_t> mostInDimension;
    std::vector<std::uint64_t> required; ///< It is empty unless the kernel has a reqd_work_group_size.

    static auto membersOf(auto& self) { return std::tie(self.mostItems, self.mostInDimension, self.required); }
};

/// Says how two contents of one memory differ.
struct OutputDifference {
    std::uint32_t memory = 0;
    ElementType type;
    std::uint64_t count = 0; ///< This many elements differ.
    /// This is the largest difference, relative to the expected value, or to the memory's median magnitude if that is
    /// more. It is infinite for anything but floating-point numbers.
    double error = 0;
    std::uint64_t index = 0; ///< This is the first element with that difference. The two texts are its values.
    std::string expected;
    std::string found;

    static auto membersOf(auto& self)
    {
        return std::tie(self.memory, self.type, self.count, self.error, self.index, self.expected, self.found);
    }
};

enum class VariantStage : std::uint32_t { Building, Launching, Checking, Done };

/// The helper writes this at each stage, so that there is one also after a crash.
struct VariantAnswer {
    VariantStage stage = VariantStage::Building;
    std::string problem;  ///< This says, as a clause, why the variant could not be run.
    std::string buildLog; ///< It is set only if the build failed.
    WorkGroupLimits limits;
    std::vector<std::uint64_t> localSize;
    std::vector<std::uint64_t> timesNs;
    double slowestLaunchSeconds = 0;           ///< It includes restoring the inputs.
    std::vector<OutputDifference> differences; ///< These are the worst between a launch and the captured one.
    std::vector<OutputDifference> variations;  ///< These are the worst between the first launch and a later one.
    /// These are the job's, and the memory that was cleared for a launch which has not ended well.
    std::vector<std::uint32_t> neededInputs;

    static auto membersOf(auto& self)
    {
        return std::tie(self.stage, self.problem, self.buildLog, self.limits, self.localSize, self.timesNs,
                        self.slowestLaunchSeconds, self.differences, self.variations, self.neededInputs);
    }
};

inline std::uint64_t itemsIn(const std::vector<std::uint64_t>& size)
{
    return std::reduce(size.begin(), size.end(), std::uint64_t{1}, std::multiplies());
}

inline bool reachesMemory(const CapturedArgument& argument)
{
    return argument.kind == ArgumentKind::Buffer || argument.kind == ArgumentKind::Pointer ||
           argument.kind == ArgumentKind::Image;
}

/// Returns the unit that an edited source replaces, which is the one that summaryOf() describes.
inline std::size_t indexOfKernelsUnit(const CapturedLaunch& launch)
{
    const auto found = std::ranges::find(launch.units, summaryOf(launch).source, &CapturedUnit::code);
    return found == launch.units.end() ? 0 : static_cast<std::size_t>(found - launch.units.begin());
}

/// Keeps, for each memory, the difference with the larger error.
inline void keepWorst(std::vector<OutputDifference>& worst, const OutputDifference& difference)
{
    const auto known = std::ranges::find(worst, difference.memory, &OutputDifference::memory);
    if (known == worst.end())
        worst.push_back(difference);
    else if (difference.error > known->error)
        *known = difference;
}

/// Returns the launch with another local size. Its local memory arguments grow with the work-group, as their size may
/// follow it. They never shrink, as it may not.
[[nodiscard]] inline CapturedLaunch withLocalSize(CapturedLaunch launch, const std::vector<std::uint64_t>& size)
{
    std::uint64_t oldItems = 1;
    std::uint64_t newItems = 1;
    std::uint64_t enclosingItems = 1;
    for (std::size_t dimension = 0; dimension < std::min(size.size(), launch.localSize.size()); ++dimension) {
        oldItems *= launch.localSize[dimension];
        newItems *= size[dimension];
        enclosingItems *= std::max(launch.localSize[dimension], size[dimension]);
    }
    for (CapturedArgument& argument : launch.arguments) {
        if (argument.kind != ArgumentKind::Local || oldItems == 0)
            continue;
        // A size that is no multiple of the work items may be that of a tile with a border.
        const std::uint64_t items = argument.bytes % oldItems == 0 ? newItems : enclosingItems;
        argument.bytes = std::max(argument.bytes, (argument.bytes * items + oldItems - 1) / oldItems);
    }
    launch.localSize = size;
    return launch;
}

} // namespace queuescope::wire
