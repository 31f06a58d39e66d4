// Streams Intel's metric group EuStallSampling. It covers the whole GPU, and says neither when nor for which process a
// sample was taken.
#pragma once

#include "collector/replay/intel/level_zero_gpu.h"

#include <map>
#include <optional>

namespace queuescope::replay {

/// The GPU's own reasons, which the driver's metrics name.
enum class EuStall { Active, Control, Pipe, Send, Distance, Scoreboard, Sync, InstructionFetch, Other };

/// Holds the low 32 bits of an instruction's address, which is all that most GPUs report.
enum class InstructionPointer : std::uint32_t {};

using StallCounts = std::map<std::pair<InstructionPointer, EuStall>, std::uint64_t>;

struct StallReading {
    StallCounts counts;
    bool isWhole = true; ///< It is false if the GPU's buffer has overflowed.
};

/// Returns the metric group, or throws a std::runtime_error whose clause names the obstacle and its remedy.
[[nodiscard]] zet_metric_group_handle_t findStallGroup(const LevelZeroGpu& gpu);

/// Each function throws a std::runtime_error that says, as a clause, what went wrong.
class StallStream {
public:
    StallStream(const LevelZeroGpu& gpu, zet_metric_group_handle_t group);

    /// Adds the samples that have arrived since the last call. Linux looks for them every 5 ms.
    void readInto(StallReading& reading);

private:
    void decode(std::size_t bytes, StallReading& reading) const;

    OwnedByLevelZero<ze_context_handle_t> m_context;
    zet_metric_group_handle_t m_group = nullptr;
    /// The column of the instruction pointer has no stall.
    std::vector<std::optional<EuStall>> m_columns;
    std::size_t m_pointerColumn = 0;
    OwnedByLevelZero<zet_metric_streamer_handle_t> m_streamer;
    std::vector<std::uint8_t> m_records;
};

} // namespace queuescope::replay
