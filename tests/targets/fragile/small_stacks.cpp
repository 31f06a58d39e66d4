// Works on a coroutine with no room for a signal's frame, and then says what it sees of alternate stacks.
#include "tests/targets/burn.h"

#include <algorithm>
#include <array>
#include <csignal>
#include <cstdio>
#include <thread>
#include <ucontext.h>
#include <vector>

namespace {

bool hasAlternateStack()
{
    stack_t current{};
    sigaltstack(nullptr, &current);
    return (current.ss_flags & SS_DISABLE) == 0;
}

void workOnCoroutine()
{
    constexpr std::size_t stackBytes = 1024;
    constexpr char untouched = 0x5A;
    std::vector<char> memory(64 << 10, untouched);
    ucontext_t caller{};
    ucontext_t coroutine{};
    getcontext(&coroutine);
    coroutine.uc_stack = {&memory[memory.size() - stackBytes], 0, stackBytes};
    coroutine.uc_link = &caller;
    makecontext(
        &coroutine, [] { burn(0.1); }, 0);
    swapcontext(&caller, &coroutine);
    std::printf("overwritten %td, alternate stack %d\n",
                std::count_if(memory.begin(), memory.end() - stackBytes, [](char byte) { return byte != untouched; }),
                hasAlternateStack());
}

void workWithOwnAlternateStack(std::size_t bytes)
{
    std::vector<char> memory(bytes);
    const stack_t own{memory.data(), 0, bytes};
    const stack_t none{nullptr, SS_DISABLE, 0};
    sigaltstack(&own, nullptr);
    workOnCoroutine();
    sigaltstack(&none, nullptr);
    workOnCoroutine();
}

} // namespace

int main()
{
    workOnCoroutine();
    std::thread(workOnCoroutine).join();
    for (const std::size_t bytes : {64 << 10, 2 << 10})
        std::thread(workWithOwnAlternateStack, bytes).join();
}
