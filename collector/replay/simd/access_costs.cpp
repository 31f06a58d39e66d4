#include "collector/replay/simd/access_costs.h"

#include <algorithm>
#include <array>

namespace queuescope::replay {

using namespace wire;

namespace {

std::vector<std::uint64_t> sortedAddresses(std::span<const LaneAddress> lanes)
{
    std::vector<std::uint64_t> addresses(lanes.size());
    std::ranges::transform(lanes, addresses.begin(), &LaneAddress::address);
    std::ranges::sort(addresses);
    return addresses;
}

/// A piece is the same part of each lane's value.
struct Piece {
    std::uint64_t offset = 0;
    std::uint64_t bytes = 0;
};

/// Visits the runs of units that the pieces at the sorted addresses cover. No unit comes twice.
template <std::uint64_t unitBytes>
void forEachCovered(const std::vector<std::uint64_t>& addresses, Piece piece, auto visit)
{
    std::uint64_t covered = 0;
    for (const std::uint64_t address : addresses) {
        const std::uint64_t first = std::max(covered, (address + piece.offset) / unitBytes);
        covered = (address + piece.offset + piece.bytes + unitBytes - 1) / unitBytes;
        visit(first, covered);
    }
}

template <std::uint64_t unitBytes>
std::int64_t unitsCovered(const std::vector<std::uint64_t>& addresses, Piece piece)
{
    std::uint64_t units = 0;
    forEachCovered<unitBytes>(addresses, piece, [&](std::uint64_t first, std::uint64_t end) { units += end - first; });
    return static_cast<std::int64_t>(units);
}

void addSectors(std::span<const LaneAddress> lanes, Piece piece, SiteFigures& figures)
{
    const std::vector<std::uint64_t> addresses = sortedAddresses(lanes);
    figures.leastCost += (unitsCovered<1>(addresses, piece) + sectorBytes - 1) / sectorBytes;
    figures.cost += unitsCovered<sectorBytes>(addresses, piece);
}

/// The banks give 128 bytes at a time. So lanes with wider values take turns, and conflict only within a turn.
void addBankPasses(std::span<const LaneAddress> lanes, Piece piece, SiteFigures& figures)
{
    const std::uint64_t lanesInTurn = bankCount / ((piece.bytes + bankBytes - 1) / bankBytes);
    for (auto start = lanes.begin(); start != lanes.end();) {
        const auto end = std::find_if(start, lanes.end(), [&](const LaneAddress& other) {
            return other.lane / lanesInTurn != start->lane / lanesInTurn;
        });
        std::array<std::int64_t, bankCount> words{};
        forEachCovered<bankBytes>(sortedAddresses({start, end}), piece, [&](std::uint64_t word, std::uint64_t last) {
            for (; word < last; ++word)
                ++words[word % bankCount];
        });
        figures.leastCost += 1;
        figures.cost += std::ranges::max(words);
        start = end;
    }
}

void addSerialSteps(SiteKind kind, std::span<const LaneAddress> lanes, SiteFigures& figures)
{
    const std::vector<std::uint64_t> addresses = sortedAddresses(lanes);
    std::int64_t different = 0;
    std::int64_t busiest = 0;
    for (auto start = addresses.begin(); start != addresses.end(); ++different) {
        const auto end = std::upper_bound(start, addresses.end(), *start);
        busiest = std::max<std::int64_t>(busiest, end - start);
        start = end;
    }
    figures.leastCost += 1;
    figures.cost += isAtomic(kind) ? busiest : different;
}

} // namespace

void addAccessCost(const TraceSite& site, std::span<const LaneAddress> lanes, SiteFigures& figures)
{
    if (!isGlobalAccess(site.kind) && !isLocalAccess(site.kind))
        return addSerialSteps(site.kind, lanes, figures);
    // The pieces of a large structure are all alike, so the first ones give the right ratio.
    constexpr std::uint64_t mostPieces = 64;
    const std::uint64_t pieceBytes = std::clamp<std::uint64_t>(site.pieceBytes, 1, 16);
    for (std::uint64_t offset = 0; offset < std::min<std::uint64_t>(site.bytes, mostPieces * pieceBytes);
         offset += pieceBytes) {
        const Piece piece{offset, std::min(pieceBytes, site.bytes - offset)};
        if (isGlobalAccess(site.kind))
            addSectors(lanes, piece, figures);
        else
            addBankPasses(lanes, piece, figures);
    }
}

} // namespace queuescope::replay
