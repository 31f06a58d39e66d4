#include "model/import/stream/raw_stream.h"

#include "model/time_range.h"

#include <sys/file.h>
#include <sys/mman.h>

namespace queuescope {

using namespace wire;

namespace {

ChannelInfo channelIn(RawBytes body)
{
    QByteArrayList fields = QByteArrayView(body).toByteArray().split('\0');
    fields.resize(channelFields.size());
    ChannelInfo channel;
    for (const auto field : channelFields)
        channel.*field = fields.takeFirst().toStdString();
    return channel;
}

RawBytes bytesOf(const QByteArray& array)
{
    return std::as_bytes(std::span(array.constData(), array.size()));
}

/// Returns the length of the complete blocks at the start. A block with an impossible length will never be complete, so
/// it is included, to be reported as damage.
std::size_t lengthOfWholeBlocks(RawBytes blocks)
{
    RawBytes rest = blocks;
    while (rest.size() >= sizeof(BlockHeader)) {
        const auto header = readAs<BlockHeader>(rest);
        if (header.bytes > maxBlockBytes)
            return blocks.size();
        if (sizeof header + header.bytes > rest.size())
            break;
        rest = rest.subspan(sizeof header + header.bytes);
    }
    return blocks.size() - rest.size();
}

} // namespace

RawStream::RawStream(const QString& path) : m_file(path)
{
    if (!m_file.open(QIODevice::ReadOnly))
        throw Error(Text::tr("Cannot read '%1': %2.").arg(path, m_file.errorString()));
    if (flock(m_file.handle(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
        throw StreamInUse(Text::tr("'%1' is still being recorded or finalised. Wait for that to end.").arg(path));
    uchar* mapped = m_file.map(0, m_file.size());
    if (!mapped && m_file.size() > 0)
        throw Error(Text::tr("Cannot read '%1': %2.").arg(path, m_file.errorString()));
    m_mapped = {mapped, static_cast<std::size_t>(m_file.size())};
    const RawBytes bytes(reinterpret_cast<const std::byte*>(mapped), m_file.size());
    if (bytes.size() >= sizeof(StreamHeader)) {
        checkHeader(readAs<StreamHeader>(bytes));
        index(bytes.subspan(sizeof(StreamHeader)));
    }
    checkClock();
}

void RawStream::feed(QByteArrayView bytes)
{
    if (m_unreadableBytes != 0) {
        m_unreadableBytes += bytes.size();
        return;
    }
    m_fedRest += bytes;
    if (!m_hasFedHeader) {
        if (bytesOf(m_fedRest).size() < sizeof(StreamHeader))
            return;
        checkHeader(readAs<StreamHeader>(bytesOf(m_fedRest)));
        m_fedRest.remove(0, sizeof(StreamHeader));
        m_hasFedHeader = true;
    }
    const auto whole = static_cast<qsizetype>(lengthOfWholeBlocks(bytesOf(m_fedRest)));
    if (whole == 0)
        return;
    m_fedBlocks << m_fedRest.first(whole);
    m_fedRest.remove(0, whole);
    index(bytesOf(m_fedBlocks.last()));
}

void RawStream::checkHeader(const StreamHeader& header) const
{
    if (header.magic != streamMagic)
        throw Error(Text::tr("'%1' is not a raw stream of Queuescope.").arg(path()));
    if (header.version > streamVersion)
        throw Error(Text::tr("'%1' was recorded by a newer Queuescope. Update Queuescope to read it.").arg(path()));
}

void RawStream::checkClock() const
{
    if (m_run.clockPairs.empty())
        throw Error(Text::tr("'%1' is truncated: it ends before the program was started.").arg(path()));
    const auto isOutOfTime = [first = m_run.clockPairs.front().hostNs](const ClockPair& pair) {
        return pair.hostNs - first > longestRunNs;
    };
    if (std::any_of(m_run.clockPairs.begin(), m_run.clockPairs.end(), isOutOfTime))
        throw Error(Text::tr("The times in '%1' span more than a year, so they are not on one clock.").arg(path()));
}

void RawStream::index(RawBytes blocks)
{
    // In a stream that was written to its end, a block that runs past it is damaged, not cut.
    constexpr BlockHeader end{BlockType::End};
    const bool wasEnded =
        blocks.size() >= sizeof end && std::memcmp(blocks.last(sizeof end).data(), &end, sizeof end) == 0;
    while (blocks.size() >= sizeof(BlockHeader)) {
        const auto header = readAs<BlockHeader>(blocks);
        const bool isMisplaced = header.type == BlockType::End
                                     ? blocks.size() != sizeof end
                                     : wasEnded && sizeof header + header.bytes + sizeof end > blocks.size();
        if (header.type < BlockType::Fact || header.type > BlockType::Readings || header.bytes > maxBlockBytes ||
            isMisplaced) {
            m_unreadableBytes = blocks.size();
            return;
        }
        blocks = blocks.subspan(sizeof header);
        const RawBytes body = blocks.first(std::min<std::size_t>(header.bytes, blocks.size()));
        blocks = blocks.subspan(body.size());
        noteRead(body.first(0));
        RawRun& current = m_countedRun.clockPairs.empty() ? m_run : m_countedRun;
        if (header.type == BlockType::Records) {
            current.rings[header.ring].image = header.image;
            current.rings[header.ring].blocks.push_back(body);
            current.recordBytes += body.size();
        } else if (header.type == BlockType::Samples) {
            m_sampleBlocks.push_back(body);
        } else if (header.type == BlockType::Readings) {
            m_readingBlocks.push_back(body);
        } else if (body.size() < header.bytes) {
            return;
        } else if (header.type == BlockType::Fact) {
            const QString text = QString::fromUtf8(body);
            addFact({text.section(QChar(), 0, 0), text.section(QChar(), 1)});
        } else if (header.type == BlockType::Channel) {
            m_channels[header.ring] = channelIn(body);
        } else if (header.type == BlockType::Clock) {
            current.clockPairs.push_back(readAs<ClockPair>(body));
        }
        m_isComplete = header.type == BlockType::End;
    }
}

void RawStream::noteRead(RawBytes part) const
{
    // Where the page cache holds huge pages, one fault maps this much.
    constexpr std::uintptr_t hugePage = 2 << 20;
    const auto start = reinterpret_cast<std::uintptr_t>(part.data());
    const std::uintptr_t first = start / hugePage;
    const std::uintptr_t last = (start + part.size()) / hugePage;
    const bool continues = m_latestHugePage == first;
    m_latestHugePage = last;
    noteRead((last - first + (continues ? 0 : 1)) * hugePage);
}

void RawStream::noteRead(std::size_t bytes) const
{
    constexpr std::size_t mostResident = 48 << 20;
    m_residentBytes += bytes;
    if (m_residentBytes < mostResident)
        return;
    madvise(m_mapped.data(), m_mapped.size(), MADV_DONTNEED);
    m_residentBytes = 0;
}

void RawStream::addFact(const RunFact& fact)
{
    const auto isOneOf = [&](auto... keys) { return ((fact.key == QLatin1StringView(keys)) || ...); };
    if (isOneOf(Fact::CountedRun)) // Of the runs after the first, only the last is of use.
        m_countedRun = {.clockPairs = m_run.clockPairs};
    else if (!m_countedRun.clockPairs.empty() &&
             isOneOf(Fact::Stopped, Fact::LeftRunning, Fact::PausedAtNs, Fact::ResumedAtNs, Fact::MarkAtNs))
        return; // The result's timeline is that of the first run.
    m_facts.push_back(fact);
}

} // namespace queuescope
