#include "collector/inject/core/sampled_checksum.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>

namespace queuescope::inject {
namespace {

constexpr std::uint64_t pieceBytes = 64;
constexpr std::uint64_t fewestPieces = wire::mostBytesHashedWhole / pieceBytes;
constexpr std::uint64_t mostPieces = 1024;
constexpr std::uint64_t bytesForEachPiece = 32 << 10;

constexpr std::uint64_t mixed(std::uint64_t state, std::uint64_t word)
{
    return std::rotl((state ^ word) * 0x9E3779B97F4A7C15, 29);
}

/// It has four independent lanes, so that the multiplications overlap.
class LaneHash {
public:
    LaneHash(std::uint64_t first, std::uint64_t second) : m_lanes{mixed(1, first), mixed(2, second), 3, 4} {}

    void add(const std::byte* bytes, std::uint64_t count)
    {
        Block block{};
        for (; count >= sizeof block; bytes += sizeof block, count -= sizeof block) {
            std::memcpy(block.data(), bytes, sizeof block);
            add(block);
        }
        if (count == 0)
            return;
        block = {};
        std::memcpy(block.data(), bytes, count);
        add(block);
    }

    [[nodiscard]] std::uint32_t value() const
    {
        std::uint64_t all = 0;
        for (const std::uint64_t lane : m_lanes)
            all = mixed(mixed(all, lane), 0);
        return static_cast<std::uint32_t>(all ^ all >> 32);
    }

private:
    using Block = std::array<std::uint64_t, 4>;

    void add(const Block& block)
    {
        m_lanes = {mixed(m_lanes[0], block[0]), mixed(m_lanes[1], block[1]), mixed(m_lanes[2], block[2]),
                   mixed(m_lanes[3], block[3])};
    }

    Block m_lanes;
};

/// Adds `count` bytes from the place `first` on, where places are counted as if the rows had no gaps.
void addBytes(LaneHash& hash, const MemoryRegion& region, std::uint64_t first, std::uint64_t count)
{
    const auto* start = static_cast<const std::byte*>(region.start);
    if (region.rows == 1 && region.slices == 1)
        return hash.add(start + first, count);
    while (count > 0) {
        const std::uint64_t row = first / region.rowBytes;
        const std::uint64_t column = first % region.rowBytes;
        const std::uint64_t inRow = std::min(count, region.rowBytes - column);
        hash.add(start + region.offsetOf(column, row % region.rows, row / region.rows), inRow);
        first += inRow;
        count -= inRow;
    }
}

} // namespace

std::uint32_t sampledChecksum(const MemoryRegion& region, std::uint64_t seed)
{
    const std::uint64_t bytes = region.bytes();
    LaneHash hash(bytes, seed);
    if (bytes <= wire::mostBytesHashedWhole) {
        addBytes(hash, region, 0, bytes);
        return hash.value();
    }
    const std::uint64_t pieces = std::clamp(bytes / bytesForEachPiece, fewestPieces, mostPieces);
    const std::uint64_t stride = bytes / pieces;
    addBytes(hash, region, 0, pieceBytes);
    // Pieces at even distances would all lie in one column of a matrix, such as a border that never changes.
    const std::uint64_t choices = std::min<std::uint64_t>(stride / pieceBytes, UINT32_MAX);
    for (std::uint64_t piece = 1; piece + 1 < pieces; ++piece) {
        const std::uint64_t choice = (mixed(mixed(0, piece), 0) >> 32) * choices >> 32;
        addBytes(hash, region, piece * stride + choice * pieceBytes, pieceBytes);
    }
    addBytes(hash, region, bytes - pieceBytes, pieceBytes);
    return hash.value();
}

} // namespace queuescope::inject
