// The sampler for machines that deny perf events: a library of its own, preloaded only then. Each thread has a timer on
// its CPU time, whose signal copies the registers and the top of the stack for the agent to unwind.
//
// The kernel raises such a signal as the thread returns to user code, so no system call is interrupted. The program
// keeps its own view of that signal: its handler gets every instance that is not ours.
#include "collector/inject/timers/snapshots.h"

#include <algorithm>
#include <cerrno>

#include <cstdlib>
#include <cstring>
#include <dlfcn.h>

#include <new>
#include <pthread.h>

#define REAL(name) realFunction<decltype(&name), &name>(#name)

namespace {

using namespace queuescope::inject;
using namespace queuescope::wire;

struct ThreadTimer {
    timer_t timer;
    bool isRunning;
    bool programBlocksSignal;
    std::uintptr_t stackBottom;
    std::uintptr_t stackTop;
    std::uint64_t cpuNs;
};

[[gnu::tls_model("initial-exec")]] constinit thread_local ThreadTimer own{};
constinit TimerSlots* shared = nullptr;
constinit std::uint64_t imageId = 0;
constinit pthread_key_t threadExit{};
struct sigaction programsAction;

template <typename Pointer, Pointer>
Pointer realFunction(const char* name)
{
    static constinit std::atomic<void*> found{nullptr};
    if (!found.load(std::memory_order_relaxed))
        found = dlsym(RTLD_NEXT, name);
    return reinterpret_cast<Pointer>(found.load(std::memory_order_relaxed));
}

std::uint64_t threadCpuNs()
{
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return time.tv_sec * 1'000'000'000 + time.tv_nsec;
}

void takeSnapshot(const ucontext_t& context)
{
    const std::uint64_t cpuNs = threadCpuNs();
    const std::uint64_t sinceLast = cpuNs - std::exchange(own.cpuNs, cpuNs);
    writeSnapshot(*shared, context, imageId, sinceLast, [](std::uintptr_t top, std::byte* copy) {
        // On a coroutine's stack we know no bounds, and copy nothing.
        const bool isKnown = own.stackBottom <= top && top < own.stackTop;
        return std::copy_n(reinterpret_cast<const std::byte*>(top),
                           isKnown ? std::min(maxStackBytes, own.stackTop - top) : 0, copy) -
               copy;
    });
}

void onSignal(int number, siginfo_t* info, void* context)
{
    if (info->si_code == SI_TIMER && info->si_value.sival_ptr == &shared) {
        const int savedErrno = errno;
        if (constexpr itimerspec never{}; shared->isOver)
            timer_settime(own.timer, 0, &never, nullptr);
        else
            takeSnapshot(*static_cast<ucontext_t*>(context));
        errno = savedErrno;
    } else if (programsAction.sa_handler == SIG_DFL || programsAction.sa_handler == SIG_IGN) {
        return;
    } else if ((programsAction.sa_flags & SA_SIGINFO) != 0) {
        programsAction.sa_sigaction(number, info, context);
    } else {
        programsAction.sa_handler(number);
    }
}

void startTimer()
{
    if (const std::int32_t onlyPid = shared->onlyPid; onlyPid != 0 && onlyPid != getpid())
        return;
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, timerSignal);
    REAL(pthread_sigmask)(SIG_UNBLOCK, &signals, &signals);
    own.programBlocksSignal |= sigismember(&signals, timerSignal) == 1;

    own.cpuNs = threadCpuNs();
    own.isRunning = startCpuTimer(CLOCK_THREAD_CPUTIME_ID, gettid(), shared->intervalNs, &shared, own.timer);
    if (!own.isRunning)
        shared->lost.fetch_add(1);
}

