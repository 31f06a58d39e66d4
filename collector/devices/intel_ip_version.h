#pragma once

#include <cstdint>
#include <string>

namespace queuescope::wire {

/// Returns the version of an Intel GPU's design as text, such as "20.1.0" for an Arc B580. It is empty for 0.
inline std::string intelIpVersionText(std::uint32_t packed)
{
    if (packed == 0)
        return {};
    return std::to_string(packed >> 22) + '.' + std::to_string(packed >> 14 & 0xFF) + '.' +
           std::to_string(packed & 0x3F);
}

} // namespace queuescope::wire
