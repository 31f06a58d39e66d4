// What a capture needs to know of a SPIR-V module, and no runtime says.
#pragma once

#include <cstdint>
#include <map>
#include <string_view>

namespace queuescope::inject {

struct SpirvFacts {
    std::map<std::uint32_t, std::size_t> constantBytes; ///< It has the size of each specialisation constant, by its id.
    bool hasVariables = false;                          ///< It has program-scope variables that can be written.
};

[[nodiscard]] SpirvFacts factsOfSpirv(std::string_view code);

} // namespace queuescope::inject
