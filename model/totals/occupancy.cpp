#include "model/totals/occupancy.h"

#include "model/totals/nvidia_limits.h"

#include <cmath>

namespace queuescope {
namespace {

/// The runtime does not say how many wavefronts a SIMD holds, so that follows from the instruction set, as it does in
/// LLVM's AMDGPU back end. Returns 0 for an unknown one.
std::int64_t wavefrontsPerSimd(const QString& name, const QString& instructionSet)
{
    const int major = instructionSet.section('.', 0, 0).toInt();
    const int minor = instructionSet.section('.', 1, 1).toInt();
    if (major < 6 || major > 12)
        return 0;
    if (major == 9 && (minor >= 4 || name.startsWith("gfx90a")))
        return 8;
    if (major < 10)
        return 10;
    return major == 10 && minor < 3 ? 20 : 16;
}

/// From RDNA on, the runtime's compute unit is by default a work-group processor (WGP): two CUs, with four SIMDs in
/// all.
std::optional<ThreadCapacity> amdCapacity(const Catalogue& catalogue, DeviceId device, std::int64_t units)
{
    const QString instructionSet = catalogue.deviceFact(device, "GFX IP");
    const std::int64_t simds = catalogue.deviceFact(device, "SIMDs per Compute Unit").toUShort();
    const std::int64_t wavefronts = simds * wavefrontsPerSimd(catalogue.deviceFact(device, "Name"), instructionSet);
    if (wavefronts == 0)
        return std::nullopt;
    const bool isWgp = instructionSet.section('.', 0, 0).toInt() >= 10 && simds == 4;
    // A group of several wavefronts takes one of a CU's 16 barriers.
    return ThreadCapacity{units, wavefronts, isWgp ? 32 : 16, wavefronts, false};
}

} // namespace

double volumeOf(const QString& size)
{
    double volume = 1;
    for (const QString& side : size.split(" x "))
        volume *= side.toDouble();
    return volume;
}

std::optional<ThreadCapacity> capacityOf(const Catalogue& catalogue, DeviceId device)
{
    const auto number = [&](const char* name) -> std::int64_t { return catalogue.deviceFact(device, name).toUShort(); };
    const std::int64_t units = number("Max Compute Units");
    if (units == 0)
        return std::nullopt;
    if (catalogue.devices[device].kind == wire::DeviceKind::Cpu)
        return ThreadCapacity{units, 1, 1, 1};
    if (const std::int64_t threads = number("Threads per EU"), perCore = number("EUs per Core");
        threads > 0 && perCore > 0)
        return ThreadCapacity{std::max<std::int64_t>(1, units / perCore), threads * perCore, threads * perCore,
                              threads};
    if (const std::optional<NvidiaLimits> limits = nvidiaLimitsOf(catalogue, device))
        return ThreadCapacity{units, limits->warps, limits->blocks, limits->warps};
    return amdCapacity(catalogue, device, units);
}

Value threadOccupancy(const Catalogue& catalogue, const Task& task, DeviceId device)
{
    if (task.globalSize.isEmpty())
        return Blank{label("It has no work size.")};
    const std::optional<ThreadCapacity> capacity = capacityOf(catalogue, device);
    const bool isCpu = catalogue.devices[device].kind == wire::DeviceKind::Cpu;
    if (!capacity || (!isCpu && task.simdWidth.value_or(0) <= 0))
        return Blank{label("The device did not say how many threads it holds, or how wide they are.")};
    const auto cores = static_cast<double>(capacity->cores);
    const auto perCore = static_cast<double>(capacity->threadsPerCore);
    const double items = volumeOf(task.globalSize);
    const auto width = static_cast<double>(isCpu ? 1 : *task.simdWidth);
    double threads = std::ceil(items / width); // Without a local size, the runtime is assumed to choose the best one.
    if (const double groupItems = volumeOf(task.localSize); groupItems > 0) {
        // A CPU runs a whole work-group on one thread.
        const double groupThreads = isCpu ? 1 : std::ceil(groupItems / width);
        double groupsPerCore = std::floor(perCore / groupThreads);
        if (groupThreads > 1 || capacity->limitsSingleThreadGroups)
            groupsPerCore = std::min(groupsPerCore, static_cast<double>(capacity->groupsPerCore));
        threads = std::min(std::ceil(items / groupItems), cores * groupsPerCore) * groupThreads;
    }
    return asShare(std::llround(std::min(threads, cores * perCore)), capacity->cores * capacity->threadsPerCore);
}

double laneFillOf(const Catalogue& catalogue, const Task& task, DeviceId device)
{
    // A CPU's runtime may prefer groups of many vectors. Most CPUs have room for 8 floats in one.
    constexpr std::int64_t cpuLanes = 8;
    const std::int64_t stated = task.simdWidth.value_or(0);
    const bool isCpu = catalogue.devices[device].kind == wire::DeviceKind::Cpu;
    return laneFillOf(volumeOf(task.localSize.isEmpty() ? task.globalSize : task.localSize),
                      isCpu ? std::min(stated, cpuLanes) : stated);
}

double laneFillOf(double groupItems, std::int64_t simdWidth)
{
    const auto width = static_cast<double>(simdWidth);
    return width > 0 && groupItems > 0 ? groupItems / (std::ceil(groupItems / width) * width) : 1;
}

Value workSizeOccupancy(const Catalogue& catalogue, const Task& task, DeviceId device)
{
    return scaledShare(threadOccupancy(catalogue, task, device), laneFillOf(catalogue, task, device));
}

Value scaledShare(Value share, double factor)
{
    if (auto* known = std::get_if<Quantity>(&share); known && known->amount > 0)
        known->amount = std::max<std::int64_t>(1, std::llround(static_cast<double>(known->amount) * factor));
    return share;
}

} // namespace queuescope
