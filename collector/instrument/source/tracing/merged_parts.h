// A compiler moves a vector or a small structure in one go if the code uses several of its parts, and otherwise moves
// only that part. The traced accesses follow it.
#pragma once

#include "collector/instrument/source/syntax.h"

#include <span>

namespace queuescope::instrument {

constexpr std::uint64_t widestPieceBytes = 16;

/// Returns the alignment that a compiler can count on for the object.
[[nodiscard]] std::uint64_t alignmentOf(const Node& object);

/// Returns true for a component or a member whose whole, its first child, can be moved in one go.
[[nodiscard]] bool isPartOfOneMove(const Node& node);

class MergedParts {
public:
    explicit MergedParts(const Syntax& syntax) : m_syntax(syntax) {}

    /// Notes an access to the object, or to a part of it. Returns false if an earlier access has moved that part too.
    [[nodiscard]] bool needsSite(const Node& whole, const Node* part, wire::SiteKind inGlobalMemory);
    /// Later accesses may have another address or other work items, and so are not merged with earlier ones.
    void endStraightCode() { m_moved.clear(); }
    /// Narrows the function's accesses to objects of which it uses a single part.
    void endFunction(std::span<wire::TraceSite> sites);

private:
    using Access = std::pair<std::string, wire::SiteKind>;

    const Syntax& m_syntax;
    std::set<Access> m_moved;
    /// Holds the size of each part that an access is for, by its text.
    std::map<Access, std::map<std::string, std::uint64_t>> m_parts;
};

} // namespace queuescope::instrument
