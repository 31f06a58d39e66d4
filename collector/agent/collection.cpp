#include "collector/agent/collection.h"

#include "collector/agent/host_facts.h"
#include "collector/agent/metrics/metric_sampler.h"
#include "collector/agent/program_file.h"
#include "collector/agent/ring_drain.h"
#include "collector/agent/sampler/sampler.h"
#include "collector/agent/target.h"
#include "collector/agent/untraced_watch.h"

#include <chrono>
#include <csignal>
#include <sys/wait.h>

namespace queuescope::agent {
namespace {

using namespace wire;
using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;
namespace fs = std::filesystem;

constexpr timespec drainInterval{0, 10'000'000};
constexpr auto timeToEndByItself = 3s;
constexpr auto patienceWithLeftovers = 1s;

Launch prepareLaunch(const CollectionOptions& options)
{
    if (access((options.workingFolder / ".").c_str(), X_OK) != 0)
        throw systemError("Cannot use the working folder " + inQuotes(options.workingFolder.string()));
    const fs::path folder = fs::canonical(options.workingFolder);
    return {findProgram(options.command.front(), folder), options.command, folder, options.followChildren};
}

class Collection {
public:
    Collection(const CollectionOptions& options, const Messages& messages)
        : m_options(options), m_messages(messages), m_launch(prepareLaunch(options)), m_session(bestTickSource()),
          m_control(m_session.control()), m_stream(options.resultFolder), m_drain(m_session, m_stream),
          m_helm(options, m_control, m_stream),
          m_samples(m_stream, m_helm, options.knob("enable-stack-collection") != "false")
    {
    }

    void run()
    {
        Target target = start();
        while (!m_hasLetGo && target.reap() && (m_launch.followChildren || !target.status())) {
            const std::uint32_t doorbell = m_control.doorbell;
            record();
            steer(target);
            if (target.reap())
                m_control.sleepUntilWoken(doorbell, drainInterval);
        }
        finish(target);
    }

private:
    Target start()
    {
        try {
            catchSignals(m_control);
            m_session.offerSteering(m_options.resultFolder);
            writeStartFacts();
            m_control.wantsHostStacks = m_options.knob("enable-tasks-stack-collection") == "true";
            m_control.wantsKernelLines =
                !m_options.knob("sampling-mode").empty() && m_options.knob("kernel-lines") == "sampling";
            // Ahead of the timers' library, so that it sees the functions that threads really start with.
            if (m_options.knob("enable-gpu-runtimes") != "false" || m_control.wantsKernelLines) {
                m_session.exportToChildren();
                if (const std::optional<std::string> reason = whyUntraceable(m_launch.program))
                    warn(*reason);
                else if (m_launch.followChildren)
                    m_untraced.emplace();
            }
            startSampler();
            return {m_launch, m_control, [this](pid_t pid) { beforeExec(pid); }};
        } catch (const std::exception&) {
            m_stream.discard();
            throw;
        }
    }

    /// After the fork, so that the target inherits nothing from the vendors' libraries.
    void beforeExec(pid_t pid)
    {
        m_metrics.emplace(metricOptions(), m_control, m_helm);
        m_stream.writeClock(m_control.tickSource);
        if (m_stream.error() != 0)
            throw systemError("Cannot write " + inQuotes(m_stream.path().string()), m_stream.error());
        m_started = Clock::now();
        m_helm.start();
        if (m_sampler)
            m_sampler->attach(pid);
    }

    [[nodiscard]] MetricOptions metricOptions() const
    {
        const double intervalUs = std::atof(m_options.knob("gpu-sampling-interval", "1000").c_str());
        return {m_options.knob("enable-gpu-usage") != "false", presetNamed(m_options.knob("gpu-counters-mode")),
                static_cast<std::uint64_t>(std::clamp(intervalUs, 1.0, 1e6) * 1000)};
    }

    void startSampler()
    {
        const std::string mode = m_options.knob("sampling-mode");
        if (mode.empty())
            return;
#if !defined(__x86_64__)
        return warn("CPU sampling is built only for x86-64 so far, and is left out.");
#endif
        const double intervalMs = std::clamp(std::atof(m_options.knob("sampling-interval", "2").c_str()), 0.1, 1000.0);
        const SamplingOptions sampling{static_cast<std::uint64_t>(intervalMs * 1e6),
                                       m_options.knob("enable-stack-collection") != "false", m_options.followChildren};
        const std::string obstacle = mode == "sw" ? std::string() : whyNoPerfEvents();
        if (mode == "hw" && !obstacle.empty())
            throw std::runtime_error(obstacle + " With sampling-mode=auto, timers take their place.");
        const bool usesPerf = mode != "sw" && obstacle.empty();
        m_sampler = usesPerf ? makePerfSampler(m_samples, sampling) : makeTimerSampler(m_samples, sampling, m_session);
        m_stream.writeFact(AgentFact::Sampler, usesPerf ? "perf events" : "timers");
        if (!obstacle.empty())
            m_stream.writeFact(AgentFact::WhyNoPerfEvents, obstacle);
    }

    void writeStartFacts()
    {
        m_stream.writeFact(AgentFact::Analysis, m_options.analysis);
        for (const auto& knob : m_options.knobs)
            m_stream.writeFact(AgentFact::Knob, knob.first + '=' + knob.second);
        for (const std::string& argument : m_options.command)
            m_stream.writeFact(AgentFact::Argument, argument);
        m_stream.writeFact(AgentFact::WorkingFolder, m_launch.workingFolder.string());
        writeHostFacts(m_stream, m_control.tickSource);
    }

