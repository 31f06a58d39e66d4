#include "collector/agent/recording/recording.h"

#include "collector/agent/session/host_facts.h"
#include "collector/agent/session/target.h"
#include "collector/ipc/timer_slots.h"

namespace queuescope::agent {

using namespace wire;
using namespace std::chrono_literals;

Recording::Recording(const CollectionOptions& options, const Messages& messages, StreamWriter& stream)
    : m_options(options), m_messages(messages), m_stream(stream), m_session(bestTickSource()),
      m_control(m_session.control()), m_lockouts(m_session.folder().native()), m_drain(m_session, stream),
      m_controller(options, m_control, stream), m_samples(stream, m_controller, options.knobs[knob::sampleStacks])
{
    catchSignals(m_control);
    raiseFileLimit();
    const KnobSettings& knobs = options.knobs;
    m_control.wantsHostStacks = knobs[knob::enqueueStacks] && knobs[knob::traceApis];
    m_control.skipsCacheFlush = knobs[knob::skipCacheFlush];
    m_control.wantsKernelLines = knobs.samplesCpu() && knobs[knob::kernelLines] != KernelLines::None;
    m_control.wantsCalls = knobs[knob::traceApis] || m_control.wantsKernelLines || knobs.instrumentsKernels();
    knobs[knob::tasksOfInterest].copy(m_control.tasksOfInterest.data(), m_control.tasksOfInterest.size() - 1);
    m_control.isAttached = m_control.steering.isAttaching = options.attaches();
    m_control.agentPid = getpid();
    if (hasPass(options.analysis, Pass::Captured))
        m_drain.launchTally.emplace();
    m_session.offerSteering(options.resultFolder);
}

void Recording::prepare(const std::vector<std::string>& command, const std::filesystem::path& workingFolder)
{
    m_stream.writeHeader();
    m_stream.writeFact(AgentFact::Analysis, m_options.analysis);
    for (const auto& [name, value] : m_options.knobs.texts)
        m_stream.writeFact(AgentFact::Knob, name + '=' + value);
    for (const std::string& argument : command)
        m_stream.writeFact(AgentFact::Argument, argument);
    m_stream.writeFact(AgentFact::WorkingFolder, workingFolder.string());
    if (const std::optional<Rank>& rank = m_options.placement.rank) {
        m_stream.writeFact(AgentFact::Rank, std::to_string(rank->number));
        if (rank->count)
            m_stream.writeFact(AgentFact::RankCount, std::to_string(*rank->count));
    }
    writeHostFacts(m_stream, m_control.tickSource);
    chooseSampler();
}

void Recording::chooseSampler()
{
    if (!m_options.knobs.samplesCpu())
        return;
#if !defined(__x86_64__)
    return warn("CPU sampling is built only for x86-64 so far, and is left out.");
#endif
    const SamplingMode mode = m_options.knobs[knob::samplingMode];
    const double intervalMs = m_options.knobs[knob::samplingIntervalMs];
    const SamplingOptions sampling{static_cast<std::uint64_t>(intervalMs * 1e6),
                                   m_options.knobs[knob::sampleStacks],
                                   m_options.followChildren,
                                   m_options.attaches(),
                                   mode != SamplingMode::PerfEvents,
                                   static_cast<std::size_t>(m_options.placement.rank.value_or(Rank()).countOnHost)};
    try {
        if (mode != SamplingMode::Timers)
            m_sampler = makePerfSampler(m_samples, sampling, m_session);
    } catch (const NoPerfEvents& obstacle) {
        if (!sampling.hasFallback)
            throw std::runtime_error(obstacle.what() +
                                     std::string(" With sampling-mode=auto, timers take their place."));
        m_stream.writeFact(AgentFact::WhyNoPerfEvents, obstacle.what());
    }
    m_usesTimers = !m_sampler;
    if (m_usesTimers)
        m_sampler = makeTimerSampler(m_samples, sampling, m_session);
    m_stream.writeFact(AgentFact::Sampler, m_usesTimers ? "timers" : "perf events");
    if (sampling.wantsStacks)
        m_stream.writeFact(AgentFact::StackCopyBytes, std::to_string(m_sampler->stackCopyBytes()));
    m_sleepNs = std::min(m_sleepNs, m_sampler->capacityNs() / 4);
}

void Recording::begin(const std::vector<pid_t>& sampled, const ProcessList& processes)
{
    const KnobSettings& knobs = m_options.knobs;
    const auto intervalNs = static_cast<std::uint64_t>(knobs[knob::gpuIntervalUs] * 1000);
    m_metrics.emplace(
        MetricOptions{knobs[knob::deviceUsage], knobs[knob::countersMode], intervalNs, knobs[knob::metricGroup]},
        m_control, m_controller, processes);
    if (m_options.placement.rank)
        m_beacon.emplace(m_stream);
    m_stream.writeClock(m_control.tickSource);
    if (m_stream.error() != 0)
        throw systemError("Cannot write " + inQuotes(m_stream.path().string()), m_stream.error());
    m_started = Clock::now();
    m_controller.start();
    if (const std::string problem = m_sampler ? m_sampler->start(sampled) : std::string(); !problem.empty())
        warn(problem);
}

bool Recording::step()
{
    m_doorbell = m_control.doorbell;
    store();
    m_controller.applyRequests();
    const char* reason = m_isStopped ? nullptr : m_controller.reasonToStop();
    if (!reason)
        return false;
    m_stream.writeFact(AgentFact::Stopped, reason);
    if (std::string_view(reason) == "data-limit")
        m_control.recording = false;
    return m_isStopped = true;
}

void Recording::store()
{
    // The clock comes first, so that a stream cut anywhere can still place its records in time.
    if (const Clock::time_point now = Clock::now(); now >= m_nextChores) {
        m_nextChores = now + std::min<Clock::duration>(50ms, now - m_started);
        m_stream.writeClock(m_control.tickSource);
        m_drain.retireEnded();
        warn(m_lockouts.newWarnings());
        if (const std::uint64_t lost = m_control.lostRecords; std::exchange(m_reportedLost, lost) != lost)
            m_stream.writeFact(AgentFact::LostRecords, std::to_string(lost));
        if (m_beacon)
            m_beacon->flush();
    }
    m_drain.drain();
    m_metrics->flush(m_stream);
    if (m_sampler) {
        m_sampler->drain(false);
        m_samples.flush();
    }
    if (m_stream.error() != 0 && m_control.recording) {
        m_control.recording = false;
        m_messages.say(Severity::Warning, "Recording has stopped, as a write failed. The program runs on.");
    }
}

void Recording::sleep()
{
    m_control.sleepUntilWoken(m_doorbell, m_sleepNs);
}

void Recording::endSampling()
{
    if (!m_sampler)
        return;
    m_sampler->drain(true);
    m_samples.finish();
    m_stream.writeFact(AgentFact::LostSamples, std::to_string(m_sampler->lostSamples()));
    warn(m_sampler->closingWarnings());
}

void Recording::startOver()
{
    m_drain.retireAll();
    m_stream.writeClock(m_control.tickSource);
    // A source that holds a GPU's counters would block the sampling of replays.
    m_metrics->finish(m_stream);
    endSampling();
    m_sampler.reset();
    unsetenv(timerSlotsVariable);
    m_stream.writeFact(AgentFact::CountedRun, "1");
    m_controller.startOver();
    m_isStopped = false;
}

LaunchTally Recording::takeLaunchTally()
{
    m_drain.drain();
    return std::exchange(m_drain.launchTally, std::nullopt).value_or(LaunchTally());
}

void Recording::storeTheRest(bool isTargetGone)
{
    m_control.recording = false;
    // A program that runs on is only in the middle of its calls.
    isTargetGone ? m_drain.retireAll() : m_drain.drain();
    m_stream.writeClock(m_control.tickSource);
    m_metrics->finish(m_stream);
    endSampling();
    warn(m_lockouts.newWarnings());
    if (m_beacon)
        m_beacon->finish();
    if (!m_isStopped && isStopRequested()) // Ctrl-C reaches the target too, which may end first.
        m_stream.writeFact(AgentFact::Stopped, "request");
    if (!isTargetGone)
        m_stream.writeFact(AgentFact::LeftRunning, "1");
}

void Recording::close()
{
    m_stream.writeFact(AgentFact::LostRecords, std::to_string(m_control.lostRecords));
    m_stream.writeFact(AgentFact::InjectedPrograms, std::to_string(m_control.injectedPrograms));
    for (const int error : {m_control.ringError.load(), m_drain.error()}) {
        if (error != 0) {
            const std::string folder = inQuotes(m_session.folder().parent_path().string());
            warn(systemError("Some threads were not traced, for want of shared memory in " + folder, error).what());
        }
    }
    writeOwnCost(m_stream);
    m_stream.writeEnd();
    if (m_stream.error() != 0) {
        throw std::runtime_error(systemError("Cannot write " + inQuotes(m_stream.path()), m_stream.error()).what() +
                                 std::string(" What was recorded before that is kept: make room, then run "
                                             "'queuescope-cl -finalize' on the result folder."));
    }
}

void Recording::warn(const std::string& text)
{
    m_messages.say(Severity::Warning, text);
    m_stream.writeFact(AgentFact::Warning, text);
}

void Recording::warn(const Warnings& warnings)
{
    for (const std::string& warning : warnings)
        warn(warning);
}

} // namespace queuescope::agent
