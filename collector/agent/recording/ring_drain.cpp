#include "collector/agent/recording/ring_drain.h"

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

/// Returns whether the ring's writer has ended. `newestImage` is the last process image with that ring's process id.
bool hasEnded(const fs::path& path, const RingHeader& header, std::uint32_t newestImage)
{
    if (header.isClosed)
        return true;
    // Some file systems drop the lock early, so it is trusted alone only where the process cannot be asked for.
    if (header.pid > 0 && header.image == newestImage && (kill(header.pid, 0) == 0 || errno != ESRCH))
        return false;
    const os::FileDescriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
    return flock(file.get(), LOCK_EX | LOCK_NB) == 0;
}

} // namespace

void RingDrain::drain()
{
    if (const std::uint32_t published = m_session.control().publishedRings; published != m_seenPublished) {
        m_seenPublished = published;
        openNewRings();
    }
    for (const auto& [number, source] : m_sources)
        drain(number, source.ring);
}

void RingDrain::retireEnded()
{
    std::map<std::int32_t, std::uint32_t> newestImages;
    for (const auto& entry : m_sources) {
        const RingHeader& header = entry.second.ring.header();
        newestImages[header.pid] = std::max(newestImages[header.pid], header.image);
    }
    std::erase_if(m_sources, [&](const auto& entry) {
        const RingHeader& header = entry.second.ring.header();
        if (!hasEnded(entry.second.path, header, newestImages[header.pid]))
            return false;
        retire(entry.first, entry.second);
        return true;
    });
}

void RingDrain::retireAll()
{
    openNewRings(); // A process can die between publishing a ring and counting it, so the count is ignored.
    for (const auto& [number, source] : m_sources)
        retire(number, source);
    m_sources.clear();
}

void RingDrain::openNewRings()
{
    openRingsIn(m_session.folder());
    openRingsIn(m_session.folder() / os::overflowLinkName);
}

void RingDrain::openRingsIn(const fs::path& folder)
{
    std::error_code error;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, error)) {
        const std::string name = entry.path().filename();
        if (!name.starts_with(ringPrefix))
            continue;
        const auto number = static_cast<std::uint32_t>(std::strtoul(&name[std::strlen(ringPrefix)], nullptr, 10));
        if (m_sources.contains(number))
            continue;
        if (Ring ring(os::MirroredFile::open(entry.path(), ringHeaderBytes, maxBlockBytes)); ring.isValid())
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
    if (launchTally)
        launchTally->add(ring.header().image, number, records);
    ring.consume(records.size());
    m_drainedBytes += records.size();
}

void RingDrain::retire(std::uint32_t number, const Source& source)
{
    drain(number, source.ring);
    const RingHeader& header = source.ring.header();
    const Ticks now = os::readTicks(m_session.control().tickSource);
    for (unsigned depth = std::min(header.depth.load(), maxCallDepth); depth-- > 0;) {
        const OpenCall& call = header.openCalls[depth];
        const CallRecord record{headerFor<CallRecord>(RecordType::UnfinishedCall, now, callCode(call.function, depth)),
                                call.start};
        m_stream.writeRecords(header.image, number, std::as_bytes(std::span(&record, 1)));
    }
    unlink(source.path.c_str());
}

} // namespace queuescope::agent
