#include "collector/agent/sampling/python_timers.h"

namespace queuescope::agent {
namespace {

/// A timer that has been silent for this much CPU time, and ten intervals more, has stopped. A timer fires only on a
/// tick that finds its thread running, so shorter silences are common.
constexpr std::uint64_t longestSilenceNs = 200'000'000;

} // namespace

PythonTimers::PythonTimers(SampleWriter& writer, const SamplingOptions& options, const Session& session)
    : m_writer(writer), m_file(options, session, SlotFile::Threads::Python),
      m_mostRefused(10 + longestSilenceNs / options.intervalNs)
{
}

void PythonTimers::gather(std::uint64_t hostNs)
{
    m_newestFirst = m_file.takenBefore(hostNs);
    std::ranges::reverse(m_newestFirst);
}

void PythonTimers::writeUntil(std::uint64_t hostNs)
{
    for (; !m_newestFirst.empty() && m_newestFirst.back()->hostNs < hostNs; m_newestFirst.pop_back()) {
        wire::TimerSlot& slot = *m_newestFirst.back();
        if (const std::optional<ThreadMoment> moment = m_file.momentOf(slot)) {
            Thread& thread = m_threads[moment->tid];
            // Perf events have accounted for the time up to their last sample.
            const std::uint64_t sinceAdmittedNs = moment->hostNs - std::min(thread.lastAdmittedNs, moment->hostNs);
            m_file.write(m_writer, *moment, slot, std::min(slot.cpuNs, sinceAdmittedNs));
            thread = {.hasTimer = true};
        }
        SlotFile::release(slot);
    }
}

bool PythonTimers::admitsPerfSample(const ThreadMoment& moment)
{
    Thread& thread = m_threads[moment.tid];
    if (thread.hasTimer && thread.refusedSinceSnapshot < m_mostRefused) {
        ++thread.refusedSinceSnapshot;
        return false;
    }
    m_lost += thread.refusedSinceSnapshot;
    thread = {.lastAdmittedNs = moment.hostNs};
    return true;
}

} // namespace queuescope::agent
