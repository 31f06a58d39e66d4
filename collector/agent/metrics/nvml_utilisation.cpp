// What every NVIDIA card has: utilisation, clock and power.
//
// Utilisation comes from the best place that works: GPM, else the driver's log of samples, else its latest value. One
// that fails during the run hands over to the next.
#include "collector/agent/metrics/nvml_card.h"

#include <span>

namespace queuescope::agent::nvml {

using wire::Metric;

namespace {

constexpr std::uint64_t shortestNvmlIntervalNs = 100'000'000;
/// The driver's slowest period is 1 s, so a log that is still empty after this is not being kept.
constexpr std::uint64_t emptyLogLimitNs = 1'200'000'000;

class UtilisationSource : public MetricSource {
public:
    UtilisationSource(const Card& card, const MetricOptions& options, MetricSink& sink)
        : m_card(card), m_options(options), m_sink(sink), m_channel(card.channels.front())
    {
        // Under MIG the driver has no utilisation, which the channel's problem says already.
        const bool hasUtilisation = card.info.problem.empty();
        if (hasUtilisation)
            addGauge(SampleKind::GpuBusy, Metric::GpuBusy, sharePerPercent);
        if (options.preset == Preset::None)
            return;
        if (hasUtilisation)
            addGauge(SampleKind::MemoryBusy, Metric::MemoryBusy, sharePerPercent);
        addGauge(SampleKind::Power, Metric::Power, 1);
    }

    [[nodiscard]] std::uint64_t pauseNs() const override
    {
        return std::max(m_options.intervalNs, shortestNvmlIntervalNs);
    }

    void read(std::uint64_t nowNs) override
    {
        const std::uint64_t startNs = std::exchange(m_lastReadNs, nowNs);
        const bool isWanted = m_card.state->isWanted;
        for (Gauge& gauge : m_gauges) {
            if (!isWanted || isLeftToGpm(gauge)) {
                gauge.lastSeenUs = 0;
                gauge.idleUntilNs = nowNs;
            } else if (!gauge.hasLog || !readLog(gauge, nowNs)) {
                readLatest(gauge, startNs, nowNs);
            }
        }
        unsigned megahertz = 0;
        if (isWanted && m_options.preset != Preset::None &&
            m_card.library.nvmlDeviceGetClockInfo(m_card.device, smClock, &megahertz) == Status::Success)
            m_sink.add(m_channel, Metric::Frequency, startNs, nowNs, megahertz * 1e6);
    }

private:
    struct Gauge {
        SampleKind kind;
        Metric metric;
        double scale;
        bool hasLog = true;
        std::vector<Sample> room;
        std::uint64_t lastSeenUs = 0;
        std::uint64_t reportedUntilNs = 0;
        std::uint64_t idleUntilNs = os::hostNanoseconds(); ///< This is the last time at which it did not need reading.
    };

    void addGauge(SampleKind kind, Metric metric, double scale)
    {
        int type = 0;
        unsigned count = 0;
        const Status status = m_card.library.nvmlDeviceGetSamples(m_card.device, kind, 0, &type, &count, nullptr);
        Gauge& gauge = m_gauges.emplace_back(Gauge{kind, metric, scale});
        gauge.room.resize(std::max(count, 256U));
        gauge.hasLog = status == Status::Success || status == Status::NotFound;
        // The self-check reads nothing, and should still learn of a card that tells no utilisation.
        if (!gauge.hasLog && !isLeftToGpm(gauge))
            readLatest(gauge, 0, 0);
    }

    [[nodiscard]] bool isLeftToGpm(const Gauge& gauge) const
    {
        return gauge.kind != SampleKind::Power && m_card.state->hasGpmUtilisation;
    }

    void report(Gauge& gauge, std::uint64_t startNs, std::uint64_t endNs, unsigned value)
    {
        const std::uint64_t gpmUntilNs = gauge.metric == Metric::GpuBusy ? m_card.state->gpmUntilNs.load() : 0;
        m_sink.add(m_channel, gauge.metric, std::max({startNs, gauge.reportedUntilNs, gpmUntilNs}), endNs,
                   value * gauge.scale);
        gauge.reportedUntilNs = std::max(gauge.reportedUntilNs, endNs);
    }

    /// The driver keeps these samples itself, each with the time at which its period ended. Returns false, and gives
    /// the log up, if it does not work.
    bool readLog(Gauge& gauge, std::uint64_t nowNs)
    {
        int type = 0;
        auto count = static_cast<unsigned>(gauge.room.size());
        const Status status = m_card.library.nvmlDeviceGetSamples(m_card.device, gauge.kind, gauge.lastSeenUs, &type,
                                                                  &count, gauge.room.data());
        if (status != Status::Success)
            count = 0;
        const std::uint64_t offsetNs = realTimeToHostNs();
        for (const Sample& sample : std::span(gauge.room).first(std::min<std::size_t>(count, gauge.room.size()))) {
            const std::uint64_t endUs = sample.microsecondsSince1970;
            if (endUs <= gauge.lastSeenUs)
                continue;
            const std::uint64_t startUs = std::exchange(gauge.lastSeenUs, endUs);
            if (startUs != 0)
                report(gauge, startUs * 1000 + offsetNs, endUs * 1000 + offsetNs, sample.value);
        }
        const bool staysEmpty = gauge.lastSeenUs == 0 && nowNs > gauge.idleUntilNs + emptyLogLimitNs;
        gauge.hasLog = (status == Status::Success || status == Status::NotFound) && !staysEmpty;
        return gauge.hasLog;
    }

    void readLatest(Gauge& gauge, std::uint64_t startNs, std::uint64_t nowNs)
    {
        unsigned value = 0;
        Status status = Status::Success;
        if (gauge.kind == SampleKind::Power) {
            status = m_card.library.nvmlDeviceGetPowerUsage(m_card.device, &value);
        } else {
            Utilization rates{};
            status = m_card.library.nvmlDeviceGetUtilizationRates(m_card.device, &rates);
            value = gauge.kind == SampleKind::GpuBusy ? rates.gpu : rates.memory;
        }
        if (status == Status::Success) {
            report(gauge, startNs, nowNs, value);
            m_sink.set(m_channel, &wire::ChannelInfo::note,
                       m_card.info.note + " The driver's log of samples does not work, so its latest values were "
                                          "polled. They are averages over up to 1 s, and come that late.");
        } else if (gauge.kind == SampleKind::GpuBusy) {
            m_sink.setProblem(m_channel, m_card.library.explain("The card does not tell its utilisation", status));
        }
    }

    Card m_card;
    MetricOptions m_options;
    MetricSink& m_sink;
    std::uint32_t m_channel;
    std::vector<Gauge> m_gauges;
    std::uint64_t m_lastReadNs = os::hostNanoseconds();
};

} // namespace

void openUtilisationSource(MetricSources& sources, const MetricOptions& options, MetricSink& sink, const Card& card)
{
    sources.push_back(std::make_unique<UtilisationSource>(card, options, sink));
}

} // namespace queuescope::agent::nvml
