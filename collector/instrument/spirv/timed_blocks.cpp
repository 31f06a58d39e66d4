#include "collector/instrument/spirv/timed_blocks.h"

#include <span>

namespace queuescope::instrument {

using namespace spv;

namespace {

struct BasicBlock {
    Instruction* first = nullptr; ///< This follows the block's phis and variables.
    Instruction* last = nullptr;
    Id label = 0;
    const Instruction* branch = nullptr;
    std::vector<TimedBlock> runs; ///< Barriers and calls cut it into these.
    std::vector<Id> targets;
    std::set<std::size_t> predecessors;
    std::set<std::size_t> successors;
};

class ControlFlow {
public:
    ControlFlow(const SpirvFunction& function, const Module& module, InstructionCosts& costs, bool timesBarriers)
    {
        std::map<Id, std::size_t> numbers;
        for (Instruction& one : std::span(function.begin, function.end)) {
            if (one.op == OpLabel) {
                numbers[one.id] = m_blocks.size();
                m_blocks.push_back({.label = one.id, .runs = {{}}});
            }
            if (!m_blocks.empty())
                add(one, module, costs, timesBarriers);
        }
        for (std::size_t number = 0; number < m_blocks.size(); ++number) {
            BasicBlock& block = m_blocks[number];
            block.runs.front().begins = {{block.first}};
            block.runs.back().ends = {block.last};
            for (const Id target : block.targets) {
                block.successors.insert(numbers.at(target));
                m_blocks[numbers.at(target)].predecessors.insert(number);
            }
        }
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
            for (const TimedBlock& run : m_blocks[number].runs) {
                if (!inLoops.contains(number) && run.weights.total() >= leastWeight)
                    timed.push_back(run);
            }
        }
        return timed;
    }

private:
    void add(Instruction& one, const Module& module, InstructionCosts& costs, bool timesBarriers)
    {
        BasicBlock& block = m_blocks.back();
        const bool isBarrier = one.op == OpControlBarrier;
        if (one.op == OpLabel || one.op == OpPhi || one.op == OpVariable)
            block.first = &one + 1;
        if (one.endsBlock() && !block.last)
            block.last = &one;
        if (one.op >= OpBranch && one.op <= OpSwitch) {
            block.branch = &one;
            std::ranges::copy_if(one.uses, std::back_inserter(block.targets),
                                 [&](Id id) { return module[id].op == OpLabel; });
        }
        if (!isBarrier && (one.op != OpFunctionCall || !module.functions().contains(one.operands[0])))
            return costs.weigh(one, block.runs.back().weights);
        block.runs.back().ends = {&one};
        if (isBarrier && timesBarriers) {
            LineWeights line;
            costs.weigh(one, line);
            block.runs.push_back({{Beginning{&one}}, {&one + 1}});
            block.runs.back().weights.addLines(line, leastWeight);
        }
        block.runs.push_back({{Beginning{&one + 1}}});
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
            if (block.runs.size() > 1 || (number != *loop.begin() && !loopAt(number).empty()))
                return std::nullopt;
            whole.weights.addLines(block.runs.front().weights);
            for (const std::size_t source : block.predecessors) {
                if (loop.contains(source))
                    continue;
                const Instruction& branch = *m_blocks[source].branch;
                if (branch.op == OpSwitch)
                    return std::nullopt;
                Beginning& beginning = whole.begins.emplace_back(Beginning{m_blocks[source].last});
                if (branch.op == OpBranchConditional && branch.operands[1] != branch.operands[2])
                    beginning = {beginning.next, branch.operands[0], branch.operands[1] == block.label};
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
};

} // namespace

std::vector<TimedBlock> timedBlocksOf(const SpirvFunction& function, const Module& module, InstructionCosts& costs,
                                      bool timesBarriers)
{
    return ControlFlow(function, module, costs, timesBarriers).timedBlocks();
}

} // namespace queuescope::instrument
