#include "collector/replay/simd/program_order.h"

#include "collector/format/require.h"

#include <algorithm>
#include <map>

namespace queuescope::replay {

using namespace wire;

namespace {

/// The children of a call's node are the sites that were reached in the called function. Node 0 stands for the launch.
class CallTree {
public:
    explicit CallTree(std::span<const TraceSite> sites) : m_sites(sites) {}

    /// Returns the node of each event.
    std::vector<std::uint32_t> follow(const ItemLog& log)
    {
        std::vector<std::uint32_t> path;
        path.reserve(log.events.size());
        std::uint32_t node = 0;
        for (const std::uint64_t event : log.events) {
            const std::uint32_t site = siteOf(event);
            require(site < m_sites.size(), "it wrote outside its buffers, over its trace");
            node = childOf(callerOf(site, node), site);
            path.push_back(node);
        }
        return path;
    }

    /// Lists the nodes in the order of the inlined code. Returns the index of each node in that list.
    std::vector<std::uint32_t> flatten(std::vector<Position>& positions) const
    {
        std::vector<std::uint32_t> indexes(m_nodes.size());
        for (std::vector<std::uint32_t> waiting{0}; !waiting.empty();) {
            const std::uint32_t node = waiting.back();
            waiting.pop_back();
            if (node != 0) {
                indexes[node] = static_cast<std::uint32_t>(positions.size());
                positions.push_back({&m_sites[m_nodes[node].site], m_nodes[node].caller});
            }
            for (auto child = m_nodes[node].children.rbegin(); child != m_nodes[node].children.rend(); ++child)
                waiting.push_back(child->second);
        }
        return indexes;
    }

private:
    struct Node {
        std::uint32_t site = 0;
        std::uint32_t caller = 0;
        std::map<std::uint32_t, std::uint32_t> children;
    };

    /// Kernels have no recursion, so a site's function tells how many calls have returned.
    [[nodiscard]] std::uint32_t callerOf(std::uint32_t site, std::uint32_t previous) const
    {
        for (std::uint32_t node = previous; node != 0; node = m_nodes[node].caller) {
            if (m_sites[m_nodes[node].site].function == m_sites[site].function)
                return m_nodes[node].caller;
        }
        return previous;
    }

    std::uint32_t childOf(std::uint32_t caller, std::uint32_t site)
    {
        const auto [child, isNew] = m_nodes[caller].children.try_emplace(site, m_nodes.size());
        const std::uint32_t node = child->second;
        if (isNew)
            m_nodes.push_back({site, caller});
        return node;
    }

    std::span<const TraceSite> m_sites;
    std::vector<Node> m_nodes{1};
};

/// An outer loop's next round can start from an inner loop's condition, but the inner body still belongs to it.
void extendOverInnerLoops(std::vector<Position>& positions)
{
    for (std::size_t start = positions.size(); start-- > 0;) {
        std::uint32_t& end = positions[start].loopEnd;
        for (std::size_t inner = start + 1; inner <= end; ++inner)
            end = std::max(end, positions[inner].loopEnd);
    }
}

} // namespace

ProgramOrder programOrderOf(const std::vector<GroupLogs>& groups, std::span<const TraceSite> sites)
{
    ProgramOrder order;
    CallTree tree(sites);
    for (const GroupLogs& group : groups) {
        std::ranges::transform(group, std::back_inserter(order.groups.emplace_back()), [&](const ItemLog& log) {
            return ItemPath{log, tree.follow(log)};
        });
    }
    const std::vector<std::uint32_t> indexes = tree.flatten(order.positions);
    for (std::vector<ItemPath>& group : order.groups) {
        for (ItemPath& path : group) {
            std::uint32_t previous = 0;
            for (std::uint32_t& step : path.positions) {
                step = indexes[step];
                if (step <= previous)
                    order.positions[step].loopEnd = std::max(order.positions[step].loopEnd, previous);
                previous = step;
            }
        }
    }
    extendOverInnerLoops(order.positions);
    return order;
}

} // namespace queuescope::replay
