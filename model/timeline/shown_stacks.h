// Chooses the frames of a stack that a timeline shows.
#pragma once

#include "model/query/call_sites.h"
#include "model/timeline/lanes.h"

namespace queuescope {

struct ShownStack {
    /// The outermost frame comes first. Code that only starts a program or a thread, or runs a script, is left out.
    std::vector<ShownFrame> whole;
    /// Holds the innermost function of the program's own and the library function that it called, if any. Where the
    /// program has no part in the stack, it starts with the function that says most.
    std::vector<ShownFrame> brief;
    /// Holds one frame: the kernel that was running, or else the first brief frame.
    std::vector<ShownFrame> gist;
};

/// Only one thread at a time may use it.
class ShownStacks {
public:
    explicit ShownStacks(const Catalogue& catalogue) : m_catalogue(catalogue), m_sites(catalogue), m_owners(catalogue)
    {
    }

    /// The reference stays valid, and what it refers to never changes, for as long as this object lives.
    [[nodiscard]] const ShownStack& of(StackId stack);

private:
    [[nodiscard]] std::vector<ShownFrame> wholeOf(StackId stack);
    [[nodiscard]] std::vector<ShownFrame> briefOf(StackId stack, const std::vector<ShownFrame>& whole) const;

    const Catalogue& m_catalogue;
    CallSites m_sites;
    CodeOwners m_owners;
    std::unordered_map<std::uint32_t, ShownStack> m_known; ///< The key is the stack's number.
};

} // namespace queuescope
