// Makes 10 calls itself, 20 in a forked child, and 30 in a grandchild that calls exec and outlives them both.
#include "tests/targets/opencl_setup.h"

#include <sys/wait.h>
#include <unistd.h>

namespace {

void makeCalls(int count)
{
    while (count-- > 0)
        clRetainEvent(nullptr);
}

} // namespace

int main(int argc, char** argv)
{
    if (argc > 1) {
        usleep(200'000);
        makeCalls(30);
        return 0;
    }
    makeCalls(5);
    if (fork() == 0) {
        makeCalls(20);
        if (fork() == 0)
            execl("/proc/self/exe", argv[0], "late", nullptr);
        _exit(0);
    }
    wait(nullptr);
    makeCalls(5);
}
