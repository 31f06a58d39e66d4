#include "collector/inject/entry/linux/late_timers.h"

#include "collector/inject/core/common_records.h"
#include "collector/inject/entry/linux/earlier_workers.h"
#include "collector/inject/timers/snapshots.h"
#include "collector/os/linux/proc_files.h"

#include <sys/mman.h>
#include <sys/uio.h>
#include <thread>

namespace queuescope::inject {

namespace {

using namespace wire;

constinit std::atomic<TimerSlots*> shared{nullptr};
constinit std::atomic<int> runningHandlers{0};
constinit SampledImage image;
constinit std::atomic<const python::OwnInterpreter*> sampledPython{nullptr};

/// The control thread sets this before it starts the thread's timer, and then only that thread's handler uses it.
struct ThreadTimer {
    std::atomic<pid_t> tid;
    timer_t timer;
    std::uint64_t cpuNs;
};

constinit std::array<ThreadTimer, 1024> timers{};

ThreadTimer* findTimer(pid_t tid)
{
    auto* found = std::find_if(timers.begin(), timers.end(), [tid](const auto& timer) { return timer.tid == tid; });
    return found == timers.end() ? nullptr : found;
}

void stopTimer(ThreadTimer& timer)
{
    const auto tid = timer.tid.exchange(0);
    if (tid != 0)
        timer_delete(timer.timer);
}

bool startTimer(pid_t tid, std::uint64_t intervalNs)
{
    ThreadTimer* timer = findTimer(0);
    if (!timer)
        return false;
    timer->cpuNs = readCpuClock(cpuClockOf(tid));
    if (!startCpuTimer(cpuClockOf(tid), tid, intervalNs, &shared, timer->timer))
        return false;
    timer->tid = tid;
    return true;
}

/// The kernel stops at the end of the stack, which we do not know.
ssize_t copyStack(std::uintptr_t top, std::byte* copy)
{
    const iovec own{copy, maxStackBytes};
    const iovec stack{reinterpret_cast<void*>(top), maxStackBytes};
    return std::max<ssize_t>(0, process_vm_readv(getpid(), &own, 1, &stack, 1, 0));
}

void onSignal(int, siginfo_t* info, void* context)
{
    const os::ErrnoGuard errnoGuard;
    ++runningHandlers;
    TimerSlots* slots = shared;
    const bool isOurs = slots && info->si_code == SI_TIMER && info->si_value.sival_ptr == &shared;
    if (ThreadTimer* own = isOurs ? findTimer(gettid()) : nullptr) {
        const std::uint64_t cpuNs = readCpuClock();
        writeSnapshot(*slots, *static_cast<ucontext_t*>(context), image, cpuNs - std::exchange(own->cpuNs, cpuNs),
                      copyStack, sampledPython);
        armTimer(own->timer, slots->intervalNs);
    }
    --runningHandlers;
}

void unmap(TimerSlots* slots)
{
    munmap(slots, sizeof(TimerSlots) + slots->all().size_bytes());
}

struct sigaction currentAction()
{
    struct sigaction action {};
    sigaction(timerSignal, nullptr, &action);
    return action;
}

bool blocksSignal(pid_t tid)
{
    return os::isInSignalSet(tid, "SigBlk", timerSignal);
}

bool hasRunLong(pid_t tid)
{
    return readCpuClock(cpuClockOf(tid)) >= 1'000'000'000;
}

/// Only a thread can give itself an alternate stack, so here the signal's frame goes on the program's own.
bool hasSmallStack(pid_t tid, const os::Mappings& mappings)
{
    constexpr std::uint64_t smallStackBytes = 64 << 10;
    // The line ends with the stack pointer and the program counter, unless the thread is running.
    const std::vector<std::string> fields = wire::partsOf(os::procFile(tid, "syscall"), ' ');
    const os::Mapping* stack =
        fields.size() < 3 ? nullptr : mappings.at(std::strtoull(fields[fields.size() - 2].c_str(), nullptr, 16));
    return stack && stack->end - stack->start < smallStackBytes;
}

} // namespace

LateTimers::LateTimers(const std::string& sessionFolder)
    : m_slots(mapTimerSlots((sessionFolder + '/' + timerSlotsName).c_str()))
{
    // A forked child has its parent's slots, though none of its timers and handlers.
    TimerSlots* inherited = shared.exchange(nullptr);
    if (inherited) {
        runningHandlers = 0;
        for (ThreadTimer& timer : timers)
            timer.tid = 0;
        unmap(inherited);
    }
}

void LateTimers::cover(std::span<const pid_t> threads)
{
    if (!m_slots)
        return;
    if (!holdsSignal()) {
        stop();
        return recordWarning("The program has its own use for SIGURG, so timers cannot sample it after an attach. "
                             "Allow perf events, or let Queuescope launch it.");
    }
    sampledPython = python::OwnInterpreter::find();
    for (ThreadTimer& timer : timers) {
        if (std::find(threads.begin(), threads.end(), timer.tid) == threads.end())
            stopTimer(timer);
    }
    std::optional<os::Mappings> mappings;
    for (const pid_t tid : threads) {
        if (tid == gettid() || findTimer(tid) || m_leftOut.contains(tid))
            continue;
        if (blocksSignal(tid)) {
            if (hasRunLong(tid) && !m_hasWarnedOfBlocking) {
                m_hasWarnedOfBlocking = true;
                recordWarning("Threads that block SIGURG were not sampled. Allow perf events, or let Queuescope launch "
                              "the program.");
            }
            continue;
        }
        if (!mappings)
            mappings = os::mappingsOf(getpid());
        if ((hasSmallStack(tid, *mappings) || !startTimer(tid, m_slots->intervalNs)) && os::stateOf(tid)) {
            m_leftOut.insert(tid);
            m_slots->threadsLeftOut.fetch_add(1);
        }
    }
}

void LateTimers::stop()
{
    if (!m_slots)
        return;
    for (ThreadTimer& timer : timers)
        stopTimer(timer);
    if (currentAction().sa_sigaction == onSignal)
        signal(timerSignal, SIG_DFL);
    shared = nullptr;
    for (int wait = 0; wait < 1000 && runningHandlers != 0; ++wait)
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    if (runningHandlers == 0)
        unmap(m_slots);
    m_slots = nullptr;
}

bool LateTimers::holdsSignal()
{
    struct sigaction action = currentAction();
    if (m_hasHandler)
        return action.sa_sigaction == onSignal;
    m_hasHandler = true;
    if (action.sa_handler != SIG_DFL && action.sa_sigaction != onSignal) // A forked child has ours.
        return false;
    image = SampledImage::current();
    shared = m_slots;
    action.sa_sigaction = onSignal;
    action.sa_flags = SA_SIGINFO | SA_RESTART | SA_ONSTACK;
    sigfillset(&action.sa_mask);
    return sigaction(timerSignal, &action, nullptr) == 0;
}

} // namespace queuescope::inject
