// A mock of the xe kernel driver, over which Intel's real OpenCL and Level Zero drivers run without a GPU. Preload it.
//
// It answers the ioctls of one render node, and executes the GPU commands that write times, counters and fences. It
// runs no kernel of the program: each only takes time. So nothing that comes from it is a measurement.
//
//   TEST_XE_CARD       b580 (the default), b570 or lunar-lake
//   TEST_XE_KERNEL_US  A kernel takes this long (by default 1000), plus 1 us for each work-group in X, modulo 1000
//   TEST_XE_HOLD       A batch that is submitted while a file of this name exists starts once that file is gone
//   TEST_XE_EU_STALL   If set, the card offers stall sampling, with the made-up records of stall_stream.h
//   TEST_XE_LOG        A file that gets a line for each of these:
//       ran GROUPS START_NS TICKS   a kernel, with its work-groups in X and its start on the host's clock
//       copied COUNT                the driver's own kernel that copies timestamps, which the mock imitates
//       flushed                     a barrier that stalls the engine and flushes the data cache
//       made BYTES, freed BYTES     a buffer
//       fault ADDRESS               a command has used memory that is not mapped
#pragma once

#include "tests/doubles/xe/uapi.h"

#include <string>

namespace queuescope::xe {

struct Card {
    std::uint16_t deviceId;
    bool isIntegrated;
    std::uint32_t cores;
    std::array<std::uint16_t, 3> graphicsVersion;
};

using Ticks = std::uint64_t;
constexpr Ticks ticksPerSecond = 19'200'000;

[[nodiscard]] const Card& card();
/// Reads CLOCK_MONOTONIC_RAW, which the card's timer follows exactly.
[[nodiscard]] std::uint64_t hostNs();
[[nodiscard]] Ticks ticksIn(std::uint64_t nanoseconds);
[[nodiscard]] std::uint64_t nanosecondsIn(Ticks ticks);
[[nodiscard]] bool offersStallSampling();
/// Sets errno and returns -1, as a system call does that fails.
[[nodiscard]] int failWith(int error);
void log(const char* event, std::initializer_list<std::uint64_t> numbers = {});
/// Answers a query about the card. Returns false for one that the card does not know.
[[nodiscard]] bool answer(QueryRequest& request);

} // namespace queuescope::xe
