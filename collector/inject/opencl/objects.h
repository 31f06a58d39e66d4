// Records buffers, images and pipes.
#pragma once

#include "collector/inject/common_records.h"
#include "collector/inject/opencl/runtime.h"
#include "collector/inject/traced_call.h"

namespace queuescope::inject {

void recordMemoryObject(cl_mem memory);
/// Ends a call that made `memory`, or failed to, and records the object. If the call also copied the host's data into
/// it, the call is recorded as that transfer too.
void endMemoryCreation(TracedCall& call, cl_int result, cl_mem memory);
/// Null if it has several.
[[nodiscard]] cl_device_id onlyDeviceOf(cl_context context);

} // namespace queuescope::inject
