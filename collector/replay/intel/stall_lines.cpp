#include "collector/replay/intel/stall_lines.h"

#include "collector/replay/intel/scoreboard.h"

#include <algorithm>

namespace queuescope::replay {

using namespace wire;

namespace {

/// Offsets count through the sections, one after the other.
std::optional<std::uint64_t> offsetIn(const std::vector<CodeSection>& code, InstructionPointer pointer)
{
    std::uint64_t before = 0;
    for (const CodeSection& section : code) {
        const std::uint32_t offset = static_cast<std::uint32_t>(pointer) - static_cast<std::uint32_t>(section.address);
        if (offset < section.lines.size() * instructionAlignment)
            return before + offset;
        before += section.bytes.size();
    }
    return std::nullopt;
}

CompilerLine lineAtOffset(const std::vector<CodeSection>& code, std::uint64_t offset)
{
    for (const CodeSection& section : code) {
        if (offset < section.bytes.size())
            return section.lines.at(offset / instructionAlignment);
        offset -= section.bytes.size();
    }
    return {};
}

std::vector<EuInstruction> instructionsOf(const std::vector<CodeSection>& code, GpuDesign design)
{
    std::vector<EuInstruction> all;
    std::uint64_t before = 0;
    for (const CodeSection& section : code) {
        std::ranges::move(disassembleForIntel(section.bytes, design, before), std::back_inserter(all));
        before += section.bytes.size();
    }
    return all;
}

/// The assembly tells more about sends and the scoreboard. Most such waits are for global memory.
StallReason likeliestReasonOf(EuStall stall)
{
    switch (stall) {
    case EuStall::Active: return StallReason::Issuing;
    case EuStall::Pipe:
    case EuStall::Distance: return StallReason::Arithmetic;
    case EuStall::Send:
    case EuStall::Scoreboard: return StallReason::GlobalMemory;
    case EuStall::Sync: return StallReason::Barrier;
    case EuStall::Control:
    case EuStall::InstructionFetch: return StallReason::Instructions;
    case EuStall::Other: break;
    }
    return StallReason::Other;
}

void explainByAssembly(StallSamples& samples, EuStall stall, const Scoreboard& scoreboard,
                       const std::vector<KernelInstruction>& instructions)
{
    const std::size_t index = samples.instruction - 1;
    if (stall == EuStall::Send && scoreboard.reasonOfWaitingFor(index) != StallReason::Arithmetic)
        samples.reason = scoreboard.reasonOfWaitingFor(index);
    if (stall != EuStall::Scoreboard)
        return;
    if (const std::optional<AwaitedInstruction> awaited = scoreboard.awaitedBy(index)) {
        samples.reason = scoreboard.reasonOfWaitingFor(awaited->index);
        if (awaited->isForResult &&
            (samples.reason == StallReason::GlobalMemory || samples.reason == StallReason::LocalMemory))
            samples.load = instructions[awaited->index].line;
    }
}

} // namespace

std::uint64_t samplesIn(const std::vector<CodeSection>& code, const StallCounts& counts)
{
    std::uint64_t sum = 0;
    for (const auto& [place, count] : counts) {
        if (offsetIn(code, place.first))
            sum += count;
    }
    return sum;
}

void addStallLines(const std::vector<CodeSection>& code, const StallCounts& counts, GpuDesign design,
                   KernelAnalysis& analysis)
{
    std::vector<EuInstruction> instructions;
    try {
        instructions = instructionsOf(code, design);
    } catch (const std::runtime_error& error) {
        analysis.whyNoInstructions = error.what();
    }
    for (const EuInstruction& instruction : instructions)
        analysis.instructions.push_back({instruction.offset, instruction.text, lineAtOffset(code, instruction.offset)});

    const Scoreboard scoreboard(instructions);
    for (const auto& [place, count] : counts) {
        const auto [pointer, stall] = place;
        const std::optional<std::uint64_t> offset = offsetIn(code, pointer);
        if (!offset)
            continue;
        StallSamples samples{lineAtOffset(code, *offset), likeliestReasonOf(stall), count};
        samples.instruction = static_cast<std::uint32_t>(
            std::ranges::upper_bound(instructions, *offset, {}, &EuInstruction::offset) - instructions.begin());
        if (samples.instruction != 0)
            explainByAssembly(samples, stall, scoreboard, analysis.instructions);
        analysis.samples.push_back(std::move(samples));
    }
    analysis.samples = addedUp(analysis.samples);
}

} // namespace queuescope::replay
