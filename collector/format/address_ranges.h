// Finds pointers in untyped memory. Any aligned 8-byte word that holds an address in a known range counts as one.
#pragma once

#include <cstdint>
#include <cstring>
#include <map>
#include <string_view>

namespace queuescope::wire {

/// The key is a range's start, and the value has its size as `bytes`.
template <typename Range>
using AddressRanges = std::map<std::uint64_t, Range>;

/// Returns the entry whose range has the address, or null. A range has its end too, unless another one starts there.
template <typename Range>
const std::pair<const std::uint64_t, Range>* rangeWith(const AddressRanges<Range>& ranges, std::uint64_t address)
{
    auto next = ranges.upper_bound(address);
    if (next == ranges.begin())
        return nullptr;
    --next;
    return address - next->first <= next->second.bytes ? &*next : nullptr;
}

/// Calls `visit` with the place of each pointer, the range that it points into, and its offset in that range.
template <typename Range>
void forEachPointer(std::string_view contents, const AddressRanges<Range>& ranges, auto visit)
{
    if (ranges.empty())
        return;
    const std::uint64_t lowest = ranges.begin()->first;
    const std::uint64_t highest = ranges.rbegin()->first + ranges.rbegin()->second.bytes;
    std::uint64_t word = 0;
    for (std::size_t place = 0; place + sizeof word <= contents.size(); place += sizeof word) {
        std::memcpy(&word, contents.data() + place, sizeof word);
        if (word < lowest || word > highest)
            continue;
        if (const auto* entry = rangeWith(ranges, word))
            visit(place, entry->second, word - entry->first);
    }
}

} // namespace queuescope::wire
