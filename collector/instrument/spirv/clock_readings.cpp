#include "collector/instrument/spirv/clock_readings.h"

namespace queuescope::instrument {

using namespace spv;

ClockReadings::ClockReadings(Module& module, bool isCpu) : m_module(module), m_isCpu(isCpu)
{
    if (isCpu)
        return;
    module.requireCapability(CapabilityGroupNonUniform);
    module.requireCapability(CapabilityShaderClockKHR);
    module.requireVersion(0x10300);
    const auto isCapability = [](const Instruction& one) { return one.op == OpCapability; };
    std::ranges::find_if_not(module.instructions(), isCapability)
        ->before.push_back({OpExtension, 0, 0, wordsOf("SPV_KHR_shader_clock")});
}

/// A variable holds the reading at the block's start. It is 0 outside the block, and in all but one of the lanes that
/// begin it together, as it takes them as long as it takes one.
std::vector<ClockReadings::Ending> ClockReadings::time(const TimedBlock& block, const SpirvFunction& function)
{
    const Id type = m_code.longType();
    const Id zero = m_code.wide(0);
    const Id since = m_module.newId();
    Code& variables = function.firstLabel()[1].before;
    variables.insert(variables.begin(),
                     {OpVariable, m_code.pointerTo(StorageClassFunction, type), since, {StorageClassFunction, zero}});
    for (const Beginning& begin : block.begins) {
        m_code.writeTo(begin.next->before);
        Id now = readClock();
        if (begin.condition != 0) {
            now = m_code.emit(OpSelect, type,
                              begin.entersIf ? Words{begin.condition, now, zero} : Words{begin.condition, zero, now});
        }
        if (!m_isCpu) {
            const Id isElected = m_code.emit(OpGroupNonUniformElect, m_code.boolType(), {m_code.narrow(ScopeSubgroup)});
            now = m_code.emit(OpSelect, type, {isElected, now, zero});
        }
        m_code.add({OpStore, 0, 0, {since, now}});
    }
    std::vector<Ending> endings;
    for (Instruction* end : block.ends) {
        Code reading;
        m_code.writeTo(reading);
        const Id start = m_code.emit(OpLoad, type, {since});
        const Id ticks = m_code.compute(OpISub, readClock(), start);
        const Id isOutside = m_code.emit(OpIEqual, m_code.boolType(), {start, zero});
        endings.push_back({&end->before, m_code.emit(OpSelect, type, {isOutside, zero, ticks})});
        m_code.add({OpStore, 0, 0, {since, zero}});
        // A block that begins here does so after this one has ended.
        end->before.insert(end->before.begin(), reading.begin(), reading.end());
    }
    return endings;
}

/// Intel's CPU runtime refuses SPIR-V's own instruction, but takes LLVM's.
Id ClockReadings::readClock()
{
    if (!m_isCpu)
        return m_code.emit(OpReadClockKHR, m_code.longType(), {m_code.narrow(ScopeSubgroup)});
    if (m_cycleCounter == 0)
        m_cycleCounter = m_module.importFunction("llvm.readcyclecounter", m_code.longType());
    return m_code.emit(OpFunctionCall, m_code.longType(), {m_cycleCounter});
}

} // namespace queuescope::instrument
