// Records buffers, images and pipes.
#pragma once

#include "collector/inject/common_records.h"
#include "collector/inject/opencl/runtime.h"

namespace queuescope::inject {

void recordMemoryObject(cl_mem memory);
/// Null if it has several.
[[nodiscard]] cl_device_id onlyDeviceOf(cl_context context);

} // namespace queuescope::inject
