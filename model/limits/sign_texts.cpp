// Names and explains each figure of the evidence.
#include "model/limits/evidence.h"

namespace queuescope {

SignInfo infoOf(Sign sign)
{
    constexpr Label ofRoof = label("Its rate, as a share of the most that a benchmark reached on this device.");
    constexpr Label ofTime = label("The share of its work items' time, in the replay of one launch.");
    switch (sign) {
    case Sign::GlobalMemoryRoof:
        return {
            label("Global memory's roof"),
            label("Its traffic, as a share of the most that global memory gave a benchmark. Caches may serve a part.")};
    case Sign::CacheRoof:
        return {
            label("The cache's roof"),
            label("Its traffic is more than global memory can give, so it is set against the nearest cache's peak.")};
    case Sign::LocalMemoryRoof: return {label("Local memory's roof"), ofRoof};
    case Sign::Fp32Roof: return {label("FP32 roof"), ofRoof};
    case Sign::Fp64Roof: return {label("FP64 roof"), ofRoof};
    case Sign::IntegerRoof: return {label("Integer roof"), ofRoof};
    case Sign::MemoryCounter:
        return {label("Memory in use"),
                label("The traffic that left the caches, by the device's counters, as a share of the peak.")};
    case Sign::IssueCounter:
        return {label("Cores issuing"),
                label("The time in which the cores issued instructions, by the device's counters.")};
    case Sign::GlobalMemoryWaits: return {label("Waiting for global memory"), ofTime};
    case Sign::LocalMemoryWaits: return {label("Waiting for local memory"), ofTime};
    case Sign::ConstantWaits: return {label("Waiting for constants"), ofTime};
    case Sign::BarrierWaits: return {label("Waiting at barriers"), ofTime};
    case Sign::Computing:
        return {label("Computing"), label("The share of its work items' time in which they issued instructions, or "
                                          "waited for arithmetic or for their turn.")};
    case Sign::IssueSlots:
        return {
            label("Issue slots in use"),
            label("How often a scheduler issued an instruction. It is estimated from the samples and the occupancy.")};
    case Sign::AtomicLines:
        return {label("Time on lines with atomics"), label("The share of its time on those lines.")};
    case Sign::AtomicAccesses:
        return {label("Accesses that are atomic"),
                label("Atomics, as a share of its accesses to words of global and local memory.")};
    case Sign::AtomicContention:
        return {label("Lanes on one atomic address"),
                label("The mean number of a SIMD group's lanes that meet at an atomic's busiest address."),
                Unit::Thousandths};
    case Sign::PrivateAccesses:
        return {label("Accesses to private memory"),
                label("The share of its loads and stores through the caches that are for spills and private arrays.")};
    case Sign::SpillBytes:
        return {label("Spilled"), label("What did not fit into a hardware thread's registers."), Unit::Bytes};
    case Sign::AccessEfficiency:
        return {
            label("Access efficiency"),
            label(
                "The fewest 32-byte sectors that could hold what a SIMD group asks for, over those that it touches.")};
    case Sign::BankConflicts:
        return {label("Passes over local memory's banks"),
                label("The mean number of passes that an access needs. 1 means no conflicts."), Unit::Thousandths};
    case Sign::BranchLanes:
        return {label("Lanes active after branches"),
                label("The mean share of a SIMD group's work items that are active.")};
    case Sign::GroupLanes:
        return {label("Lanes that a work-group fills"),
                label("The share of its SIMD groups' lanes that have a work item.")};
    case Sign::Threads: break;
    }
    return {label("Threads that it can start"), label("The share of the device's hardware threads that the work size "
                                                      "can start, however few of their lanes it fills.")};
}

Label labelOf(Basis basis)
{
    constexpr std::array names{label("measured"), label("counted"), label("modelled"), label("stated")};
    return names.at(static_cast<std::size_t>(basis));
}

} // namespace queuescope
