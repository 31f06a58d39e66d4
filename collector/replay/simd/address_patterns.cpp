#include "collector/replay/simd/address_patterns.h"

#include "collector/replay/simd/stride_tally.h"

#include <unordered_map>
#include <utility>

namespace queuescope::replay {

using namespace wire;

namespace {

void findStrides(const std::vector<GroupLogs>& groups, GroupShape shape, std::span<const TraceSite> sites,
                 std::span<SiteFigures> figures)
{
    struct Addresses {
        std::uint64_t first = 0;
        std::uint64_t latest = 0;
    };
    std::vector<StrideTally> inLoop(sites.size());
    std::vector<StrideTally> inY(sites.size());
    for (const GroupLogs& group : groups) {
        std::vector<std::unordered_map<std::uint32_t, Addresses>> items(group.size());
        for (std::size_t item = 0; item < group.size(); ++item) {
            for (const std::uint64_t event : group[item].events) {
                if (!hasAddress(sites[siteOf(event)].kind))
                    continue;
                const std::uint64_t address = addressOf(event);
                const auto [entry, isFirst] = items[item].try_emplace(siteOf(event), Addresses{address, address});
                if (!isFirst)
                    inLoop[siteOf(event)].add(std::exchange(entry->second.latest, address), address);
            }
            if (item / shape.sizeX % shape.sizeY == 0)
                continue;
            for (const auto& [site, above] : items[item - shape.sizeX]) {
                if (const auto own = items[item].find(site); own != items[item].end())
                    inY[site].add(above.first, own->second.first);
            }
        }
    }
    for (std::size_t site = 0; site < sites.size(); ++site) {
        inLoop[site].report(figures[site].strideInLoop, figures[site].strideInLoopPercent);
        inY[site].report(figures[site].strideY, figures[site].strideYPercent);
    }
}

/// Holds addresses for each array, which goes by the number of its first site.
using ArrayAddresses = std::map<std::uint32_t, std::vector<std::uint64_t>>;

std::vector<std::optional<std::uint32_t>> arraysOf(std::span<const TraceSite> sites)
{
    std::vector<std::optional<std::uint32_t>> arrays(sites.size());
    std::map<std::pair<std::uint32_t, std::string>, std::uint32_t> named;
    for (std::uint32_t number = 0; number < sites.size(); ++number) {
        const TraceSite& site = sites[number];
        if (site.kind == SiteKind::GlobalRead && !site.name.empty())
            arrays[number] = named.try_emplace({site.function, site.name}, number).first->second;
        else if (site.kind == SiteKind::GlobalRead || isAtomic(site.kind))
            arrays[number] = number;
    }
    return arrays;
}

/// Adds each array's number of different addresses to that figure, and passes them on to the wider scope.
void countDifferent(ArrayAddresses scope, std::span<SiteFigures> figures, std::int64_t SiteFigures::*figure,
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

void countAddresses(const std::vector<GroupLogs>& groups, std::span<const TraceSite> sites,
                    std::span<SiteFigures> figures)
{
    const std::vector<std::optional<std::uint32_t>> arrays = arraysOf(sites);
    ArrayAddresses ofSample;
    for (const GroupLogs& group : groups) {
        ArrayAddresses ofGroup;
        for (const ItemLog& log : group) {
            ArrayAddresses ofItem;
            for (const std::uint64_t event : log.events) {
                if (const std::optional<std::uint32_t> array = arrays[siteOf(event)])
                    ofItem[*array].push_back(addressOf(event));
            }
            countDifferent(std::move(ofItem), figures, &SiteFigures::itemAddresses, &ofGroup);
        }
        countDifferent(std::move(ofGroup), figures, &SiteFigures::groupAddresses, &ofSample);
    }
    countDifferent(std::move(ofSample), figures, &SiteFigures::sampleAddresses, nullptr);
    for (std::size_t site = 0; site < sites.size(); ++site) {
        const SiteFigures ofArray = figures[arrays[site].value_or(site)];
        figures[site].itemAddresses = ofArray.itemAddresses;
        figures[site].groupAddresses = ofArray.groupAddresses;
        figures[site].sampleAddresses = ofArray.sampleAddresses;
    }
}

} // namespace

void findAddressPatterns(const std::vector<GroupLogs>& groups, GroupShape shape, std::span<const TraceSite> sites,
                         std::span<SiteFigures> figures)
{
    findStrides(groups, shape, sites, figures);
    countAddresses(groups, sites, figures);
}

} // namespace queuescope::replay
