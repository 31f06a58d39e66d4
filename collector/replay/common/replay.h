// A captured launch that is ready to run again, under either API.
#pragma once

#include "collector/format/kernel_analysis.h"

namespace queuescope::replay {

/// Says how a launch's work items are spread over a device's lanes.
struct LaneLayout {
    std::vector<std::uint64_t> groupSize; ///< It is set also if the runtime chose it.
    std::uint32_t simdWidth = 0;          ///< It is 0 if the runtime does not say.
    bool isCpu = false;
    bool isNvidia = false;
};

/// Each function throws a std::runtime_error that says, as a clause, what went wrong.
class Replay {
public:
    Replay() = default;
    Replay(const Replay&) = delete;
    Replay& operator=(const Replay&) = delete;
    virtual ~Replay() = default;

    /// Launches the kernel on the captured inputs. Returns its time in nanoseconds, or 0 if that is not known.
    virtual std::uint64_t run() = 0;
    /// Returns a memory's contents after the latest launch, with the program's pointers.
    [[nodiscard]] virtual std::string contentsOf(std::uint32_t memory) const = 0;
    [[nodiscard]] virtual LaneLayout laneLayout() const = 0;
};

/// Returns a memory's contents before the launch, as the capture in that folder has them.
[[nodiscard]] std::string inputOf(const wire::CapturedLaunch& launch, const std::string& folder, std::uint32_t memory);

/// Launches the kernel twice, and sets the analysis's output and time. The first launch shows whether the outputs
/// agree, and the second whether they could. It throws if they differ and the capture has an omission.
void verify(Replay& replay, const wire::CapturedLaunch& launch, const std::string& folder,
            wire::KernelAnalysis& analysis);

} // namespace queuescope::replay
