// Turns what the PM sampler says of one of NVIDIA's cards into the readings and the problem of its channel.
#pragma once

#include "collector/agent/metrics/metric_source.h"
#include "collector/agent/metrics/sample_merger.h"

namespace queuescope::agent {

/// Returns the interval at which a card is sampled if the user asks for this one. Longer samples are merged from those.
[[nodiscard]] std::uint64_t pmIntervalNs(std::uint64_t wantedNs);

class PmChannel {
public:
    PmChannel(MetricSink& sink, std::uint32_t channel, std::uint64_t wantedIntervalNs);

    /// Any time between these two calls that has no sample is reported as lost. All times are on the host's clock.
    void begin(std::uint64_t startNs);
    void end(std::uint64_t endNs);
    /// Takes a sample with the sampler's figures, in its order.
    void addSample(TimedSample sample);
    void addNote(const std::string& sentence) { m_sink.addNote(m_channel, sentence); }
    /// Says why there are no more samples. The reason is a clause.
    void fail(const std::string& reason);

private:
    void report(const std::vector<TimedSample>& samples);
    /// Counts the time up to this one as lost, if more than the tolerance of it has no sample.
    bool noteGap(std::uint64_t untilNs, std::uint64_t toleranceNs);
    void tellProblem();

    MetricSink& m_sink;
    std::uint32_t m_channel;
    std::uint64_t m_intervalNs;
    SampleMerger m_merger;
    std::uint64_t m_accountedUntilNs = 0;
    bool m_awaitsFirstSample = true;
    std::uint64_t m_lostNs = 0;
    bool m_hasSamples = false;
    std::string m_failure;
};

} // namespace queuescope::agent
