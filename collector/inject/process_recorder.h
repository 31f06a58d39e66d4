// Joins the process to the collection and hands each thread a ring. A process that makes no traced call maps the
// control block and does nothing more.
#pragma once

#include "collector/inject/thread_recorder.h"

#include <pthread.h>

namespace queuescope::inject {

namespace detail {
[[gnu::tls_model("initial-exec")]] extern constinit thread_local ThreadRecorder* threadRecorder;
ThreadRecorder* startRecordingThread() noexcept;
} // namespace detail

/// Null while nothing is being recorded.
inline ThreadRecorder* currentRecorder()
{
    ThreadRecorder* recorder = detail::threadRecorder;
    if (!recorder) [[unlikely]]
        return detail::startRecordingThread();
    return recorder->isRecording() ? recorder : nullptr;
}

void countLostRecord();

/// Runs work that describes an object, timed as the profiler's own. It may allocate; nothing escapes into the program.
template <typename Work>
void describe(Work work)
{
    ThreadRecorder* recorder = currentRecorder();
    if (!recorder)
        return;
    const ErrnoGuard errnoGuard;
    const wire::Ticks start = recorder->now();
    try {
        work(*recorder);
    } catch (const std::exception&) {
        countLostRecord();
    }
    recorder->appendOwnTime(wire::OwnWork::Bookkeeping, start);
}

/// The process's one T. Never destroyed, as programs call OpenCL from their own static destructors. A forked child
/// starts with a fresh one, since the thread that held its lock may not exist there.
template <typename T>
T& processWide()
{
    alignas(T) static std::byte storage[sizeof(T)];
    static T* const instance = [] {
        pthread_atfork(nullptr, nullptr, [] { new (storage) T; });
        return new (storage) T;
    }();
    return *instance;
}

} // namespace queuescope::inject
