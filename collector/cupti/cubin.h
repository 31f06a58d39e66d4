// Reads a cubin, which is the ELF file that CUDA's compiler makes of a module.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace queuescope::cupti {

/// Returns the machine code of a function, or nothing if it has no section of its own.
[[nodiscard]] std::string_view codeOf(std::string_view cubin, const std::string& function);

/// Returns the line of an instruction, a tab and its file. The line is 0 if there is none.
[[nodiscard]] std::string placeOf(std::string_view cubin, const std::string& function, std::uint64_t offset);

} // namespace queuescope::cupti
