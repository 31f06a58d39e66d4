// Gives a frame's function, file and line as a text, which is how Python's frames travel to the importer.
#pragma once

#include "collector/python/frames.h"

namespace queuescope::python {

/// No description is longer.
constexpr std::size_t mostDescriptionBytes = 4608;

/// Writes the function's qualified name, a NUL, the file's path, a NUL and the line in decimal, all in UTF-8. Returns
/// the length, or 0 if the code object cannot be read or the text has no room. The frame must still be on its stack.
/// Like readFrames(), it takes no lock and allocates nothing.
template <typename Memory>
[[nodiscard]] std::size_t describe(Memory& memory, const Layout& layout, const Frame& frame, std::span<char> text);

} // namespace queuescope::python
