// Works between system calls that a signal would cut short, with handlers and masks of its own, and prints what it saw.
#include "tests/targets/burn.h"

#include <csignal>
#include <cstdio>
#include <initializer_list>
#include <poll.h>
#include <thread>

namespace {

volatile std::sig_atomic_t handled = 0;

void workAndWait()
{
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, nullptr);
    int interrupted = 0;
    for (int round = 0; round < 100; ++round) {
        burn(0.002);
        constexpr timespec moment{0, 200'000};
        interrupted +=
            nanosleep(&moment, nullptr) != 0 || poll(nullptr, 0, 1) != 0 || sigtimedwait(&all, nullptr, &moment) > 0;
    }
    pthread_sigmask(SIG_BLOCK, nullptr, &before);
    std::printf("interrupted %d, blocks SIGURG %d\n", interrupted, sigismember(&before, SIGURG));
}

} // namespace

int main()
{
    for (const int number : {SIGURG, SIGPROF}) {
        std::printf("was default %d\n", std::signal(number, [](int) { handled = handled + 1; }) == SIG_DFL);
        std::raise(number);
    }
    burn(0.1);
    std::thread(workAndWait).join();
    std::printf("handled %d\n", handled);
}
