// The one interface of everything that measures a device while the target runs. A source that is missing or denied
// still adds a channel, whose problem says why.
#pragma once

#include "collector/format/knobs.h"
#include "collector/format/metrics.h"
#include "collector/ipc/control.h"

#include <cmath>
#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <vector>

namespace queuescope::agent {

using Preset = wire::CountersMode;

struct MetricOptions {
    bool wantsUsage = true;
    Preset preset = Preset::None;
    std::uint64_t intervalNs = 1'000'000;
    std::string metricGroup; ///< This names an Intel metric group to stream instead of the preset's.
};

/// Holds what sources report, from any thread, until the agent writes it.
class MetricSink {
public:
    struct Batch {
        std::map<std::uint32_t, wire::ChannelInfo> channels; ///< These are the channels that are new or have changed.
        std::vector<wire::ReadingRecord> readings;
    };

    std::uint32_t addChannel(const wire::ChannelInfo& channel)
    {
        const std::lock_guard lock(m_mutex);
        const auto number = static_cast<std::uint32_t>(m_channels.size());
        m_channels.push_back(m_batch.channels[number] = channel);
        return number;
    }

    void set(std::uint32_t channel, std::string wire::ChannelInfo::*field, const std::string& value)
    {
        const std::lock_guard lock(m_mutex);
        const std::string previous = std::exchange(m_channels[channel].*field, value);
        if (previous != value)
            m_batch.channels[channel] = m_channels[channel];
    }

    void setProblem(std::uint32_t channel, const std::string& problem)
    {
        set(channel, &wire::ChannelInfo::problem, problem);
    }

    void addNote(std::uint32_t channel, const std::string& sentence)
    {
        const std::lock_guard lock(m_mutex);
        m_channels[channel].note += ' ' + sentence;
        m_batch.channels[channel] = m_channels[channel];
    }

    /// Adds a reading. A value that is NaN or negative counts as not measured.
    void add(std::uint32_t channel, wire::Metric metric, std::uint64_t startNs, std::uint64_t endNs, double value)
    {
        const std::lock_guard lock(m_mutex);
        if (value >= 0 && value < 1e18 && startNs < endNs)
            m_batch.readings.push_back({channel, metric, startNs, endNs, std::llround(value)});
    }

    [[nodiscard]] Batch take()
    {
        const std::lock_guard lock(m_mutex);
        return std::exchange(m_batch, {});
    }

private:
    std::mutex m_mutex;
    std::vector<wire::ChannelInfo> m_channels;
    Batch m_batch;
};

class MetricSource {
public:
    virtual ~MetricSource() = default;

    /// Returns how long to wait before the next read.
    [[nodiscard]] virtual std::uint64_t pauseNs() const = 0;
    /// Reports what has been measured since the last read. The last read may come early.
    virtual void read(std::uint64_t nowNs) = 0;
};

using ProcessList = std::function<std::vector<pid_t>()>;
using MetricSources = std::vector<std::unique_ptr<MetricSource>>;

/// These functions tell a source which cards the target uses.
struct TargetView {
    const wire::UsedCards& usedCards;
    ProcessList processes;
};

constexpr double sharePerPercent = wire::wholeShare / 100.0;

void openLevelZeroSources(MetricSources& sources, const MetricOptions& options, MetricSink& sink);
void openNvmlSources(MetricSources& sources, const MetricOptions& options, MetricSink& sink, const TargetView& target);
/// Adds a source for AMD's cards. `root` holds proc/ and sys/.
void openAmdSource(MetricSources& sources, const MetricOptions& options, MetricSink& sink,
                   const std::filesystem::path& root, const TargetView& target);
/// Adds a source for DRM usage statistics. `root` holds proc/ and sys/, and `processes` lists those of the target.
void openDrmSource(MetricSources& sources, const MetricOptions& options, MetricSink& sink,
                   const std::filesystem::path& root, ProcessList processes);
void openWorkerSource(MetricSources& sources, const MetricOptions& options, MetricSink& sink,
                      const wire::Control& control);

} // namespace queuescope::agent
