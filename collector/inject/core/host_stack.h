#pragma once

#include "collector/inject/core/thread_recorder.h"

namespace queuescope::inject {

/// Returns the number under which the recorder's ring knows the calling thread's stack, or 0 if it could not be told. A
/// stack that has been seen before takes no lock, no allocation and no system call.
[[nodiscard]] std::int32_t findCallSite(ThreadRecorder& recorder) noexcept;

} // namespace queuescope::inject
