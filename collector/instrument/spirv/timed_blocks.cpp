#include "collector/instrument/spirv/timed_blocks.h"

#include "collector/instrument/spirv/basic_blocks.h"

namespace queuescope::instrument {

using namespace spv;

namespace {

class ControlFlow {
public:
    ControlFlow(const SpirvFunction& function, const Module& module, InstructionCosts& costs, bool timesBarriers)
        : m_blocks(basicBlocksOf(function))
    {
        for (const BasicBlock& block : m_blocks)
            m_runs.push_back(runsOf(block, module, costs, timesBarriers));
    }

    [[nodiscard]] std::vector<TimedBlock> timedBlocks() const
    {
        std::vector<TimedBlock> timed;
        std::set<std::size_t> inLoops;
        for (std::size_t header = 0; header < m_blocks.size(); ++header) {
            const std::set<std::size_t> loop = loopAt(header);
            if (const std::optional<TimedBlock> whole = asOneBlock(loop)) {
                timed.push_back(*whole);
                inLoops.insert(loop.begin(), loop.end());
            }
        }
        for (std::size_t number = 0; number < m_blocks.size(); ++number) {
            for (const TimedBlock& run : m_runs[number]) {
                if (!inLoops.contains(number) && run.weights.total() >= leastWeight)
                    timed.push_back(run);
            }
        }
        return timed;
    }

private:
    /// Cuts the block at its barriers and calls.
    static std::vector<TimedBlock> runsOf(const BasicBlock& block, const Module& module, InstructionCosts& costs,
                                          bool timesBarriers)
    {
        std::vector<TimedBlock> runs{TimedBlock{.begins = {Beginning{block.first}}}};
        for (Instruction& one : block.instructions) {
            const bool isBarrier = one.op == OpControlBarrier;
            if (!isBarrier && !module.callsOwnFunction(one)) {
                costs.weigh(one, runs.back().weights);
                continue;
            }
            runs.back().ends = {&one};
            if (isBarrier && timesBarriers) {
                LineWeights line;
                costs.weigh(one, line);
                runs.push_back({{Beginning{&one}}, {&one + 1}});
                runs.back().weights.addLines(line, leastWeight);
            }
            runs.push_back({{Beginning{&one + 1}}});
        }
        runs.back().ends = {block.last};
        return runs;
    }

    /// Returns the blocks of the loop with that header, if there is one. Blocks come after those that dominate them.
    [[nodiscard]] std::set<std::size_t> loopAt(std::size_t header) const
    {
        const std::set<std::size_t>& sources = m_blocks[header].predecessors;
        std::vector<std::size_t> open(sources.lower_bound(header), sources.end());
        std::set<std::size_t> loop{header};
        if (open.empty())
            return {};
        while (!open.empty()) {
            const std::size_t next = open.back();
            open.pop_back();
            if (next < header) // The branch to the header only goes up the list, and closes no loop.
                return {};
            if (loop.insert(next).second)
                open.insert(open.end(), m_blocks[next].predecessors.begin(), m_blocks[next].predecessors.end());
        }
        return loop;
    }

    /// Returns nothing for a loop that is large, that a switch enters, or that has a loop, a barrier or a call.
    [[nodiscard]] std::optional<TimedBlock> asOneBlock(const std::set<std::size_t>& loop) const
    {
        TimedBlock whole;
        for (const std::size_t number : loop) {
            const BasicBlock& block = m_blocks[number];
            if (m_runs[number].size() > 1 || (number != *loop.begin() && !loopAt(number).empty()))
                return std::nullopt;
            whole.weights.addLines(m_runs[number].front().weights);
            for (const std::size_t source : block.predecessors) {
                if (loop.contains(source))
                    continue;
                const Instruction& branch = *m_blocks[source].branch;
                if (branch.op == OpSwitch)
                    return std::nullopt;
                Beginning& beginning = whole.begins.emplace_back(Beginning{m_blocks[source].last});
                if (branch.op == OpBranchConditional && branch.operands[1] != branch.operands[2])
                    beginning = {beginning.next, branch.operands[0], branch.operands[1] == block.instructions[0].id};
            }
            for (const std::size_t target : block.successors) {
                if (!loop.contains(target))
                    whole.ends.push_back(m_blocks[target].first);
            }
        }
        const bool isSmall = loop.size() == 1 || whole.weights.total() < 2 * blockWeight;
        return isSmall && whole.weights.total() > 0 ? std::optional(whole) : std::nullopt;
    }

    std::vector<BasicBlock> m_blocks;
    std::vector<std::vector<TimedBlock>> m_runs; ///< These are the parts of each block.
};

} // namespace

std::vector<TimedBlock> timedBlocksOf(const SpirvFunction& function, const Module& module, InstructionCosts& costs,
                                      bool timesBarriers)
{
    return ControlFlow(function, module, costs, timesBarriers).timedBlocks();
}

} // namespace queuescope::instrument
