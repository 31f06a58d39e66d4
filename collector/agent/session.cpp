#include "collector/agent/session.h"

#include "collector/agent/messages.h"
#include "collector/wire/remote_control.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>

namespace queuescope::agent {
namespace {

namespace fs = std::filesystem;
using namespace wire;

/// An agent that was killed leaves its folder, and with it memory that nothing else would free.
void removeAbandonedSessions(const fs::path& parent)
{
    std::error_code error;
    for (const fs::path& session : sessionsIn(parent)) {
        struct stat status {};
        // A control file gets its size only once it is locked.
        const FileDescriptor control(open(controlPath(session).c_str(), O_RDONLY | O_CLOEXEC));
        if (fstat(control.get(), &status) == 0 && status.st_size > 0 && flock(control.get(), LOCK_SH | LOCK_NB) == 0)
            fs::remove_all(session, error);
    }
}

} // namespace

Session::Session(TickSource source)
{
    const auto [memory, fallback] = sessionParents();
    if (!createIn(memory) && !createIn(fallback))
        throw systemError("Cannot create shared memory in '/dev/shm' or " + inQuotes(fallback.string()));
    m_control->tickSource = source;
    m_control->recording = true;
    m_control->version = controlVersion;
}

Session::~Session()
{
    m_control->recording = false;
    std::error_code error;
    fs::remove_all(m_folder, error);
    // The block stays mapped: a signal handler may still ring its doorbell.
}

bool Session::createIn(const fs::path& parent)
{
    removeAbandonedSessions(parent);
    std::string folder = fs::absolute(parent / (sessionPrefix() + "XXXXXX"));
    if (!mkdtemp(folder.data()))
        return false;
    m_folder = folder;
    m_controlFile = FileDescriptor(open(controlPath(folder).c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600));
    void* shared = MAP_FAILED;
    if (flock(m_controlFile.get(), LOCK_EX) == 0 &&
        (errno = posix_fallocate(m_controlFile.get(), 0, sizeof(Control))) == 0)
        shared = mmap(nullptr, sizeof(Control), PROT_READ | PROT_WRITE, MAP_SHARED, m_controlFile.get(), 0);
    if (shared == MAP_FAILED) {
        const int cause = errno;
        std::error_code error;
        fs::remove_all(m_folder, error);
        errno = cause;
        return false;
    }
    m_control = new (shared) Control{};
    return true;
}

void Session::offerSteering(const fs::path& resultFolder) const
{
    fs::create_directory_symlink(fs::absolute(resultFolder), m_folder / resultLinkName);
}

} // namespace queuescope::agent
