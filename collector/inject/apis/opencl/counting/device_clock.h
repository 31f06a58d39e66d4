// Finds out how a kernel can read its device's clock.
#pragma once

#include "collector/inject/apis/opencl/runtime/runtime.h"
#include "collector/ipc/rewriting.h"

namespace queuescope::inject {

/// Returns true if the device's compiler takes the inline PTX that we write.
[[nodiscard]] bool takesPtx(cl_device_id device);
[[nodiscard]] wire::DeviceClock clockOf(cl_device_id device, bool isForSpirv);

} // namespace queuescope::inject
