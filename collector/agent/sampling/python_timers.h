// Perf events copy only a thread's stack, and Python's frames are not on it. So beside perf events, timers sample each
// thread that runs Python. This decides which of the two stands for a thread's time.
#pragma once

#include "collector/agent/sampling/slot_file.h"

namespace queuescope::agent {

class PythonTimers {
public:
    PythonTimers(SampleWriter& writer, const SamplingOptions& options, const Session& session);

    void start(pid_t root) { m_file.start(root); }
    /// Looks for the snapshots from before that time.
    void gather(std::uint64_t hostNs);
    /// Writes those of them that come before that time. Calls of this and the next two must be in time order.
    void writeUntil(std::uint64_t hostNs);
    /// Takes note of a sample of perf events. Returns false if a timer stands for that time.
    [[nodiscard]] bool admitsPerfSample(const ThreadMoment& moment);
    /// Call it when a thread ends, or starts another program.
    void forget(std::int32_t tid) { m_threads.erase(tid); }
    [[nodiscard]] std::uint64_t lostSamples() const { return m_file.shared().lost + m_lost; }

private:
    struct Thread {
        bool hasTimer = false;
        std::uint64_t lastAdmittedNs = 0;
        std::uint64_t refusedSinceSnapshot = 0;
    };

    SampleWriter& m_writer;
    SlotFile m_file;
    std::uint64_t m_mostRefused;
    std::vector<wire::TimerSlot*> m_newestFirst;
    std::unordered_map<std::int32_t, Thread> m_threads;
    std::uint64_t m_lost = 0;
};

} // namespace queuescope::agent
