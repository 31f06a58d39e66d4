// Ends a piece of work that has a reason for the user when it cannot be done.
#pragma once

#include <stdexcept>
#include <string>

namespace queuescope {

inline void require(bool isSo, const std::string& otherwise)
{
    if (!isSo)
        throw std::runtime_error(otherwise);
}

} // namespace queuescope
