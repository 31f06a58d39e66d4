// Sampling through perf events. Inherited events need a ring for each CPU, whose records are merged by time.
#include "collector/agent/messages.h"
#include "collector/agent/sampler/sampler.h"
#include "collector/wire/proc_files.h"

#include <fstream>
#include <linux/perf_event.h>
#include <set>
#include <sys/ioctl.h>
#include <sys/resource.h>

namespace queuescope::agent {
namespace {

using namespace wire;

/// perf's bits for ax to ip and r8 to r15, and the DWARF number of each in that order.
constexpr std::uint64_t registerMask = 0xFF01FF;
constexpr std::array<std::size_t, 17> dwarfNumbers{0, 3, 2, 1, 4, 5, 6, 7, 16, 8, 9, 10, 11, 12, 13, 14, 15};
constexpr std::size_t largestRing = 4 << 20;
constexpr std::size_t smallestRing = 64 << 10;
/// A ring should hold the samples of several drain intervals.
constexpr std::size_t leastSamplesPerRing = 32;

perf_event_attr attributesFor(const SamplingOptions& options, std::size_t ringBytes)
{
    perf_event_attr event{.type = PERF_TYPE_SOFTWARE, .size = sizeof event, .config = PERF_COUNT_SW_TASK_CLOCK};
    event.sample_period = options.intervalNs;
    event.sample_type = PERF_SAMPLE_TID | PERF_SAMPLE_TIME | PERF_SAMPLE_REGS_USER | PERF_SAMPLE_STACK_USER;
    event.sample_regs_user = registerMask;
    event.sample_stack_user =
        static_cast<std::uint32_t>(options.wantsStacks ? std::min(maxStackBytes, ringBytes / leastSamplesPerRing) : 0);
    event.disabled = event.enable_on_exec = options.isAttached ? 0 : 1;
    event.inherit = event.exclude_kernel = event.exclude_hv = 1;
    event.mmap = event.mmap2 = event.comm = event.comm_exec = event.task = event.context_switch = 1;
    event.sample_id_all = event.use_clockid = 1;
    event.clockid = CLOCK_MONOTONIC_RAW;
    return event;
}

/// Records nothing. It owns the ring that the threads of an attached process share, any of which may end.
perf_event_attr ringOwner()
{
    perf_event_attr event{.type = PERF_TYPE_SOFTWARE, .size = sizeof event, .config = PERF_COUNT_SW_DUMMY};
    event.exclude_kernel = event.exclude_hv = event.use_clockid = 1;
    event.clockid = CLOCK_MONOTONIC_RAW;
    return event;
}

FileDescriptor openEvent(perf_event_attr event, pid_t pid, int cpu)
{
    return FileDescriptor(static_cast<int>(syscall(SYS_perf_event_open, &event, pid, cpu, -1, PERF_FLAG_FD_CLOEXEC)));
}

/// Takes the fields of a record in turn.
struct Fields {
    std::string_view rest;

    template <typename T>
    T take()
    {
        T value{};
        rest.remove_prefix(rest.copy(reinterpret_cast<char*>(&value), sizeof value));
        return value;
    }
    [[nodiscard]] std::string text() const { return std::string(rest.substr(0, rest.find('\0'))); }
};

struct Record {
    perf_event_header header;
    ThreadMoment moment;
    std::string body;
};

class CpuRing {
public:
    CpuRing(FileDescriptor event, std::size_t bytes)
        : m_event(std::move(event)), m_bytes(bytes + getpagesize()),
          m_memory(mmap(nullptr, m_bytes, PROT_READ | PROT_WRITE, MAP_SHARED, m_event.get(), 0))
    {
    }
    CpuRing(const CpuRing&) = delete;
    CpuRing& operator=(const CpuRing&) = delete;
    ~CpuRing()
    {
        if (isMapped())
            munmap(m_memory, m_bytes);
    }

    [[nodiscard]] bool isMapped() const { return m_memory != MAP_FAILED; }
    /// For an event on the same CPU.
    [[nodiscard]] bool receive(FileDescriptor event)
    {
        return event.isOpen() &&
               ioctl(m_senders.emplace_back(std::move(event)).get(), PERF_EVENT_IOC_SET_OUTPUT, m_event.get()) == 0;
    }

