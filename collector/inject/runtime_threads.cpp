#include "collector/inject/runtime_threads.h"

#include "collector/inject/symbols.h"
#include "collector/inject/traced_call.h"

#include <pthread.h>

namespace queuescope::inject {
namespace {

using ThreadFunction = void* (*)(void*);

/// Set on a runtime's threads.
[[gnu::tls_model("initial-exec")]] constinit thread_local wire::Control* announcedTo = nullptr;

[[gnu::tls_model("initial-exec")]] constinit thread_local wire::RuntimeThread* helperEntry = nullptr;

struct ThreadStart {
    ThreadFunction function;
    void* argument;
    wire::Control* control;
};

wire::RuntimeThread& announce(wire::Control& control, ThreadFunction function)
{
    return announceThread(control, gettid(), handleOf(function), 0);
}

std::uint64_t ownCpuTimeNs()
{
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return time.tv_sec * 1'000'000'000 + time.tv_nsec;
}

void* announceThenRun(void* data)
{
    const ThreadStart start = *static_cast<ThreadStart*>(data);
    delete static_cast<ThreadStart*>(data);
    announcedTo = start.control;
    announce(*start.control, start.function);
    return start.function(start.argument);
}

wire::Control* controlIfInRuntime()
{
    const ThreadRecorder* recorder = detail::threadRecorder;
    return recorder && recorder->header().depth + skippedCallDepth > 0 ? &recorder->control() : announcedTo;
}

} // namespace

wire::RuntimeThread& announceThread(wire::Control& control, pid_t tid, std::uint64_t startFunction,
                                    std::uint64_t earlierNs)
{
    // The agent would read the times of whatever thread has these numbers in its own namespace.
    [[gnu::tls_model("initial-exec")]] static constinit thread_local wire::RuntimeThread unannounced{};
    const ErrnoGuard errnoGuard;
    wire::RuntimeThread& entry =
        isInAgentsPidNamespace(control)
            ? control.runtimeThreads[control.runtimeThreadCount.fetch_add(1) % control.runtimeThreads.size()]
            : unannounced;
    entry.pid = getpid();
    entry.startFunction = startFunction;
    entry.earlierNs = earlierNs;
    entry.helpedNs = 0;
    entry.helpingSinceNs = 0;
    entry.tid.store(tid, std::memory_order_release);
    return entry;
}

wire::RuntimeThread* HelpingScope::begin()
{
    const ThreadRecorder* recorder = currentRecorder();
    if (!recorder || announcedTo)
        return nullptr;
    if (!helperEntry || helperEntry->tid != gettid()) // After a fork, the entry is the parent's.
        helperEntry = &announce(recorder->control(), nullptr);
    std::uint64_t notHelping = 0;
    return helperEntry->helpingSinceNs.compare_exchange_strong(notHelping, ownCpuTimeNs()) ? helperEntry : nullptr;
}

void HelpingScope::end() const
{
    const std::uint64_t nowNs = ownCpuTimeNs();
    m_entry->helpedNs += nowNs - m_entry->helpingSinceNs.exchange(0);
}

} // namespace queuescope::inject

extern "C" [[gnu::visibility("default")]] int pthread_create(pthread_t* thread, const pthread_attr_t* attributes,
                                                             void* (*function)(void*), void* argument) noexcept
{
    using namespace queuescope::inject;
    static constinit std::atomic<decltype(&pthread_create)> real{nullptr};
    if (!real.load(std::memory_order_relaxed))
        real = reinterpret_cast<decltype(&pthread_create)>(realDlsym()(RTLD_NEXT, "pthread_create"));
    auto* control = controlIfInRuntime();
    auto* start = control ? new (std::nothrow) ThreadStart{function, argument, control} : nullptr;
    if (!start)
        return real.load()(thread, attributes, function, argument);
    const int result = real.load()(thread, attributes, announceThenRun, start);
    if (result != 0)
        delete start;
    return result;
}
