#include "collector/inject/entry/linux/stack_tree.h"

#include "collector/os/memory.h"

#include <algorithm>

namespace queuescope::inject {
namespace {

/// All return addresses outside the modules count as this one, as they may be any garbage above a coroutine's stack.
constexpr std::uintptr_t outsideModules = 1;
constexpr std::size_t mostModules = 1024;
constexpr std::size_t firstSlotCount = 256;

std::size_t hashOfNode(std::uint32_t callee, std::uintptr_t returnAddress)
{
    return (returnAddress + (std::uint64_t{callee} << 40)) * 0x9E3779B97F4A7C15 >> 44;
}

std::uintptr_t withoutSignature(std::uintptr_t returnAddress)
{
#ifdef __aarch64__
    return returnAddress & ((std::uintptr_t{1} << 48) - 1);
#else
    return returnAddress;
#endif
}

/// Reads words of the frames from `stackPointer` outwards. Assembly code and the roots of coroutines may have rules
/// that are wrong, so a careful reader has the system check each new page first.
template <bool isCareful>
struct FrameReader {
    std::uintptr_t stackPointer;

    [[gnu::always_inline]] bool read(std::uintptr_t address, std::uintptr_t& word) const
    {
        constexpr std::uintptr_t pageBytes = 4096;
        if (address < stackPointer || address % sizeof word != 0)
            return false;
        if (isCareful && address / pageBytes != (stackPointer - 1) / pageBytes && !os::isReadable(address))
            return false;
        word = *reinterpret_cast<const std::uintptr_t*>(address);
        return true;
    }
};

/// Makes the registers those of the caller. Returns false if the frame has none that can be found.
template <bool isCareful>
[[gnu::always_inline]] inline bool stepOut(const FrameRule& rule, FrameRegisters& registers)
{
    using Base = FrameRule::Base;
    using Callers = FrameRule::CallersFramePointer;
    const FrameReader<isCareful> frame{registers.stackPointer};
    std::uintptr_t cfa =
        (rule.base == Base::StackPointer ? registers.stackPointer : registers.framePointer) + rule.cfaOffset;
    if (rule.base == Base::SavedInFrame && !frame.read(cfa, cfa))
        return false;
    if (!frame.read(cfa + rule.returnAddressOffset, registers.returnAddress) || registers.returnAddress == 0)
        return false;
    registers.returnAddress = withoutSignature(registers.returnAddress);
    registers.stackPointer = cfa;
    if (rule.callersFramePointer == Callers::Unchanged)
        return true;
    const std::uintptr_t place =
        (rule.callersFramePointer == Callers::SavedAtCfa ? cfa : registers.framePointer) + rule.framePointerOffset;
    if (rule.callersFramePointer == Callers::Unknown || !frame.read(place, registers.framePointer))
        registers.framePointer = 0;
    return true;
}

} // namespace

template <bool learns>
StackTree::Number StackTree::walk(FrameRegisters registers, [[maybe_unused]] std::vector<Frame>* frames)
{
    registers.returnAddress = withoutSignature(registers.returnAddress);
    for (Number number = 0;;) {
        const Number likely = m_nodes[number].likelyCaller;
        if (m_nodes[likely].returnAddress == registers.returnAddress) [[likely]]
            number = likely;
        else
            number = callerOf<learns>(number, registers.returnAddress);
        const Node& node = m_nodes[number];
        if (number == 0 || (node.checksModule && !m_modules[node.module].stillHolds(node.returnAddress - 1)))
            return 0;
        if constexpr (learns) {
            if (!frames->empty())
                frames->back().stackEnd = registers.stackPointer;
            const std::uintptr_t address = node.returnAddress - 1 - m_modules[node.module].bias();
            frames->push_back({node.module, address, registers.stackPointer, 0});
        }
        if (node.isProven) [[likely]] {
            if (!stepOut<false>(node.rule, registers))
                return number;
        } else if (node.rule.base <= FrameRule::Base::Outermost || !stepOut<true>(node.rule, registers)) {
            return number;
        }
    }
}

template <bool learns>
StackTree::Number StackTree::callerOf(Number callee, std::uintptr_t returnAddress)
{
    Number caller = slotOf(callee, returnAddress);
    if (caller == 0 && !CodeModule::anyHolds(returnAddress - 1)) {
        returnAddress = outsideModules;
        caller = slotOf(callee, returnAddress);
    }
    if (learns && caller == 0)
        caller = add(callee, returnAddress);
    m_nodes[callee].likelyCaller = caller;
    return caller;
}

StackTree::Number StackTree::find(const FrameRegisters& registers)
{
    return walk<false>(registers, nullptr);
}

StackTree::Stack StackTree::learn(const FrameRegisters& registers)
{
    const bool isFull = m_nodes.size() + mostFrames > mostNodes;
    m_cutsRecursion = m_cutsRecursion || isFull;
    if (isFull || m_modules.size() > mostModules)
        clear();
    Stack stack;
    stack.number = walk<true>(registers, &stack.frames);
    if (stack.number == 0) { // A module has taken the place of another.
        clear();
        stack.frames.clear();
        stack.number = walk<true>(registers, &stack.frames);
    }
    return stack;
}

StackTree::Number& StackTree::slotOf(Number callee, std::uintptr_t returnAddress)
{
    for (std::size_t index = hashOfNode(callee, returnAddress);; ++index) {
        Number& slot = m_slots[index & (m_slots.size() - 1)];
        if (slot == 0 || (m_nodes[slot].returnAddress == returnAddress && m_nodes[slot].callee == callee))
            return slot;
    }
}

StackTree::Number StackTree::add(Number callee, std::uintptr_t returnAddress)
{
    if (2 * m_nodes.size() >= m_slots.size()) {
        m_slots = std::vector<Number>(2 * m_slots.size());
        for (Number number = 1; number < m_nodes.size(); ++number)
            slotOf(m_nodes[number].callee, m_nodes[number].returnAddress) = number;
    }
    Node node{.returnAddress = returnAddress, .callee = callee, .module = moduleHolding(returnAddress - 1)};
    Number& recent = m_recent[hashOfNode(0, returnAddress) % m_recent.size()];
    const Node& alike = m_nodes[recent];
    if (alike.returnAddress == returnAddress && alike.module == node.module)
        node.rule = alike.rule;
    else
        node.rule = frameRuleAt(m_modules[node.module].frameHeader(), returnAddress - 1);
    if (callee != 0 && node.rule.base != FrameRule::Base::Unknown)
        m_nodes[callee].isProven = true;

    node.checksModule = node.module != 0 && m_modules[node.module].canBeUnloaded();
    std::size_t depth = 1;
    bool isRecursion = false;
    for (Number inner = callee; inner != 0; inner = m_nodes[inner].callee, ++depth) {
        node.checksModule = node.checksModule && m_nodes[inner].module != node.module;
        isRecursion = isRecursion || m_nodes[inner].returnAddress == returnAddress;
    }
    if (depth == mostFrames || (isRecursion && m_cutsRecursion))
        node.rule = {};
    m_nodes.push_back(node);
    const auto number = static_cast<Number>(m_nodes.size() - 1);
    slotOf(callee, returnAddress) = number;
    if (node.rule.base != FrameRule::Base::Unknown)
        recent = number;
    return number;
}

std::uint16_t StackTree::moduleHolding(std::uintptr_t address)
{
    for (std::size_t index = m_modules.size() - 1; index > 0; --index) {
        if (address >= m_modules[index].bias() && m_modules[index].stillHolds(address))
            return static_cast<std::uint16_t>(index);
    }
    std::optional<CodeModule> module = CodeModule::holding(address);
    if (!module)
        return 0;
    m_modules.push_back(std::move(*module));
    return static_cast<std::uint16_t>(m_modules.size() - 1);
}

void StackTree::clear()
{
    m_nodes.assign(1, {});
    m_slots.assign(firstSlotCount, 0);
    m_modules.resize(1);
    m_recent.fill(0);
    ++m_generation;
}

} // namespace queuescope::inject
