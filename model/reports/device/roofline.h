// The roofline model sets each kernel's rate against the peak rates, or roofs, of its device.
#pragma once

#include "model/totals/counts.h"

namespace queuescope {

/// Maps each roof that a device has to its operations or bytes a second.
using Roofs = std::map<wire::RoofKind, double>;

/// Says where a kernel lies in a chart, so that its roof is straight above it.
struct RooflinePlace {
    double intensity = 0; ///< This is the number of operations for each byte.
    double rate = 0;      ///< This is in billions of operations a second.
    bool countsIntegers = false;
    bool countsLocalBytes = false;
    bool isMostlyFp64 = false;

    /// Returns the roof of the operations that it counts.
    [[nodiscard]] wire::RoofKind computeRoof() const;
};

struct RooflinePoint {
    TaskId task;
    DeviceId device;
    Link link;
    std::int64_t launches = 0; ///< Only launches that have times are included.
    Nanoseconds time = 0;
    std::optional<Counts> counts; ///< The counts are scaled to the number of launches that have times.
    QString problem;              ///< Says why there are no counts, or what is wrong with the times.
    bool hasOwnTimes = false; ///< If this is false, the times are those of the instrumented kernel, and give no rate.
    /// The counted work took this long. It differs from `time` if one captured launch stands for all.
    Nanoseconds timeOfCounts = 0;
    Id<AnalysedKernel> analysis; ///< It is set if the counts are those of one captured launch.
    /// The SIMD model gives the bytes of the sectors that global accesses touch, and of the passes over the banks of
    /// local memory. They are unset for a kernel without such traced accesses.
    std::optional<std::int64_t> sectorBytes;
    std::optional<std::int64_t> bankBytes;
    bool isModelOfDevice = false;
    /// This holds the kernel's rate as a share of each roof that applies to it. The cache's and global memory's both
    /// do.
    std::map<wire::RoofKind, double> shareOfRoof;
    std::optional<wire::RoofKind> bound; ///< The bound is the roof at which the kernel's work would take longest.
    double headroom = 0;                 ///< The kernel would be this many times faster at the roof that bounds it.

    /// Gives it the rates and the bound that it has if each launch takes this long.
    void setLaunchTime(Nanoseconds launchTime, const Catalogue& catalogue);

    /// Returns the operations or bytes that are set against that roof. The point must have counts.
    [[nodiscard]] std::int64_t amountFor(wire::RoofKind roof) const;
    /// Returns true if that amount comes from the SIMD model, and false if it was counted.
    [[nodiscard]] bool isModelled(wire::RoofKind roof) const;
    /// Returns true if it gets its bytes faster than global memory can give them, and so has them from caches.
    [[nodiscard]] bool isCached() const;
    /// Returns true if the kernel seems to pass that roof, because its compiler removed much of what was counted.
    [[nodiscard]] bool isOvercounted(wire::RoofKind roof) const;
    [[nodiscard]] std::optional<double> gflops() const;
    /// Returns the arithmetic intensity, in FLOP for each byte that is set against global memory's roof.
    [[nodiscard]] std::optional<double> intensity() const;
    /// Returns nothing if the kernel has no rate, no operations or no bytes.
    [[nodiscard]] std::optional<RooflinePlace> place() const;
};

/// Returns a point for each kernel, work size and device, with the longest total time first.
[[nodiscard]] std::vector<RooflinePoint> rooflineOf(const Query& query);

/// Returns false if the kernel's traced sites are modelled for a GPU other than the device that it ran on.
[[nodiscard]] bool isModelOfDevice(const Catalogue& catalogue, const AnalysedKernel& kernel, DeviceId device);

[[nodiscard]] Roofs roofsOf(const Catalogue& catalogue, DeviceId device);
[[nodiscard]] Label labelOf(wire::RoofKind kind);
/// Returns a roof's rate as billions of operations a second for a compute roof, or as bytes a second for a memory roof.
[[nodiscard]] Value asRoof(wire::RoofKind kind, double rate);
/// Returns that rate with its unit, such as "205 GFLOPS".
[[nodiscard]] QString readableRate(wire::RoofKind kind, double rate);
/// Returns why a point that has counts has no bound.
[[nodiscard]] Label whyNoBound(const RooflinePoint& point);

[[nodiscard]] Table rooflineTable(const Query& query);
[[nodiscard]] Table tableOfPoints(std::vector<RooflinePoint> points, const ResultPointer& result);
[[nodiscard]] Table roofTable(const Query& query);
[[nodiscard]] QString whyNoRoofline(const Result& result);
/// Returns why the device has no roofs, or an empty text if it has some.
[[nodiscard]] QString whyNoRoofs(const Catalogue& catalogue, DeviceId device);

} // namespace queuescope
