// Replays an OpenCL launch on an Intel GPU. The stall stream covers the whole GPU, so it samples this replay as it is.
#pragma once

#include "collector/replay/intel/intel_replay.h"
#include "collector/replay/opencl/replay_memory.h"

namespace queuescope::replay {

/// Returns true if the identity is that of a GPU under Intel's own OpenCL driver.
[[nodiscard]] bool isIntelOpenClGpu(const std::string& identity);

class IntelOpenClReplay : public IntelReplay {
public:
    IntelOpenClReplay(wire::CapturedLaunch launch, std::string folder);

    std::uint64_t run() override;
    [[nodiscard]] std::string contentsOf(std::uint32_t memory) const override { return m_memory.read(memory); }

    [[nodiscard]] LevelZeroGpu gpu() const override;
    [[nodiscard]] std::string debugElf() const override;
    [[nodiscard]] wire::ReplayResources resources() const override;

private:
    wire::CapturedLaunch m_launch;
    std::string m_folder;
    ReplayDevice m_device;
    ReplayMemory m_memory;
    Owned<cl_program> m_program;
    Owned<cl_kernel> m_kernel{nullptr, clReleaseKernel};
};

} // namespace queuescope::replay
