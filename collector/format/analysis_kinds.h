// The kinds that a kernel analysis sorts its findings into. The numbers of each enum are part of the format.
#pragma once

#include <cstddef>
#include <cstdint>

namespace queuescope::wire {

/// Says what a captured argument is. Level Zero has only Value, Local and Pointer.
enum class ArgumentKind : std::uint32_t {
    Value,   ///< It may hold pointers into allocations. A null pointer or buffer is a value too.
    Local,   ///< It has only a size. On Level Zero, it is any argument that was set without a value.
    Buffer,  ///< It is a part of a Buffer.
    Pointer, ///< It points into an allocation.
    Image,   ///< It is an Image, or shows a part of a Buffer as one.
    Sampler,
};

/// Compares a replay's buffers with the captured ones. The numbers rise with the doubt.
enum class ReplayOutput : std::uint32_t {
    Same,
    Close,  ///< They differ only as floating-point sums do in another order.
    Varies, ///< They differ, but so do those of two replays.
    Different,
    Failed,
};

/// Says what a sampled group of work items was doing.
enum class StallReason : std::uint32_t {
    Issuing,
    Scheduler,
    Arithmetic,
    GlobalMemory,
    LocalMemory,
    ConstantMemory,
    Barrier,
    Instructions,
    Other,
};
constexpr std::size_t stallReasonCount = static_cast<std::size_t>(StallReason::Other) + 1;

/// Says how a kernel's time was shared out among its lines.
enum class LineMethod : std::uint32_t {
    None,
    PcSampling,      ///< NVIDIA's CUPTI sampled a replay.
    EuStallSampling, ///< Intel's driver sampled a replay.
    Clocks,          ///< The kernel read its device's clock. That gives no stall reasons.
};

} // namespace queuescope::wire
