// Builds a captured kernel on the device that ran it, and launches it on copies of its memory.
#pragma once

#include "collector/replay/common/replay.h"
#include "collector/replay/opencl/replay_memory.h"

namespace queuescope::replay {

class OpenClReplay : public Replay {
public:
    enum class Lines { Wanted, Unwanted };

    OpenClReplay(wire::CapturedLaunch launch, std::string folder, Lines lines = Lines::Wanted);

    std::uint64_t run() override;
    [[nodiscard]] std::string contentsOf(std::uint32_t memory) const override;
    [[nodiscard]] LaneLayout laneLayout() const override;

    /// From now on the device is kept busy just before each launch. A launch's time on an idle GPU includes its waking
    /// up, which on NVIDIA adds 10 µs or more and varies.
    void addLeadIn();

    [[nodiscard]] cl_device_id device() const { return m_device.id(); }
    [[nodiscard]] cl_program program() const { return m_program.get(); }
    [[nodiscard]] cl_kernel kernel() const { return m_kernel.get(); }
    [[nodiscard]] bool isOnNvidia() const;
    /// Returns true if the binary is NVIDIA's PTX, with line information.
    [[nodiscard]] bool hasLines() const { return m_whyNoLines.empty(); }
    /// Returns why it has none, as a clause.
    [[nodiscard]] const std::string& whyNoLines() const { return m_whyNoLines; }
    [[nodiscard]] std::string binary() const;
    /// Returns the launch's work-group size, or else the one that the runtime gives a small kernel of that range.
    [[nodiscard]] std::vector<std::uint64_t> groupSize() const;

private:
    /// Sets the program, or else why it has no lines.
    void buildWithLines();
    std::uint64_t launch(cl_kernel kernel) const;

    wire::CapturedLaunch m_launch;
    std::string m_folder;
    ReplayDevice m_device;
    ReplayMemory m_memory;
    std::string m_whyNoLines = "it was built without line information";
    Owned<cl_program> m_program{nullptr, clReleaseProgram};
    Owned<cl_kernel> m_kernel{nullptr, clReleaseKernel};
    Owned<cl_kernel> m_leadIn{nullptr, clReleaseKernel};
};

} // namespace queuescope::replay
