// The rings that perf events write to. Inherited events need one for each CPU. The agent owns them all, so it knows
// that it has them before the program starts, and they outlive any thread.
#pragma once

#include "collector/agent/sampling/sampler.h"

#include <linux/perf_event.h>
#include <list>
#include <sys/mman.h>

namespace queuescope::agent {

/// Takes the fields of a record in turn.
struct PerfFields {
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

struct PerfRecord {
    perf_event_header header;
    ThreadMoment moment;
    std::string body;
};

[[nodiscard]] os::FileDescriptor openPerfEvent(perf_event_attr event, pid_t tid, int cpu);

class CpuRing {
public:
    CpuRing(int cpu, std::size_t bytes);
    CpuRing(const CpuRing&) = delete;
    CpuRing& operator=(const CpuRing&) = delete;
    ~CpuRing();

    [[nodiscard]] bool isMapped() const { return m_memory != MAP_FAILED; }
    [[nodiscard]] std::size_t bytes() const { return m_bytes; }
    /// Opens an event for the thread on this ring's CPU. Returns false, with errno set, if that fails.
    [[nodiscard]] bool addEvent(const perf_event_attr& event, pid_t tid);
    void takeAll(std::vector<PerfRecord>& records);

private:
    int m_cpu;
    std::size_t m_bytes;
    os::FileDescriptor m_owner;
    void* m_memory = MAP_FAILED;
    std::vector<os::FileDescriptor> m_events;
};

/// Opens a ring for each CPU, starting with the CPUs that the program is bound to. Throws NoPerfEvents if locked memory
/// is too scarce.
[[nodiscard]] std::list<CpuRing> openCpuRings(const SamplingOptions& options);

} // namespace queuescope::agent
