#include "collector/replay/intel/scoreboard.h"

#include <algorithm>
#include <deque>
#include <set>

namespace queuescope::replay {

using wire::StallReason;

namespace {

/// Returns the first word after the predicate, such as load.ugm.d32.a64.
std::string_view mnemonicOf(std::string_view text)
{
    if (text.starts_with('('))
        text.remove_prefix(std::min(text.find_first_not_of(' ', text.find(')') + 1), text.size()));
    return text.substr(0, text.find(' '));
}

bool endsThread(std::string_view text)
{
    return text.find("EOT") != std::string_view::npos;
}

StallReason unitOf(std::string_view text)
{
    const std::string_view mnemonic = mnemonicOf(text);
    const auto has = [&](std::string_view part) { return mnemonic.find(part) != std::string_view::npos; };
    if (has(".slm"))
        return StallReason::LocalMemory;
    if (has(".ugm") || has(".tgm") || has(".smpl"))
        return StallReason::GlobalMemory;
    if (has(".gtwy") && !endsThread(text))
        return StallReason::Barrier;
    // Matrix instructions take tokens too, and on some GPUs so do mathematical functions and doubles.
    return mnemonic.starts_with("send") ? StallReason::Other : StallReason::Arithmetic;
}

bool goesOnToNext(std::string_view text)
{
    const std::string_view mnemonic = mnemonicOf(text);
    const bool isUnconditional = !text.starts_with('(') || text.starts_with("(W)");
    return !(isUnconditional && (mnemonic == "jmpi" || mnemonic == "ret")) && !endsThread(text);
}

} // namespace

Scoreboard::Step Scoreboard::stepOf(const std::string& text)
{
    const std::string_view mnemonic = mnemonicOf(text);
    Step step{unitOf(text)};
    // These two list their tokens before the braces, and wait for all tokens if they list none.
    std::uint32_t* listed = nullptr;
    if (mnemonic == "sync.allwr")
        listed = &step.awaitedResults;
    if (mnemonic == "sync.allrd")
        listed = &step.awaitedOperands;
    if (listed && text.find(" null") != std::string::npos)
        *listed = UINT32_MAX;
    for (std::size_t sign = text.find('$'); sign != std::string::npos; sign = text.find('$', sign + 1)) {
        char* end = nullptr;
        const std::uint32_t token = 1U << std::strtoul(text.c_str() + sign + 1, &end, 10) % 32;
        if (listed && sign < text.find('{'))
            *listed |= token;
        else if (std::string_view(end).starts_with(".src"))
            step.awaitedOperands |= token;
        else if (std::string_view(end).starts_with(".dst"))
            step.awaitedResults |= token;
        else
            step.taken |= token;
    }
    step.awaitedResults |= step.taken;
    return step;
}

Scoreboard::Scoreboard(const std::vector<EuInstruction>& instructions)
{
    for (const EuInstruction& instruction : instructions)
        m_steps.push_back(stepOf(instruction.text));
    for (std::size_t index = 0; index < instructions.size(); ++index) {
        if (index + 1 < instructions.size() && goesOnToNext(instructions[index].text))
            m_steps[index + 1].predecessors.push_back(index);
        for (const std::uint64_t target : instructions[index].targets) {
            const auto found = std::ranges::lower_bound(instructions, target, {}, &EuInstruction::offset);
            if (found != instructions.end())
                m_steps[found - instructions.begin()].predecessors.push_back(index);
        }
    }
}

std::optional<AwaitedInstruction> Scoreboard::awaitedBy(std::size_t index) const
{
    // A result takes much longer than the reading of operands, so it is the likelier cause.
    if (const std::optional<std::size_t> taker = nearestTaker(index, m_steps[index].awaitedResults))
        return AwaitedInstruction{*taker, true};
    if (const std::optional<std::size_t> taker = nearestTaker(index, m_steps[index].awaitedOperands))
        return AwaitedInstruction{*taker, false};
    return std::nullopt;
}

std::optional<std::size_t> Scoreboard::nearestTaker(std::size_t index, std::uint32_t tokens) const
{
    std::set<std::size_t> seen;
    for (std::deque<std::size_t> open{index}; tokens != 0 && !open.empty(); open.pop_front()) {
        for (const std::size_t earlier : m_steps[open.front()].predecessors) {
            if ((m_steps[earlier].taken & tokens) != 0)
                return earlier;
            if (seen.insert(earlier).second)
                open.push_back(earlier);
        }
    }
    return std::nullopt;
}

} // namespace queuescope::replay
