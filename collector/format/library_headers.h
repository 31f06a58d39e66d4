// Code that is inlined from SYCL's and C++'s own headers counts for the line that called it.
#pragma once

#include <string_view>

namespace queuescope::wire {

inline bool isLibraryHeader(std::string_view path)
{
    return path.find("/include/sycl/") != std::string_view::npos ||
           path.find("/include/c++/") != std::string_view::npos;
}

} // namespace queuescope::wire
