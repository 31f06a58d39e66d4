// What the agent's metric sources write into a stream. A channel is one source's view of one device.
#pragma once

#include <array>
#include <cstdint>
#include <string>

namespace queuescope::wire {

/// The numbers are part of the format. Shares are in parts per million, rates per second, power in milliwatts.
enum class Metric : std::uint32_t {
    DeviceBusy,
    QueueDepth, ///< It is in thousandths.
    MemoryAllocated,
    ComputeUnitsBusy, ///< In a stream, it is a share of one compute unit.
    EuActive,
    EuStalled,
    EuIdle,
    EuOccupancy,
    SmActive,
    SmOccupancy,
    GpuBusy,
    RenderEngine,
    ComputeEngine,
    CopyEngine,
    CommandStreamer,
    Fp32,
    Fp64,
    FloatPipe,
    IntegerPipe,
    MatrixPipe,
    SendPipe,
    MemoryBusy,
    MemoryBandwidthUse,
    MemoryRead,
    MemoryWrite,
    PcieToDevice,
    PcieToHost,
    UntypedRead,
    UntypedWrite,
    TypedRead,
    TypedWrite,
    L1Read,
    L1Write,
    L3Bandwidth,
    L3Misses,
    SlmRead,
    SlmWrite,
    SamplerBusy,
    SamplerBottleneck,
    TextureReads,
    ThreadsStarted,
    Atomics,
    Barriers,
    Frequency,
    Power,
    L3Read,
    L3Write,
    SlmBankConflicts,
    SendInstructions,
    StallScoreboard,
    StallSend,
    StallAlu,
    StallPipe,
    StallBarrier,
    StallControl,
    StallInstructionFetch,
    StallOther,
    SmIssuing,
    SmStalled,
    SmIdle,
};

constexpr std::size_t metricCount = static_cast<std::size_t>(Metric::SmIdle) + 1;
constexpr std::int64_t wholeShare = 1'000'000;

struct ReadingRecord {
    std::uint32_t channel;
    Metric metric;
    std::uint64_t startNs; ///< Both times are on the host's clock.
    std::uint64_t endNs;
    std::int64_t value;
};

static_assert(sizeof(ReadingRecord) == 32);

/// Vendors are named by their PCI vendor ids, in decimal.
namespace Vendor {
constexpr const char* Amd = "4098";
constexpr const char* Nvidia = "4318";
constexpr const char* Intel = "32902";
/// Stands for every CPU device.
constexpr const char* Cpu = "cpu";
/// Stands for a GPU that is on no PCI bus, such as a Mali or an Adreno.
constexpr const char* OnChip = "on-chip";
} // namespace Vendor

constexpr const char* drmSourceName = "DRM fdinfo";
constexpr const char* amdSourceName = "amdgpu sysfs";

/// A stream holds these fields in this order, each ended by a NUL. A channel without a UUID or an address covers all
/// the vendor's devices.
struct ChannelInfo {
    std::string source;
    std::string vendor;
    std::string deviceName;
    std::string uuid; ///< This is in hex.
    std::string pciAddress;
    std::string problem; ///< This says why readings are missing, and how to fix that.
    std::string note;
    /// If the readings come late by an unknown time, this bounds it in nanoseconds. The channel must then have GpuBusy.
    std::string greatestDelay;
    /// This is set if the program turned out to use only other cards. The few readings are from before that was known.
    std::string unused;

    /// Returns false if the readings cover the whole device.
    [[nodiscard]] bool countsOnlyTheTarget() const { return vendor == Vendor::Cpu || source == drmSourceName; }
};

inline constexpr std::array channelFields{&ChannelInfo::source, &ChannelInfo::vendor,        &ChannelInfo::deviceName,
                                          &ChannelInfo::uuid,   &ChannelInfo::pciAddress,    &ChannelInfo::problem,
                                          &ChannelInfo::note,   &ChannelInfo::greatestDelay, &ChannelInfo::unused};

} // namespace queuescope::wire
