// Merges a thread's Python frames into its native ones.
#pragma once

namespace queuescope::python {

/// Visits the frames of both stacks in their true order, innermost first, and leaves out each native frame of the
/// evaluation loop that Python frames stand for. Python frames need a `stackAddress`. Native frames need `stackStart`,
/// which is the stack pointer inside them, and `stackEnd`, which is that of their caller, or 0 if it is unknown.
///
/// Python frames beyond the last native frame come last, so they survive a failure to unwind.
void interleave(const auto& nativeFrames, const auto& pythonFrames, auto visitNative, auto visitPython)
{
    auto next = pythonFrames.begin();
    for (const auto& native : nativeFrames) {
        bool isReplaced = false;
        for (; next != pythonFrames.end() && next->stackAddress < native.stackEnd; ++next) {
            isReplaced = next->stackAddress >= native.stackStart;
            visitPython(*next);
        }
        if (!isReplaced)
            visitNative(native);
    }
    for (; next != pythonFrames.end(); ++next)
        visitPython(*next);
}

} // namespace queuescope::python
