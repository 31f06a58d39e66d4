// Records where threads are blocked. It reads them from outside, so no system call is interrupted, and it reads each
// only once for as long as it stays blocked.
#pragma once

#include "collector/agent/sampling/sample_writer.h"

#include <set>

namespace queuescope::agent {

class BlockedStacks {
public:
    /// A thread that has been blocked for less is not read.
    static constexpr std::uint64_t shortestNs = 2'000'000;

    struct Request {
        ThreadMoment since;
        /// The stack is recorded at this time. If it is 0, the time of the reading is taken.
        std::uint64_t recordAtNs = 0;
    };

    /// Brings the writer's mappings of a process up to date, if they may be stale. `areInDoubt` says that a stack could
    /// not be unwound with them. Returns true if it has read them.
    using MappingsRefresher = std::function<bool(std::int32_t pid, bool areInDoubt)>;

    explicit BlockedStacks(SampleWriter& writer, MappingsRefresher refresh = {})
        : m_writer(writer), m_refreshMappings(std::move(refresh))
    {
    }

    /// Asks for the stack of a thread that has blocked, in place of any earlier request.
    void request(const Request& request) { m_requests[request.since.tid] = request; }
    /// Takes the request back, as the thread has run again.
    void cancel(std::int32_t tid) { m_requests.erase(tid); }
    /// Call it when a thread ends, or starts another program.
    void forget(std::int32_t tid);
    [[nodiscard]] bool isRequested(std::int32_t tid) const { return m_requests.contains(tid); }
    /// Reads as many threads as its budget allows, and keeps the other requests.
    void poll();
    /// Says whose stacks could not be read. It is empty if all could.
    [[nodiscard]] std::string warning() const;

private:
    void read(const Request& request);
    [[nodiscard]] NativeStack unwind(std::int32_t pid, const wire::Registers& registers,
                                     std::span<const std::byte> copy);
    [[nodiscard]] bool readPython(const ThreadMoment& moment, const NativeStack& stack, std::uint64_t copyEnd);
    void noteFailure(const ThreadMoment& moment, int error);

    SampleWriter& m_writer;
    MappingsRefresher m_refreshMappings;
    std::map<std::int32_t, Request> m_requests;
    std::uint64_t m_polledAtNs = 0;
    std::int64_t m_budgetNs = 0;
    std::vector<std::byte> m_stack;
    python::CheckedMemory m_memory{};
    python::Snapshot m_python{};
    /// Holds threadStatesByStack() of each process, as it was when a thread was last missing from it.
    std::map<std::int32_t, std::map<python::Address, python::Address>> m_threadStates;
    std::set<std::int32_t> m_deniedProcesses;
    std::string m_firstDenial;
};

} // namespace queuescope::agent
