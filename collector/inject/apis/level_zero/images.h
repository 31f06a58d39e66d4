// Remembers the shape of each image, which a copy to or from it leaves unsaid.
#pragma once

#include "collector/inject/apis/level_zero/driver/loader.h"
#include "collector/inject/core/sampled_checksum.h"

namespace queuescope::inject::ze {

void recordImage(ze_image_handle_t image, const ze_image_desc_t& description, ze_device_handle_t device);
void recordImageEnd(ze_image_handle_t image);

/// Returns the host memory at `start` that a copy of the region, or of the whole image, takes. It has no bytes if the
/// image's shape is unknown.
[[nodiscard]] MemoryRegion hostSideOf(ze_image_handle_t image, const ze_image_region_t* region, const void* start);

} // namespace queuescope::inject::ze
