#include "collector/agent/sampling/unwinding/native_stack.h"

#include "collector/agent/sampling/unwinding/frame_search.h"
#include "collector/agent/sampling/unwinding/unwinder.h"

namespace queuescope::agent {
namespace {

constexpr std::size_t mostNativeFrames = 2048;

/// Appends frames for as long as it can, and leaves the unwinder at the last.
void unwindFrom(Unwinder& unwinder, const CodeFinder& findCode, bool wantsCallers, NativeStack& stack)
{
    while (stack.frames.size() < mostNativeFrames) {
        const std::optional<CodePlace> code = findCode(unwinder.address());
        if (!code && !stack.frames.empty())
            return;
        NativeFrame& frame =
            stack.frames.emplace_back(NativeFrame{code.value_or(CodePlace()), unwinder.stackPointer()});
        const FrameRule* rule = wantsCallers && frame.code.module ? code->module->ruleAt(code->address) : nullptr;
        stack.isWhole = rule && rule->isOutermost;
        if (stack.isWhole || !rule || !unwinder.step(*rule))
            return;
        frame.stackEnd = unwinder.stackPointer();
    }
}

/// The last frame can be left only through its frame pointer, which no callee has saved. It points to the word below
/// the return address. So this takes the first word above the frame's fixed part that follows a call, and from which
/// the unwinding goes on.
void searchForCaller(const Unwinder& stuck, const CodeFinder& findCode, NativeStack& stack)
{
    constexpr std::size_t convincingFrames = 8;
    constexpr int mostAttempts = 16;
    constexpr std::uint64_t wordBytes = 8;
    const CodePlace code = stack.frames.back().code;
    const FrameRule* rule = code.module ? code.module->ruleAt(code.address) : nullptr;
    if (!rule || !needsFramePointer(*rule))
        return;
    int attempts = 0;
    for (std::uint64_t framePointer = stuck.stackPointer() + leastFrameBytes(*code.module, code.address, *rule);
         attempts < mostAttempts; framePointer += wordBytes) {
        const std::optional<std::uint64_t> returnAddress = stuck.read(framePointer + wordBytes);
        if (!returnAddress)
            return;
        const std::optional<CodePlace> caller = findCode(*returnAddress);
        if (!caller || !caller->module || !followsCall(*caller->module, caller->address))
            continue;
        ++attempts;
        Unwinder unwinder = stuck;
        unwinder.setFramePointer(framePointer);
        NativeStack rest;
        unwindFrom(unwinder, findCode, true, rest);
        if (rest.isWhole || rest.frames.size() > convincingFrames) {
            stack.frames.pop_back();
            stack.frames.insert(stack.frames.end(), rest.frames.begin(), rest.frames.end());
            stack.isWhole = rest.isWhole;
            return;
        }
    }
}

} // namespace

const NativeFrame* NativeStack::inPython() const
{
    const auto found = std::ranges::find_if(
        frames, [](const NativeFrame& frame) { return frame.code.module && frame.code.module->python(); });
    return found == frames.end() ? nullptr : &*found;
}

NativeStack unwindStack(const CodeFinder& findCode, const wire::Registers& registers, std::span<const std::byte> stack,
                        Unwinding unwinding)
{
    NativeStack result;
    Unwinder unwinder(registers, stack);
    unwindFrom(unwinder, findCode, unwinding != Unwinding::None, result);
    if (unwinding == Unwinding::FromTwoRegisters && !result.isWhole && result.frames.back().stackEnd == 0 &&
        unwinder.framePointer() == 0)
        searchForCaller(unwinder, findCode, result);
    return result;
}

} // namespace queuescope::agent
