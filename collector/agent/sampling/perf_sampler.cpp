// Sampling through perf events. The records of all CPUs are merged by time.
#include "collector/agent/sampling/blocked_stacks.h"
#include "collector/agent/sampling/perf_rings.h"
#include "collector/agent/sampling/python_timers.h"
#include "collector/agent/sampling/ring_plan.h"
#include "collector/agent/session/messages.h"
#include "collector/os/linux/proc_files.h"

#include <csignal>
#include <fstream>
#include <numbers>
#include <set>

namespace queuescope::agent {
namespace {

using namespace wire;

/// These are perf's bits for ax to ip and r8 to r15, and then the DWARF number of each in that order.
constexpr std::uint64_t registerMask = 0xFF01FF;
constexpr std::array<std::size_t, 17> dwarfNumbers{0, 3, 2, 1, 4, 5, 6, 7, 16, 8, 9, 10, 11, 12, 13, 14, 15};

/// A ring must hold the samples that come between two drains.
std::size_t stackBytesFor(std::size_t ringBytes)
{
    return std::min(maxStackBytes, ringBytes / (ringBytes < RingPlan::goodBytes ? 16 : 32));
}

/// The period of an inherited event cannot be changed. So the interval is varied by two events, whose periods are in
/// the golden ratio to it and to each other, and whose rates add up to the one that was asked for.
std::array<perf_event_attr, 2> eventsFor(const SamplingOptions& options, std::size_t ringBytes)
{
    perf_event_attr first{.type = PERF_TYPE_SOFTWARE, .size = sizeof first, .config = PERF_COUNT_SW_TASK_CLOCK};
    first.sample_period = static_cast<std::uint64_t>(static_cast<double>(options.intervalNs) * std::numbers::phi);
    first.sample_type = PERF_SAMPLE_TID | PERF_SAMPLE_TIME | PERF_SAMPLE_REGS_USER | PERF_SAMPLE_STACK_USER;
    first.sample_regs_user = registerMask;
    first.sample_stack_user = static_cast<std::uint32_t>(options.wantsStacks ? stackBytesFor(ringBytes) : 0);
    first.disabled = first.enable_on_exec = options.isAttached ? 0 : 1;
    first.inherit = first.exclude_kernel = first.exclude_hv = 1;
    first.sample_id_all = first.use_clockid = 1;
    first.clockid = CLOCK_MONOTONIC_RAW;
    perf_event_attr second = first;
    second.sample_period += options.intervalNs;
    first.mmap = first.mmap2 = first.comm = first.comm_exec = first.task = first.context_switch = 1;
    return {first, second};
}

void checkPermission(const SamplingOptions& options)
{
    if (openPerfEvent(eventsFor(options, RingPlan::largestBytes).front(), 0, -1).isOpen())
        return;
    const std::string failure = systemError("Perf events are not allowed").what();
    int level = 0;
    std::ifstream("/proc/sys/kernel/perf_event_paranoid") >> level;
    throw NoPerfEvents(level > 2 ? failure + " 'sudo sysctl kernel.perf_event_paranoid=2' allows them."
                                 : failure + " A container's or service's system call filter may be the cause.");
}

class PerfSampler : public Sampler {
public:
    PerfSampler(SampleWriter& writer, const SamplingOptions& options, const Session& session)
        : m_writer(writer), m_options(options), m_rings(openCpuRings(options)), m_blocked(writer)
    {
        if (!options.hasFallback || options.isAttached) {
            m_whyNoPython = "Perf events cannot read them. Use -knob sampling-mode=sw.";
            return;
        }
        try {
            m_pythonTimers.emplace(writer, options, session);
        } catch (const std::runtime_error& failure) {
            m_whyNoPython = failure.what();
        }
    }

    std::string start(const std::vector<pid_t>& processes) override
    {
        m_firstPid = processes.front();
        if (m_pythonTimers)
            m_pythonTimers->start(m_firstPid);
        if (m_options.isAttached)
            return sampleRunning(processes);
        if (addEvents(m_firstPid))
            return {};
        return systemError("Perf events could not be set up, so CPU samples are missing").what() +
               std::string(" -knob sampling-mode=sw samples without them.");
    }

