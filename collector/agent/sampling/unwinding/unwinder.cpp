#include "collector/agent/sampling/unwinding/unwinder.h"

#include <cstring>
#include <dwarf.h>

namespace queuescope::agent {
namespace {

std::optional<std::uint64_t> combine(unsigned operation, std::uint64_t left, std::uint64_t right)
{
    switch (operation) {
    case DW_OP_plus: return left + right;
    case DW_OP_minus: return left - right;
    case DW_OP_mul: return left * right;
    case DW_OP_and: return left & right;
    case DW_OP_shl: return left << (right & 63);
    case DW_OP_ge: return static_cast<std::int64_t>(left) >= static_cast<std::int64_t>(right);
    default: return std::nullopt;
    }
}

} // namespace

bool Unwinder::step(const FrameRule& rule)
{
    const std::optional<std::uint64_t> frameAddress = evaluate(rule.frameAddress, 0);
    if (!frameAddress || (*frameAddress <= m_registers[wire::stackPointer] && !rule.isSignalFrame))
        return false;
    wire::Registers caller = m_registers;
    caller[wire::stackPointer] = *frameAddress;
    for (const auto& [index, expression] : rule.registers) {
        std::optional<std::uint64_t> value = evaluate(expression, *frameAddress);
        if (value && expression.back().atom != DW_OP_stack_value && expression.back().atom != DW_OP_regx)
            value = read(*value);
        // In an epilogue, a register that was popped is still said to be saved, below the stack pointer.
        if (value)
            caller[index] = *value;
        else if (index == wire::programCounter)
            return false;
    }
    m_registers = caller;
    m_isReturnAddress = !rule.isSignalFrame;
    return true;
}

std::optional<std::uint64_t> Unwinder::read(std::uint64_t address) const
{
    std::uint64_t value = 0;
    if (m_stack.size() < sizeof value || address - m_stackStart > m_stack.size() - sizeof value)
        return std::nullopt;
    std::memcpy(&value, &m_stack[address - m_stackStart], sizeof value);
    return value;
}

std::optional<std::uint64_t> Unwinder::evaluate(std::span<const Dwarf_Op> expression, std::uint64_t frameAddress) const
{
    const auto fromRegister = [this](std::uint64_t index, std::uint64_t offset) {
        return index < m_registers.size() ? std::optional(m_registers[index] + offset) : std::nullopt;
    };
    std::array<std::uint64_t, 16> values{};
    std::size_t depth = 0;
    const auto pop = [&] { return depth > 0 ? values[--depth] : 0; };
    for (const Dwarf_Op& step : expression) {
        std::optional<std::uint64_t> value;
        if (step.atom >= DW_OP_breg0 && step.atom <= DW_OP_breg31) {
            value = fromRegister(step.atom - DW_OP_breg0, step.number);
        } else if (step.atom == DW_OP_bregx || step.atom == DW_OP_regx) {
            value = fromRegister(step.number, step.atom == DW_OP_bregx ? step.number2 : 0);
        } else if (step.atom >= DW_OP_lit0 && step.atom <= DW_OP_lit31) {
            value = step.atom - DW_OP_lit0;
        } else if (step.atom >= DW_OP_const1u && step.atom <= DW_OP_consts) {
            value = step.number;
        } else if (step.atom == DW_OP_call_frame_cfa) {
            value = frameAddress;
        } else if (step.atom == DW_OP_plus_uconst || step.atom == DW_OP_stack_value) {
            value = pop() + (step.atom == DW_OP_plus_uconst ? step.number : 0);
        } else if (step.atom == DW_OP_deref) {
            value = read(pop());
        } else {
            const std::uint64_t right = pop();
            value = combine(step.atom, pop(), right);
        }
        if (!value || depth == values.size())
            return std::nullopt;
        values[depth++] = *value;
    }
    return depth > 0 ? std::optional(pop()) : std::nullopt;
}

} // namespace queuescope::agent
