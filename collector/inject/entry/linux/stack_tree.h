// Remembers the stacks of one thread, as a tree that grows from the innermost frame outwards. Each node is a return
// address with the rule for its frame, so a walk of a known stack only follows rules and compares addresses. As every
// frame is really unwound, the answer is right wherever the stack lies and whatever alloca() has done.
#pragma once

#include "collector/inject/entry/linux/code_modules.h"
#include "collector/inject/entry/linux/frame_rules.h"

#include <array>
#include <vector>

namespace queuescope::inject {

struct FrameRegisters {
    std::uintptr_t returnAddress; ///< This is where the frame's function goes on.
    std::uintptr_t stackPointer;
    std::uintptr_t framePointer;
};

/// Returns the registers of the caller of the function that this is inlined into.
[[gnu::always_inline]] inline FrameRegisters registersOfCaller()
{
    return {reinterpret_cast<std::uintptr_t>(__builtin_return_address(0)),
            reinterpret_cast<std::uintptr_t>(__builtin_dwarf_cfa()),
            *static_cast<const std::uintptr_t*>(__builtin_frame_address(0))};
}

class StackTree {
public:
    /// A stack's number is that of its outermost node. It is never 0.
    using Number = std::uint32_t;

    static constexpr std::size_t mostFrames = 120;
    static constexpr std::size_t mostNodes = 1 << 15;

    struct Frame {
        std::size_t module;        ///< This is an index for module(), or 0 for code outside any module.
        std::uintptr_t address;    ///< It lies inside the call instruction, and is the address in the module's file.
        std::uintptr_t stackStart; ///< This is the stack pointer inside the frame.
        std::uintptr_t stackEnd;   ///< This is that of its caller, or 0 for the last frame.
    };

    struct Stack {
        Number number = 0;
        std::vector<Frame> frames; ///< The innermost comes first.
    };

    StackTree() { clear(); }

    /// Returns the number of a known stack, or 0. It takes no lock and allocates nothing.
    [[nodiscard]] Number find(const FrameRegisters& registers);
    /// Returns the stack, and adds it if it is new. That may start a new generation.
    Stack learn(const FrameRegisters& registers);

    [[nodiscard]] const CodeModule& module(std::size_t index) const { return m_modules[index]; }
    /// The tree starts afresh when it is full, or meets a module in the place of another. Numbers and indices of
    /// modules hold only within one generation.
    [[nodiscard]] std::uint32_t generation() const { return m_generation; }
    /// Once the tree has been full, a stack ends where a return address comes again, as recursion makes most variety.
    [[nodiscard]] bool cutsRecursion() const { return m_cutsRecursion; }

private:
    struct Node {
        std::uintptr_t returnAddress = 0;
        FrameRule rule;
        Number callee = 0;
        Number likelyCaller = 0;
        std::uint16_t module = 0;
        bool checksModule = false; ///< It is the stack's first frame in a module that can be unloaded.
        /// Its rule has led to a frame with a rule. Until then, the words that it points at may not be mapped.
        bool isProven = false;
    };

    template <bool learns>
    Number walk(FrameRegisters registers, std::vector<Frame>* frames);
    template <bool learns>
    Number callerOf(Number callee, std::uintptr_t returnAddress);
    [[nodiscard]] Number& slotOf(Number callee, std::uintptr_t returnAddress);
    Number add(Number callee, std::uintptr_t returnAddress);
    std::uint16_t moduleHolding(std::uintptr_t address);
    void clear();

    std::vector<Node> m_nodes;   ///< The first is the root, which is no frame.
    std::vector<Number> m_slots; ///< This is a hash table of the nodes, by their callee and return address.
    std::vector<CodeModule> m_modules;
    /// Holds a recent node for each hash of a return address, which spares reading its rule again.
    std::array<Number, 256> m_recent{};
    std::uint32_t m_generation = 0;
    bool m_cutsRecursion = false;
};

} // namespace queuescope::inject
