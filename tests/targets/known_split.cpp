// Spends 60% of its CPU time in heavy(), 20% in light() below five levels of recursion, and 20% in a library that it
// loads on another thread and unloads again. That thread also sleeps for 0.2 s.
#include "tests/targets/burn.h"

#include <dlfcn.h>
#include <thread>

namespace work {

[[gnu::noinline]] void heavy()
{
    burn(0.6);
}

[[gnu::noinline]] void light()
{
    burn(0.2);
}

[[gnu::noinline]] void recurse(int depth)
{
    depth == 0 ? light() : recurse(depth - 1);
    asm volatile(""); // Keeps the calls from becoming jumps.
}

} // namespace work

int main(int argc, char** argv)
{
    std::thread other([library = argv[1]] {
        pthread_setname_np(pthread_self(), "plug-in user");
        void* plugIn = dlopen(library, RTLD_NOW);
        reinterpret_cast<void (*)()>(dlsym(plugIn, "plugInWork"))();
        std::this_thread::sleep_for(std::chrono::milliseconds(200));
        dlclose(plugIn);
    });
    work::heavy();
    work::recurse(argc + 3);
    other.join();
}
