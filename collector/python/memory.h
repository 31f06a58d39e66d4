// The two ways to read an interpreter's memory. view() gives the bytes at an address, or null. They last until the
// next call.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <sys/types.h>

namespace queuescope::python {

using Address = std::uint64_t;

constexpr std::size_t mostViewBytes = 512;

template <typename T>
T fieldOf(const std::byte* object, int offset)
{
    T value;
    std::memcpy(&value, object + offset, sizeof value);
    return value;
}

/// Follows pointers as they are. Use it only for the calling thread, inside a function that the program has called:
/// that thread's frames are then whole and cannot change, whoever holds the GIL.
struct TrustedMemory {
    [[nodiscard]] const std::byte* view(Address address, std::size_t) const
    {
        return reinterpret_cast<const std::byte*>(address);
    }
};

/// Reads through the kernel, so that no pointer can cause a fault. It is async-signal-safe, and may change errno.
class CheckedMemory {
public:
    /// Forgets all that was read, and turns to the process of that thread, which may be the caller.
    void open(pid_t tid);
    [[nodiscard]] const std::byte* view(Address address, std::size_t bytes);
    /// Returns true if the system has refused a read, as a filter on system calls may.
    [[nodiscard]] bool wasDenied() const { return m_wasDenied; }

private:
    /// Frames lie next to each other, so one system call often serves several.
    struct Window {
        Address start;
        std::size_t bytes;
        std::uint64_t lastUse;
        std::array<std::byte, 2 * mostViewBytes> contents;
    };

    pid_t m_tid;
    bool m_wasDenied;
    std::uint64_t m_uses;
    std::array<Window, 4> m_windows;
};

/// Returns the word at the address, or 0 if it cannot be read.
Address wordAt(auto& memory, Address address)
{
    const std::byte* word = memory.view(address, sizeof(Address));
    return word ? fieldOf<Address>(word, 0) : 0;
}

} // namespace queuescope::python
