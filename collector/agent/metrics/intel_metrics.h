// Which of a Level Zero device's metric groups serves a preset, and what its values mean. Intel's GPUs name the same
// things in three ways; docs/metric_info_*.tsv in intel/metrics-discovery lists them all.
#pragma once

#include "collector/agent/metrics/metric_source.h"
#include "collector/wire/level_zero_loader.h"

#include <optional>

namespace queuescope::agent {

struct MetricGroup {
    struct Column {
        std::size_t index;
        wire::Metric metric;
        double scale;
        bool isTotal; ///< Of its sample, and so to be divided by that sample's length.
    };

    zet_metric_group_handle_t handle = nullptr;
    std::string name;
    std::size_t width = 0; ///< Values in one sample.
    std::size_t lengthColumn = 0;
    /// QueryBeginTime. In a stream it is read from the later of a sample's two reports, so it is the sample's end.
    std::size_t endColumn = 0;
    std::vector<Column> columns;

    void report(std::span<const zet_typed_value_t> sample, MetricSink& sink, std::uint32_t channel,
                std::uint64_t endNs) const;
};

/// The one with the most of the preset's metrics. Nothing if the device has none that can be streamed.
[[nodiscard]] std::optional<MetricGroup> chooseGroup(const wire::LevelZeroLoader& loader, ze_device_handle_t device,
                                                     Preset preset);
[[nodiscard]] double numberOf(const zet_typed_value_t& value);

} // namespace queuescope::agent
