#include "model/store/columns.h"

#include <memory>
#include <zstd.h>

namespace queuescope {
namespace {

constexpr std::uint64_t maxUnpackedBytes = std::uint64_t{1} << 30;
constexpr std::uint64_t maxColumns = 1024;

Error damaged()
{
    return Error(Text::tr("a block of events is damaged"));
}

void appendVarint(std::string& bytes, std::uint64_t value)
{
    for (; value >= 0x80; value >>= 7)
        bytes.push_back(static_cast<char>(value | 0x80));
    bytes.push_back(static_cast<char>(value));
}

std::uint64_t takeVarint(std::string_view& bytes)
{
    std::uint64_t value = 0;
    for (unsigned shift = 0; shift < 64 && !bytes.empty(); shift += 7) {
        const auto byte = static_cast<std::uint8_t>(bytes.front());
        bytes.remove_prefix(1);
        value |= std::uint64_t{byte & 0x7FU} << shift;
        if (byte < 0x80)
            return value;
    }
    throw damaged();
}

} // namespace

void ColumnEncoder::put(std::size_t column, std::uint64_t difference)
{
    if (column >= m_columns.size())
        m_columns.resize(column + 1);
    appendVarint(m_columns[column], (difference << 1) ^ (0 - (difference >> 63)));
}

QByteArray ColumnEncoder::finish() const
{
    std::string plain;
    appendVarint(plain, m_columns.size());
    for (const std::string& column : m_columns) {
        appendVarint(plain, column.size());
        plain += column;
    }
    thread_local const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context(ZSTD_createCCtx(), ZSTD_freeCCtx);
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_checksumFlag, 1);
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_compressionLevel, 1);
    QByteArray packed(static_cast<qsizetype>(ZSTD_compressBound(plain.size())), Qt::Uninitialized);
    const std::size_t bytes = ZSTD_compress2(context.get(), packed.data(), packed.size(), plain.data(), plain.size());
    if (ZSTD_isError(bytes))
        throw Error(Text::tr("Cannot compress events: %1.").arg(QString::fromUtf8(ZSTD_getErrorName(bytes))));
    packed.truncate(static_cast<qsizetype>(bytes));
    return packed;
}

ColumnDecoder::ColumnDecoder(const QByteArray& packed)
{
    const std::uint64_t bytes = ZSTD_getFrameContentSize(packed.data(), packed.size());
    if (bytes > maxUnpackedBytes)
        throw damaged();
    m_bytes.resize(bytes);
    if (ZSTD_decompress(m_bytes.data(), bytes, packed.data(), packed.size()) != bytes)
        throw damaged();
    std::string_view rest = m_bytes;
    m_columns.resize(std::min(takeVarint(rest), maxColumns));
    for (std::string_view& column : m_columns) {
        const std::uint64_t length = takeVarint(rest);
        column = rest.substr(0, length);
        rest.remove_prefix(column.size());
    }
}

std::uint64_t ColumnDecoder::take(std::size_t column)
{
    if (column >= m_columns.size())
        return 0;
    const std::uint64_t zigzag = takeVarint(m_columns[column]);
    return (zigzag >> 1) ^ (0 - (zigzag & 1));
}

} // namespace queuescope
