#pragma once

#include <span>
#include <string>

namespace queuescope::wire {

inline std::string hexOf(std::span<const unsigned char> bytes)
{
    std::string digits;
    for (const unsigned char byte : bytes)
        digits += {"0123456789abcdef"[byte >> 4], "0123456789abcdef"[byte & 15]};
    return digits;
}

} // namespace queuescope::wire
