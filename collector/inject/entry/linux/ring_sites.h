// Numbers the call sites that one ring has described. A site is a native stack, together with the Python frames that
// the thread is in.
#pragma once

#include "collector/inject/core/process_recorder.h"
#include "collector/inject/entry/linux/stack_tree.h"
#include "collector/python/own_interpreter.h"

#include <unordered_map>

namespace queuescope::inject {

class RingSites final : public ThreadRecorder::Sites {
public:
    /// Returns the number of a site that has been described, or 0. It takes no lock and allocates nothing.
    [[nodiscard]] std::int32_t find(const FrameRegisters& registers)
    {
        const StackTree::Number stack = m_tree.find(registers);
        if (m_generation != m_tree.generation())
            return 0;
        return m_python ? findWithPython(stack) : findNative(stack);
    }
    /// Describes the site to the ring and returns its number. Returns 0 if the ring has no room.
    std::int32_t describe(ThreadRecorder& recorder, const FrameRegisters& registers);

private:
    using PythonFrames = std::span<const python::Frame>;

    [[nodiscard]] std::int32_t findNative(StackTree::Number stack) const
    {
        return stack < m_isDescribed.size() && m_isDescribed[stack] ? static_cast<std::int32_t>(stack) : 0;
    }
    [[nodiscard]] std::int32_t findWithPython(StackTree::Number stack);
    [[nodiscard]] PythonFrames readPythonFrames();
    void keepWithinBounds(ThreadRecorder& recorder);
    void announceModules(ThreadRecorder& recorder, const StackTree::Stack& stack);
    void lookForPython(ThreadRecorder& recorder);
    wire::Handle handleOfLine(ThreadRecorder& recorder, const python::Frame& frame);

    StackTree m_tree;
    std::uint32_t m_generation = 0;
    bool m_hasWarnedOfVariety = false;
    std::vector<bool> m_isDescribed;           ///< The index is the number of a stack without Python frames.
    std::vector<wire::Handle> m_moduleHandles; ///< The index is that of the tree's module.

    const python::OwnInterpreter* m_python = nullptr;
    std::vector<python::Frame> m_pythonFrames; ///< This is room for a walk, as the program's stack may be small.
    /// The key is a hash of the native stack's number and of the Python frames' keys.
    std::unordered_map<std::uint64_t, std::int32_t> m_pythonSites;
    std::unordered_map<std::uint64_t, wire::Handle> m_pythonLines; ///< The key is a frame's.
};

} // namespace queuescope::inject
