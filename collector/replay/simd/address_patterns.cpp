#include "collector/replay/simd/address_patterns.h"

#include "collector/replay/simd/stride_tally.h"

#include <unordered_map>
#include <utility>

namespace queuescope::replay {

using namespace wire;

namespace {

void forEachAccess(const ItemPath& path, const ProgramOrder& order, auto visit)
{
    for (std::size_t event = 0; event < path.positions.size(); ++event) {
        if (hasAddress(order.positions[path.positions[event]].site->kind))
            visit(path.positions[event], addressOf(path.log.events[event]));
    }
}

void findStrides(const ProgramOrder& order, GroupShape shape, std::span<SiteFigures> figures)
{
    struct Addresses {
        std::uint64_t first = 0;
        std::uint64_t latest = 0;
    };
    std::vector<StrideTally> inLoop(figures.size());
    std::vector<StrideTally> inY(figures.size());
    for (const std::vector<ItemPath>& group : order.groups) {
        std::vector<std::unordered_map<std::uint32_t, Addresses>> items(group.size());
        for (std::size_t item = 0; item < group.size(); ++item) {
            forEachAccess(group[item], order, [&](std::uint32_t position, std::uint64_t address) {
                const auto [entry, isFirst] = items[item].try_emplace(position, Addresses{address, address});
                if (!isFirst)
                    inLoop[position].add(std::exchange(entry->second.latest, address), address);
            });
            if (item / shape.sizeX % shape.sizeY == 0)
                continue;
            for (const auto& [position, above] : items[item - shape.sizeX]) {
                if (const auto own = items[item].find(position); own != items[item].end())
                    inY[position].add(above.first, own->second.first);
            }
        }
    }
    for (std::size_t position = 0; position < figures.size(); ++position) {
        inLoop[position].report(figures[position].strideInLoop, figures[position].strideInLoopPercent);
        inY[position].report(figures[position].strideY, figures[position].strideYPercent);
    }
}

/// Holds addresses for each array, which goes by the index of its first position.
using ArrayAddresses = std::map<std::uint32_t, std::vector<std::uint64_t>>;

std::vector<std::optional<std::uint32_t>> arraysOf(const std::vector<Position>& positions)
{
    std::vector<std::optional<std::uint32_t>> arrays(positions.size());
    std::map<std::pair<std::uint32_t, std::string>, std::uint32_t> named;
    for (std::uint32_t number = 0; number < positions.size(); ++number) {
        const TraceSite& site = *positions[number].site;
        if (site.kind == SiteKind::GlobalRead && !site.name.empty())
            arrays[number] = named.try_emplace({site.function, site.name}, number).first->second;
        else if (site.kind == SiteKind::GlobalRead || isAtomic(site.kind))
            arrays[number] = number;
    }
    return arrays;
}

/// Adds each array's number of different addresses to that figure, and passes them on to the wider scope.
void countDifferent(ArrayAddresses& scope, std::span<SiteFigures> figures, std::int64_t SiteFigures::*figure,
                    ArrayAddresses* wider)
{
    for (auto& [array, addresses] : scope) {
        std::ranges::sort(addresses);
        addresses.erase(std::unique(addresses.begin(), addresses.end()), addresses.end());
        figures[array].*figure += std::ssize(addresses);
        if (wider)
            (*wider)[array].insert((*wider)[array].end(), addresses.begin(), addresses.end());
    }
}

void countAddresses(const ProgramOrder& order, std::span<SiteFigures> figures)
{
    const std::vector<std::optional<std::uint32_t>> arrays = arraysOf(order.positions);
    ArrayAddresses ofSample;
    for (const std::vector<ItemPath>& group : order.groups) {
        ArrayAddresses ofGroup;
        for (const ItemPath& path : group) {
            ArrayAddresses ofItem;
            forEachAccess(path, order, [&](std::uint32_t position, std::uint64_t address) {
                if (const std::optional<std::uint32_t> array = arrays[position])
                    ofItem[*array].push_back(address);
            });
            countDifferent(ofItem, figures, &SiteFigures::itemAddresses, &ofGroup);
        }
        countDifferent(ofGroup, figures, &SiteFigures::groupAddresses, &ofSample);
    }
    countDifferent(ofSample, figures, &SiteFigures::sampleAddresses, nullptr);
    for (std::size_t position = 0; position < figures.size(); ++position) {
        const SiteFigures ofArray = figures[arrays[position].value_or(position)];
        figures[position].itemAddresses = ofArray.itemAddresses;
        figures[position].groupAddresses = ofArray.groupAddresses;
        figures[position].sampleAddresses = ofArray.sampleAddresses;
    }
}

} // namespace

void findAddressPatterns(const ProgramOrder& order, GroupShape shape, std::span<SiteFigures> figures)
{
    findStrides(order, shape, figures);
    countAddresses(order, figures);
}

} // namespace queuescope::replay
