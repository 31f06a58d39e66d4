// The sampler for machines that deny perf events, as a library of its own. Each thread has a timer on its CPU time,
// whose signal copies the registers and the top of the stack for the agent to unwind, and reads Python's frames. Beside
// perf events, the library only passes calls on until a process turns out to have Python.
//
// The kernel raises such a signal as the thread returns to user code, so no system call is interrupted. The program
// keeps its own view of that signal: its handler gets every instance that is not ours.
#include "collector/inject/timers/real_function.h"
#include "collector/inject/timers/signal_stack.h"
#include "collector/inject/timers/snapshots.h"
#include "collector/ipc/linux/lockout.h"

#include <algorithm>
#include <cerrno>
#include <climits>
#include <cstdlib>
#include <cstring>
#include <new>
#include <pthread.h>

namespace {

using namespace queuescope::inject;
using namespace queuescope::wire;
using queuescope::python::OwnInterpreter;

struct ThreadTimer {
    timer_t timer;
    bool isRunning;
    bool programBlocksSignal;
    bool hasRunPython;
    std::uintptr_t stackBottom;
    std::uintptr_t stackTop;
    std::uint64_t cpuNs;
};

[[gnu::tls_model("initial-exec")]] constinit thread_local ThreadTimer own{};
constinit std::atomic<TimerSlots*> shared{nullptr};
constinit std::atomic<const OwnInterpreter*> interpreter{nullptr};
/// This is a copy, as the program may change its environment before it loads Python.
constinit std::array<char, PATH_MAX> slotsPath{};
constinit SampledImage image;
constinit pthread_key_t threadExit{};
struct sigaction programsAction;

/// It must not call memcpy, where a sanitizer would report the red zones between the program's variables.
std::size_t copyStack(std::uintptr_t top, [[maybe_unused]] void* copy)
{
    // On a coroutine's stack we know no bounds, and copy nothing.
    if (top < own.stackBottom || top >= own.stackTop)
        return 0;
    const std::size_t bytes = std::min(maxStackBytes, own.stackTop - top);
#if defined(__x86_64__)
    std::size_t left = bytes;
    asm volatile("rep movsb" : "+D"(copy), "+S"(top), "+c"(left) : : "memory");
#endif
    return bytes;
}

void onTimer(const ucontext_t& context)
{
    if (!own.isRunning)
        return;
    TimerSlots& slots = *shared;
    if (slots.isOver) {
        constexpr itimerspec never{};
        timer_settime(own.timer, 0, &never, nullptr);
        return;
    }
    const std::uint64_t cpuNs = readCpuClock();
    const OwnInterpreter* python = interpreter;
    if (python && python->threadState() != 0)
        own.hasRunPython = true;
    if (own.hasRunPython || !slots.wantsOnlyPython)
        writeSnapshot(slots, context, image, cpuNs - own.cpuNs, copyStack, python);
    own.cpuNs = cpuNs;
    armTimer(own.timer, slots.intervalNs);
}

void callProgramsHandler(int number, siginfo_t* info, ucontext_t& context)
{
    const struct sigaction action = programsAction;
    if (action.sa_handler == SIG_DFL || action.sa_handler == SIG_IGN)
        return;
    // Our handler blocks every signal, and the program's expects only its own choice to be blocked.
    sigset_t blocked;
    sigorset(&blocked, &context.uc_sigmask, &action.sa_mask);
    sigaddset(&blocked, number);
    REAL(pthread_sigmask)(SIG_SETMASK, &blocked, nullptr);
    if ((action.sa_flags & SA_SIGINFO) != 0)
        action.sa_sigaction(number, info, &context);
    else
        action.sa_handler(number);
}

void onSignal(int number, siginfo_t* info, void* context)
{
    if (info->si_code != SI_TIMER || info->si_value.sival_ptr != &shared)
        return callProgramsHandler(number, info, *static_cast<ucontext_t*>(context));
    const int savedErrno = errno;
    onTimer(*static_cast<ucontext_t*>(context));
    errno = savedErrno;
}

void startTimer()
{
    TimerSlots& slots = *shared;
    if (const std::int32_t onlyPid = slots.onlyPid; onlyPid != 0 && onlyPid != getpid())
        return;
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, timerSignal);
    REAL(pthread_sigmask)(SIG_UNBLOCK, &signals, &signals);
    own.programBlocksSignal |= sigismember(&signals, timerSignal) == 1;

    own.cpuNs = readCpuClock();
    own.isRunning =
        provideSignalStack() && startCpuTimer(CLOCK_THREAD_CPUTIME_ID, gettid(), slots.intervalNs, &shared, own.timer);
    if (!own.isRunning)
        slots.threadsLeftOut.fetch_add(1);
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
    const bool wasRunning = std::exchange(own.isRunning, false);
    if (wasRunning)
        timer_delete(own.timer);
    releaseSignalStack();
}

bool waitsForPython()
{
    return std::string_view(slotsPath.data()).ends_with(pythonSlotsName);
}

/// Starts the timers of the calling thread, and of all that are created from now on.
void joinCollection()
{
    TimerSlots* mapped = mapTimerSlots(slotsPath.data());
    // Beside perf events no sample is lost, and the agent notices that Python's lines are missing.
    if (!mapped && !waitsForPython()) {
        const std::string_view file(slotsPath.data());
        reportLockout(file.substr(0, file.rfind('/')), LockoutNotice::Loss::Samples, errno);
    }
    struct sigaction action {};
    action.sa_sigaction = onSignal;
    action.sa_flags = SA_SIGINFO | SA_RESTART | SA_ONSTACK;
    sigfillset(&action.sa_mask); // The program's handlers must not come to run on our stack.
    if (mapped && pthread_key_create(&threadExit, endThread) == 0 &&
        REAL(sigaction)(timerSignal, &action, &programsAction) == 0) {
        shared = mapped;
        image = SampledImage::current();
        // A child inherits no timers.
        pthread_atfork(nullptr, nullptr, [] {
            own.isRunning = false;
            image = SampledImage::current();
            startTimer();
        });
        beginThread();
    }
}

void lookForPython()
{
    if (slotsPath.front() == '\0' || interpreter)
        return;
    const OwnInterpreter* found = OwnInterpreter::find();
    const OwnInterpreter* earlier = found ? interpreter.exchange(found) : nullptr;
    if (found && !earlier && found->isReadable() && waitsForPython())
        joinCollection();
}

[[gnu::constructor]] void startLibrary()
{
    const int savedErrno = errno;
    if (const char* path = getenv(timerSlotsVariable)) {
        std::string_view(path).copy(slotsPath.data(), slotsPath.size() - 1);
        lookForPython();
        if (!waitsForPython())
            joinCollection();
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

void queuescope::inject::leaveThreadOut()
{
    const bool wasRunning = std::exchange(own.isRunning, false);
    if (!wasRunning)
        return;
    timer_delete(own.timer);
    shared.load()->threadsLeftOut.fetch_add(1);
}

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

/// CPython makes this call as it starts, and little else does. So it shows a Python that came with dlopen(), which we
/// cannot stand in front of without changing where that searches.
int pthread_condattr_setclock(pthread_condattr_t* attributes, clockid_t clock) noexcept
{
    const int savedErrno = errno;
    lookForPython();
    errno = savedErrno;
    return REAL(pthread_condattr_setclock)(attributes, clock);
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
