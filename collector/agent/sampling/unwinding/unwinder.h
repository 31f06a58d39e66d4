// Steps from a frame to its caller in a copy of the stack. It needs no frame pointers. x86-64 only.
#pragma once

#include "collector/agent/sampling/unwinding/code_module.h"

namespace queuescope::agent {

class Unwinder {
public:
    /// `stack` is the copy, which starts at the stack pointer.
    Unwinder(const wire::Registers& registers, std::span<const std::byte> stack)
        : m_registers(registers), m_stack(stack), m_stackStart(registers[wire::stackPointer])
    {
    }

    /// Returns an address inside the instruction that is running, or that made the call.
    [[nodiscard]] std::uint64_t address() const
    {
        return m_registers[wire::programCounter] - (m_isReturnAddress ? 1 : 0);
    }
    [[nodiscard]] std::uint64_t stackPointer() const { return m_registers[wire::stackPointer]; }
    [[nodiscard]] std::uint64_t framePointer() const { return m_registers[wire::framePointer]; }
    void setFramePointer(std::uint64_t value) { m_registers[wire::framePointer] = value; }
    /// Moves to the caller's frame. Returns false if the rule leads out of the copy.
    bool step(const FrameRule& rule);
    /// Returns the word at the address, or nothing if the copy lacks it.
    [[nodiscard]] std::optional<std::uint64_t> read(std::uint64_t address) const;

private:
    [[nodiscard]] std::optional<std::uint64_t> evaluate(std::span<const Dwarf_Op> expression,
                                                        std::uint64_t frameAddress) const;

    wire::Registers m_registers;
    std::span<const std::byte> m_stack;
    std::uint64_t m_stackStart;
    bool m_isReturnAddress = false;
};

} // namespace queuescope::agent
