#include "collector/replay/simd/simd_model.h"

#include "collector/replay/simd/address_patterns.h"
#include "collector/replay/simd/lockstep.h"

#include <map>

namespace queuescope::replay {

using namespace wire;

std::vector<ModelledSite> modelledSites(const std::vector<GroupLogs>& groups, GroupShape shape, std::uint32_t width,
                                        std::span<const TraceSite> sites)
{
    const ProgramOrder order = programOrderOf(groups, sites);
    std::vector<SiteFigures> figures(order.positions.size());
    runInLockstep(order, shape, width, figures);
    findAddressPatterns(order, shape, figures);
    std::vector<ModelledSite> reached;
    std::map<const TraceSite*, std::size_t> places;
    for (std::size_t position = 0; position < figures.size(); ++position) {
        const TraceSite* site = order.positions[position].site;
        const SiteFigures& own = figures[position];
        if (own.groupRuns == 0)
            continue;
        const auto [place, isFirst] = places.try_emplace(site, reached.size());
        if (isFirst || hasAddress(site->kind)) {
            reached.push_back({*site, own});
            continue;
        }
        for (const auto figure :
             {&SiteFigures::groupRuns, &SiteFigures::laneRuns, &SiteFigures::splits, &SiteFigures::idleRuns})
            reached[place->second].figures.*figure += own.*figure;
    }
    return reached;
}

} // namespace queuescope::replay
