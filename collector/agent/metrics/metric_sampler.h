// Reads each metric source on a thread of its own, so that a slow driver holds up neither the others nor the rings.
#pragma once

#include "collector/agent/metrics/metric_source.h"
#include "collector/agent/session/collection_controller.h"
#include "collector/agent/session/stream_writer.h"

#include <thread>

namespace queuescope::agent {

[[nodiscard]] MetricSources openMetricSources(const MetricOptions& options, const wire::Control& control,
                                              MetricSink& sink, const ProcessList& processes);

class MetricSampler {
public:
    MetricSampler(const MetricOptions& options, wire::Control& control, const CollectionController& controller,
                  const ProcessList& processes);

    void flush(StreamWriter& stream);
    /// Reads every source once more, closes it, and writes the remaining readings.
    void finish(StreamWriter& stream);

private:
    void tellLoad(const std::vector<wire::ReadingRecord>& readings);

    wire::Steering& m_steering;
    const CollectionController& m_controller;
    std::map<std::pair<std::uint32_t, wire::Metric>, wire::ReadingRecord> m_gpuLoads;
    MetricSink m_sink;
    MetricSources m_sources;
    std::vector<std::jthread> m_threads;
};

} // namespace queuescope::agent
