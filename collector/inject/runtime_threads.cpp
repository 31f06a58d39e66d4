// Tells the agent which threads belong to a runtime: those started inside a traced call, or by such a thread.
#include "collector/inject/process_recorder.h"
#include "collector/inject/symbols.h"

#include <pthread.h>

namespace queuescope::inject {
namespace {

using ThreadFunction = void* (*)(void*);

/// Set on a runtime's threads.
[[gnu::tls_model("initial-exec")]] constinit thread_local wire::Control* announcedTo = nullptr;

struct ThreadStart {
    ThreadFunction function;
    void* argument;
    wire::Control* control;
};

void* announceThenRun(void* data)
{
    const ThreadStart start = *static_cast<ThreadStart*>(data);
    delete static_cast<ThreadStart*>(data);
    announcedTo = start.control;
    auto& threads = start.control->runtimeThreads;
    wire::RuntimeThread& entry = threads[start.control->runtimeThreadCount.fetch_add(1) % threads.size()];
    entry.pid = getpid();
    entry.startFunction = handleOf(start.function);
    entry.tid.store(gettid(), std::memory_order_release);
    return start.function(start.argument);
}

wire::Control* controlIfInRuntime()
{
    const ThreadRecorder* recorder = detail::threadRecorder;
    return recorder && recorder->header().depth > 0 ? &recorder->control() : announcedTo;
}

} // namespace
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
