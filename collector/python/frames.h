// Reads the Python frames of one thread. It takes no lock and no GIL, allocates nothing, and never writes to the
// interpreter.
#pragma once

#include "collector/python/layout.h"
#include "collector/python/memory.h"

#include <span>

namespace queuescope::python {

struct Frame {
    /// Identifies the instruction within its process. It also covers the code's name, file and table of lines, as later
    /// code may get the same addresses. It is never 0.
    std::uint64_t key;
    /// This address lies in the native frame of the evaluation loop that runs this frame. One such loop runs all the
    /// Python functions that call each other directly.
    Address stackAddress;
    Address code;
    std::uint32_t codeUnit;
};

enum class WalkEnd : std::uint8_t {
    Whole,  ///< These are all of the thread's frames. There may be none.
    Cut,    ///< These are the innermost frames, and the others had no room.
    Broken, ///< The thread was in the middle of changing its frames, so there are none.
};

struct Walk {
    std::size_t count = 0;
    WalkEnd end = WalkEnd::Whole;
};

/// Fills `frames`, innermost first. `threadState` is the address of the thread's PyThreadState.
template <typename Memory>
[[nodiscard]] Walk readFrames(Memory& memory, const Layout& layout, Address threadState, std::span<Frame> frames);

} // namespace queuescope::python
