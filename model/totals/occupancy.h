// Estimates how many threads a device holds at once, and how many of them a launch's work size can fill.
#pragma once

#include "model/store/catalogue/catalogue.h"
#include "model/table/value.h"

namespace queuescope {

/// A core is what a work-group must fit into: an SM, an Xe core, AMD's CU or WGP, or a CPU.
struct ThreadCapacity {
    std::int64_t cores;
    std::int64_t threadsPerCore;
    std::int64_t groupsPerCore;
    std::int64_t threadsPerEu;
    /// If this is false, `groupsPerCore` limits only work-groups of several threads.
    bool limitsSingleThreadGroups = true;
};

/// Returns the device's capacity, or nothing if the device does not report enough to work it out.
[[nodiscard]] std::optional<ThreadCapacity> capacityOf(const Catalogue& catalogue, DeviceId device);
/// Returns the share of the device's hardware threads that the work size can fill, however few of their lanes it uses.
/// This is an upper bound, because registers and local memory can lower it.
[[nodiscard]] Value threadOccupancy(const Catalogue& catalogue, const Task& task, DeviceId device);
/// Returns the share of those threads' lanes that get a work item. It is 1 if the SIMD width is not known.
[[nodiscard]] double laneFillOf(const Catalogue& catalogue, const Task& task, DeviceId device);
[[nodiscard]] double laneFillOf(double groupItems, std::int64_t simdWidth);
/// Returns the share of the device's lanes that the work size can fill, which is that of its threads times that of
/// their lanes.
[[nodiscard]] Value workSizeOccupancy(const Catalogue& catalogue, const Task& task, DeviceId device);

/// Multiplies a share without rounding it down to 0. A blank stays as it is.
[[nodiscard]] Value scaledShare(Value share, double factor);
/// Returns the product of a size such as "128 x 8". It is a double so that a damaged size cannot overflow.
[[nodiscard]] double volumeOf(const QString& size);

} // namespace queuescope
