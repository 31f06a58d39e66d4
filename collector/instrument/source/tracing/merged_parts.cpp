#include "collector/instrument/source/tracing/merged_parts.h"

#include "collector/instrument/source/tracing/site_texts.h"

namespace queuescope::instrument {

using wire::SiteKind;

std::uint64_t alignmentOf(const Node& object)
{
    // The compiler places local arrays itself, and aligns them as suits it.
    if (const Shape shape = object.shape(); shape.space == Space::Local && shape.bytes > 0)
        return std::uint64_t{1} << std::countr_zero(shape.bytes);
    return static_cast<std::uint64_t>(std::max(1LL, clang().Type_getAlignOf(object.type())));
}

bool isPartOfOneMove(const Node& node)
{
    if (node.children.empty())
        return false;
    const Shape whole = node.children[0].shape();
    if (node.isSwizzle() || node.is(CXCursor_ArraySubscriptExpr))
        return whole.isVector;
    return node.is(CXCursor_MemberRefExpr) && !whole.isPointer && !node.shape().isArray &&
           whole.bytes <= std::min(widestPieceBytes, alignmentOf(node.children[0]));
}

bool MergedParts::needsSite(const Node& whole, const Node* part, SiteKind inGlobalMemory)
{
    const Access access(readableText(whole, m_syntax), inGlobalMemory);
    const Node& wanted = part ? *part : whole;
    m_parts[access][readableText(wanted, m_syntax)] = wanted.shape().bytes;
    return !part || m_moved.insert(access).second;
}

void MergedParts::endFunction(std::span<wire::TraceSite> sites)
{
    for (wire::TraceSite& site : sites) {
        const bool isWrite = site.kind == SiteKind::GlobalWrite || site.kind == SiteKind::LocalWrite;
        const auto parts = m_parts.find({site.text, isWrite ? SiteKind::GlobalWrite : SiteKind::GlobalRead});
        if (wire::hasAddress(site.kind) && parts != m_parts.end() && parts->second.size() == 1)
            site.bytes = std::min(site.bytes, static_cast<std::uint32_t>(parts->second.begin()->second));
    }
    m_parts.clear();
}

} // namespace queuescope::instrument
