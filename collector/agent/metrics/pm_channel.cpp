#include "collector/agent/metrics/pm_channel.h"

#include <algorithm>

namespace queuescope::agent {
namespace {

/// The sampler cannot keep up with shorter samples.
constexpr std::uint64_t shortestPmIntervalNs = 250'000;
/// CUPTI has failed to decode samples of 10 ms on a busy H100.
constexpr std::uint64_t longestPmIntervalNs = 1'000'000;
/// The first and the last sample are not whole, and are left out.
constexpr std::uint64_t edgeToleranceNs = 10'000'000;

/// These are the figures of a sample, in the sampler's order.
enum PmFigure : std::size_t { ActivePercent, IssuingPercent, WarpsPercent, ReadBytes, WrittenBytes, PmFigureCount };

} // namespace

std::uint64_t pmIntervalNs(std::uint64_t wantedNs)
{
    const std::uint64_t parts = (wantedNs + longestPmIntervalNs - 1) / longestPmIntervalNs;
    return std::max(shortestPmIntervalNs, wantedNs / std::max<std::uint64_t>(1, parts));
}

PmChannel::PmChannel(MetricSink& sink, std::uint32_t channel, std::uint64_t wantedIntervalNs)
    : m_sink(sink), m_channel(channel), m_intervalNs(pmIntervalNs(wantedIntervalNs)),
      m_merger(std::vector<bool>(PmFigureCount), 1, wantedIntervalNs > m_intervalNs ? wantedIntervalNs : 0)
{
    if (m_intervalNs > wantedIntervalNs) {
        addNote("Its samples last " + std::to_string(m_intervalNs / 1000) +
                " microseconds, as it cannot keep up with shorter ones.");
    }
}

void PmChannel::begin(std::uint64_t startNs)
{
    m_accountedUntilNs = startNs;
    m_awaitsFirstSample = true;
}

void PmChannel::end(std::uint64_t endNs)
{
    noteGap(endNs, edgeToleranceNs);
    report(m_merger.finish());
}

void PmChannel::addSample(TimedSample sample)
{
    // A sample with stale or impossible times is left out, and so counts as lost.
    const std::uint64_t toleranceNs = m_awaitsFirstSample ? edgeToleranceNs : m_intervalNs / 2;
    if (sample.values.size() != PmFigureCount || sample.endNs <= std::max(sample.startNs, m_accountedUntilNs) ||
        sample.startNs + toleranceNs < m_accountedUntilNs || sample.endNs > os::hostNanoseconds() + edgeToleranceNs)
        return;
    const double seconds = static_cast<double>(sample.endNs - sample.startNs) / 1e9;
    sample.values[ReadBytes] /= seconds;
    sample.values[WrittenBytes] /= seconds;

    const bool followsGap = noteGap(sample.startNs, toleranceNs);
    if (!followsGap && !m_awaitsFirstSample)
        sample.startNs = m_accountedUntilNs; // The offset between the clocks moves a little from one read to the next.
    m_accountedUntilNs = sample.endNs;
    m_awaitsFirstSample = false;
    m_hasSamples = true;
    m_merger.add(0, std::move(sample));
    report(m_merger.take());
}

bool PmChannel::noteGap(std::uint64_t untilNs, std::uint64_t toleranceNs)
{
    if (untilNs <= m_accountedUntilNs + toleranceNs)
        return false;
    m_lostNs += untilNs - m_accountedUntilNs;
    tellProblem();
    return true;
}

void PmChannel::fail(const std::string& reason)
{
    report(m_merger.finish());
    if (!m_failure.empty())
        return;
    m_failure = (m_hasSamples ? "It ended during the run: " : "It could not start: ") + reason +
                ". Only NVML's slower samples remain.";
    tellProblem();
}

void PmChannel::report(const std::vector<TimedSample>& samples)
{
    using enum wire::Metric;
    for (const TimedSample& sample : samples) {
        const auto add = [&](wire::Metric metric, double value) {
            m_sink.add(m_channel, metric, sample.startNs, sample.endNs, value);
        };
        // The counters are not all read in the same cycle, so a share can be a little over its bound.
        const double active = std::min(sample.values[ActivePercent], 100.0);
        const double issuing = std::min(sample.values[IssuingPercent], active);
        add(SmActive, active * sharePerPercent);
        add(SmIssuing, issuing * sharePerPercent);
        add(SmStalled, (active - issuing) * sharePerPercent);
        add(SmIdle, (100 - active) * sharePerPercent);
        add(SmOccupancy, std::min(sample.values[WarpsPercent], 100.0) * sharePerPercent);
        add(MemoryRead, sample.values[ReadBytes]);
        add(MemoryWrite, sample.values[WrittenBytes]);
    }
}

void PmChannel::tellProblem()
{
    std::string problem = m_failure;
    if (m_lostNs != 0) {
        problem += (problem.empty() ? "" : " ") + std::string("The sampler fell behind, and ") +
                   std::to_string((m_lostNs + 999'999) / 1'000'000) +
                   " ms of samples were lost. That time is blank. It needs up to half a CPU core.";
    }
    m_sink.setProblem(m_channel, problem);
}

} // namespace queuescope::agent
