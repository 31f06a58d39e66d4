#include "app/collection/read_waiting.h"

#include <array>
#include <cerrno>

namespace queuescope {

std::optional<QByteArray> readWaiting(const os::FileDescriptor& source)
{
    // The amount is bounded, or a program that prints without pause would keep this loop running.
    constexpr qsizetype mostAtOnce = 256 << 10;
    QByteArray bytes;
    std::array<char, 4096> buffer{};
    while (bytes.size() < mostAtOnce) {
        const ssize_t count = read(source.get(), buffer.data(), buffer.size());
        const bool isClosed = count == 0 || (count < 0 && errno != EAGAIN && errno != EINTR);
        if (isClosed && bytes.isEmpty())
            return std::nullopt;
        if (count <= 0)
            break;
        bytes.append(buffer.data(), count);
    }
    return bytes;
}

} // namespace queuescope
