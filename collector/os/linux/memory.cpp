#include "collector/os/memory.h"

#include "collector/os/threads.h"

#include <sys/syscall.h>
#include <unistd.h>

namespace queuescope::os {

bool isReadable(std::uintptr_t address)
{
    // The kernel reads the new mask before it finds that the operation does not exist, and so changes nothing. No
    // sandbox forbids this call, as the C library depends on it.
    constexpr long noOperation = -1;
    constexpr std::uintptr_t maskBytes = 8;
    const ErrnoGuard errnoGuard;
    const std::uintptr_t word = address / maskBytes * maskBytes;
    return word != 0 && syscall(SYS_rt_sigprocmask, noOperation, word, nullptr, maskBytes) != 0 && errno == EINVAL;
}

} // namespace queuescope::os
