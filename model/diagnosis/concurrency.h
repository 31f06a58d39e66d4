// When the host, the devices and the queues worked at once.
#pragma once

#include "model/analysis/table.h"
#include "model/diagnosis/causes.h"

namespace queuescope {

enum class Working { CpuOnly, GpuOnly, Both, Neither };

struct Stretch {
    TimeRange span;
    Working working;
};

[[nodiscard]] Label labelOf(Working working);
/// In order. Without thread states, the CPU never counts as working.
[[nodiscard]] std::vector<Stretch> concurrencyOf(const Evidence& evidence);
[[nodiscard]] Table concurrencyTable(const Evidence& evidence);
/// Each pair of devices, each pair of queues, and each device's transfers with its kernels.
[[nodiscard]] Table overlapTable(const Query& query);

} // namespace queuescope
