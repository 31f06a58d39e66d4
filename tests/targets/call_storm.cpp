// THREADS CALLS [kill-agent]: makes calls as fast as it can, many more than a ring holds.
#include "tests/targets/opencl_setup.h"

#include <csignal>
#include <thread>
#include <unistd.h>

int main(int argc, char** argv)
{
    clRetainEvent(nullptr);
    if (argc > 3)
        kill(getppid(), SIGKILL);
    const long calls = std::atol(argv[2]);
    {
        std::vector<std::jthread> threads(std::atoi(argv[1]));
        for (std::jthread& thread : threads) {
            thread = std::jthread([calls] {
                for (long call = 0; call < calls; ++call)
                    clRetainKernel(nullptr);
            });
        }
    }
    std::puts("storm over");
}
