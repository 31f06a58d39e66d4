#include "collector/inject/process_recorder.h"

#include "collector/wire/file_descriptor.h"

#include <cstdio>
#include <fcntl.h>
#include <mutex>
#include <sys/file.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <vector>

namespace queuescope::inject {

constinit thread_local ThreadRecorder* detail::threadRecorder = nullptr;

namespace {

using namespace wire;

/// The small size serves when shared memory is scarce, as in containers.
constexpr std::array<std::size_t, 2> ringCapacities{1 << 20, 64 << 10};

[[gnu::tls_model("initial-exec")]] constinit thread_local bool threadHasNoRing = false;

Ring createRing(const std::string& path, std::size_t capacity)
{
    const std::size_t bytes = ringHeaderBytes + capacity;
    rlimit fileSize{};
    if (getrlimit(RLIMIT_FSIZE, &fileSize) == 0 && fileSize.rlim_cur < bytes) {
        errno = EFBIG; // Trying would raise SIGXFSZ.
        return {};
    }
    const FileDescriptor file(open(path.c_str(), O_RDWR | O_CREAT | O_TRUNC | O_CLOEXEC, 0600));
    if (!file.isOpen())
        return {};
    // Claiming the pages now turns a full file system into an error instead of a SIGBUS later.
    do
        errno = posix_fallocate(file.get(), 0, static_cast<off_t>(bytes));
    while (errno == EINTR);
    if (errno != 0)
        return {};
    // The lock lasts as long as the mapping, and so tells the agent when this image is gone.
    flock(file.get(), LOCK_SH);
    return {file.get(), capacity};
}

std::string ownCommandLine()
{
    const FileDescriptor file(open("/proc/self/cmdline", O_RDONLY | O_CLOEXEC));
    std::string text(16 << 10, '\0');
    text.resize(std::max<ssize_t>(0, read(file.get(), text.data(), text.size())));
    return text;
}

void recordThreadName(ThreadRecorder& recorder)
{
    std::array<char, 17> name{};
    prctl(PR_GET_NAME, name.data());
    recorder.appendText(TextField::ThreadName, 0, name.data());
}

class ProcessRecorder {
public:
    /// Never destroyed; null outside a collection.
    static ProcessRecorder* instance()
    {
        static ProcessRecorder* const recorder = join();
        return recorder;
    }

    [[nodiscard]] Control& control() const { return m_control; }

    [[nodiscard]] bool isTraced() const
    {
        const std::int32_t onlyPid = m_control.onlyPid;
        return m_control.recording && (onlyPid == 0 || onlyPid == m_pid);
    }

    ThreadRecorder* startThread()
    {
        const std::lock_guard lock(m_mutex);
        if (m_idle.empty() && !addRecorder())
            return nullptr;
        ThreadRecorder* recorder = m_idle.back();
        m_idle.pop_back();
        recorder->header().depth = 0;
        recorder->append(ThreadRecord{headerFor<ThreadRecord>(RecordType::Thread, recorder->now(), 0, gettid())});
        recordThreadName(*recorder);
        pthread_setspecific(m_threadExit, recorder);
        return recorder;
    }

private:
    ProcessRecorder(std::string folder, Control& control) : m_folder(std::move(folder)), m_control(control)
    {
        m_control.injectedPrograms.fetch_add(1);
        pthread_key_create(&m_threadExit,
                           [](void* recorder) { instance()->endThread(*static_cast<ThreadRecorder*>(recorder)); });
        pthread_atfork([] { instance()->m_mutex.lock(); }, [] { instance()->m_mutex.unlock(); },
                       [] { instance()->becomeChild(); });
    }

    static ProcessRecorder* join()
    {
        const ErrnoGuard errnoGuard;
        const char* folder = getenv(sessionVariable);
        if (!folder)
            return nullptr;
        const FileDescriptor file(open(controlPath(folder).c_str(), O_RDWR | O_CLOEXEC));
        void* shared = mmap(nullptr, sizeof(Control), PROT_READ | PROT_WRITE, MAP_SHARED, file.get(), 0);
        if (shared == MAP_FAILED || static_cast<Control*>(shared)->version != controlVersion)
            return nullptr;
        return new ProcessRecorder(folder, *static_cast<Control*>(shared));
    }

