#include "model/totals/theoretical_occupancy.h"

#include "model/totals/nvidia_limits.h"
#include "model/totals/occupancy.h"

#include <cmath>

namespace queuescope {
namespace {

constexpr std::int64_t kibibyte = 1024;
constexpr std::int64_t anyNumberOfGroups = std::numeric_limits<std::int64_t>::max();

struct GroupNeeds {
    std::int64_t threads; ///< These are hardware threads, which NVIDIA calls warps.
    std::int64_t registers;
    std::int64_t localBytes;
};

/// Holds how many work-groups each resource of a core has room for.
struct GroupsThatFit {
    std::int64_t byRegisters = anyNumberOfGroups;
    std::int64_t byLocalMemory = anyNumberOfGroups;
    std::int64_t byBarriers = anyNumberOfGroups;
};

std::int64_t roundedUp(std::int64_t amount, std::int64_t step)
{
    return (amount + step - 1) / step * step;
}

GroupsThatFit fitOnNvidia(const NvidiaLimits& sm, const GroupNeeds& needs)
{
    constexpr std::int64_t lanes = 32;
    constexpr std::int64_t registerStep = 256;
    const std::int64_t warpsPerScheduler =
        sm.registers / sm.schedulers / roundedUp(needs.registers * lanes, registerStep);
    GroupsThatFit fit{warpsPerScheduler * sm.schedulers / needs.threads};
    // NVIDIA's OpenCL gives every kernel one more byte. From Ampere on, the driver also keeps 1 KiB in each block.
    const std::int64_t usedBytes = needs.localBytes + 1;
    const std::int64_t sharedBytes =
        sm.computeCapability >= 80 ? roundedUp(usedBytes + kibibyte, 128) : roundedUp(usedBytes, 256);
    fit.byLocalMemory = sm.sharedKibibytes * kibibyte / sharedBytes;
    return fit;
}

/// Returns the local memory of an Xe core. The runtimes state only the most for one work-group, which some chips
/// exceed.
std::int64_t localBytesOfXeCore(const QString& ipVersion, std::int64_t mostOfGroup)
{
    constexpr std::pair<const char*, std::int64_t> kibibytes[]{{"12.55.", 128}, {"12.56.", 96}, {"12.57.", 128},
                                                               {"12.70.", 96},  {"12.71.", 96}, {"12.74.", 128},
                                                               {"20.1.", 160},  {"20.2.", 160}, {"30.", 192}};
    for (const auto& [prefix, size] : kibibytes) {
        if (ipVersion.startsWith(QLatin1StringView(prefix)))
            return size * kibibyte;
    }
    return mostOfGroup;
}

/// Returns the local memory that Intel's driver gives a work-group. Chips that allow more than 64 KiB have finer steps.
std::int64_t allocatedOnIntel(std::int64_t bytes, std::int64_t mostOfGroup)
{
    std::int64_t powerOfTwo = kibibyte;
    while (powerOfTwo < bytes)
        powerOfTwo *= 2;
    const std::int64_t stepBelow = powerOfTwo / 4 * 3;
    const bool hasStepBelow = mostOfGroup > 64 * kibibyte && stepBelow >= 24 * kibibyte;
    return hasStepBelow && bytes <= stepBelow ? stepBelow : powerOfTwo;
}

GroupsThatFit fitOnIntel(const Catalogue& catalogue, DeviceId device, const ThreadCapacity& capacity,
                         const GroupNeeds& needs)
{
    constexpr std::int64_t barriersPerCore = 32;
    const QString ipVersion = catalogue.deviceFact(device, "IP Version");
    const std::int64_t registersPerEu = ipVersion.startsWith("35.11.") ? 2048 : 1024; // That is Crescent Island.
    const std::int64_t eus = capacity.threadsPerCore / capacity.threadsPerEu;
    GroupsThatFit fit{registersPerEu / needs.registers * eus / needs.threads};
    if (needs.localBytes > 0) {
        const std::int64_t mostOfGroup = catalogue.deviceFact(device, "Local Memory").toUInt();
        fit.byLocalMemory =
            localBytesOfXeCore(ipVersion, mostOfGroup) / allocatedOnIntel(needs.localBytes, mostOfGroup);
        // No runtime says whether a kernel has a barrier, but local memory is of little use without one.
        fit.byBarriers = barriersPerCore;
    }
    return fit;
}

TheoreticalOccupancy unknownOccupancy(Label reason)
{
    return {Blank{reason}, Blank{reason}};
}

TheoreticalOccupancy occupancyWithin(const ThreadCapacity& capacity, const GroupsThatFit& fit,
                                     std::int64_t groupThreads)
{
    const std::int64_t bySize = std::min(capacity.threadsPerCore / groupThreads, capacity.groupsPerCore);
    const std::int64_t groups = std::min({bySize, fit.byRegisters, fit.byLocalMemory, fit.byBarriers});
    if (groups == 0)
        return unknownOccupancy(label("By what the runtime states, not even one work-group fits."));
    const Value share = asShare(groups * groupThreads, capacity.threadsPerCore);
    if (groups * groupThreads == capacity.threadsPerCore)
        return {share, label("None")};
    if (groups == bySize)
        return {share, label("Work-group size")};
    if (groups == fit.byRegisters && groups == fit.byLocalMemory)
        return {share, label("Registers and local memory")};
    if (groups == fit.byRegisters)
        return {share, label("Registers")};
    return {share, groups == fit.byLocalMemory ? label("Local memory") : label("Barriers")};
}

/// A damaged result may hold any number, and those that pass this cannot overflow.
bool isPlausible(double amount)
{
    return amount >= 1 && amount <= std::numeric_limits<std::int32_t>::max();
}

} // namespace

Label whyNoRegisters(const Catalogue& catalogue, DeviceId device)
{
    if (!catalogue.deviceFact(device, "Compute Capability").isEmpty())
        return label("On NVIDIA's GPUs, registers are known only for the kernels that kernel-analysis has replayed.");
    return label("The runtime did not say how many registers it uses.");
}

TheoreticalOccupancy theoreticalOccupancy(const Catalogue& catalogue, const Task& task, DeviceId device)
{
    if (task.activity != Activity::Kernel)
        return unknownOccupancy(label("It is no kernel."));
    const std::optional<ThreadCapacity> capacity = capacityOf(catalogue, device);
    const std::optional<NvidiaLimits> sm = nvidiaLimitsOf(catalogue, device);
    const bool isIntelGpu = catalogue.devices[device].kind == wire::DeviceKind::Gpu &&
                            !catalogue.deviceFact(device, "EUs per Core").isEmpty();
    if (!capacity || (!sm && !isIntelGpu))
        return unknownOccupancy(label("It is worked out only for the GPUs of NVIDIA and Intel that Queuescope knows."));
    if (!isPlausible(static_cast<double>(task.registers.value_or(0))))
        return unknownOccupancy(whyNoRegisters(catalogue, device));
    const double items = volumeOf(task.localSize);
    if (!isPlausible(items))
        return unknownOccupancy(label("The work-group size was left to the runtime."));
    const auto width = static_cast<double>(task.simdWidth.value_or(0));
    if (!isPlausible(width) || !isPlausible(static_cast<double>(task.localBytes.value_or(-1)) + 1))
        return unknownOccupancy(label("Its SIMD width or its local memory is not known."));

    const GroupNeeds needs{std::llround(std::ceil(items / width)), *task.registers, *task.localBytes};
    const TheoreticalOccupancy ofThreads = occupancyWithin(
        *capacity, sm ? fitOnNvidia(*sm, needs) : fitOnIntel(catalogue, device, *capacity, needs), needs.threads);
    // The vendors count threads, so that a core full of threads with one work item each would have 100%.
    if (const double fill = laneFillOf(catalogue, task, device);
        fill < 0.5 && std::holds_alternative<Quantity>(ofThreads.share))
        return {scaledShare(ofThreads.share, fill), label("Work-group size")};
    return ofThreads;
}

} // namespace queuescope
