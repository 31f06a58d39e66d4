#include "collector/agent/ring_drain.h"

#include <bit>
#include <csignal>
#include <cstring>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>

namespace queuescope::agent {

namespace fs = std::filesystem;
using namespace wire;

namespace {

Ring mapRing(const fs::path& path)
{
    const FileDescriptor file(open(path.c_str(), O_RDWR | O_CLOEXEC));
    struct stat status {};
    if (!file.isOpen() || fstat(file.get(), &status) != 0)
        return {};
    const std::size_t capacity = static_cast<std::size_t>(status.st_size) - ringHeaderBytes;
    errno = EINVAL;
    return std::has_single_bit(capacity) && capacity <= maxBlockBytes ? Ring(file.get(), capacity) : Ring();
}

bool hasEnded(const fs::path& path, const Ring& ring)
{
    // Either sign alone can mislead: some file systems drop the lock early, and a pid may be of another namespace.
    if (kill(ring.header().pid, 0) == 0 || errno != ESRCH)
        return false;
    const FileDescriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
    return flock(file.get(), LOCK_EX | LOCK_NB) == 0;
}

} // namespace

void RingDrain::drain()
{
    adoptNewRings();
    for (const auto& [number, source] : m_sources)
        drain(number, source.ring);
}

void RingDrain::retireEnded()
{
    std::erase_if(m_sources, [this](const auto& entry) {
        if (!hasEnded(entry.second.path, entry.second.ring))
            return false;
        retire(entry.first, entry.second);
        return true;
    });
}

void RingDrain::retireAll()
{
    m_seenPublished = 0; // A process can die between publishing a ring and counting it.
    adoptNewRings();
    for (const auto& [number, source] : m_sources)
        retire(number, source);
    m_sources.clear();
}

void RingDrain::adoptNewRings()
{
    const std::uint32_t published = m_session.control().publishedRings;
    if (std::exchange(m_seenPublished, published) == published)
        return;
    std::error_code error;
    for (const fs::directory_entry& entry : fs::directory_iterator(m_session.folder(), error)) {
        const std::string name = entry.path().filename();
        if (!name.starts_with(ringPrefix))
            continue;
        const auto number = static_cast<std::uint32_t>(std::strtoul(&name[std::strlen(ringPrefix)], nullptr, 10));
        if (m_sources.contains(number))
            continue;
        if (Ring ring = mapRing(entry.path()); ring.isValid())
            m_sources.emplace(number, Source{entry.path(), std::move(ring)});
        else
            m_error = errno;
    }
}

void RingDrain::drain(std::uint32_t number, const Ring& ring)
{
    const std::span<const std::byte> records = ring.unread();
    if (records.empty())
        return;
    m_stream.writeRecords(ring.header().image, number, records);
    ring.consume(records.size());
}

void RingDrain::retire(std::uint32_t number, const Source& source)
{
    drain(number, source.ring);
    const RingHeader& header = source.ring.header();
    const Ticks now = readTicks(m_session.control().tickSource);
    for (unsigned depth = std::min(header.depth.load(), maxCallDepth); depth-- > 0;) {
        const OpenCall& call = header.openCalls[depth];
        const CallRecord record{headerFor<CallRecord>(RecordType::UnfinishedCall, now, callCode(call.function, depth)),
                                call.start};
        m_stream.writeRecords(header.image, number, std::as_bytes(std::span(&record, 1)));
    }
    unlink(source.path.c_str());
}

} // namespace queuescope::agent
