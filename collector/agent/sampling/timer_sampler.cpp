// Sampling where perf events are denied: snapshots come from timers in the target, and all else from /proc.
#include "collector/agent/sampling/blocked_stacks.h"
#include "collector/agent/sampling/slot_file.h"
#include "collector/os/clock.h"

#include <fstream>

namespace queuescope::agent {
namespace {

using namespace wire;

constexpr std::uint64_t mappingsLifeNs = 50'000'000;
constexpr std::uint64_t statesIntervalNs = 20'000'000;

struct SampledProcess {
    std::uint64_t imageId = 0;
    std::uint64_t mappingsReadAt = 0;
    mutable bool isGone = false;
};

struct SchedulerTimes {
    std::uint64_t hostNs = 0;
    std::uint64_t runningNs = 0;
    std::uint64_t waitingNs = 0;
    bool hasStack = false; ///< Its stack has been asked for since it last ran.
};

class TimerSampler : public Sampler {
public:
    TimerSampler(SampleWriter& writer, const SamplingOptions& options, const Session& session)
        : m_writer(writer), m_file(options, session, SlotFile::Threads::All),
          m_blocked(writer, [this](std::int32_t pid, bool areInDoubt) { return refreshMappings(pid, areInDoubt); })
    {
    }

    std::string start(const std::vector<pid_t>& processes) override
    {
        m_file.start(processes.front());
        for (const pid_t pid : processes)
            m_processes[pid];
        return {};
    }

    void drain(bool isLast) override
    {
        for (TimerSlot* slot : m_file.takenBefore(UINT64_MAX)) {
            replay(*slot);
            SlotFile::release(*slot);
        }
        const std::uint64_t now = os::hostNanoseconds();
        if (!isLast && now - m_statesReadAt < statesIntervalNs)
            return;
        m_statesReadAt = now;
        readStates(now);
        m_blocked.poll();
    }

    [[nodiscard]] std::uint64_t lostSamples() const override { return m_file.shared().lost; }
    [[nodiscard]] std::size_t stackCopyBytes() const override { return maxStackBytes; }
    [[nodiscard]] std::uint64_t capacityNs() const override { return UINT64_MAX; }

    [[nodiscard]] std::vector<std::string> closingWarnings() const override
    {
        std::vector<std::string> warnings = m_writer.pythonLines().warnings(whyTimersMissPython);
        if (const std::string warning = m_blocked.warning(); !warning.empty())
            warnings.push_back(warning);
        if (const std::uint32_t threads = m_file.shared().threadsLeftOut; threads != 0) {
            warnings.push_back("Threads that could get no timer, or whose stack is too small for its signal, were not "
                               "sampled: " +
                               std::to_string(threads) + ". Perf events have neither limit.");
        }
        return warnings;
    }

private:
    void readMappings(std::int32_t pid)
    {
        m_processes[pid].mappingsReadAt = os::hostNanoseconds();
        m_writer.readMappings(pid);
    }

    bool refreshMappings(std::int32_t pid, bool areInDoubt)
    {
        if (m_statesReadAt <= m_processes[pid].mappingsReadAt + (areInDoubt ? 0 : mappingsLifeNs))
            return false;
        readMappings(pid);
        return true;
    }

    void replay(const TimerSlot& slot)
    {
        const std::optional<ThreadMoment> translated = m_file.momentOf(slot);
        if (!translated)
            return;
        const ThreadMoment& moment = *translated;
        SampledProcess& process = m_processes[moment.pid];
        const bool isNewImage = std::exchange(process.imageId, slot.imageId) != slot.imageId;
        if (isNewImage)
            m_writer.clearMappings(moment.pid);
        const bool isNewer = slot.hostNs > process.mappingsReadAt;
        if (isNewImage || slot.hostNs > process.mappingsReadAt + mappingsLifeNs ||
            (isNewer && !m_writer.isMapped(moment.pid, slot.registers[programCounter])))
            readMappings(moment.pid);
        m_writer.writeName(moment, {slot.threadName.data(), strnlen(slot.threadName.data(), slot.threadName.size())});
        m_file.write(m_writer, moment, slot, slot.cpuNs);
    }

    void readStates(std::uint64_t now)
    {
        std::erase_if(m_processes, [&](const auto& process) {
            std::error_code error;
            std::filesystem::directory_iterator threads("/proc/" + std::to_string(process.first) + "/task", error);
            const bool isGone = bool(error);
            for (; !error && threads != std::filesystem::directory_iterator(); threads.increment(error))
                readState({process.first, std::atoi(threads->path().filename().c_str()), now}, threads->path());
            // The process's last snapshots may still be waiting, so it is forgotten only at the next poll.
            const bool wasGone = process.second.isGone;
            process.second.isGone = wasGone || isGone;
            if (!isGone || !wasGone)
                return false;
            m_writer.clearMappings(process.first);
            return true;
        });
        std::erase_if(m_threads, [&](const auto& thread) {
            if (thread.second.hostNs == now)
                return false;
            m_writer.writeState({thread.first.first, thread.first.second, thread.second.hostNs}, ThreadState::Ended);
            m_blocked.forget(thread.first.second);
            return true;
        });
    }

    /// The scheduler gives only sums, so the order of the states within an interval is assumed.
    void readState(const ThreadMoment& moment, const std::filesystem::path& folder)
    {
        SchedulerTimes times{moment.hostNs};
        if (!(std::ifstream(folder / "schedstat") >> times.runningNs >> times.waitingNs))
            return;
        SchedulerTimes& known = m_threads[{moment.pid, moment.tid}];
        const SchedulerTimes before = std::exchange(known, times);
        if (std::string name; before.hostNs == 0) {
            std::getline(std::ifstream(folder / "comm"), name);
            return m_writer.writeName(moment, name);
        }
        std::uint64_t time = before.hostNs;
        for (const auto& [state, length] : {std::pair(ThreadState::Running, times.runningNs - before.runningNs),
                                            std::pair(ThreadState::Preempted, times.waitingNs - before.waitingNs),
                                            std::pair(ThreadState::Blocked, moment.hostNs - before.hostNs)}) {
            if (length > 0 && time < moment.hostNs)
                m_writer.writeState({moment.pid, moment.tid, time}, state);
            time += length;
        }
        const std::uint64_t activeNs = times.runningNs - before.runningNs + times.waitingNs - before.waitingNs;
        known.hasStack = before.hasStack && activeNs == 0 && !m_blocked.isRequested(moment.tid);
        m_blocked.cancel(moment.tid);
        const std::uint64_t blockedSince = before.hostNs + activeNs;
        if (!known.hasStack && blockedSince + BlockedStacks::shortestNs <= moment.hostNs) {
            // The blocked part comes last in the interval, and the next interval may start with another state.
            m_blocked.request({{moment.pid, moment.tid, blockedSince}, moment.hostNs - 1});
            known.hasStack = true;
        }
    }

    SampleWriter& m_writer;
    SlotFile m_file;
    BlockedStacks m_blocked;
    std::map<std::int32_t, SampledProcess> m_processes;
    std::map<std::pair<std::int32_t, std::int32_t>, SchedulerTimes> m_threads;
    std::uint64_t m_statesReadAt = 0;
};

} // namespace

std::unique_ptr<Sampler> makeTimerSampler(SampleWriter& writer, const SamplingOptions& options, const Session& session)
{
    return std::make_unique<TimerSampler>(writer, options, session);
}

} // namespace queuescope::agent
