// Hashes a bounded sample of a region of memory, so that two uploads can be told apart at a small share of their cost.
#pragma once

#include "collector/format/records.h"

#include <cstddef>
#include <cstdint>

namespace queuescope::inject {

/// Rows of bytes at an address. It is empty if `start` is null.
struct MemoryRegion {
    const void* start = nullptr;
    std::uint64_t rowBytes = 0;
    std::uint64_t rows = 1;
    std::uint64_t slices = 1;
    std::uint64_t rowPitch = 0; ///< A pitch of 0 means that there is no gap, as in the APIs.
    std::uint64_t slicePitch = 0;

    [[nodiscard]] std::uint64_t bytes() const { return start ? rowBytes * rows * slices : 0; }
    /// Returns the distance from the start to a byte.
    [[nodiscard]] std::uint64_t offsetOf(std::uint64_t column, std::uint64_t row, std::uint64_t slice) const
    {
        const std::uint64_t toNextRow = rowPitch != 0 ? rowPitch : rowBytes;
        return column + row * toNextRow + slice * (slicePitch != 0 ? slicePitch : rows * toNextRow);
    }
    /// Returns the distance from the start to the end of the last row.
    [[nodiscard]] std::uint64_t extent() const { return bytes() == 0 ? 0 : offsetOf(rowBytes, rows - 1, slices - 1); }
    /// Returns the region that has this shape and starts at that origin in this one.
    [[nodiscard]] MemoryRegion movedBy(std::uint64_t column, std::uint64_t row, std::uint64_t slice) const
    {
        MemoryRegion moved = *this;
        if (start)
            moved.start = static_cast<const std::byte*>(start) + offsetOf(column, row, slice);
        return moved;
    }
};

/// Returns a hash of the region's size, of `seed` and of its bytes. Of a larger region it reads 64 to 1,024 pieces of
/// 64 bytes, among them the first and the last. It never reads the gaps between rows.
[[nodiscard]] std::uint32_t sampledChecksum(const MemoryRegion& region, std::uint64_t seed);

} // namespace queuescope::inject
