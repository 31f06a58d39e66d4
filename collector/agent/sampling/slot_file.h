// The agent's side of the file in which the target's timers leave their snapshots.
#pragma once

#include "collector/agent/sampling/pid_translation.h"
#include "collector/agent/sampling/sampler.h"

namespace queuescope::agent {

class SlotFile {
public:
    enum class Threads { All, Python };

    /// Except in an attach, it preloads the timers' library into every program started from now on. Throws if the file
    /// cannot be made.
    SlotFile(const SamplingOptions& options, const Session& session, Threads threads);
    SlotFile(const SlotFile&) = delete;
    SlotFile& operator=(const SlotFile&) = delete;
    ~SlotFile();

    [[nodiscard]] const wire::TimerSlots& shared() const { return *m_shared; }
    /// Starts afresh. `root` is the only process that is sampled, unless children are followed.
    void start(pid_t root);
    /// Returns the snapshots from before that time, oldest first. Each must be released.
    [[nodiscard]] std::vector<wire::TimerSlot*> takenBefore(std::uint64_t hostNs);
    /// Returns the thread as the agent knows it. If that is not found, it counts the snapshot as lost.
    [[nodiscard]] std::optional<ThreadMoment> momentOf(const wire::TimerSlot& slot);
    void write(SampleWriter& writer, const ThreadMoment& moment, const wire::TimerSlot& slot, std::uint64_t cpuNs);
    static void release(wire::TimerSlot& slot);

private:
    bool m_followsChildren;
    wire::TimerSlots* m_shared;
    std::span<wire::TimerSlot> m_slots;
    std::size_t m_bytes;
    PidTranslation m_translation;
};

} // namespace queuescope::agent