    void takeAll(std::vector<Record>& records)
    {
        auto& page = *static_cast<perf_event_mmap_page*>(m_memory);
        const std::string_view data(static_cast<const char*>(m_memory) + page.data_offset, page.data_size);
        const auto copy = [&](std::uint64_t position, std::size_t bytes) {
            std::string copied(data.substr(position % data.size(), bytes));
            return copied.append(data.substr(0, bytes - copied.size()));
        };
        const std::uint64_t head = std::atomic_ref(page.data_head).load(std::memory_order_acquire);
        for (std::uint64_t tail = page.data_tail; tail < head;) {
            const auto header = Fields{copy(tail, sizeof(perf_event_header))}.take<perf_event_header>();
            std::string body = copy(tail + sizeof header, header.size - sizeof header);
            const std::size_t momentAt = header.type == PERF_RECORD_SAMPLE ? 0 : body.size() - sizeof(ThreadMoment);
            const auto moment = Fields{std::string_view(body).substr(momentAt)}.take<ThreadMoment>();
            records.push_back({header, moment, std::move(body)});
            tail += header.size;
        }
        std::atomic_ref(page.data_tail).store(head, std::memory_order_release);
    }

private:
    FileDescriptor m_event;
    std::size_t m_bytes;
    void* m_memory;
    std::vector<FileDescriptor> m_senders;
};

class PerfSampler : public Sampler {
public:
    PerfSampler(SampleWriter& writer, const SamplingOptions& options) : m_writer(writer), m_options(options) {}

    std::string start(const std::vector<pid_t>& processes) override
    {
        m_firstPid = processes.front();
        // Locked memory is limited for ordinary users.
        for (m_ringBytes = largestRing; !openRings(); m_ringBytes /= 2) {
            if (m_ringBytes == smallestRing)
                throw systemError("Cannot set up perf events; -knob sampling-mode=sw samples without them");
        }
        return m_options.isAttached ? adopt(processes) : std::string();
    }

    void drain(bool isLast) override
    {
        const std::uint64_t settled = isLast ? UINT64_MAX : hostNanoseconds();
        takeAll();
        std::stable_sort(m_waiting.begin(), m_waiting.end(), [](const Record& one, const Record& other) {
            return one.moment.hostNs < other.moment.hostNs;
        });
        // A newer record may follow one that another CPU wrote after we had read its ring.
        auto record = m_waiting.begin();
        for (; record != m_waiting.end() && record->moment.hostNs < settled; ++record)
            replay(*record);
        m_waiting.erase(m_waiting.begin(), record);
    }

    [[nodiscard]] std::uint64_t lostSamples() const override { return m_lost; }

private:
    void takeAll()
    {
        for (auto& ring : m_rings)
            ring.second.takeAll(m_waiting);
    }

    /// Each thread needs its own events. Those that it starts afterwards inherit them.
    std::string adopt(const std::vector<pid_t>& processes)
    {
        rlimit files{};
        getrlimit(RLIMIT_NOFILE, &files);
        files.rlim_cur = files.rlim_max;
        setrlimit(RLIMIT_NOFILE, &files);
        std::set<pid_t> covered;
        std::string problem;
        for (const pid_t pid : processes) {
            // A thread that was not covered yet may have started others meanwhile.
            for (int pass = 0; pass < 3; ++pass) {
                const std::vector<pid_t> threads = threadsOf(pid);
                takeAll();
                for (const Record& record : m_waiting) {
                    if (record.header.type == PERF_RECORD_FORK)
                        covered.insert(Fields{record.body}.take<std::array<std::int32_t, 4>>()[2]);
                }
                for (const pid_t tid : threads) {
                    if (covered.insert(tid).second && !adoptThread({pid, tid, hostNanoseconds()}) && errno != ESRCH)
                        problem = systemError("Threads of process " + std::to_string(pid) + " were not sampled").what();
                }
            }
            m_writer.readMappings(pid);
        }
        return problem;
    }

    bool adoptThread(const ThreadMoment& moment)
    {
        for (auto& [cpu, ring] : m_rings) {
            if (!ring.receive(openEvent(attributesFor(m_options, m_ringBytes), moment.tid, cpu)))
                return false;
        }
        if (const std::optional<ProcessState> thread = stateOf(moment.tid)) {
            m_writer.writeName(moment, thread->name);
            m_writer.writeState(moment, thread->state == 'R' ? ThreadState::Running : ThreadState::Blocked);
        }
        return true;
    }

