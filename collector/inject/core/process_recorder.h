// Joins the process to a collection and hands each thread a ring. A process that makes no traced call maps the
// control block and does nothing more. It is in one collection at a time, but may join others later.
#pragma once

#include "collector/inject/core/dormancy.h"
#include "collector/inject/core/thread_recorder.h"

#include <mutex>

namespace queuescope::inject {

namespace detail {
[[gnu::tls_model("initial-exec")]] extern constinit thread_local ThreadRecorder* threadRecorder;
/// This is set once the environment has been read, for as long as the process is in no collection.
inline constinit std::atomic<bool> isUnjoined{false};
inline constinit std::atomic<bool> wasInjected{false};
ThreadRecorder* startRecordingThread() noexcept;

/// The order of the checks matters: the thread that answers an attach signal joins before it marks the signal as seen.
[[gnu::always_inline]] inline bool staysUnjoined()
{
    return !wasAttachSignalled() && isUnjoined.load(std::memory_order_relaxed);
}
} // namespace detail

/// Returns the calling thread's recorder, or null while nothing is being recorded.
[[gnu::always_inline]] inline ThreadRecorder* currentRecorder()
{
    ThreadRecorder* recorder = detail::threadRecorder;
    if (recorder && recorder->isRecording()) [[likely]]
        return recorder;
    if (detail::staysUnjoined())
        return nullptr;
    return detail::startRecordingThread();
}

/// Whether a call that describes no object would leave no trace: in a pause, or outside a collection.
[[gnu::always_inline]] inline bool isIdle()
{
    const ThreadRecorder* recorder = detail::threadRecorder;
    if (recorder && recorder->isRecording()) [[likely]]
        return recorder->isPaused() && !recorder->remembersKernels();
    return detail::staysUnjoined();
}

/// Returns the control block of the session in that folder, or null if there is none of this version.
[[nodiscard]] wire::Control* openControl(const std::string& sessionFolder);

/// Notes that the process cannot use the folder that the environment names. Its first call tells the agent.
void noteLockout(const char* folder, int error);

/// Returns false if the ids of the process and its threads mean something else to the agent.
[[nodiscard]] bool isInAgentsPidNamespace(const wire::Control& control);

/// Leaves any earlier collection, and takes over the control block.
void joinCollection(const std::string& sessionFolder, wire::Control& control);

/// Gives the shared memory back. Threads that are inside a call go on writing, to private pages.
void leaveCollection(wire::Control& control);

/// Returns the folder of the collection that the process is in. It is empty if there is none, or if its agent is gone.
[[nodiscard]] std::string liveSession();

/// Whether the agent loaded this library into a running process. If so, every hook goes with the detach, and we must
/// change nothing that would need hiding afterwards.
[[nodiscard]] inline bool wasInjected()
{
    return detail::wasInjected.load(std::memory_order_relaxed);
}

/// Returns a number that differs for each collection that the process joins.
[[nodiscard]] std::uint32_t collectionNumber();

void countLostRecord();

/// Runs work that describes an object, timed as the profiler's own. It may allocate; nothing escapes into the program.
template <typename Work>
void describe(Work work)
{
    ThreadRecorder* recorder = currentRecorder();
    if (!recorder)
        return;
    const os::ErrnoGuard errnoGuard;
    const os::CancelGuard cancelGuard;
    const wire::Ticks start = recorder->now();
    try {
        work(*recorder);
    } catch (const std::exception&) {
        countLostRecord();
    }
    recorder->appendOverhead(wire::OverheadKind::Bookkeeping, start);
}

/// Returns the process's one T. It is never destroyed, as programs call OpenCL from their own static destructors. A
/// forked child starts with a fresh one, since the thread that held its lock may not exist there.
template <typename T>
T& processWide()
{
    alignas(T) static std::byte storage[sizeof(T)];
    static T* const instance = [] {
        os::addForkHandlers(nullptr, nullptr, [] { new (storage) T; });
        return new (storage) T;
    }();
    return *instance;
}

/// Holds the lock on the process's one T, which starts afresh with each collection.
template <typename T>
class CollectionState {
public:
    CollectionState()
    {
        if (const std::uint32_t number = collectionNumber(); std::exchange(m_shared.collection, number) != number)
            m_shared.value = T();
    }

    T& operator*() const { return m_shared.value; }
    T* operator->() const { return &m_shared.value; }

private:
    struct Shared {
        std::mutex mutex;
        std::uint32_t collection = 0;
        T value;
    };

    Shared& m_shared = processWide<Shared>();
    std::lock_guard<std::mutex> m_lock{m_shared.mutex};
};

} // namespace queuescope::inject