    void drain(bool isLast) override
    {
        // A process that is gone by now has no record later than `settled`.
        std::vector<pid_t> gone;
        std::copy_if(m_ending.begin(), m_ending.end(), std::back_inserter(gone),
                     [](pid_t pid) { return kill(pid, 0) != 0 && errno == ESRCH; });
        const std::uint64_t settled = isLast ? UINT64_MAX : os::hostNanoseconds();
        takeAll();
        if (m_pythonTimers)
            m_pythonTimers->gather(settled);
        std::stable_sort(m_waiting.begin(), m_waiting.end(), [](const PerfRecord& one, const PerfRecord& other) {
            return one.moment.hostNs < other.moment.hostNs;
        });
        // A newer record may follow one that another CPU wrote after we had read its ring.
        auto record = m_waiting.begin();
        for (; record != m_waiting.end() && record->moment.hostNs < settled; ++record) {
            if (m_pythonTimers)
                m_pythonTimers->writeUntil(record->moment.hostNs);
            replay(*record);
        }
        if (m_pythonTimers)
            m_pythonTimers->writeUntil(settled);
        m_waiting.erase(m_waiting.begin(), record);
        for (const pid_t pid : gone) {
            if (m_ending.erase(pid) != 0)
                m_writer.clearMappings(pid);
        }
        if (!isLast)
            m_blocked.poll();
    }

    [[nodiscard]] std::uint64_t lostSamples() const override
    {
        return m_lost + (m_pythonTimers ? m_pythonTimers->lostSamples() : 0);
    }
    [[nodiscard]] std::size_t stackCopyBytes() const override { return stackBytesFor(m_rings.front().bytes()); }

    [[nodiscard]] std::uint64_t capacityNs() const override
    {
        constexpr std::size_t otherFieldBytes = 256;
        const std::size_t sampleBytes = otherFieldBytes + (m_options.wantsStacks ? stackCopyBytes() : 0);
        return m_rings.front().bytes() / sampleBytes * m_options.intervalNs;
    }

    [[nodiscard]] std::vector<std::string> closingWarnings() const override
    {
        std::vector<std::string> warnings = m_writer.pythonLines().warnings(m_whyNoPython);
        if (const std::string warning = m_blocked.warning(); !warning.empty())
            warnings.push_back(warning);
        if (m_wasThrottled) {
            warnings.emplace_back("The kernel throttled the sampling, so CPU times are too low. Raise the knob "
                                  "sampling-interval, or the setting kernel.perf_event_max_sample_rate.");
        }
        return warnings;
    }

private:
    void takeAll()
    {
        for (CpuRing& ring : m_rings)
            ring.takeAll(m_waiting);
    }

    bool addEvents(pid_t tid)
    {
        for (CpuRing& ring : m_rings) {
            for (const perf_event_attr& event : eventsFor(m_options, ring.bytes())) {
                if (!ring.addEvent(event, tid))
                    return false;
            }
        }
        return true;
    }

    /// Each thread needs its own events. Those that it starts afterwards inherit them.
    std::string sampleRunning(const std::vector<pid_t>& processes)
    {
        std::set<pid_t> covered;
        std::string problem;
        for (const pid_t pid : processes) {
            // A thread that was not covered yet may have started others meanwhile.
            for (int pass = 0; pass < 3; ++pass) {
                const std::vector<pid_t> threads = os::threadsOf(pid);
                takeAll();
                for (const PerfRecord& record : m_waiting) {
                    if (record.header.type == PERF_RECORD_FORK)
                        covered.insert(PerfFields{record.body}.take<std::array<std::int32_t, 4>>()[2]);
                }
                for (const pid_t tid : threads) {
                    if (covered.insert(tid).second && !sampleThread({pid, tid, os::hostNanoseconds()}) &&
                        errno != ESRCH)
                        problem = systemError("Threads of process " + std::to_string(pid) + " were not sampled").what();
                }
            }
            m_writer.readMappings(pid);
        }
        return problem;
    }

    bool sampleThread(const ThreadMoment& moment)
    {
        if (!addEvents(moment.tid))
            return false;
        if (const std::optional<os::ProcessState> thread = os::stateOf(moment.tid)) {
            m_writer.writeName(moment, thread->name);
            changeState(moment, thread->state == 'R' ? ThreadState::Running : ThreadState::Blocked);
        }
        return true;
    }

    void changeState(const ThreadMoment& moment, ThreadState state)
    {
        m_writer.writeState(moment, state);
        if (state == ThreadState::Blocked)
            m_blocked.request({moment});
        else
            m_blocked.cancel(moment.tid);
    }

    void forget(std::int32_t tid)
    {
        m_blocked.forget(tid);
        if (m_pythonTimers)
            m_pythonTimers->forget(tid);
    }

