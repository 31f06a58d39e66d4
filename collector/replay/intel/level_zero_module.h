// Makes a captured module again, as the program's call to zeModuleCreate did.
#pragma once

#include "collector/format/capture.h"
#include "collector/replay/intel/level_zero_gpu.h"

namespace queuescope::replay {

/// Throws a std::runtime_error with a clause.
[[nodiscard]] OwnedByLevelZero<ze_module_handle_t> buildModule(ze_context_handle_t context, ze_device_handle_t device,
                                                               const wire::CapturedLaunch& launch);

} // namespace queuescope::replay
