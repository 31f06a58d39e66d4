// Gathers what is known about one launch of a kernel, so that runs with different numbers of launches compare.
#pragma once

#include "model/reports/comparison/kernel_pairs.h"
#include "model/reports/device/roofline.h"
#include "model/totals/device_lines.h"
#include "model/totals/line_patterns.h"

namespace queuescope {

/// Holds the figures of a line, or of a whole kernel, for one launch.
struct LaunchFigures {
    std::optional<DeviceTime> time;
    Patterns patterns;
    std::optional<Counts> counts;
};

/// Describes the launches of one kernel that have one work size and device.
struct KernelVersion {
    ResultPointer result;
    QString name;
    TaskId task;
    DeviceId device;
    std::int64_t launches = 0;             ///< Only launches that have times are included.
    std::optional<Nanoseconds> launchTime; ///< This is their median.
    std::optional<double> error;           ///< This is the standard error of a typical launch's time.
    /// It is set if `launchTime` is that of a replay, and not of the program's launches.
    std::optional<Nanoseconds> spreadOfReplay;
    std::optional<Label> method; ///< It says how the lines were timed, if they were.
    bool hasApproximateTimes = false;
    bool wasHeldUp = false; ///< Its one or two launches were far slower than the replay, whose time it has instead.
    bool hasStalls = false;
    std::optional<std::int64_t> cpuSamples; ///< It is set if these give the lines their times.
    std::int64_t modelledWidth = 0;         ///< It is 0 if the kernel was not traced.
    std::map<SourceLine, LaunchFigures> lines;
    LaunchFigures whole;
    std::optional<RooflinePoint> point;
    /// Each of these has the kernel's row of that report. The roofline has none if no kernel was counted.
    Table resources;
    Table roofline;

    [[nodiscard]] const Catalogue& catalogue() const { return result->catalogue(); }
    [[nodiscard]] QString deviceName() const { return catalogue().deviceFact(device, "Name"); }
    /// Returns true if the lines' times rest on so few samples that their changes mean little.
    [[nodiscard]] bool hasFewSamples() const { return cpuSamples && *cpuSamples < 50; }
};

/// Returns both sides of the pair, at one global work size if they share a main one. A saved variant and its
/// original get the times of their replays. Throws a UsageError if a kernel is unknown.
[[nodiscard]] std::pair<KernelVersion, KernelVersion> versionsOf(const Query& a, const Query& b,
                                                                 const KernelPair& pair);

} // namespace queuescope
