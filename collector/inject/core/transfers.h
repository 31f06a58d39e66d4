// Records the addresses of a transfer, and the checksum of an upload.
#pragma once

#include "collector/inject/core/sampled_checksum.h"
#include "collector/inject/core/thread_recorder.h"

namespace queuescope::inject {

/// A side that is a memory object has an empty region.
struct Transfer {
    MemoryRegion source;
    MemoryRegion target;
    std::uint64_t targetOffset = 0; ///< This stands for the place in a memory object that an upload goes to.
};

/// Returns one number for an origin in a rectangle or an image.
constexpr std::uint64_t offsetOfOrigin(std::uint64_t column, std::uint64_t row, std::uint64_t slice)
{
    return column + (row << 24) + (slice << 44);
}

/// Says whether the source holds what will be copied. If that is unknown, as for a command that goes into a list for
/// later, the source is not read.
enum class SourceState { Current, Unknown };

/// Call this before the call's return is recorded, and only if the runtime has accepted the call, as that vouches for
/// the pointer and the size.
void recordTransfer(ThreadRecorder& recorder, wire::Ticks callStart, const Transfer& transfer,
                    SourceState state = SourceState::Current);

} // namespace queuescope::inject
