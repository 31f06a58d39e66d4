#include "collector/inject/attach/dormancy.h"

#include "collector/inject/attach/attendant.h"
#include "collector/inject/process_recorder.h"
#include "collector/wire/proc_files.h"

#include <fcntl.h>
#include <filesystem>
#include <sys/file.h>

namespace queuescope::inject {

namespace {

using namespace wire;

constinit const std::string* folder = nullptr;

struct Answering {
    std::recursive_mutex mutex;
    bool isUnderWay = false;
};

/// Returns true if the link leads to a collection that the process is now in.
bool follow(const std::string& link)
{
    std::error_code error;
    const std::string session = std::filesystem::read_symlink(link, error);
    if (error)
        return false;
    joinAndStartAttendant(session);
    return liveSession() == session;
}

void followInvitations()
{
    if (follow(invitationLink(*folder, getpid())))
        return;
    pid_t ancestor = getppid();
    while (!follow(descendantsInvitationLink(*folder, ancestor)) && ancestor != everyProcess)
        ancestor = stateOf(ancestor).value_or(ProcessState()).parent;
}

} // namespace

void beginDormancy()
{
    const char* path = getenv(dormantVariable);
    if (!path)
        return;
    const FileDescriptor file(open(bellPath(path).c_str(), O_RDONLY | O_CLOEXEC));
    if (!file.isOpen())
        return noteLockout(path, errno);
    const void* shared = mmap(nullptr, sizeof(Bell), PROT_READ, MAP_SHARED, file.get(), 0);
    if (shared == MAP_FAILED)
        return;
    // The lock lasts as long as the mapping, and so keeps later launches from removing the folder.
    flock(file.get(), LOCK_SH | LOCK_NB);
    folder = new std::string(path);
    detail::bell = static_cast<const Bell*>(shared);
}

void detail::takeInvitation() noexcept
{
    const ErrnoGuard errnoGuard;
    const CancelGuard cancelGuard;
    // Other threads wait here, so that none of them runs ahead of the collection.
    auto& answering = processWide<Answering>();
    const std::lock_guard lock(answering.mutex);
    const std::uint32_t rings = *bell;
    if (rings == ringsHeard || std::exchange(answering.isUnderWay, true))
        return;
    try {
        followInvitations();
    } catch (const std::exception&) {
        // Out of memory. The program runs on, and the result says that it made no calls.
    }
    ringsHeard = rings;
    answering.isUnderWay = false;
}

} // namespace queuescope::inject
