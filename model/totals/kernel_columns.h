// Defines the columns for a kernel's resources, and for what the device's counters read while it ran. The task tables
// and the event details share them.
#pragma once

#include "model/store/result.h"
#include "model/table/table.h"

namespace queuescope {

/// The columns read this row type. It stands for one task, a group of like tasks, or a single instance.
struct TaskOnDevice {
    TaskId task;
    DeviceId device;
    std::function<Reading(const Series&)> average;
};

/// Returns the columns for SIMD width, local and private memory, and the occupancy that the work size allows.
[[nodiscard]] std::vector<ColumnOf<TaskOnDevice>> resourceColumns(const ResultPointer& result);
/// Returns the columns for registers and spill memory.
[[nodiscard]] std::vector<ColumnOf<TaskOnDevice>> registerColumns(const ResultPointer& result);
/// Returns the columns for the occupancy that a kernel's resources allow, and for the one that limits it.
[[nodiscard]] std::vector<ColumnOf<TaskOnDevice>> occupancyColumns(const ResultPointer& result);
/// Returns a column for each metric that was sampled on any device, and one for the number of samples.
[[nodiscard]] std::vector<ColumnOf<TaskOnDevice>> metricColumns(const ResultPointer& result);

} // namespace queuescope
