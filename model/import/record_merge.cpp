#include "model/import/record_merge.h"

namespace queuescope {
namespace {

constexpr auto isLater = [](const auto* one, const auto* other) {
    return std::pair(one->record.header.time, one) > std::pair(other->record.header.time, other);
};

} // namespace

RecordMerge::RecordMerge(const RawRun& run)
{
    for (const auto& entry : run.rings)
        m_cursors.push_back({{{}, {}, entry.second.image, m_cursors.size()}, {}, entry.second.blocks});
    for (Cursor& cursor : m_cursors) {
        if (advance(cursor))
            m_heap.push_back(&cursor);
    }
    std::make_heap(m_heap.begin(), m_heap.end(), isLater);
}

std::optional<RawRecord> RecordMerge::next()
{
    if (m_heap.empty())
        return std::nullopt;
    std::pop_heap(m_heap.begin(), m_heap.end(), isLater);
    const RawRecord record = m_heap.back()->record;
    if (advance(*m_heap.back()))
        std::push_heap(m_heap.begin(), m_heap.end(), isLater);
    else
        m_heap.pop_back();
    return record;
}

bool RecordMerge::advance(Cursor& cursor)
{
    for (;;) {
        const auto header = readAs<wire::RecordHeader>(cursor.rest);
        const std::size_t bytes = header.words * wire::wordBytes;
        if (bytes >= sizeof header && bytes <= cursor.rest.size()) {
            cursor.record.header = header;
            cursor.record.bytes = cursor.rest.first(bytes);
            cursor.rest = cursor.rest.subspan(bytes);
            return true;
        }
        m_skippedBytes += cursor.rest.size();
        if (cursor.laterBlocks.empty())
            return false;
        cursor.rest = cursor.laterBlocks.front();
        cursor.laterBlocks = cursor.laterBlocks.subspan(1);
    }
}

} // namespace queuescope
