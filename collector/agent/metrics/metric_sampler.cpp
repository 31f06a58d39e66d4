#include "collector/agent/metrics/metric_sampler.h"

#include <condition_variable>

namespace queuescope::agent {
namespace {

void readUntilStopped(const std::stop_token& stop, MetricSource& source)
{
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any stopped;
    do {
        stopped.wait_for(lock, stop, std::chrono::nanoseconds(source.pauseNs()), [] { return false; });
        source.read(os::hostNanoseconds());
    } while (!stop.stop_requested());
}

} // namespace

MetricSources openMetricSources(const MetricOptions& options, const wire::Control& control, MetricSink& sink,
                                const ProcessList& processes)
{
    MetricSources sources;
    if (!options.wantsUsage && options.preset == Preset::None)
        return sources;
    if (options.preset != Preset::None)
        openLevelZeroSources(sources, options, sink);
    const TargetView target{control.usedCards, processes};
    openNvmlSources(sources, options, sink, target);
    openAmdSource(sources, options, sink, "/", target);
    openDrmSource(sources, options, sink, "/", processes);
    openWorkerSource(sources, options, sink, control);
    return sources;
}

MetricSampler::MetricSampler(const MetricOptions& options, wire::Control& control,
                             const CollectionController& controller, const ProcessList& processes)
    : m_steering(control.steering), m_controller(controller),
      m_sources(openMetricSources(options, control, m_sink, processes))
{
    for (const std::unique_ptr<MetricSource>& source : m_sources)
        m_threads.emplace_back(readUntilStopped, std::ref(*source));
}

void MetricSampler::flush(StreamWriter& stream)
{
    MetricSink::Batch batch = m_sink.take();
    tellLoad(batch.readings);
    std::erase_if(batch.readings, [this](const wire::ReadingRecord& reading) {
        return m_controller.wasPausedAt(reading.startNs) && m_controller.wasPausedAt(reading.endNs);
    });
    for (const auto& [number, channel] : batch.channels)
        stream.writeChannel(number, channel);
    stream.writeReadings(batch.readings);
}

void MetricSampler::finish(StreamWriter& stream)
{
    m_threads.clear();
    m_sources.clear();
    flush(stream);
    m_steering.workerLoad = m_steering.gpuLoad = -1;
    m_gpuLoads.clear();
}

void MetricSampler::tellLoad(const std::vector<wire::ReadingRecord>& readings)
{
    using enum wire::Metric;
    for (const wire::ReadingRecord& reading : readings) {
        if (reading.metric == ComputeUnitsBusy)
            m_steering.workerLoad = reading.value;
        else if (reading.metric == GpuBusy || reading.metric == EuActive || reading.metric == RenderEngine ||
                 reading.metric == ComputeEngine)
            m_gpuLoads[{reading.channel, reading.metric}] = reading;
    }
    // A card that is no longer read, or has gone to sleep, must not keep its last load for ever.
    constexpr std::uint64_t staleAfterNs = 2'500'000'000;
    const std::uint64_t nowNs = os::hostNanoseconds();
    std::int64_t greatest = -1;
    for (const auto& [series, reading] : m_gpuLoads) {
        if (nowNs < reading.endNs + staleAfterNs)
            greatest = std::max(greatest, reading.value);
    }
    m_steering.gpuLoad = greatest;
}

} // namespace queuescope::agent
