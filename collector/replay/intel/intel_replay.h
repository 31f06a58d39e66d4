// A replay on Intel's driver, which also tells where it has put the kernel's code.
#pragma once

#include "collector/replay/common/replay.h"
#include "collector/replay/intel/level_zero_gpu.h"

namespace queuescope::replay {

class IntelReplay : public Replay {
public:
    /// Returns the device as Level Zero knows it. Only that API streams metrics.
    [[nodiscard]] virtual LevelZeroGpu gpu() const = 0;
    /// Returns the module's ELF file with the addresses that its code has on the GPU, or nothing.
    [[nodiscard]] virtual std::string debugElf() const = 0;
    [[nodiscard]] virtual wire::ReplayResources resources() const = 0;
};

} // namespace queuescope::replay
