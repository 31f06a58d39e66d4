// Builds a variant under either API, and says in the user's terms why it cannot be built or launched.
#pragma once

#include "collector/replay/common/replay.h"
#include "collector/replay/opencl/replay_device.h"
#include "collector/replay/variants/progress.h"

#include <memory>

namespace queuescope::replay {

/// Returns the identity of the present device that a launch is to run on. Throws, with the present ones, if none fits.
[[nodiscard]] std::string presentDeviceFor(const wire::CapturedLaunch& launch);

class VariantReplay {
public:
    /// Builds the job's launch, and gives the answer its limits and its local size.
    VariantReplay(const wire::VariantJob& job, Progress& progress);

    /// Launches the kernel on the inputs in the job's folder, within the time limit. Returns its time, or 0.
    std::uint64_t run();
    [[nodiscard]] std::string contentsOf(std::uint32_t memory) const { return m_replay->contentsOf(memory); }
    /// Returns true if the runtime says that the kernel cannot write through that argument.
    [[nodiscard]] bool isReadOnly(std::uint32_t argument) const;

private:
    void build(const std::string& folder);
    /// Returns a clause, which is empty if the local size keeps to all limits.
    [[nodiscard]] std::string whatLocalSizeBreaks() const;
    [[nodiscard]] std::string whyNotDividing() const;
    [[noreturn]] void explain(const OpenClError& error) const;

    wire::CapturedLaunch m_launch;
    Progress& m_progress;
    bool m_isTimed;
    std::unique_ptr<Replay> m_replay;
};

} // namespace queuescope::replay
