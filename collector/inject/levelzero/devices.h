// Records what a Level Zero device says about itself, under the names that OpenCL devices use.
#pragma once

#include "collector/inject/levelzero/loader.h"

namespace queuescope::inject::ze {

/// Unless it has been recorded. A sub-device has its parent's driver.
void recordDevice(ze_device_handle_t device, ze_driver_handle_t driver = nullptr, ze_device_handle_t parent = nullptr);

} // namespace queuescope::inject::ze
