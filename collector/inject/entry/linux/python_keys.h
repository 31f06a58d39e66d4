#pragma once

#include "collector/python/frames.h"

namespace queuescope::inject {

/// Returns the frame's key, mixed with some of what its code object points to. Code that is compiled over and over gets
/// the addresses of the last code for all its parts, so only their contents tell the two apart. The calling thread must
/// be running the frame.
[[nodiscard]] std::uint64_t keyByContents(const python::Layout& layout, const python::Frame& frame);

} // namespace queuescope::inject