    Ring publishRing()
    {
        const std::string number = std::to_string(m_control.ringNumbers.fetch_add(1));
        const std::string draft = m_folder + "/draft-" + number;
        for (const std::size_t capacity : ringCapacities) {
            Ring ring = createRing(draft, capacity);
            if (!ring.isValid())
                continue;
            ring.header().image = m_image;
            ring.header().pid = m_pid;
            if (rename(draft.c_str(), (m_folder + '/' + ringPrefix + number).c_str()) != 0)
                break;
            m_control.publishedRings.fetch_add(1);
            return ring;
        }
        m_control.ringError = errno;
        unlink(draft.c_str());
        return {};
    }

    bool addRecorder()
    {
        if (m_image == 0)
            m_image = m_control.images.fetch_add(1) + 1;
        Ring ring = publishRing();
        if (!ring.isValid())
            return false;
        auto* recorder = new ThreadRecorder(std::move(ring), m_control, controlPath(m_folder));
        if (m_all.empty()) {
            recorder->append(ProcessRecord{headerFor<ProcessRecord>(RecordType::Process, recorder->now(), 0, m_pid),
                                           getppid(), m_forkedFromImage});
            recorder->appendText(TextField::CommandLine, 0, ownCommandLine());
        }
        m_all.push_back(recorder);
        m_idle.reserve(m_all.capacity());
        m_idle.push_back(recorder);
        return true;
    }

    void endThread(ThreadRecorder& recorder)
    {
        recordThreadName(recorder);
        detail::threadRecorder = nullptr;
        const std::lock_guard lock(m_mutex);
        m_idle.push_back(&recorder);
    }

    void becomeChild()
    {
        // The recorders stay allocated: the fork may have come from a callback inside a traced call.
        for (ThreadRecorder* recorder : m_all)
            recorder->disown();
        m_all.clear();
        m_idle.clear();
        if (m_image != 0)
            m_forkedFromImage = std::exchange(m_image, 0);
        m_pid = getpid();
        detail::threadRecorder = nullptr;
        threadHasNoRing = false;
        pthread_setspecific(m_threadExit, nullptr);
        m_mutex.unlock();
    }

    const std::string m_folder;
    Control& m_control;
    pthread_key_t m_threadExit{};
    std::int32_t m_pid = getpid();
    std::mutex m_mutex;
    std::uint32_t m_image = 0;
    std::uint32_t m_forkedFromImage = 0;
    std::vector<ThreadRecorder*> m_all;
    std::vector<ThreadRecorder*> m_idle; ///< Left by threads that ended, for the next new thread.
};

/// Early, because the program may clear its environment before its first call.
[[gnu::constructor]] void joinCollection()
{
    ProcessRecorder::instance();
}

} // namespace

ThreadRecorder* detail::startRecordingThread() noexcept
{
    ProcessRecorder* process = ProcessRecorder::instance();
    if (!process || !process->isTraced())
        return nullptr;
    if (!threadHasNoRing) {
        const ErrnoGuard errnoGuard;
        try {
            threadRecorder = process->startThread();
        } catch (const std::exception&) {
            process->control().ringError = ENOMEM;
        }
        threadHasNoRing = !threadRecorder;
    }
    if (threadHasNoRing)
        countLostRecord();
    return threadRecorder;
}

void countLostRecord()
{
    if (ProcessRecorder* process = ProcessRecorder::instance())
        process->control().lostRecords.fetch_add(1, std::memory_order_relaxed);
}

} // namespace queuescope::inject

/// A program built with AddressSanitizer would otherwise refuse to start behind a preloaded library.
extern "C" [[gnu::visibility("default")]] const char* __asan_default_options()
{
    return "verify_asan_link_order=0";
}
