// Finds the characters of a str object.
#pragma once

#include "collector/python/layout.h"
#include "collector/python/memory.h"

#include <optional>

namespace queuescope::python {

struct Characters {
    Address start;
    std::uint64_t count;
    std::uint32_t bytesEach;
};

/// Returns nothing if the object cannot be read, or is no string.
std::optional<Characters> charactersOf(auto& memory, const Layout& layout, Address string)
{
    const std::byte* header = memory.view(string, layout.asciiCharacters);
    if (!header)
        return std::nullopt;
    const auto count = fieldOf<std::uint64_t>(header, objectSize);
    const auto state = fieldOf<std::uint32_t>(header, stringState);
    const std::uint32_t bytesEach = state >> 2 & 7;
    const bool isCompact = (state & 0x20) != 0;
    const bool isAscii = (state & 0x40) != 0;
    if (bytesEach != 1 && bytesEach != 2 && bytesEach != 4)
        return std::nullopt;
    Address start = string + (isCompact && isAscii ? layout.asciiCharacters : layout.compactCharacters);
    // An instance of a subclass of str has a pointer to its characters in their place.
    if (!isCompact)
        start = wordAt(memory, start);
    return Characters{start, count, bytesEach};
}

} // namespace queuescope::python
