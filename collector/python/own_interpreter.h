// Finds the CPython in the calling process, whether it is the program itself or a library.
#pragma once

#include "collector/python/builds.h"
#include "collector/python/descriptions.h"

namespace queuescope::python {

class OwnInterpreter {
public:
    using ThreadStateFunction = void* (*)();

    OwnInterpreter(Build build, ThreadStateFunction function) : m_build(std::move(build)), m_threadState(function) {}

    /// Returns null if no Python is loaded yet. Until it has found one, each call takes the loader's lock, so it is not
    /// async-signal-safe. What it returns stays valid, and that Python is never unloaded.
    [[nodiscard]] static const OwnInterpreter* find();

    [[nodiscard]] const Build& build() const { return m_build; }
    [[nodiscard]] bool isReadable() const { return m_build.layout != nullptr && m_threadState != nullptr; }

    /// Returns the calling thread's PyThreadState, also while it has released the GIL. Returns 0 if it has none, or if
    /// the build cannot be read. It is async-signal-safe: CPython's own fault handler makes the same call.
    [[nodiscard]] Address threadState() const { return isReadable() ? reinterpret_cast<Address>(m_threadState()) : 0; }

    /// These two use TrustedMemory, so they are not for signal handlers.
    [[nodiscard]] Walk readOwnFrames(std::span<Frame> frames) const;
    /// Returns the text of python::describe(), or an empty one.
    [[nodiscard]] std::string describeOwnFrame(const Frame& frame) const;

private:
    Build m_build;
    ThreadStateFunction m_threadState;
};

} // namespace queuescope::python
