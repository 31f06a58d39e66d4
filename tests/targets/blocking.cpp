// Blocks in one known function after another, beside many idle threads, and counts the calls that were interrupted.
// With an argument, it first makes itself unreadable for debuggers.
#include <alloca.h>
#include <array>
#include <cerrno>
#include <cstdio>
#include <mutex>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <thread>
#include <unistd.h>
#include <vector>

namespace {

constexpr timespec blockedTime{0, 400'000'000};
constexpr int idleThreads = 200;
int interrupted = 0;

void check(long result)
{
    if (result < 0 && errno == EINTR)
        ++interrupted;
}

} // namespace

extern "C" {

[[gnu::noinline]] void sleeps()
{
    check(nanosleep(&blockedTime, nullptr));
}

/// Leaves the frames of a finished chain of calls on the stack, for a search to stumble over.
[[gnu::noinline]] int leavesTraces(int depth)
{
    return depth == 0 ? getpid() : leavesTraces(depth - 1) ^ getppid();
}

/// syscall() saves no frame pointer, so these two frames have to be found without one.
[[gnu::noinline]] void sleepsAboveTraces()
{
    std::array<char, 300> untouched;
    check(syscall(SYS_nanosleep, &blockedTime, untouched.data()));
}

[[gnu::noinline]] void sleepsInGrownFrame(std::size_t bytes)
{
    void* room = __builtin_memset(alloca(bytes), 0, bytes);
    check(syscall(SYS_nanosleep, &blockedTime, room));
}

[[gnu::noinline]] void readsPipe(int pipe)
{
    char byte = 0;
    check(read(pipe, &byte, 1));
}

[[gnu::noinline]] void idles(int pipe)
{
    readsPipe(pipe);
}

[[gnu::noinline]] void locks(std::mutex& mutex)
{
    const std::lock_guard lock(mutex);
}

[[gnu::noinline]] void joins(std::thread thread)
{
    thread.join();
}

[[gnu::noinline]] void waitsForChild(pid_t child)
{
    check(waitpid(child, nullptr, 0));
}

} // extern "C"

int main(int argc, char**)
{
    if (argc > 1) {
        prctl(PR_SET_DUMPABLE, 0);
        sleeps();
        return 0;
    }
    const pid_t child = fork();
    if (child == 0) {
        nanosleep(&blockedTime, nullptr);
        _exit(0);
    }
    waitsForChild(child);

    std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0)
        return 1;
    std::vector<std::thread> idle;
    for (int index = 0; index < idleThreads; ++index)
        idle.emplace_back(idles, ends[0]);
    std::mutex mutex;
    mutex.lock();
    std::thread locker(locks, std::ref(mutex));
    sleeps();
    leavesTraces(20);
    sleepsAboveTraces();
    sleepsInGrownFrame(200 * argc);
    joins(std::thread(sleeps));
    mutex.unlock();
    locker.join();
    close(ends[1]);
    for (std::thread& thread : idle)
        thread.join();
    std::printf("interrupted %d\n", interrupted);
}
