// Holds what a launched and an attached run share: the session, its sources of data, and the controller.
#pragma once

#include "collector/agent/metrics/metric_sampler.h"
#include "collector/agent/recording/clock_beacon.h"
#include "collector/agent/recording/lockout_listener.h"
#include "collector/agent/recording/ring_drain.h"
#include "collector/agent/sampling/sampler.h"

namespace queuescope::agent {

class Recording {
public:
    /// Once this is constructed, a signal that would end the agent asks it to stop the collection instead.
    Recording(const CollectionOptions& options, const Messages& messages, StreamWriter& stream);

    [[nodiscard]] const Session& session() const { return m_session; }
    [[nodiscard]] wire::Control& control() const { return m_control; }
    [[nodiscard]] const CollectionController& controller() const { return m_controller; }
    /// Returns the bytes that the program's threads have written, without the agent's own.
    [[nodiscard]] std::uint64_t recordedBytes() const { return m_drain.drainedBytes(); }
    [[nodiscard]] bool usesTimers() const { return m_usesTimers; }

    /// Writes what is known before the start, and chooses the sampler.
    void prepare(const std::vector<std::string>& command, const std::filesystem::path& workingFolder);
    /// Time starts here. `processes` lists the target's, from any thread. The first of `sampled` is the root.
    void begin(const std::vector<pid_t>& sampled, const ProcessList& processes);
    /// Stores new data and applies the user's requests. Returns true once, when the collection should stop.
    bool step();
    /// Stores new data.
    void store();
    /// Sleeps until there is more to store.
    void sleep();
    /// Prepares for the next pass over the program, in which neither the CPU nor a device is sampled.
    void startOver();
    /// Returns the launches so far, and stops following them. They are followed only for a kernel analysis.
    [[nodiscard]] LaunchTally takeLaunchTally();
    void storeTheRest(bool isTargetGone);
    /// Ends the stream. Throws if it could not be written.
    void close();

    void warn(const std::string& text);
    void warn(const Warnings& warnings);

private:
    using Clock = std::chrono::steady_clock;

    void chooseSampler();
    void endSampling();

    const CollectionOptions& m_options;
    const Messages& m_messages;
    StreamWriter& m_stream;
    Session m_session;
    wire::Control& m_control;
    LockoutListener m_lockouts;
    RingDrain m_drain;
    CollectionController m_controller;
    SampleWriter m_samples;
    std::unique_ptr<Sampler> m_sampler;
    std::optional<MetricSampler> m_metrics;
    std::optional<ClockBeacon> m_beacon;
    Clock::time_point m_started;
    Clock::time_point m_nextChores;
    std::uint64_t m_sleepNs = 10'000'000;
    std::uint32_t m_doorbell = 0;
    std::uint64_t m_reportedLost = 0;
    bool m_usesTimers = false;
    bool m_isStopped = false;
};

} // namespace queuescope::agent
