// Replays an OpenCL launch on an Intel GPU. The stall stream covers the whole GPU, so it samples this replay as it is.
#pragma once

#include "collector/replay/intel/intel_replay.h"
#include "collector/replay/opencl/opencl_replay.h"

namespace queuescope::replay {

/// Returns true if the identity is that of a GPU under Intel's own OpenCL driver.
[[nodiscard]] bool isIntelOpenClGpu(const std::string& identity);

class IntelOpenClReplay : public IntelReplay {
public:
    IntelOpenClReplay(wire::CapturedLaunch launch, std::string folder) : m_replay(std::move(launch), std::move(folder))
    {
    }

    std::uint64_t run() override { return m_replay.run(); }
    [[nodiscard]] std::string contentsOf(std::uint32_t memory) const override { return m_replay.contentsOf(memory); }
    [[nodiscard]] LaneLayout laneLayout() const override { return m_replay.laneLayout(); }

    [[nodiscard]] LevelZeroGpu gpu() const override;
    [[nodiscard]] std::string debugElf() const override;
    [[nodiscard]] wire::ReplayResources resources() const override;

private:
    OpenClReplay m_replay;
};

} // namespace queuescope::replay
