#include "collector/instrument/spirv/basic_blocks.h"

namespace queuescope::instrument {

using namespace spv;

namespace {

/// Finds loops within loops as Kosaraju's algorithm finds strongly connected components, so a loop may have several
/// entries. A block's rank is its place in reverse postorder.
class BlockOrder {
public:
    explicit BlockOrder(const std::vector<BasicBlock>& blocks) : m_blocks(blocks)
    {
        std::set<std::size_t> seen{0};
        for (std::vector<std::size_t> path{0}; !path.empty();) {
            // Visiting the last successor first keeps the function's own order where that will do.
            const std::set<std::size_t>& next = blocks[path.back()].successors;
            const auto unseen = std::find_if(next.rbegin(), next.rend(), [&](auto one) { return !seen.contains(one); });
            if (unseen == next.rend()) {
                m_byRank.push_back(path.back());
                path.pop_back();
            } else {
                seen.insert(*unseen);
                path.push_back(*unseen);
            }
        }
        std::ranges::reverse(m_byRank);
        Ranks all;
        for (std::size_t rank = 0; rank < m_byRank.size(); ++rank) {
            m_ranks[m_byRank[rank]] = rank;
            all.insert(rank);
        }
        place(all);
    }

    std::vector<OrderedBlock> ordered;

private:
    using Ranks = std::set<std::size_t>;

    void place(Ranks region)
    {
        while (!region.empty()) {
            const std::size_t header = *region.begin();
            Ranks loop = thoseThatReach(header, region);
            for (const std::size_t rank : loop) {
                region.erase(rank);
                const auto isOutside = [&](std::size_t next) { return !loop.contains(m_ranks.at(next)); };
                if (std::ranges::any_of(m_blocks[m_byRank[rank]].successors, isOutside))
                    m_exits.insert(rank);
            }
            ordered.push_back({m_byRank[header], m_exits.contains(header)});
            region.erase(header);
            loop.erase(header);
            place(std::move(loop));
        }
    }

    [[nodiscard]] Ranks thoseThatReach(std::size_t target, const Ranks& region) const
    {
        Ranks found;
        for (std::vector<std::size_t> open{target}; !open.empty();) {
            const BasicBlock& block = m_blocks[m_byRank[open.back()]];
            open.pop_back();
            for (const std::size_t source : block.predecessors) {
                const auto rank = m_ranks.find(source);
                if (rank != m_ranks.end() && region.contains(rank->second) && found.insert(rank->second).second)
                    open.push_back(rank->second);
            }
        }
        return found;
    }

    const std::vector<BasicBlock>& m_blocks;
    std::vector<std::size_t> m_byRank;
    std::map<std::size_t, std::size_t> m_ranks;
    Ranks m_exits;
};

} // namespace

std::vector<BasicBlock> basicBlocksOf(const SpirvFunction& function)
{
    std::vector<BasicBlock> blocks;
    std::map<Id, std::size_t> numbers;
    for (Instruction& one : std::span(function.firstLabel(), function.end)) {
        if (one.op == OpLabel) {
            numbers[one.id] = blocks.size();
            blocks.push_back({{&one, 1}});
        }
        BasicBlock& block = blocks.back();
        block.instructions = {block.instructions.data(), &one + 1};
        if (one.op == OpLabel || one.op == OpPhi || one.op == OpVariable)
            block.first = &one + 1;
        if (one.endsBlock() && !block.last)
            block.last = &one;
        if (one.op >= OpBranch && one.op <= OpSwitch)
            block.branch = &one;
    }
    for (std::size_t number = 0; number < blocks.size(); ++number) {
        if (!blocks[number].branch)
            continue;
        for (const Id operand : blocks[number].branch->uses) {
            if (const auto target = numbers.find(operand); target != numbers.end()) {
                blocks[number].successors.insert(target->second);
                blocks[target->second].predecessors.insert(number);
            }
        }
    }
    return blocks;
}

std::vector<OrderedBlock> inRunningOrder(const std::vector<BasicBlock>& blocks)
{
    return BlockOrder(blocks).ordered;
}

} // namespace queuescope::instrument