void beginThread()
{
    pthread_attr_t attributes;
    if (pthread_getattr_np(pthread_self(), &attributes) == 0) {
        void* bottom = nullptr;
        std::size_t bytes = 0;
        pthread_attr_getstack(&attributes, &bottom, &bytes);
        pthread_attr_destroy(&attributes);
        own.stackBottom = reinterpret_cast<std::uintptr_t>(bottom);
        own.stackTop = own.stackBottom + bytes;
    }
    pthread_setspecific(threadExit, &own);
    startTimer();
}

void endThread(void*)
{
    if (std::exchange(own.isRunning, false))
        timer_delete(own.timer);
}

[[gnu::constructor]] void joinCollection()
{
    const int savedErrno = errno;
    const char* path = getenv(timerSlotsVariable);
    TimerSlots* mapped = path ? mapTimerSlots(path) : nullptr;
    struct sigaction action {};
    action.sa_sigaction = onSignal;
    action.sa_flags = SA_SIGINFO | SA_RESTART | SA_ONSTACK; // Runtimes with tiny stacks provide another for signals.
    if (mapped && pthread_key_create(&threadExit, endThread) == 0 &&
        REAL(sigaction)(timerSignal, &action, &programsAction) == 0) {
        shared = mapped;
        imageId = hostNanoseconds();
        // A child inherits no timers.
        pthread_atfork(nullptr, nullptr, [] {
            own.isRunning = false;
            startTimer();
        });
        beginThread();
    }
    errno = savedErrno;
}

struct ThreadStart {
    void* (*function)(void*);
    void* argument;
    bool blocksSignal;
};

void* runThread(void* data)
{
    const ThreadStart start = *static_cast<ThreadStart*>(data);
    delete static_cast<ThreadStart*>(data);
    own.programBlocksSignal = start.blocksSignal;
    beginThread();
    return start.function(start.argument);
}

/// Our signal is never really blocked: it would give no samples, and the program's sigwait() would receive it.
int changeMask(decltype(&sigprocmask) real, int how, const sigset_t* signals, sigset_t* old)
{
    if (!own.isRunning)
        return real(how, signals, old);
    sigset_t passed{};
    const bool isNamed = signals && sigismember(signals, timerSignal) == 1;
    if (signals) {
        passed = *signals;
        if (how != SIG_UNBLOCK)
            sigdelset(&passed, timerSignal);
    }
    const int result = real(how, signals ? &passed : nullptr, old);
    if (result == 0 && old && own.programBlocksSignal)
        sigaddset(old, timerSignal);
    if (result == 0 && signals && (isNamed || how == SIG_SETMASK))
        own.programBlocksSignal = isNamed && how != SIG_UNBLOCK;
    return result;
}

} // namespace

extern "C" {

int pthread_create(pthread_t* thread, const pthread_attr_t* attributes, void* (*function)(void*),
                   void* argument) noexcept
{
    auto* start = shared ? new (std::nothrow) ThreadStart{function, argument, own.programBlocksSignal} : nullptr;
    const int result = start ? REAL(pthread_create)(thread, attributes, runThread, start)
                             : REAL(pthread_create)(thread, attributes, function, argument);
    if (result != 0)
        delete start;
    return result;
}

int pthread_sigmask(int how, const sigset_t* signals, sigset_t* old) noexcept
{
    return changeMask(REAL(pthread_sigmask), how, signals, old);
}

int sigprocmask(int how, const sigset_t* signals, sigset_t* old) noexcept
{
    return changeMask(REAL(sigprocmask), how, signals, old);
}

int sigaction(int number, const struct sigaction* action, struct sigaction* old) noexcept
{
    if (number != timerSignal || !shared)
        return REAL(sigaction)(number, action, old);
    const struct sigaction before = action ? std::exchange(programsAction, *action) : programsAction;
    if (old)
        *old = before;
    return 0;
}

sighandler_t signal(int number, sighandler_t handler) noexcept
{
    if (number != timerSignal || !shared)
        return REAL(signal)(number, handler);
    struct sigaction action {};
    action.sa_handler = handler;
    return std::exchange(programsAction, action).sa_handler;
}

} // extern "C"
