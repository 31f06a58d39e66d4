#include "collector/inject/timers/signal_stack.h"

#include "collector/inject/timers/real_function.h"

#include <csignal>
#include <cstddef>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <unistd.h>
#include <utility>

namespace queuescope::inject {
namespace {

/// The program's own handlers run here too if they ask for an alternate stack. Unused pages take no memory.
constexpr std::size_t stackBytes = 1 << 20;
constexpr std::size_t guardBytes = 64 << 10;
constexpr std::size_t handlerBytes = 2 << 10;

[[gnu::tls_model("initial-exec")]] constinit thread_local std::byte* ownStack = nullptr;

/// It bypasses the C library, where a sanitizer would take our stack for the program's.
bool changeStack(const stack_t* stack, stack_t* old)
{
    return syscall(SYS_sigaltstack, stack, old) == 0;
}

bool isDisabled(const stack_t& stack)
{
    return (stack.ss_flags & SS_DISABLE) != 0;
}

bool hasRoom(const stack_t& stack)
{
    return stack.ss_size >= static_cast<std::size_t>(sysconf(_SC_MINSIGSTKSZ)) + handlerBytes;
}

} // namespace

bool provideSignalStack()
{
    if (!ownStack) {
        void* place = mmap(nullptr, guardBytes + stackBytes, PROT_READ | PROT_WRITE,
                           MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE | MAP_STACK, -1, 0);
        if (place == MAP_FAILED)
            return false;
        mprotect(place, guardBytes, PROT_NONE);
        ownStack = static_cast<std::byte*>(place) + guardBytes;
    }
    stack_t current{};
    if (changeStack(nullptr, &current) && !isDisabled(current))
        return hasRoom(current);
    const stack_t own{ownStack, 0, stackBytes};
    return changeStack(&own, nullptr);
}

void releaseSignalStack()
{
    std::byte* own = std::exchange(ownStack, nullptr);
    stack_t current{};
    if (!own || !changeStack(nullptr, &current))
        return;
    constexpr stack_t none{nullptr, SS_DISABLE, 0};
    // Disabling fails if the thread is ending from inside a handler, and then the stack must stay.
    if (current.ss_sp != own || changeStack(&none, nullptr))
        munmap(own - guardBytes, guardBytes + stackBytes);
}

} // namespace queuescope::inject

extern "C" int sigaltstack(const stack_t* stack, stack_t* old) noexcept
{
    using namespace queuescope::inject;
    if (!ownStack)
        return REAL(sigaltstack)(stack, old);
    if (stack && !isDisabled(*stack) && !hasRoom(*stack))
        leaveThreadOut();
    const stack_t own{ownStack, 0, stackBytes};
    const int result = REAL(sigaltstack)(stack && isDisabled(*stack) ? &own : stack, old);
    if (result == 0 && old && old->ss_sp == ownStack)
        *old = {nullptr, SS_DISABLE, 0};
    return result;
}
