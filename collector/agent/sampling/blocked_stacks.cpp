#include "collector/agent/sampling/blocked_stacks.h"

#include "collector/os/clock.h"
#include "collector/os/linux/proc_files.h"
#include "collector/python/thread_states.h"

#include <sys/uio.h>

namespace queuescope::agent {
namespace {

/// Reading may take a twentieth of one CPU. Unused time adds up to a burst, for a program that starts many threads.
constexpr std::int64_t budgetDivisor = 20;
constexpr std::int64_t burstNs = 4'000'000;
constexpr std::size_t blockedStackBytes = 64 << 10;

/// Returns nothing, with errno set, if the file cannot be read.
std::optional<std::string> readThreadFile(const ThreadMoment& thread, const char* name)
{
    const std::string path = os::procPath(thread.pid, "task/" + std::to_string(thread.tid) + '/' + name);
    const os::FileDescriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
    std::array<char, 256> text{};
    const ssize_t length = file.isOpen() ? ::read(file.get(), text.data(), text.size()) : -1;
    return length < 0 ? std::nullopt : std::optional(std::string(text.data(), length));
}

/// The line ends with the stack pointer and the program counter, unless the thread is running.
std::optional<wire::Registers> registersIn(const std::string& systemCall)
{
    const std::vector<std::string> fields = wire::partsOf(systemCall, ' ');
    if (fields.size() < 3)
        return std::nullopt;
    wire::Registers registers{};
    registers[wire::stackPointer] = std::strtoull(fields[fields.size() - 2].c_str(), nullptr, 16);
    registers[wire::programCounter] = std::strtoull(fields.back().c_str(), nullptr, 16);
    // Both are 0 for a thread that has ended, or that runs only in the kernel.
    return registers[wire::programCounter] == 0 ? std::nullopt : std::optional(registers);
}

std::int64_t ownCpuNs()
{
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return time.tv_sec * 1'000'000'000 + time.tv_nsec;
}

} // namespace

void BlockedStacks::forget(std::int32_t tid)
{
    m_requests.erase(tid);
    m_threadStates.erase(tid); // The first thread has its process's number.
}

void BlockedStacks::poll()
{
    const std::uint64_t now = os::hostNanoseconds();
    if (now - m_polledAtNs < shortestNs || !m_writer.wantsStackAt(now))
        return;
    m_budgetNs = std::min(burstNs, m_budgetNs + static_cast<std::int64_t>(now - m_polledAtNs) / budgetDivisor);
    m_polledAtNs = now;
    std::vector<Request> due;
    for (const auto& entry : m_requests) {
        if (entry.second.since.hostNs + shortestNs <= now)
            due.push_back(entry.second);
    }
    // A pool of idle threads must not keep the main thread from its turn.
    std::ranges::sort(due, {}, [](const Request& request) {
        return std::pair(request.since.tid != request.since.pid, request.since.hostNs);
    });
    for (auto request = due.begin(); request != due.end() && m_budgetNs > 0; ++request) {
        m_requests.erase(request->since.tid);
        if (m_deniedProcesses.contains(request->since.pid))
            continue;
        const std::int64_t startNs = ownCpuNs();
        read(*request);
        // The first use of a module is slow, and must not cost the next threads their stacks.
        m_budgetNs -= std::min(ownCpuNs() - startNs, burstNs / 4);
    }
}

std::string BlockedStacks::warning() const
{
    if (m_deniedProcesses.empty())
        return {};
    const std::size_t others = m_deniedProcesses.size() - 1;
    return "Where threads were blocked is not known for " + m_firstDenial +
           (others == 0 ? "" : ", and for " + std::to_string(others) + " more") +
           ". That needs the same right as a debugger, which kernel.yama.ptrace_scope, a system call filter or a "
           "change "
           "of user can take away.";
}

void BlockedStacks::read(const Request& request)
{
    ThreadMoment moment = request.since;
    // These sums change whenever the thread runs, which would make the readings between them worthless.
    const std::optional<std::string> schedulerSums = readThreadFile(moment, "schedstat");
    moment.hostNs = request.recordAtNs != 0 ? request.recordAtNs : os::hostNanoseconds();
    const std::optional<std::string> systemCall = readThreadFile(moment, "syscall");
    if (!systemCall)
        return noteFailure(moment, errno);
    const std::optional<wire::Registers> registers = registersIn(*systemCall);
    if (!registers)
        return;

    // The kernel stops at the end of the stack.
    m_stack.resize(blockedStackBytes);
    const iovec copy{m_stack.data(), m_stack.size()};
    const iovec original{reinterpret_cast<void*>((*registers)[wire::stackPointer]), m_stack.size()};
    const ssize_t copied = process_vm_readv(moment.tid, &copy, 1, &original, 1, 0);
    if (copied < 0 && (errno == EPERM || errno == ENOSYS))
        return noteFailure(moment, errno);
    if (copied < 0)
        return;
    const NativeStack stack = unwind(moment.pid, *registers, std::span(m_stack).first(copied));
    const bool hasPython = readPython(moment, stack, (*registers)[wire::stackPointer] + copied);
    const bool isUnchanged = schedulerSums ? readThreadFile(moment, "schedstat") == schedulerSums
                                           : readThreadFile(moment, "syscall") == systemCall;
    if (isUnchanged)
        m_writer.writeBlockedStack(moment, stack, hasPython ? &m_python : nullptr);
}

NativeStack BlockedStacks::unwind(std::int32_t pid, const wire::Registers& registers, std::span<const std::byte> copy)
{
    if (m_refreshMappings)
        m_refreshMappings(pid, false);
    NativeStack stack = m_writer.unwind(pid, registers, copy, Unwinding::FromTwoRegisters);
    if (stack.isWhole || !m_refreshMappings)
        return stack;
    const bool areNew = m_refreshMappings(pid, true);
    return areNew ? m_writer.unwind(pid, registers, copy, Unwinding::FromTwoRegisters) : stack;
}

bool BlockedStacks::readPython(const ThreadMoment& moment, const NativeStack& stack, std::uint64_t copyEnd)
{
    const NativeFrame* frame = stack.inPython();
    const PythonModule* module = frame ? frame->code.module->python() : nullptr;
    if (!module || !module->build.layout)
        return false;
    const python::Layout& layout = *module->build.layout;
    const std::uint64_t start = stack.frames.front().stackStart;
    const std::uint64_t end = stack.isWhole ? stack.frames.back().stackStart : copyEnd;
    const auto isOfThread = [&](python::Address state) {
        const auto isKnown = [this](std::uint64_t key) { return m_writer.knowsPythonKey(key); };
        python::takeSnapshot(m_memory, {layout, state, m_writer.imageNumberOf(moment.pid)}, isKnown, m_python);
        const std::uint64_t address = m_python.frames.front().stackAddress;
        return m_python.walk.count > 0 && address >= start && address < end;
    };
    std::map<python::Address, python::Address>& states = m_threadStates[moment.pid];
    // The thread's stack may have been deeper or shallower when it was listed.
    const auto isListed = [&] {
        const auto above = states.lower_bound(start);
        return (above != states.end() && isOfThread(above->second)) ||
               (above != states.begin() && isOfThread(std::prev(above)->second));
    };
    m_memory.open(moment.tid);
    if (isListed())
        return true;
    const std::int64_t startNs = ownCpuNs();
    states = python::threadStatesByStack(m_memory, layout, frame->code.loadBias + module->runtime);
    m_budgetNs -= ownCpuNs() - startNs;
    return isListed();
}

void BlockedStacks::noteFailure(const ThreadMoment& moment, int error)
{
    // A thread that is ending has lost its memory, and so looks like one that we may not read.
    const std::optional<os::ProcessState> thread = os::stateOf(moment.tid);
    if (!thread || thread->isExiting() || error == ESRCH || error == EAGAIN)
        return;
    if (m_deniedProcesses.empty())
        m_firstDenial = "process " + std::to_string(moment.pid) + " (" + thread->name + "): " + std::strerror(error);
    m_deniedProcesses.insert(moment.pid);
}

} // namespace queuescope::agent
