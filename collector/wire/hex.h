#pragma once

#include <cstdio>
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

/// As the kernel writes it: "0000:03:00.0".
inline std::string pciAddress(unsigned domain, unsigned bus, unsigned device, unsigned function)
{
    char text[40];
    std::snprintf(text, sizeof text, "%04x:%02x:%02x.%x", domain, bus, device, function);
    return text;
}

} // namespace queuescope::wire