    void replay(const PerfRecord& record)
    {
        PerfFields fields{record.body};
        if (record.header.type == PERF_RECORD_LOST) {
            m_lost += fields.take<std::array<std::uint64_t, 2>>()[1];
            return;
        }
        if (record.header.type == PERF_RECORD_THROTTLE || record.header.type == PERF_RECORD_UNTHROTTLE) {
            m_wasThrottled = true;
            return;
        }
        // In these records, the moment names the thread that caused the record, and the body names the one that it is
        // about.
        ThreadMoment moment = record.moment;
        std::array<std::int32_t, 4> task{};
        if (record.header.type == PERF_RECORD_FORK || record.header.type == PERF_RECORD_EXIT) {
            task = fields.take<decltype(task)>();
            moment = {task[0], task[2], moment.hostNs};
        } else if (record.header.type != PERF_RECORD_SWITCH) {
            moment.pid = fields.take<std::int32_t>();
            moment.tid = fields.take<std::int32_t>();
        }
        if (moment.tid <= 0 || (!m_options.followsChildren && moment.pid != m_firstPid))
            return;
        switch (record.header.type) {
        case PERF_RECORD_SAMPLE: return replaySample(moment, fields);
        case PERF_RECORD_MMAP2: return replayMapping(moment, fields);
        case PERF_RECORD_EXIT:
            if (moment.tid == moment.pid)
                m_ending.insert(moment.pid);
            forget(moment.tid);
            return changeState(moment, ThreadState::Ended);
        case PERF_RECORD_FORK:
            if (task[0] != task[1]) {
                m_ending.erase(task[0]);
                m_writer.inheritMappings(task[0], task[1]);
            }
            return m_writer.writeName(moment, m_writer.nameOf(task[3]));
        case PERF_RECORD_COMM:
            if ((record.header.misc & PERF_RECORD_MISC_COMM_EXEC) != 0) {
                m_writer.clearMappings(moment.pid);
                forget(moment.tid);
                changeState(moment, ThreadState::Running);
            }
            return m_writer.writeName(moment, fields.text());
        case PERF_RECORD_SWITCH:
            if ((record.header.misc & PERF_RECORD_MISC_SWITCH_OUT) == 0)
                return changeState(moment, ThreadState::Running);
            if ((record.header.misc & PERF_RECORD_MISC_SWITCH_OUT_PREEMPT) != 0)
                return changeState(moment, ThreadState::Preempted);
            return changeState(moment, ThreadState::Blocked);
        }
    }

    void replaySample(const ThreadMoment& moment, PerfFields fields)
    {
        if (m_pythonTimers && !m_pythonTimers->admitsPerfSample(moment))
            return;
        fields.take<std::uint64_t>(); // This skips the time.
        if (fields.take<std::uint64_t>() == PERF_SAMPLE_REGS_ABI_NONE)
            return;
        Registers registers{};
        for (const std::size_t number : dwarfNumbers)
            registers[number] = fields.take<std::uint64_t>();
        const auto room = fields.take<std::uint64_t>();
        const std::string_view stack = fields.rest.substr(0, room);
        const auto used = PerfFields{fields.rest.substr(stack.size())}.take<std::uint64_t>();
        m_writer.writeStack(moment, m_options.intervalNs, registers, std::as_bytes(std::span(stack.substr(0, used))));
    }

    void replayMapping(const ThreadMoment& moment, PerfFields fields)
    {
        const auto [start, length, offset, device, inode, generation, flags] =
            fields.take<std::array<std::uint64_t, 7>>();
        m_writer.addMapping(moment.pid, {start, start + length, offset, inode, fields.text()});
    }

    SampleWriter& m_writer;
    SamplingOptions m_options;
    std::list<CpuRing> m_rings;
    BlockedStacks m_blocked;
    std::optional<PythonTimers> m_pythonTimers;
    std::string m_whyNoPython = whyTimersMissPython;
    pid_t m_firstPid = 0;
    std::vector<PerfRecord> m_waiting;
    std::set<pid_t> m_ending; ///< These are the processes whose first thread has ended.
    std::uint64_t m_lost = 0;
    bool m_wasThrottled = false;
};

} // namespace

std::string whyNoPerfEvents()
try {
    const SamplingOptions usual{.intervalNs = 2'000'000, .wantsStacks = true, .hasFallback = true};
    checkPermission(usual);
    static_cast<void>(openCpuRings(usual));
    return {};
} catch (const NoPerfEvents& obstacle) {
    return obstacle.what();
}

std::unique_ptr<Sampler> makePerfSampler(SampleWriter& writer, const SamplingOptions& options, const Session& session)
{
    checkPermission(options);
    return std::make_unique<PerfSampler>(writer, options, session);
}

} // namespace queuescope::agent