    void record()
    {
        // The clock comes first, so that a stream cut anywhere can still place its records in time.
        if (const Clock::time_point now = Clock::now(); now >= m_nextChores) {
            m_nextChores = now + std::min<Clock::duration>(50ms, now - m_started);
            m_stream.writeClock(m_control.tickSource);
            m_drain.retireEnded();
            if (const std::uint64_t lost = m_control.lostRecords; std::exchange(m_reportedLost, lost) != lost)
                m_stream.writeFact(AgentFact::LostRecords, std::to_string(lost));
        }
        m_drain.drain();
        for (const std::string& warning : m_untraced ? m_untraced->newWarnings() : std::vector<std::string>())
            warn(warning);
        m_metrics->flush(m_stream);
        if (m_sampler) {
            m_sampler->drain(false);
            m_samples.flush();
        }
        if (m_stream.error() != 0 && m_control.recording.exchange(false))
            m_messages.say(Severity::Warning, "Recording has stopped, as a write failed. The program runs on.");
    }

    void steer(const Target& target)
    {
        const Clock::time_point now = Clock::now();
        m_helm.obey();
        if (const char* reason = m_stopped ? nullptr : m_helm.reasonToStop()) {
            m_stopped = now;
            m_stream.writeFact(AgentFact::Stopped, reason);
            m_hasLetGo = m_helm.leavesTargetRunning();
            if (m_hasLetGo || std::string_view(reason) == "data-limit")
                m_control.recording = false;
            if (!m_hasLetGo)
                target.signalAll(SIGTERM);
        } else if (m_stopped && now - *m_stopped > timeToEndByItself) {
            target.signalAll(SIGKILL);
        }
        if (!target.status())
            m_lastSeenRunning = now;
        else if (!m_stopped && now - m_lastSeenRunning > patienceWithLeftovers && !std::exchange(m_saidWaiting, true))
            m_messages.say(Severity::Note, "The program has ended. Waiting for the processes that it left running; "
                                           "stopping the collection ends them.");
    }

    void finish(const Target& target)
    {
        // A program that runs on is only in the middle of its calls.
        m_hasLetGo ? m_drain.drain() : m_drain.retireAll();
        m_stream.writeClock(m_control.tickSource);
        m_metrics->finish(m_stream);
        if (m_sampler) {
            m_sampler->drain(true);
            m_samples.finish();
            m_stream.writeFact(AgentFact::LostSamples, std::to_string(m_sampler->lostSamples()));
        }
        for (const std::string& warning : m_untraced ? m_untraced->lastWarnings() : std::vector<std::string>())
            warn(warning);
        if (!m_stopped && isStopRequested()) // Ctrl-C reaches the target too, which may end first.
            m_stream.writeFact(AgentFact::Stopped, "request");
        if (const std::optional<int> status = target.status(); status && WIFSIGNALED(*status))
            m_stream.writeFact(AgentFact::ExitSignal, std::to_string(WTERMSIG(*status)));
        else if (status)
            m_stream.writeFact(AgentFact::ExitCode, std::to_string(WEXITSTATUS(*status)));
        if (m_hasLetGo)
            m_stream.writeFact(AgentFact::LeftRunning, "1");
        else
            m_stream.writeFact(AgentFact::CpuTimeNs, std::to_string(target.cpuTimeNs()));
        m_stream.writeFact(AgentFact::LostRecords, std::to_string(m_control.lostRecords));
        m_stream.writeFact(AgentFact::InjectedPrograms, std::to_string(m_control.injectedPrograms));
        for (const int error : {m_control.ringError.load(), m_drain.error()}) {
            if (error != 0) {
                const std::string folder = inQuotes(m_session.folder().parent_path().string());
                warn(systemError("Some threads were not traced, for want of shared memory in " + folder, error).what());
            }
        }
        m_stream.writeEnd();
        if (m_stream.error() != 0) {
            throw std::runtime_error(systemError("Cannot write " + inQuotes(m_stream.path()), m_stream.error()).what() +
                                     std::string(" What was recorded before that is kept: make room, then run "
                                                 "'queuescope-cl -finalize' on the result folder."));
        }
    }

    void warn(const std::string& text)
    {
        m_messages.say(Severity::Warning, text);
        m_stream.writeFact(AgentFact::Warning, text);
    }

    const CollectionOptions& m_options;
    const Messages& m_messages;
    const Launch m_launch;
    Session m_session;
    Control& m_control;
    StreamWriter m_stream;
    RingDrain m_drain;
    Helm m_helm;
    SampleWriter m_samples;
    std::unique_ptr<Sampler> m_sampler;
    std::optional<MetricSampler> m_metrics;
    std::optional<UntracedWatch> m_untraced;
    Clock::time_point m_started;
    Clock::time_point m_nextChores;
    Clock::time_point m_lastSeenRunning = Clock::now();
    std::optional<Clock::time_point> m_stopped;
    std::uint64_t m_reportedLost = 0;
    bool m_saidWaiting = false;
    bool m_hasLetGo = false;
};

} // namespace

void collect(const CollectionOptions& options, const Messages& messages)
{
    Collection(options, messages).run();
}

} // namespace queuescope::agent
