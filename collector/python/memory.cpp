#include "collector/python/memory.h"

#include <cerrno>
#include <sys/syscall.h>
#include <sys/uio.h>
#include <unistd.h>

namespace queuescope::python {

void CheckedMemory::open(pid_t tid)
{
    m_tid = tid;
    m_wasDenied = false;
    m_uses = 0;
    for (Window& window : m_windows) {
        window.start = 0;
        window.bytes = 0;
        window.lastUse = 0;
    }
}

const std::byte* CheckedMemory::view(Address address, std::size_t bytes)
{
    const auto use = [&](Window& window) -> const std::byte* {
        const Address offset = address - window.start;
        if (offset > window.bytes || bytes > window.bytes - offset)
            return nullptr;
        window.lastUse = ++m_uses;
        return window.contents.data() + offset;
    };
    Window* oldest = m_windows.data();
    for (Window& window : m_windows) {
        if (const std::byte* found = use(window))
            return found;
        if (window.lastUse < oldest->lastUse)
            oldest = &window;
    }
    // The window starts in the page of the address, and the kernel stops at the first page that it cannot read.
    oldest->start = address / mostViewBytes * mostViewBytes;
    const iovec copy{oldest->contents.data(), oldest->contents.size()};
    const iovec original{reinterpret_cast<void*>(oldest->start), oldest->contents.size()};
    // This bypasses the C library, where a sanitizer would check the buffers.
    const long copied = syscall(SYS_process_vm_readv, m_tid, &copy, 1UL, &original, 1UL, 0UL);
    if (copied < 0 && (errno == EPERM || errno == ENOSYS))
        m_wasDenied = true;
    oldest->bytes = copied < 0 ? 0 : copied;
    return use(*oldest);
}

} // namespace queuescope::python
