#include "collector/replay/nvidia/awaited_loads.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>
#include <utility>

namespace queuescope::replay {

namespace {

constexpr unsigned scoreboardCount = 6;

// NVIDIA does not publish the encoding. These fields agree with nvdisasm for compute capabilities 7.5 to 12.0.
enum class SassOperation : std::uint64_t {
    WaitForCount = 0x11A, ///< DEPBAR waits until a scoreboard has fallen to a given count.
    Branch = 0x147,
    BranchByTable = 0x149,
    Exit = 0x14D,
    Return = 0x150,
};

/// A field lies within one half of the instruction.
std::uint64_t fieldOf(const SassInstruction& instruction, unsigned first, unsigned bits)
{
    const std::uint64_t half = first < 64 ? instruction.low : instruction.high;
    return (half >> (first % 64)) & ((std::uint64_t{1} << bits) - 1);
}

SassOperation operationOf(const SassInstruction& instruction)
{
    return static_cast<SassOperation>(fieldOf(instruction, 0, 9));
}

ScoreboardWait waitCausedBy(const SassInstruction& instruction)
{
    // These are TEX and its like; LD and LDG; LDL; ST, STG and STL; ATOM; RED; images and more atomics; and LDGSTS.
    constexpr std::pair<std::uint64_t, std::uint64_t> longOnes[]{{0x160, 0x17F}, {0x180, 0x181}, {0x183, 0x183},
                                                                 {0x185, 0x187}, {0x18A, 0x18B}, {0x18E, 0x18E},
                                                                 {0x194, 0x1A9}, {0x1AE, 0x1AF}};
    const auto operation = static_cast<std::uint64_t>(operationOf(instruction));
    const auto covers = [&](const auto& range) { return range.first <= operation && operation <= range.second; };
    return std::ranges::any_of(longOnes, covers) ? ScoreboardWait::Long : ScoreboardWait::Short;
}

/// Returns how many results may still be due on the scoreboard when the instruction issues, or -1 for any number.
int mostDueAt(const SassInstruction& instruction, unsigned scoreboard)
{
    if (fieldOf(instruction, 116 + scoreboard, 1) != 0)
        return 0;
    if (operationOf(instruction) != SassOperation::WaitForCount)
        return -1;
    if (fieldOf(instruction, 32 + scoreboard, 1) != 0)
        return 0;
    return fieldOf(instruction, 44, 3) == scoreboard ? static_cast<int>(fieldOf(instruction, 38, 6)) : -1;
}

bool goesOnToNext(const SassInstruction& instruction)
{
    using enum SassOperation;
    const SassOperation operation = operationOf(instruction);
    if (operation != Branch && operation != BranchByTable && operation != Exit && operation != Return)
        return true;
    constexpr std::uint64_t always = 7;
    const bool hasCondition = operation == Branch && fieldOf(instruction, 32, 2) != 0;
    return hasCondition || fieldOf(instruction, 12, 4) != always || fieldOf(instruction, 87, 4) != always;
}

/// Returns the number of instructions from the one after a branch to its target.
std::int64_t distanceOf(const SassInstruction& branch, unsigned architecture)
{
    // The field counts words of 4 bytes. From Hopper on, its lowest 8 bits lie apart.
    std::int64_t words = static_cast<std::int64_t>(branch.low) >> 34;
    if (architecture >= 90)
        words = words * 256 + static_cast<std::int64_t>(fieldOf(branch, 16, 8));
    return words / 4;
}

} // namespace

AwaitedLoads::AwaitedLoads(std::vector<SassInstruction> code, unsigned architecture)
    : m_code(std::move(code)), m_predecessors(m_code.size())
{
    linkInstructions(architecture);
    estimateRates();
}

void AwaitedLoads::linkInstructions(unsigned architecture)
{
    std::vector<std::size_t> tableBranches;
    for (std::size_t index = 0; index < m_code.size(); ++index) {
        const SassInstruction& instruction = m_code[index];
        if (goesOnToNext(instruction) && index + 1 < m_code.size())
            m_predecessors[index + 1].push_back(index);
        if (operationOf(instruction) == SassOperation::BranchByTable)
            tableBranches.push_back(index);
        if (operationOf(instruction) != SassOperation::Branch)
            continue;
        const std::size_t target = index + 1 + static_cast<std::size_t>(distanceOf(instruction, architecture));
        if (target < m_code.size())
            m_predecessors[target].push_back(index);
    }
    // A switch's table is not in the code, so it is taken to lead to all that nothing else leads to.
    for (std::size_t index = 1; index < m_code.size(); ++index) {
        if (m_predecessors[index].empty())
            m_predecessors[index] = tableBranches;
    }
}

void AwaitedLoads::estimateRates()
{
    std::uint64_t samples = 0;
    for (std::size_t index = 0; index < m_code.size(); ++index) {
        samples += m_code[index].issueSamples;
        const bool blockGoesOn = index + 1 < m_code.size() && m_predecessors[index + 1] == std::vector{index} &&
                                 operationOf(m_code[index]) != SassOperation::Branch;
        if (blockGoesOn)
            continue;
        const std::size_t length = index + 1 - m_rates.size();
        m_rates.resize(index + 1, static_cast<double>(std::exchange(samples, 0)) / static_cast<double>(length));
    }
}

std::vector<std::size_t> AwaitedLoads::outstanding(std::size_t waiter, ScoreboardWait wait, Awaited awaited) const
{
    std::set<std::size_t> found;
    for (unsigned scoreboard = 0; scoreboard < scoreboardCount; ++scoreboard) {
        const int mostDue = mostDueAt(m_code[waiter], scoreboard);
        if (mostDue < 0)
            continue;
        // Each step of the walk backwards has an instruction, and the number of loads still to pass over.
        using Step = std::pair<std::size_t, int>;
        std::set<Step> seen;
        std::vector<Step> steps{{waiter, mostDue}};
        while (!steps.empty()) {
            const auto [later, toPass] = steps.back();
            steps.pop_back();
            for (const std::size_t index : m_predecessors[later]) {
                const SassInstruction& earlier = m_code[index];
                const bool raises = fieldOf(earlier, awaited == Awaited::Result ? 110 : 113, 3) == scoreboard;
                if (raises && toPass == 0 && waitCausedBy(earlier) == wait)
                    found.insert(index);
                // Loads that are counted end in order, so a wait for a count is for just one of them.
                const bool isLast = mostDueAt(earlier, scoreboard) == 0 || (raises && toPass == 0 && mostDue > 0);
                const Step next(index, raises ? std::max(0, toPass - 1) : toPass);
                if (!isLast && seen.insert(next).second)
                    steps.push_back(next);
            }
        }
    }
    return {found.begin(), found.end()};
}

std::map<std::size_t, std::uint64_t> AwaitedLoads::shareOut(std::size_t waiter, ScoreboardWait wait,
                                                            std::uint64_t samples) const
{
    std::vector<std::size_t> loads = outstanding(waiter, wait, Awaited::Result);
    // An instruction also waits to overwrite a register that a load or a store has yet to read.
    if (loads.empty())
        loads = outstanding(waiter, wait, Awaited::Operands);
    // Code without samples still ran. A load that ran more often than the waiter is awaited no more often for that.
    constexpr double leastRate = 0.001;
    std::vector<double> sums;
    for (const std::size_t load : loads)
        sums.push_back(leastRate + std::min(m_rates[load], m_rates[waiter]));
    std::partial_sum(sums.begin(), sums.end(), sums.begin());
    std::map<std::size_t, std::uint64_t> shares;
    std::uint64_t given = 0;
    for (std::size_t index = 0; index < loads.size(); ++index) {
        const std::uint64_t upToHere = std::llround(static_cast<double>(samples) * (sums[index] / sums.back()));
        if (upToHere > given)
            shares[loads[index]] = upToHere - given;
        given = upToHere;
    }
    return shares;
}

} // namespace queuescope::replay