    bool openRings()
    {
        m_rings.clear();
        for (int cpu = 0; cpu < sysconf(_SC_NPROCESSORS_CONF); ++cpu) {
            FileDescriptor event = m_options.isAttached
                                       ? openEvent(ringOwner(), 0, cpu)
                                       : openEvent(attributesFor(m_options, m_ringBytes), m_firstPid, cpu);
            if (!event.isOpen() && errno == ENODEV)
                continue; // That CPU is offline.
            if (!event.isOpen() || !m_rings.try_emplace(cpu, std::move(event), m_ringBytes).first->second.isMapped())
                return false;
        }
        return true;
    }

    void replay(const Record& record)
    {
        Fields fields{record.body};
        if (record.header.type == PERF_RECORD_LOST) {
            m_lost += fields.take<std::array<std::uint64_t, 2>>()[1];
            return;
        }
        // For these, the moment names the thread that caused the record, and the body the one that it is about.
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
        case PERF_RECORD_EXIT: return m_writer.writeState(moment, ThreadState::Ended);
        case PERF_RECORD_FORK:
            if (task[0] != task[1])
                m_writer.inheritMappings(task[0], task[1]);
            return m_writer.writeName(moment, m_writer.nameOf(task[3]));
        case PERF_RECORD_COMM:
            if ((record.header.misc & PERF_RECORD_MISC_COMM_EXEC) != 0) {
                m_writer.clearMappings(moment.pid);
                m_writer.writeState(moment, ThreadState::Running);
            }
            return m_writer.writeName(moment, fields.text());
        case PERF_RECORD_SWITCH:
            return m_writer.writeState(
                moment, (record.header.misc & PERF_RECORD_MISC_SWITCH_OUT) == 0           ? ThreadState::Running
                        : (record.header.misc & PERF_RECORD_MISC_SWITCH_OUT_PREEMPT) != 0 ? ThreadState::Preempted
                                                                                          : ThreadState::Blocked);
        }
    }

    void replaySample(const ThreadMoment& moment, Fields fields)
    {
        fields.take<std::uint64_t>(); // The time.
        if (fields.take<std::uint64_t>() == PERF_SAMPLE_REGS_ABI_NONE)
            return;
        Registers registers{};
        for (const std::size_t number : dwarfNumbers)
            registers[number] = fields.take<std::uint64_t>();
        const auto room = fields.take<std::uint64_t>();
        const std::string_view stack = fields.rest.substr(0, room);
        const auto used = Fields{fields.rest.substr(stack.size())}.take<std::uint64_t>();
        m_writer.writeStack(moment, m_options.intervalNs, registers, std::as_bytes(std::span(stack.substr(0, used))));
    }

    void replayMapping(const ThreadMoment& moment, Fields fields)
    {
        const auto [start, length, offset, device, inode, generation, flags] =
            fields.take<std::array<std::uint64_t, 7>>();
        m_writer.addMapping(moment.pid, {start, start + length, offset, inode, fields.text()});
    }

    SampleWriter& m_writer;
    SamplingOptions m_options;
    pid_t m_firstPid = 0;
    std::size_t m_ringBytes = 0;
    std::map<int, CpuRing> m_rings;
    std::vector<Record> m_waiting;
    std::uint64_t m_lost = 0;
};

} // namespace

std::string whyNoPerfEvents()
{
    if (openEvent(attributesFor({1'000'000, true}, largestRing), 0, -1).isOpen())
        return {};
    const std::string failure = systemError("Perf events are not allowed").what();
    int level = 0;
    std::ifstream("/proc/sys/kernel/perf_event_paranoid") >> level;
    return level > 2 ? failure + " 'sudo sysctl kernel.perf_event_paranoid=2' allows them."
                     : failure + " A container's or service's system call filter may be the cause.";
}

std::unique_ptr<Sampler> makePerfSampler(SampleWriter& writer, const SamplingOptions& options)
{
    return std::make_unique<PerfSampler>(writer, options);
}

} // namespace queuescope::agent
