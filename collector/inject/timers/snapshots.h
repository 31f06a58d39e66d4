// What the timers of a launched and of an attached process share.
#pragma once

#include "collector/inject/timers/python_snapshots.h"
#include "collector/ipc/timer_slots.h"
#include "collector/os/clock.h"
#include "collector/os/linux/file_descriptor.h"
#include "collector/os/linux/pid_namespace.h"

#include <csignal>
#include <fcntl.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <ucontext.h>

namespace queuescope::inject {

/// This signal is ignored by default, so one that is left pending across exec or a detach harms nothing.
constexpr int timerSignal = SIGURG;

/// Returns null, with errno set, if the file cannot be used.
inline wire::TimerSlots* mapTimerSlots(const char* path)
{
    const os::FileDescriptor file(open(path, O_RDWR | O_CLOEXEC));
    struct stat status {};
    if (!file.isOpen() || fstat(file.get(), &status) != 0)
        return nullptr;
    void* mapped = mmap(nullptr, status.st_size, PROT_READ | PROT_WRITE, MAP_SHARED, file.get(), 0);
    return mapped == MAP_FAILED ? nullptr : static_cast<wire::TimerSlots*>(mapped);
}

inline std::uint64_t readCpuClock(clockid_t clock = CLOCK_THREAD_CPUTIME_ID)
{
    timespec time{};
    clock_gettime(clock, &time);
    return time.tv_sec * 1'000'000'000 + time.tv_nsec;
}

/// Sets the timer to go off after a half to one and a half intervals, so that it keeps in step with no periodic work.
/// It repeats, in case its signal is not handled.
inline bool armTimer(timer_t timer, std::uint64_t intervalNs)
{
    constexpr std::uint64_t hashFactor = 0x9E3779B97F4A7C15;
    const std::uint64_t delayNs = intervalNs / 2 + (os::hostNanoseconds() * hashFactor >> 32) % intervalNs;
    const timespec delay{static_cast<time_t>(delayNs / 1'000'000'000), static_cast<long>(delayNs % 1'000'000'000)};
    const itimerspec period{delay, delay};
    return timer_settime(timer, 0, &period, nullptr) == 0;
}

/// The timer's signals go to that thread, and carry `mark`.
inline bool startCpuTimer(clockid_t clock, pid_t tid, std::uint64_t intervalNs, void* mark, timer_t& timer)
{
    sigevent event{};
    event.sigev_notify = SIGEV_THREAD_ID;
    event.sigev_signo = timerSignal;
    event.sigev_value.sival_ptr = mark;
    event._sigev_un._tid = tid;
    if (timer_create(clock, &event, &timer) != 0)
        return false;
    if (armTimer(timer, intervalNs))
        return true;
    timer_delete(timer);
    return false;
}

/// Tells one program's snapshots from another's.
struct SampledImage {
    std::uint64_t id = 0;
    os::PidNamespace pidNamespace{};

    static SampledImage current() { return {os::hostNanoseconds(), os::pidNamespaceAt()}; }
};

inline wire::TimerSlot* claimSlot(wire::TimerSlots& shared)
{
    using enum wire::TimerSlot::State;
    for (std::uint32_t attempt = 0; attempt < shared.count; ++attempt) {
        wire::TimerSlot& slot = shared.all()[shared.next.fetch_add(1) % shared.count];
        if (auto free = Free; slot.state.compare_exchange_strong(free, Filling))
            return &slot;
    }
    shared.lost.fetch_add(1);
    return nullptr;
}

/// Writes a snapshot from a signal handler. `copyStack` takes the stack pointer and a buffer, and returns how many
/// bytes it copied.
void writeSnapshot(wire::TimerSlots& shared, [[maybe_unused]] const ucontext_t& context, const SampledImage& image,
                   std::uint64_t cpuNs, auto copyStack, const python::OwnInterpreter* interpreter = nullptr)
{
    wire::TimerSlot* slot = claimSlot(shared);
    if (!slot)
        return;
    slot->pid = getpid();
    slot->tid = gettid();
    slot->hostNs = os::hostNanoseconds();
    slot->cpuNs = cpuNs;
    slot->imageId = image.id;
    slot->pidNamespace = image.pidNamespace;
    prctl(PR_GET_NAME, slot->threadName.data());
#if defined(__x86_64__)
    constexpr std::array order{REG_RAX, REG_RDX, REG_RCX, REG_RBX, REG_RSI, REG_RDI, REG_RBP, REG_RSP, REG_R8,
                               REG_R9,  REG_R10, REG_R11, REG_R12, REG_R13, REG_R14, REG_R15, REG_RIP};
    for (std::size_t index = 0; index < order.size(); ++index)
        slot->registers[index] = context.uc_mcontext.gregs[order[index]];
#endif
    slot->stackBytes = static_cast<std::uint32_t>(
        shared.wantsStacks ? copyStack(slot->registers[wire::stackPointer], slot->stack.data()) : 0);
    slot->python.walk = {};
    addPythonFrames(shared, interpreter, *slot);
    slot->state.store(wire::TimerSlot::State::Full, std::memory_order_release);
}

} // namespace queuescope::inject
